import type { CustomProperty } from '../../widgets/internal/theme/styling';

export interface Described {
  name: string;
  description: string;
}

/** `name` is the camelCase property, and `attribute` is the name in HTML. */
export interface AttributeDoc extends Described {
  attribute: string;
  type: string;
  fallback: unknown;
  /** What a valid value is, in words. */
  expected: string;
}

interface EventDoc extends Described {
  detail: string;
}

export interface ElementDoc {
  tag: string;
  /** The React component's name, such as `LeadForm`. */
  component: string;
  /** The element's interface, such as `AuraLeadFormElement`. */
  className: string;
  description: string;
  attributes: AttributeDoc[];
  methods: Described[];
  events: EventDoc[];
  slots: Described[];
  parts: Described[];
  customProperties: (Described & CustomProperty)[];
}

/** Everything that the widgets declare. The manifest, the types and the reference are all generated from this. */
export interface Api {
  common: AttributeDoc[];
  events: EventDoc[];
  elements: ElementDoc[];
  customProperties: (Described & CustomProperty)[];
  texts: Record<string, string>;
  /** The definitions of the names that attributes and events use in their types. */
  namedTypes: Map<string, string>;
}

export const pascalCase = (name: string) =>
  name.replace(/(?:^|-)(\w)/g, (_, letter: string) => letter.toUpperCase());

export const isJson = ({ fallback }: AttributeDoc) => typeof fallback === 'object';

/** Every element has this property, which no attribute reflects. */
export const UPDATE_COMPLETE = {
  name: 'updateComplete',
  type: 'Promise<void>',
  description: 'Resolves once React has drawn the current attributes. Reading it fetches React.',
};
