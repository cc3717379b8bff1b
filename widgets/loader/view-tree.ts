/** Text, or a hole for it: the first of the named props that is not empty, else the last item as it stands. */
export type Text = string | string[];

/** An element's tag, attributes and content. A 0 is the comment that React puts between adjacent texts. */
export type ViewNode = 0 | Text | { tag: string; with: Record<string, Text>; holds?: ViewNode[] };

type Props = Record<string, unknown>;

/** The key of the first view for these props. */
export const viewKey = (tag: string, shapedBy: string[], props: Props) =>
  [tag, ...shapedBy.map((prop) => props[prop])].join();

const fill = (text: Text, props: Props) =>
  typeof text === 'string'
    ? text
    : String(text.map((name, at) => (at < text.length - 1 ? props[name] : name)).find(Boolean) ?? '');

/** Node by node, because Trusted Types forbids `innerHTML`. */
export function buildView(parent: Element, nodes: ViewNode[], props: Props) {
  for (const node of nodes) {
    if (node === 0) parent.append(new Comment(' '));
    else if (typeof node === 'string' || Array.isArray(node)) {
      if (fill(node, props)) parent.append(fill(node, props));
    } else {
      const element = parent.appendChild(document.createElement(node.tag));
      for (const [name, text] of Object.entries(node.with)) {
        if (text === '' || fill(text, props)) element.setAttribute(name, fill(text, props));
      }
      buildView(element, node.holds ?? [], props);
    }
  }
}
