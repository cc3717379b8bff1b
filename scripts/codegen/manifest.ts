import type { CustomElementDeclaration, Package } from 'custom-elements-manifest/schema';
import { UPDATE_COMPLETE, type Api, type AttributeDoc, type ElementDoc } from './model';

const MODULE = 'dist/package/elements.js';

const typeOf = (text: string) => ({ text: text.replace(/\s+/g, ' ') });

const valueOf = ({ description, type, fallback }: AttributeDoc) => ({
  description,
  type: typeOf(type),
  default: JSON.stringify(fallback),
});

function declarationOf(element: ElementDoc, common: AttributeDoc[]): CustomElementDeclaration {
  const attributes = [...element.attributes, ...common];
  return {
    kind: 'class',
    customElement: true,
    name: element.className,
    tagName: element.tag,
    description: element.description,
    superclass: { name: 'HTMLElement', package: 'global:' },
    attributes: attributes.map((each) => ({ name: each.attribute, fieldName: each.name, ...valueOf(each) })),
    members: [
      ...attributes.map((each) => ({
        kind: 'field' as const,
        name: each.name,
        attribute: each.attribute,
        reflects: true,
        ...valueOf(each),
      })),
      { kind: 'field', readonly: true, ...UPDATE_COMPLETE, type: typeOf(UPDATE_COMPLETE.type) },
      ...element.methods.map((method) => ({ kind: 'method' as const, ...method })),
    ],
    events: element.events.map(({ detail, ...event }) => ({
      ...event,
      type: typeOf(`CustomEvent<${detail}>`),
    })),
    slots: element.slots,
    cssParts: element.parts,
    cssProperties: element.customProperties.map(({ part, ...property }) => property),
  };
}

/** `custom-elements.json`, which editors and framework tools read. */
export const manifestOf = ({ elements, common }: Api): Package => ({
  schemaVersion: '2.1.0',
  modules: [
    {
      kind: 'javascript-module',
      path: MODULE,
      declarations: elements.map((element) => declarationOf(element, common)),
      exports: elements.map(({ tag, className }) => ({
        kind: 'custom-element-definition',
        name: tag,
        declaration: { name: className, module: MODULE },
      })),
    },
  ],
});
