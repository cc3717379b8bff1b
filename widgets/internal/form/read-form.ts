import { CUSTOM_PREFIX, type Answers } from '../../shared/lead/answers';
import { cleanEmailAddress } from '../../shared/lead/email';
import { HONEYPOT_FIELD, type FieldName, type FieldValues, type Kind } from '../../shared/lead/fields';
import { checkResume, RESUME_HEAD_BYTES } from '../../shared/lead/resume';
import { checkValue, storablePart, type FieldFault } from '../../shared/lead/validate';
import { controlOf, valueOf, type Control } from './controls';
import type { FormField } from './form-fields';
import { questionAbout, type Question } from './unusual-answers';

/** The server's faults, those that only an added field can have, and the questions about an unusual answer. */
export type Fault = FieldFault | 'checkbox' | 'number' | 'url' | Question;
export type Faults = Partial<Record<string, Fault>>;

/** People seldom type the scheme, so `company.example` is enough. */
const WEB_ADDRESS = /^(https?:\/\/)?[^\s./:@]+(\.[^\s./:@]+)+(:\d+)?([/?#]\S*)?$/i;

/** Reads a file's first bytes. A file that was moved after it was picked gives none, and so fails validation. */
const readHead = (file: File) =>
  file
    .slice(0, RESUME_HEAD_BYTES)
    .arrayBuffer()
    .then(
      (bytes) => new Uint8Array(bytes),
      () => new Uint8Array(),
    );

function answerOf({ type, limit }: FormField, control: Control): string {
  if (type === 'file') return control.files?.[0]?.name ?? '';
  if (type === 'email') return cleanEmailAddress(control.value);
  // The visitor cannot shorten a hidden value, so it is cut and never refused.
  return type === 'hidden' ? storablePart(control.value, limit) : valueOf(control);
}

async function faultOf(field: FormField, control: Control, value: string): Promise<Fault | undefined> {
  const { type, required, limit, options } = field;
  if (type === 'hidden') return undefined;
  if (type === 'checkbox') return required && !value ? 'checkbox' : undefined;
  // A number input reports text that is no number as an empty value.
  if (type === 'number' && control.validity.badInput) return 'number';
  if (type === 'file') {
    const file = control.files?.[0];
    const fault = file
      ? checkResume({ name: file.name, size: file.size, head: await readHead(file) })
      : 'fileMissing';
    if (fault) return fault;
  }
  const fault = checkValue(value, {
    control: type,
    required,
    limit,
    options: options?.map((option) => option.value),
  });
  return fault ?? (type === 'url' && value && !WEB_ADDRESS.test(value) ? 'url' : undefined);
}

/** The name under which a lead keeps a field's answer in `custom`. A newsletter has no phone of its own. */
export function customNameOf({ name }: FormField, kind: Kind): string | undefined {
  if (name.startsWith(CUSTOM_PREFIX)) return name.slice(CUSTOM_PREFIX.length);
  return name === 'phone' && kind === 'newsletter' ? name : undefined;
}

/** Sorts each field's text into the parts of a lead. An added field without an answer is left out. */
export function leadParts(fields: FormField[], kind: Kind, textOf: (field: FormField) => string) {
  const values: FieldValues = {};
  const answers: Answers = {};
  for (const field of fields) {
    const text = textOf(field);
    const tick = text === 'yes' ? 'yes' : 'no';
    const value = field.type === 'checkbox' ? tick : text;
    const customName = customNameOf(field, kind);
    if (field.name === 'consent') Object.assign(answers, { consent: tick, consentText: field.label });
    else if (!customName) values[field.name as FieldName] = value;
    else if (value) answers.custom = { ...answers.custom, [customName]: value };
  }
  return { values, answers };
}

/** Reads and validates a form. An unusual answer is a fault only once: it is then added to `asked`. */
export async function readForm(form: HTMLFormElement, fields: FormField[], kind: Kind, asked: Set<string>) {
  const control = ({ name }: FormField) => controlOf(form, name) as Control;
  const texts = new Map(fields.map((field) => [field, answerOf(field, control(field))]));
  const resume = controlOf(form, 'resume')?.files?.[0];
  const honeypot = controlOf(form, HONEYPOT_FIELD)?.value ?? '';
  function askOnce({ name, type }: FormField, text: string) {
    const question = asked.has(name + text) ? undefined : questionAbout(type, text);
    asked.add(name + text);
    return question;
  }
  const found = [...texts].map(async ([field, text]) => [
    field.name,
    (await faultOf(field, control(field), text)) ?? askOnce(field, text),
  ]);
  const faults = Object.fromEntries(await Promise.all(found)) as Faults;
  return { ...leadParts(fields, kind, (field) => texts.get(field) ?? ''), faults, resume, honeypot };
}
