import type { Child, H } from '../internal/first-view/view';

const SVG_TAGS = ['svg', 'path'];

export function append(parent: Element, children: Child<Element>[]) {
  for (const child of children) {
    if (Array.isArray(child)) append(parent, child);
    else if (child) parent.append(child);
  }
}

/** Views are built node by node, because a page with Trusted Types forbids `innerHTML`. */
export const h: H<Element> = (tag, attributes, ...children) => {
  const element = SVG_TAGS.includes(tag)
    ? document.createElementNS('http://www.w3.org/2000/svg', tag)
    : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes))
    if (value) element.setAttribute(name, value === true ? '' : (value as string));
  append(element, children);
  return element;
};
