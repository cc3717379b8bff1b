import type { LanguageFiles } from '../../translations/translation';
import { attributeName, type Attribute, type Attributes, type PropsOf } from './attribute-types';
import { commonAttributes, type CommonProps } from './common-attributes';

/** The settings that apply to every widget on a page. */
export interface PageSettings {
  /** The origin that served the script. Empty on the vendor's own site. */
  origin: string;
  /** The text of common attributes, by prop name, as in a script tag's `dataset`. */
  defaults: Record<string, string | undefined>;
  /** The same from the script's address, and from the stored settings of the partner that it names. `defaults` wins. */
  stored?: PageSettings['defaults'];
  /** Fires `change` when `configure()`, or the script tag's `data-attribution` or `data-load`, changes the settings. */
  changes?: EventTarget;
  /** Without these, every widget is in English. */
  languages?: LanguageFiles;
}

/** Caches parsed values, so that objects keep their identity between renders and each warning is logged once. */
const parsed = new WeakMap<Attribute<unknown>, Map<string, unknown>>();
const MAX_CACHED_VALUES = 100;

function tryParse(attribute: Attribute<unknown>, text: string, warn?: (problem: string) => void) {
  try {
    return attribute.parse(text, warn);
  } catch {
    return undefined;
  }
}

function parse(tag: string, prop: string, attribute: Attribute<unknown>, text: string | null | undefined) {
  // Templates often write an empty attribute for a missing value, so empty means unset, except for a flag.
  if (text === null || text === undefined || (!text && attribute.fallback !== false)) return undefined;
  // The loader paints once, so it needs no cache. The widgets log the warnings when they arrive.
  if (import.meta.env?.LOADER) return tryParse(attribute, text);
  const known = parsed.get(attribute) ?? new Map<string, unknown>();
  parsed.set(attribute, known);
  if (!known.has(text)) {
    if (known.size >= MAX_CACHED_VALUES) known.clear();
    const warn = (problem: string) => console.warn(`<${tag}>: ${attributeName(prop)} ${problem}`);
    known.set(text, tryParse(attribute, text, warn));
    if (known.get(text) === undefined) warn(`must be ${attribute.expected}. The default is used.`);
  }
  return known.get(text);
}

/** Reads an element's props. Its own attribute wins, then the page's setting, then the built-in default. */
export function readProps<Declared extends Attributes>(
  { tag, attributes }: { tag: string; attributes: Declared },
  getAttribute: (name: string) => string | null | undefined,
  { origin, defaults, stored }: PageSettings,
) {
  const values: Record<string, unknown> = {};
  for (const [prop, attribute] of Object.entries({ ...commonAttributes, ...attributes })) {
    const given = [
      ...(prop in commonAttributes ? [stored?.[prop], defaults[prop]] : []),
      getAttribute(attributeName(prop)),
    ]
      .map((text) => parse(tag, prop, attribute, text))
      .filter((value) => value !== undefined);
    values[prop] =
      prop === 'strings' && given[1] ? Object.assign({}, ...given) : (given.pop() ?? attribute.fallback);
  }
  const props = values as CommonProps;
  props.endpoint ||= `${origin}/api/leads`;
  if (!props.brand) {
    props.privacyUrl ||= `${origin}/privacy-policy`;
    props.termsUrl ||= `${origin}/terms-of-service`;
  }
  return values as CommonProps & PropsOf<Declared>;
}
