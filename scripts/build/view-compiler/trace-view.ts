// Turns what a React component renders into a first view, by rendering it with a marker in place of each value.
import { is } from 'css-select';
import { isTag, isText, type AnyNode, type Element, type ParentNode } from 'domhandler';
import { parseFragment } from 'parse5';
import { adapter } from 'parse5-htmlparser2-tree-adapter';
import type { ReactNode } from 'react';
import { renderToString } from 'react-dom/server';
import type { Hole, Recipe } from '../../../widgets/internal/first-view/recipe';
import { literal, print, type ViewNode } from './view-code';

const MARKER = '@hole:';

/** Marks the name of a hole as the key of a text. */
export const TEXT_MARK = '#';

export interface TraceRules extends Pick<Recipe, 'flags' | 'pieces' | 'calculated'> {
  /** `code` draws one item. Without it, the element is traced. */
  lists?: { selector: string; list: string; code?: string }[];
  onMatch?(selector: string): void;
}

/** Renders with a marker such as `@hole:label` for every value, except that the `emptied` values are empty. */
type Render<Node = ParentNode> = (emptied: string[]) => Node;

const textIn = (node?: AnyNode) => (node && isText(node) ? node.data : undefined);

function ruleFor<Rule extends { selector: string }>(
  element: Element,
  candidates: Rule[] | undefined,
  { onMatch }: TraceRules,
) {
  const rule = candidates?.find(({ selector }) => is(element, selector));
  if (rule) onMatch?.(rule.selector);
  return rule;
}

/**
 * Finds which values a text comes from. A marker in the text names the first. Rendering again with that value empty
 * shows the next fallback, until only a language's text or a fixed one is left.
 */
function textOf(read: Render<string | undefined>, emptied: string[] = []): string {
  const text = read(emptied) ?? '';
  if (!text.includes(MARKER)) return literal(text);
  if (!/^@hole:[\w#.-]+$/.test(text))
    throw new Error(`A first view needs each value as a text of its own: "${text}".`);
  const name = text.slice(MARKER.length);
  if (name.startsWith(TEXT_MARK)) return `t(${literal(name.slice(TEXT_MARK.length))})`;
  if (emptied.includes(name)) return '""';
  const fallback = textOf(read, [...emptied, name]);
  return fallback === '""' ? `p.${name}` : `(p.${name}||${fallback})`;
}

function elementOf(element: Render<Element>, rules: TraceRules): ViewNode {
  const calculated = (attribute?: string) => {
    const candidates = rules.calculated?.filter((rule) => rule.attribute === attribute);
    const rule = ruleFor(element([]), candidates, rules);
    return rule && `p.${rule.value}`;
  };
  const attributes = Object.entries(element([]).attribs).map(([name, value]) => {
    const read = (emptied: string[]) => element(emptied).attribs[name];
    // To `h`, an empty text means no attribute, and `true` means an empty one.
    const code = calculated(name) ?? (value ? textOf(read) : 'true');
    // A boolean attribute has no text to hold a marker. It belongs to the flag without which it is gone.
    const flag = rules.flags?.find((each) => read([each]) === undefined);
    return [name, flag ? `p.${flag}${value && `&&${code}`}` : code];
  });
  const text = calculated();
  return {
    tag: literal(element([]).tagName),
    attributes: Object.fromEntries(attributes) as Record<string, string>,
    children: text ? [text] : contentOf(element, rules),
  };
}

function contentOf(render: Render, rules: TraceRules): ViewNode[] {
  const nodes = render([]).childNodes;
  const views = nodes.map((node, at): ViewNode => {
    const same = (emptied: string[]) => render(emptied).childNodes[at];
    if (isText(node)) return textOf((emptied) => textIn(same(emptied)));
    // React puts a comment between two texts.
    if (!isTag(node)) throw new Error('A first view needs each text in an element of its own.');

    const traced = () => elementOf(same as Render<Element>, rules);
    const piece = ruleFor(node, rules.pieces, rules);
    if (piece) return `p.${piece.value}`;
    const repeated = ruleFor(node, rules.lists, rules);
    if (repeated) return `p.${repeated.list}.map(p=>${repeated.code ?? print(traced())})`;

    const [, when] = /^@hole:(\w+)$/.exec(textIn(node.childNodes[0]) ?? '') ?? [];
    const isOptional = when && render([when]).childNodes.length < nodes.length;
    return isOptional ? `(p.${when}&&${print(elementOf(() => node, {}))})` : traced();
  });
  // Each item of a list has given the code of the whole list.
  return views.filter((view, at) => view !== views[at - 1]);
}

/** `draw` must take each value from `hole`. */
export function traceView(draw: (hole: Hole) => ReactNode, rules: TraceRules = {}) {
  const rendered = new Map<string, ParentNode>();
  return contentOf((emptied) => {
    const view =
      rendered.get(emptied.join()) ??
      parseFragment(renderToString(draw((name) => (emptied.includes(name) ? '' : MARKER + name))), {
        treeAdapter: adapter,
      });
    rendered.set(emptied.join(), view);
    return view;
  }, rules);
}
