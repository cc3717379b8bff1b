// Joins what two people changed in one design. `base` is what both started from.
import type { Design } from '../../web/embed-builder/design';
import { readDrafts, writeDrafts } from '../../web/embed-builder/field-drafts';

interface Merged {
  design: Design;
  /** The names that both changed, in different ways. There `first` has won. */
  clashes: string[];
}

function mergeValues(base: Design, first: Design, second: Design): Merged {
  const names = Object.keys({ ...first, ...second });
  const entries = names.map((name) => [name, first[name] === base[name] ? second[name] : first[name]]);
  return {
    design: Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as Design,
    clashes: names.filter((name) => new Set([base[name], first[name], second[name]]).size === 3),
  };
}

/** The added fields as JSON, by name. A new one may have no name yet, or one that is taken. */
const fieldsByName = ({ fields }: Design): Design =>
  Object.fromEntries(
    readDrafts(fields).map((draft, at, all) => [
      draft.name && all.findIndex(({ name }) => name === draft.name) === at ? `:${draft.name}` : `new ${at}`,
      JSON.stringify(draft),
    ]),
  );

/** Fields are joined one by one, so that one person can add a question while another rewords a different one. */
function mergeFields(...designs: [Design, Design, Design]) {
  const [base, first, second] = designs.map(fieldsByName) as typeof designs;
  const { design, clashes } = mergeValues(base, first, second);
  const keepsOrder = (fields: Design) =>
    Object.keys(base).every((name, at) => Object.keys(fields)[at] === name);
  const order = Object.keys(keepsOrder(first) ? { ...second, ...first } : { ...first, ...second });
  return {
    fields: writeDrafts(readDrafts(`[${order.flatMap((name) => design[name] ?? []).join()}]`)),
    hasClash: clashes.length > 0 || !(keepsOrder(first) || keepsOrder(second)),
  };
}

export function merge(base: Design, first: Design, second: Design): Merged {
  const { design, clashes } = mergeValues(base, first, second);
  if (!clashes.includes('fields')) return { design, clashes };
  const { fields, hasClash } = mergeFields(base, first, second);
  const { fields: _whole, ...others } = design;
  return {
    design: { ...others, ...(fields && { fields }) },
    clashes: clashes.filter((name) => name !== 'fields' || hasClash),
  };
}
