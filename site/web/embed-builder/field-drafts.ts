// The fields that a partner adds to a form. The design keeps them as they are typed, so a draft may be unfinished.
import { TEXTS, type AddedField, type TextKey } from '../../../widgets/components/catalogue';
import { CUSTOM_NAME, MAX_CUSTOM_FIELDS } from '../../../widgets/shared/lead/answers';
import { FIELDS } from '../../../widgets/shared/lead/fields';
import { embedBuilder } from '../content/embed-builder';
import { containsToken } from './common-mistakes';
import { nameFrom } from './field-name';

export type FieldType = NonNullable<AddedField['type']>;

interface Choice {
  value: string;
  label: string;
}

export interface FieldDraft extends Omit<AddedField, 'name' | 'type' | 'options'> {
  type: FieldType;
  /** While this is blank, the name is made from the label. */
  name?: string;
  /** The field is in a stored form. Leads have answers under its name, so that can no longer change. */
  saved?: boolean;
  options?: (string | Choice)[];
}

/** A question on whose answer a later one can depend. */
interface Source {
  name: string;
  label: string;
  answers: Choice[];
}

export interface CheckedDraft {
  draft: FieldDraft;
  /** Its entry for the `fields` attribute. */
  entry: AddedField;
  /** The questions before it that it can depend on. */
  sources: Source[];
  /** Why it cannot be used. */
  problem?: string;
}

type Detail = Exclude<keyof FieldDraft, 'type' | 'name' | 'saved' | 'when'>;

const TYPED_IN: Detail[] = ['label', 'placeholder', 'param', 'required'];

/** What can be set for each type of field. */
export const DETAILS: Record<FieldType, Detail[]> = {
  text: TYPED_IN,
  textarea: TYPED_IN,
  tel: TYPED_IN,
  url: TYPED_IN,
  number: TYPED_IN,
  select: ['label', 'options', 'param', 'required'],
  checkbox: ['label', 'required'],
  hidden: ['value', 'param'],
};

export const PHONE: FieldDraft = { type: 'tel', name: 'phone' };

const usualType = (name: unknown) => (name === 'phone' ? 'tel' : 'text');

export const valueOf = (option: string | Choice) =>
  typeof option === 'string' ? option.trim() : option.value;
export const labelOf = (option: string | Choice) => (typeof option === 'string' ? option : option.label);

const textOf = (value: unknown) => (typeof value === 'string' ? value : undefined);
const listOf = (value: unknown) => (Array.isArray(value) ? (value as unknown[]) : undefined);
const partsOf = (value: unknown) => Object(value) as Record<string, unknown>;

function optionOf(option: unknown) {
  const { value, label } = partsOf(option);
  return textOf(option) ?? (typeof value === 'string' ? { value, label: textOf(label) || value } : []);
}

/** The entry may come from the page's address, so it may have any shape. */
function draftOf(entry: unknown): FieldDraft {
  const { type, required, saved, options, when, value, ...texts } =
    entry === 'phone' ? partsOf(PHONE) : partsOf(entry);
  const { field, is } = partsOf(when);
  return {
    type: Object.hasOwn(DETAILS, String(type)) ? (type as FieldType) : usualType(texts.name),
    label: textOf(texts.label),
    name: textOf(texts.name),
    saved: saved === true || undefined,
    required: required === true || undefined,
    options: listOf(options)?.flatMap(optionOf),
    placeholder: textOf(texts.placeholder),
    value: typeof value === 'object' ? undefined : (value as FieldDraft['value']),
    param: textOf(texts.param),
    when: typeof field === 'string' ? { field, is: listOf(is)?.map(String) ?? [] } : undefined,
  };
}

/** The drafts of a stored form's `fields`. */
export const savedDrafts = (entries: unknown[]) =>
  entries.map((entry) => draftOf({ ...draftOf(entry), saved: true }));

export const writeDrafts = (drafts: FieldDraft[]) =>
  drafts.length ? JSON.stringify(drafts.map(draftOf)) : undefined;

export function readDrafts(json = '[]'): FieldDraft[] {
  try {
    return (JSON.parse(json) as unknown[]).map(draftOf);
  } catch {
    return [];
  }
}

/** Blank and repeated choices are dropped, and so are the answers of a condition that its question no longer has. */
function entryOf(draft: FieldDraft, name: string, sources: Source[]): AddedField {
  const { type, options, when, saved: _saved, name: _typed, ...others } = draft;
  const details = Object.entries(others)
    .map(([detail, value]) => [detail, typeof value === 'string' ? value.trim() : value])
    .filter(([, value]) => value !== undefined && value !== '');
  const values = options?.map(valueOf) ?? [];
  const choices = options
    ?.filter((option, at) => values[at] && values.indexOf(valueOf(option)) === at)
    .map((option) => (typeof option === 'string' ? option.trim() : option));
  const answers = sources.find((source) => source.name === when?.field)?.answers.map(valueOf) ?? [];
  return {
    name,
    ...(type !== usualType(name) && { type }),
    ...Object.fromEntries(details),
    ...(type === 'select' && { options: choices }),
    ...(when && { when: { field: when.field, is: answers.filter((value) => when.is.includes(value)) } }),
  } as AddedField;
}

function sourceOf({ name, label = name, type, options = [] }: AddedField): Source[] {
  const choices = (options as (string | Choice)[]).map((option) => ({
    value: valueOf(option),
    label: labelOf(option),
  }));
  if (type === 'checkbox') return [{ name, label, answers: embedBuilder.condition.ticks }];
  return type === 'select' ? [{ name, label, answers: choices }] : [];
}

const POSITION: Source = {
  name: 'position',
  label: TEXTS.position,
  answers: (FIELDS.position.options ?? []).map((value) => ({
    value,
    label: TEXTS[`position.${value}` as TextKey],
  })),
};

/** `builtIn` has the names of the form's other fields. */
export function checkDrafts(drafts: FieldDraft[], builtIn: string[]): CheckedDraft[] {
  const { mistakes } = embedBuilder;
  const typedNames = drafts.map(({ name }) => name?.trim());
  const taken: string[] = builtIn.filter((name) => name === 'phone');
  let sources = builtIn.includes('position') ? [POSITION] : [];

  function freeName({ label, param }: FieldDraft) {
    const base = nameFrom(label ?? param);
    let name = base;
    for (let count = 2; taken.includes(name) || typedNames.includes(name); count++) name = `${base}_${count}`;
    return name;
  }

  function problemOf(entry: AddedField) {
    const { name, type, options, when } = entry;
    if (containsToken(JSON.stringify(entry))) return mistakes.token;
    if (!CUSTOM_NAME.test(name)) return mistakes.fieldName;
    if (taken.includes(name)) return mistakes.takenName;
    if (type === 'select' && !options?.length) return mistakes.noOptions;
    if (when && !sources.some((source) => source.name === when.field)) return mistakes.noSource;
    if (when?.is.length === 0) return mistakes.noAnswers;
    const custom = [...taken, name].filter((each) => each !== 'phone');
    return custom.length > MAX_CUSTOM_FIELDS ? mistakes.tooManyFields : undefined;
  }

  return drafts.map((draft, at) => {
    const entry = entryOf(draft, typedNames[at] || freeName(draft), sources);
    const checked = { draft, entry, sources, problem: problemOf(entry) };
    taken.push(entry.name);
    if (!checked.problem) sources = [...sources, ...sourceOf(entry)];
    return checked;
  });
}

/** The `fields` attribute for the usable drafts. It is empty if there are none. */
export function fieldsAttribute(json: string, builtIn: string[]) {
  const entries = checkDrafts(readDrafts(json), builtIn)
    .filter(({ problem }) => !problem)
    .map(({ entry }) => (entry.name === 'phone' && Object.keys(entry).length === 1 ? 'phone' : entry));
  return entries.length ? JSON.stringify(entries) : '';
}
