import { cleanEmailAddress, isEmailAddress } from './email';
import {
  FIELDS,
  FORMS,
  canOmit,
  fieldsOfLead,
  limitOf,
  type FieldName,
  type FieldValues,
  type Kind,
} from './fields';
import { checkResume, type ResumeSample } from './resume';

/** The message for each validation error. `{limit}` is replaced by the field's maximum length. */
export const FAULT_MESSAGES = {
  required: 'Please fill in this field.',
  email: 'Enter an address like name@company.example.',
  tooLong: 'Use at most {limit} characters.',
  characters: 'Remove the characters that are not text.',
  option: 'Choose one of the options.',
  fileMissing: 'Attach your resume.',
  fileType: 'Attach a PDF, DOC or DOCX file.',
  fileSize: 'Attach a file of at most 5MB.',
  fileEmpty: 'This file is empty. Attach another.',
};

export type FieldFault = keyof typeof FAULT_MESSAGES;
export type FieldFaults = Partial<Record<FieldName, FieldFault>>;

export const describeFault = (template: string, name: FieldName) =>
  template.replace('{limit}', limitOf(name).toLocaleString('en'));

/** Counts code points, so an emoji is one character. A line break that a form post sent as CR LF is also one. */
export function isLongerThan(text: string, limit: number): boolean {
  if (text.length <= limit) return false;
  return text.length > limit * 2 || [...text.replaceAll('\r\n', '\n')].length > limit;
}

/** Finds NUL and unpaired surrogates, which databases and sheets cannot store unchanged. */
export const hasUnstorableCharacters = (text: string) => /[\0\p{Surrogate}]/u.test(text);

interface Rules {
  control: string;
  required?: boolean;
  limit: number;
  options?: readonly string[];
}

/** Validates the text of one field. The widgets check added fields with it too. */
export function checkValue(
  value: string,
  { control, required, limit, options }: Rules,
): FieldFault | undefined {
  if (required && !value.trim()) return control === 'select' ? 'option' : 'required';
  if (isLongerThan(value, limit)) return 'tooLong';
  if (hasUnstorableCharacters(value)) return 'characters';
  if (value && control === 'email' && !isEmailAddress(value)) return 'email';
  if (value && options && !options.includes(value)) return 'option';
  return undefined;
}

/**
 * Validates a lead's fields, in the widget and again on the server. The returned `values` has every field of the
 * kind as it was typed, except that the email address is cleaned. It has an optional `phone` only if that is
 * filled. The fields named in `omit` are not required.
 */
export function checkLead(
  kind: Kind,
  input: FieldValues,
  resume?: ResumeSample,
  omit: readonly string[] = [],
) {
  const values: FieldValues = {};
  const faults: FieldFaults = {};
  for (const name of fieldsOfLead({ kind, phone: input.phone })) {
    const { control, options } = FIELDS[name];
    const typed = (control === 'file' ? resume?.name : input[name]) ?? '';
    const value = control === 'email' ? cleanEmailAddress(typed) : typed;
    const fileFault = control === 'file' ? (resume ? checkResume(resume) : 'fileMissing') : undefined;
    const required = FORMS[kind][name] === 'required' && !(omit.includes(name) && canOmit(name));
    const fault = fileFault ?? checkValue(value, { control, options, required, limit: limitOf(name) });
    values[name] = value;
    if (fault) faults[name] = fault;
  }
  return { values, faults };
}

/** For a text that the visitor cannot correct: as much of it as can be stored. */
export const storablePart = (text: string, limit: number) =>
  [...text.slice(0, limit * 2)]
    .slice(0, limit)
    .filter((one) => !hasUnstorableCharacters(one))
    .join('');
