import {
  isJson,
  pascalCase,
  UPDATE_COMPLETE,
  type Api,
  type AttributeDoc,
  type Described,
  type ElementDoc,
} from './model';
import { docComment } from './type-printer';

const members = <Item extends Described>(items: Item[], write: (item: Item) => string) =>
  items.map((item) => `${docComment(item.description)}${write(item)};`).join('\n');

const properties = (attributes: AttributeDoc[]) =>
  members(attributes, ({ name, type }) => `${name}: ${type}`);

const elementTypes = ({ component, className, description, attributes, methods }: ElementDoc) => `
  export interface ${component}Properties extends CommonProperties {
    ${properties(attributes)}
  }

  ${docComment(description)}export interface ${className} extends HTMLElement, ${component}Properties {
    ${members([UPDATE_COMPLETE], ({ name, type }) => `readonly ${name}: ${type}`)}
    ${members(methods, ({ name }) => `${name}(): void`)}
  }`;

const elementsFile = ({ namedTypes, common, events, elements }: Api) => `
  ${[...namedTypes].map(([name, type]) => `export type ${name} = ${type};`).join('\n\n')}

  export interface CommonProperties {
    ${properties(common)}
  }

  export interface PageDefaults extends Partial<CommonProperties> {
    /** The vendor's server, where the default \`endpoint\` and legal links point. The default is the page's origin. */
    origin?: string;
  }

  /** Sets the defaults of every widget on the page, even those already shown. An element's own attributes win. */
  export function configure(defaults: PageDefaults): void;

  export interface AuraEventMap {
    ${members(events, ({ name, detail }) => `'${name}': CustomEvent<${detail}>`)}
  }
  ${elements.map(elementTypes).join('\n')}

  declare global {
    interface HTMLElementTagNameMap {
      ${elements.map(({ tag, className }) => `'${tag}': ${className};`).join('\n')}
    }
    // The events bubble, so elements, the document and the window all hear them.
    interface GlobalEventHandlersEventMap extends AuraEventMap {}
  }`;

const listener = (name: string) => `(event: Aura.AuraEventMap['${name}']) => void`;

function tagAttributes(owner: string, attributes: AttributeDoc[]) {
  return members(attributes, (each) => {
    const type = `Aura.${owner}['${each.name}']`;
    if (isJson(each)) return `'${each.attribute}'?: string | SinceReact19<${type}>`;
    return `'${each.attribute}'?: ${type}${typeof each.fallback === 'number' ? ` | \`\${${type}}\`` : ''}`;
  });
}

const componentTypes = ({ component, className, description, attributes, events }: ElementDoc) => `
  export interface ${component}Props extends Partial<Aura.${component}Properties>, HostProps {
    ${members(events, ({ name }) => `on${pascalCase(name)}?: ${listener(name)}`)}
  }

  ${docComment(description)}export const ${component}: React.ForwardRefExoticComponent<
    ${component}Props & React.RefAttributes<Aura.${className}>
  >;

  interface ${component}Tag extends CommonTag<Aura.${className}> {
    ${tagAttributes(`${component}Properties`, attributes)}
    ${members(events, ({ name }) => `'on${name}'?: SinceReact19<${listener(name)}>`)}
  }`;

const reactFile = ({ common, elements }: Api) => `
  import type * as React from 'react';
  import type * as Aura from './elements.js';

  /** On a plain tag, React 18 writes objects as "[object Object]" and drops listeners. The components take both. */
  type SinceReact19<Value> = 'useActionState' extends keyof typeof React ? Value : never;

  interface HostProps {
    id?: string;
    className?: string;
    slot?: string;
    hidden?: boolean;
    dir?: string;
    lang?: string;
    style?: React.CSSProperties & { [property: \`--\${string}\`]: string | number | undefined };
    children?: React.ReactNode;
  }

  interface CommonTag<Element> extends React.HTMLAttributes<Element>, React.RefAttributes<Element> {
    /** React 18 does not turn \`className\` into this on a custom element. */
    class?: string;
    ${tagAttributes('CommonProperties', common)}
  }
  ${elements.map(componentTypes).join('\n')}

  declare module 'react' {
    namespace JSX {
      interface IntrinsicElements {
        ${elements.map(({ tag, component }) => `'${tag}': ${component}Tag;`).join('\n')}
      }
    }
  }

  export {};`;

const INDEX_FILE = `
  import type * as React from 'react';
  import type { PageDefaults } from './elements.js';

  export * from './elements.js';
  export * from './react.js';

  /** Sets the defaults of every widget on the page for as long as it is rendered. It works in a Server Component. */
  export function AuraConfig(defaults: PageDefaults): React.ReactElement;`;

const TESTING_FILE = `
  import type { AuraEventMap } from './elements.js';

  /** A lead as the widget sent it. Added fields are in \`custom\`, and a resume is its file's name. */
  export interface ReceivedLead {
    id: string;
    kind: string;
    formType: string;
    email: string;
    partner?: string;
    custom?: Record<string, string>;
    [name: string]: unknown;
  }

  export interface FakeServer {
    /** The leads that were acknowledged, oldest first. A retry adds none. */
    leads: ReceivedLead[];
    /** Answers the next lead with this status, 500 by default, and does not keep it. With 0, the network fails. */
    failNext(status?: number): void;
    /** Puts the real \`fetch\` back. */
    restore(): void;
  }

  /** A stored form, as \`/api/forms\` takes it. */
  export interface FakeForm {
    name?: string;
    element?: 'aura-lead-form' | 'aura-newsletter';
    partner?: string | null;
    settings?: Record<string, unknown>;
  }

  /** Takes the widgets' leads in the server's place, and serves the stored \`forms\`, by id. Other requests go out as usual. */
  export function fakeServer(options?: { forms?: Record<string, FakeForm> }): FakeServer;

  /** Waits for the element, opens its dialog if it has one, and enters the values by input name. */
  export function fill(element: Element, values: Record<string, string | number | boolean | File>): Promise<void>;

  type Outcome<Type extends keyof AuraEventMap> = AuraEventMap[Type] & { type: Type };

  /** Presses the submit button, and resolves with the outcome's event. It rejects if \`aura-submit\` is cancelled. */
  export function submit(
    element: Element,
  ): Promise<Outcome<'aura-success'> | Outcome<'aura-error'> | Outcome<'aura-invalid'>>;`;

/** The package's type declarations, by file name. */
export const declarationsOf = (api: Api) => ({
  'elements.d.ts': elementsFile(api),
  'react.d.ts': reactFile(api),
  'index.d.ts': INDEX_FILE,
  'testing.d.ts': TESTING_FILE,
});
