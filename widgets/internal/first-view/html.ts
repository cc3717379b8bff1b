// A first view as a tree of plain objects, and that tree as HTML.
import type { Child, H } from './view';

export interface Tag {
  name: string;
  attributes: Record<string, unknown>;
  children: Child<Tag>[];
}

export const h: H<Tag> = (name, attributes, ...children) => ({ name, attributes, children });

const flatten = (child: Child<Tag>): (Tag | string)[] =>
  Array.isArray(child) ? child.flatMap(flatten) : child ? [child] : [];

/** Every element of a tree, in the order of the page. */
export const tagsIn = (tree: Child<Tag>): Tag[] =>
  flatten(tree).flatMap((child) => (typeof child === 'string' ? [] : [child, ...tagsIn(child.children)]));

const VOID_TAGS = ['input', 'br', 'hr', 'img'];

const escape = (text: unknown) => String(text).replace(/[&<>"\r]/g, (mark) => `&#${mark.charCodeAt(0)};`);

function elementHtml({ name, attributes, children }: Tag): string {
  const written = Object.entries(attributes)
    .filter(([, value]) => value)
    .map(([key, value]) => ` ${key}="${value === true ? '' : escape(value)}"`);
  const start = `<${name}${written.join('')}>`;
  if (VOID_TAGS.includes(name)) return start;
  const content = toHtml(children);
  // The parser drops a line break at the start of a text area.
  return `${start}${name === 'textarea' && content.startsWith('\n') ? '\n' : ''}${content}</${name}>`;
}

export const toHtml = (tree: Child<Tag>) =>
  flatten(tree)
    .map((child, at, all) => {
      if (typeof child !== 'string') return elementHtml(child);
      // React hydrates two texts in a row only if they are two nodes.
      return (typeof all[at - 1] === 'string' ? '<!---->' : '') + escape(child);
    })
    .join('');
