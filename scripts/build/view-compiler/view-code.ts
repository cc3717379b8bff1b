// A first view as JavaScript. The code makes elements with `h`, and takes values from `p` and texts from `t`.

/** An element whose tag and attributes are JavaScript expressions, or any other expression. */
export type ViewNode = string | ViewElement;

export interface ViewElement {
  tag: string;
  attributes: Record<string, string>;
  children: ViewNode[];
}

export const literal = (value: unknown) => JSON.stringify(value);

const NOTHING = '""';

export function print(node: ViewNode): string {
  if (typeof node === 'string') return node;
  const attributes = Object.entries(node.attributes).map(([name, value]) => `${literal(name)}:${value}`);
  return `h(${[node.tag, `{${attributes.join()}}`, ...node.children.map(print)].join()})`;
}

/** What a view draws for each value of a prop. */
type Cases<Drawn> = [value: unknown, drawn: Drawn][];

function groupBy<Drawn>(cases: Cases<Drawn>, keyOf: (drawn: Drawn) => string): Cases<Drawn>[] {
  const groups = new Map<string, Cases<Drawn>>();
  for (const each of cases) groups.set(keyOf(each[1]), [...(groups.get(keyOf(each[1])) ?? []), each]);
  return [...groups.values()];
}

/** An expression that picks a case by the prop. The first case is also the default. */
function choose(prop: string, cases: Cases<string>): string {
  if (cases.every(([value, code]) => code === literal(value))) return `p.${prop}`;
  const [usual, ...others] = groupBy(cases, (code) => code);
  const codeOf = (group?: Cases<string>) => group?.[0]?.[1] ?? NOTHING;
  const test = (group: Cases<string>) =>
    group.map(([value]) => (value === true ? `p.${prop}` : `p.${prop}===${literal(value)}`)).join('||');
  return others.reduce((otherwise, group) => `(${test(group)}?${codeOf(group)}:${otherwise})`, codeOf(usual));
}

const pickFrom = <From, To>(cases: Cases<From>, pick: (drawn: From) => To): Cases<To> =>
  cases.map(([value, drawn]) => [value, pick(drawn)]);

function mergeElements(prop: string, cases: Cases<ViewElement>): ViewElement {
  const chooseFrom = (pick: (element: ViewElement) => string) => choose(prop, pickFrom(cases, pick));
  const names = new Set(cases.flatMap(([, { attributes }]) => Object.keys(attributes)));
  return {
    tag: chooseFrom(({ tag }) => tag),
    attributes: Object.fromEntries(
      [...names].map((name) => [name, chooseFrom(({ attributes }) => attributes[name] ?? NOTHING)]),
    ),
    children: merge(
      prop,
      pickFrom(cases, ({ children }) => children),
    ),
  };
}

/** Elements with the same class and part are one element in different states. */
const roleOf = (node: ViewNode) =>
  typeof node === 'string' ? node : `<${node.attributes.class} ${node.attributes.part}>`;

/** Joins the views for each value of a prop into one, which has a condition only where they differ. */
export function merge(prop: string, cases: Cases<ViewNode[]>): ViewNode[] {
  const length = Math.max(...cases.map(([, nodes]) => nodes.length));
  return Array.from({ length }, (_, at) => {
    const groups = groupBy(
      pickFrom(cases, (nodes) => nodes[at] ?? NOTHING),
      roleOf,
    ).map((group) => {
      const first = group[0]?.[1] ?? NOTHING;
      const isOne = typeof first === 'string' || group.length === 1;
      return { group, node: isOne ? first : mergeElements(prop, group as Cases<ViewElement>) };
    });
    if (groups[0] && groups.length === 1) return groups[0].node;
    return choose(
      prop,
      groups.flatMap(({ group, node }) => pickFrom(group, () => print(node))),
    );
  });
}
