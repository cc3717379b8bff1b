// The `fields` list, with which a form adds its own questions.
import { isRecord, isText } from '../json-types';
import { CUSTOM_NAME, MAX_CUSTOM_FIELDS } from './answers';

const TYPES = ['text', 'textarea', 'tel', 'url', 'number', 'select', 'checkbox', 'hidden'] as const;

export type StartingValue = string | number | boolean;

export interface Condition {
  /** The name of an earlier select or checkbox in the list, or a resume form's `position`. */
  field: string;
  /** The answers for which it holds: options' values, or for a checkbox `yes` or `no`. */
  is: string[];
}

export interface AddedField {
  /** A letter, then up to 39 letters, digits or underscores. The input is named `custom.<name>`, except `phone`. */
  name: string;
  /** The default is the name. */
  label?: string;
  type?: (typeof TYPES)[number];
  required?: boolean;
  /** The choices of a `select`. */
  options?: (string | { value: string; label?: string })[];
  /** The starting value. For a checkbox it is `yes` or `no`. */
  value?: StartingValue;
  /** A parameter of the page's address that gives the starting value. */
  param?: string;
  placeholder?: string;
  /** While this does not hold, the field is hidden, not required and not sent. */
  when?: Condition;
}

export type FieldEntry = 'phone' | AddedField;

export const isStartingValue = (value: unknown) => typeof value !== 'object';
export const addedField = (entry: FieldEntry): AddedField => (entry === 'phone' ? { name: entry } : entry);

const isOption = (option: unknown) =>
  isText(option) || (isRecord(option) && isText(option.value) && isText(option.label ?? ''));

const isListOf = (list: unknown, isItem: (item: unknown) => boolean) =>
  Array.isArray(list) && list.length > 0 && list.every(isItem);

function isCondition({ field, is }: Condition, earlier: AddedField[]) {
  const { type } = earlier.find(({ name }) => name === field) ?? { type: field === 'position' && 'select' };
  return isListOf(is, (value) =>
    type === 'checkbox' ? value === 'yes' || value === 'no' : type === 'select' && isText(value),
  );
}

/** Returns the property that makes an entry unusable, if there is one. */
function badPropertyOf(entry: unknown, earlier: AddedField[]): string | undefined {
  const field: Record<string, unknown> = isRecord(entry) ? entry : entry === 'phone' ? { name: entry } : {};
  const { name, type, options, when } = field;
  const taken = earlier.map((each) => each.name);
  if (!isText(name) || !CUSTOM_NAME.test(name) || taken.includes(name)) return 'name';
  if ([...taken, name].filter((each) => each !== 'phone').length > MAX_CUSTOM_FIELDS) return 'place';
  if (!TYPES.includes((type ?? 'text') as 'text')) return 'type';
  if (type === 'select' && !isListOf(options, isOption)) return 'options';
  if (!isStartingValue(field.value ?? '')) return 'value';
  if (typeof (field.required ?? false) !== 'boolean') return 'required';
  if (when && !isCondition(when as Condition, earlier)) return 'when';
  return ['label', 'param', 'placeholder'].find((property) => !isText(field[property] ?? ''));
}

const explain = (property: string) =>
  ({
    name: 'needs a name of its own, made of a letter and up to 39 letters, digits or underscores',
    place: `is past the limit of ${MAX_CUSTOM_FIELDS} fields`,
    type: `needs a type from ${TYPES.join(', ')}`,
    required: 'needs true or false, without quotes, as its required',
    options: 'needs options, each a text or {value, label}',
    when: 'needs {field, is} as its when: an earlier select and a list of its values, or a checkbox and ["yes"] or ["no"]',
  })[property] ?? `needs a text as its ${property}`;

/** Returns the usable entries of a `fields` list. `onBad` is given the place of each other one, and its bad property. */
export function usableFields(entries: unknown[], onBad?: (at: number, property: string) => void) {
  const usable: FieldEntry[] = [];
  entries.forEach((entry, at) => {
    const bad = badPropertyOf(entry, usable.map(addedField));
    if (bad) onBad?.(at, bad);
    else usable.push(entry as FieldEntry);
  });
  return usable;
}

/** Checks a `fields` list. Returns its usable entries, and a sentence about each of the others. */
export function checkFields(entries: unknown[]) {
  const problems: string[] = [];
  const usable = usableFields(entries, (at, property) =>
    problems.push(`Entry ${at + 1}, ${JSON.stringify(entries[at])}, ${explain(property)}.`),
  );
  return { usable, problems };
}
