// Changes to the list of added fields. None may move another field's answers to a new name, or break a condition.
import { shownFields, type Design } from './design';
import {
  checkDrafts,
  readDrafts,
  valueOf,
  writeDrafts,
  type CheckedDraft,
  type FieldDraft,
} from './field-drafts';

/** Names are made from labels in order, so one field's arrival or move could rename another. This keeps theirs. */
export const keepNames = (before: CheckedDraft[], drafts: FieldDraft[], builtIn: string[]) =>
  checkDrafts(drafts, builtIn).map(({ draft, entry }) => {
    const name = before.find((each) => each.draft === draft)?.entry.name ?? entry.name;
    return name === entry.name ? draft : { ...draft, name };
  });

/** The design's `fields`, each with its name written out, so that a later edit of its label leaves that alone. */
export const namedFields = (design: Design) =>
  writeDrafts(
    checkDrafts(readDrafts(design.fields), shownFields(design)).map(({ draft, entry }) => ({
      ...draft,
      name: entry.name,
    })),
  );

/** Replaces one draft. The questions that depend on it follow its new name, and a choice that was reworded. */
export function replaceDraft(before: CheckedDraft[], at: number, next: FieldDraft, builtIn: string[]) {
  const drafts = keepNames(before, before.map(({ draft }) => draft).with(at, next), builtIn);
  const [old, now] = [before[at], checkDrafts(drafts, builtIn)[at]] as [CheckedDraft, CheckedDraft];
  if (before.some((other) => other !== old && other.entry.name === old.entry.name)) return drafts;

  const [oldValues = [], values = []] = [old.draft, next].map(({ options }) => options?.map(valueOf));
  const reworded = (value: string) =>
    values.includes(value) || values.length !== oldValues.length
      ? value
      : (values[oldValues.indexOf(value)] ?? value);
  return drafts.map((draft) =>
    draft.when?.field === old.entry.name
      ? { ...draft, when: { field: now.entry.name, is: draft.when.is.map(reworded) } }
      : draft,
  );
}

/** The choices for these lines. One that has a value of its own, given through the API, keeps it. */
export function optionsFrom(lines: string[], before: FieldDraft['options'] = []) {
  const named = before.filter((option) => typeof option !== 'string');
  return lines.map((label, at) => {
    const inPlace = lines.length === before.length ? before[at] : undefined;
    const same = named.find((option) => option.label === label);
    if (same || typeof inPlace !== 'object') return same ?? label;
    return lines.includes(inPlace.label) ? label : { ...inPlace, label };
  });
}
