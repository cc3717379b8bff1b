import { CUSTOM_NAME, MAX_CUSTOM_FIELDS } from '../../shared/lead/answers';
import { isRecord, isText, type Attribute } from '../api/attribute-types';

const TYPES = ['text', 'textarea', 'tel', 'url', 'number', 'select', 'checkbox', 'hidden'] as const;

export type StartingValue = string | number | boolean;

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
}

export type FieldEntry = 'phone' | AddedField;

export const isStartingValue = (value: unknown) => typeof value !== 'object';
export const addedField = (entry: FieldEntry): AddedField => (entry === 'phone' ? { name: entry } : entry);

const isOption = (option: unknown) =>
  isText(option) || (isRecord(option) && isText(option.value) && isText(option.label ?? ''));

/** Returns the property that makes an entry unusable, if there is one. `taken` has the earlier entries' names. */
function badPropertyOf(entry: unknown, taken: string[]): string | undefined {
  const field: Record<string, unknown> = isRecord(entry) ? entry : entry === 'phone' ? { name: entry } : {};
  const { name, type, options } = field;
  if (!isText(name) || !CUSTOM_NAME.test(name) || taken.includes(name)) return 'name';
  if ([...taken, name].filter((each) => each !== 'phone').length > MAX_CUSTOM_FIELDS) return 'place';
  if (!TYPES.includes((type ?? 'text') as 'text')) return 'type';
  if (type === 'select' && !(Array.isArray(options) && options.length && options.every(isOption)))
    return 'options';
  if (!isStartingValue(field.value ?? '')) return 'value';
  if (typeof (field.required ?? false) !== 'boolean') return 'required';
  return ['label', 'param', 'placeholder'].find((property) => !isText(field[property] ?? ''));
}

const explain = (property: string) =>
  ({
    name: 'needs a name of its own, made of a letter and up to 39 letters, digits or underscores',
    place: `is past the limit of ${MAX_CUSTOM_FIELDS} fields`,
    type: `needs a type from ${TYPES.join(', ')}`,
    required: 'needs true or false, without quotes, as its required',
    options: 'needs options, each a text or {value, label}',
  })[property] ?? `needs a text as its ${property}`;

/** The `fields` attribute. A bad entry is left out and the others stay, so that the form still takes a lead. */
export const fieldEntries = (): Attribute<FieldEntry[]> => ({
  fallback: [],
  expected: 'a JSON array of fields',
  parse(text, warn) {
    const entries: unknown = JSON.parse(text);
    if (!Array.isArray(entries)) return undefined;
    const taken: string[] = [];
    const problems: string[] = [];
    const usable = (entries as FieldEntry[]).filter((entry, at) => {
      const bad = badPropertyOf(entry, taken);
      if (!bad) return taken.push(addedField(entry).name);
      problems.push(`Entry ${at + 1}, ${JSON.stringify(entry)}, ${explain(bad)}.`);
      return false;
    });
    if (problems.length) warn?.(`has entries that are left out. ${problems.join(' ')}`);
    return usable;
  },
});
