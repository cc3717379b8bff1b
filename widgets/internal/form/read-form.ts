import { CUSTOM_PREFIX, type Answers } from '../../shared/lead/answers';
import { checkAnswer, type AnswerFault } from '../../shared/lead/check-answer';
import { cleanEmailAddress } from '../../shared/lead/email';
import { HONEYPOT_FIELD, type FieldName, type FieldValues, type Kind } from '../../shared/lead/fields';
import { checkResume, RESUME_HEAD_BYTES } from '../../shared/lead/resume';
import { primaryLanguage } from '../../shared/preload';
import { nearestLang } from '../language/locale';
import { askedFields, controlOf, isEdited, valueOf, type Control } from './controls';
import type { FormField } from './form-fields';
import { questionAbout, type Question } from './unusual-answers';

export type Fault = AnswerFault | Question;
export type Faults = Partial<Record<string, Fault>>;

/** Reads a file's first bytes. A file that was moved after it was picked gives none, and so fails validation. */
const readHead = (file: File) =>
  file
    .slice(0, RESUME_HEAD_BYTES)
    .arrayBuffer()
    .then(
      (bytes) => new Uint8Array(bytes),
      () => new Uint8Array(),
    );

/** The form's language, with the page's region if the form names none: Mexico and Spain write numbers differently. */
export function numberLocale({ locale = 'en' }: FormField, control: Control) {
  const ofPage = nearestLang((control.getRootNode() as ShadowRoot).host);
  try {
    return new Intl.Locale((ofPage && primaryLanguage(ofPage) === locale ? ofPage : locale).replace('_', '-'))
      .baseName;
  } catch {
    return primaryLanguage(locale);
  }
}

/** A starting value comes from a program, which writes a decimal point in every language. */
export const isStartingNumber = (control: Control) =>
  !isEdited(control) && /^-?\d+\.\d+$/.test(control.value);

async function answerOf(field: FormField, control: Control): Promise<{ value: string; fault?: Fault }> {
  const text = valueOf(control);
  if (field.type === 'file') {
    const file = control.files?.[0];
    if (!file) return { value: '', fault: 'fileMissing' };
    const fault = checkResume({ name: file.name, size: file.size, head: await readHead(file) });
    return fault ? { value: file.name, fault } : checkAnswer(field, file.name);
  }
  if (field.type !== 'number')
    return checkAnswer(field, field.type === 'email' ? cleanEmailAddress(text) : text);
  return isStartingNumber(control) ? { value: text } : checkAnswer(field, text, numberLocale(field, control));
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

/** Reads and validates the fields that a form asks. An unusual answer is a fault only once: it is then added to `asked`. */
export async function readForm(
  form: HTMLFormElement,
  allFields: FormField[],
  kind: Kind,
  asked: Set<string>,
) {
  const fields = askedFields(form, allFields);
  const resume = controlOf(form, 'resume')?.files?.[0];
  const honeypot = controlOf(form, HONEYPOT_FIELD)?.value ?? '';
  const texts = new Map<FormField, string>();
  const faults: Faults = {};
  function askOnce({ name, type }: FormField, text: string) {
    const question = asked.has(name + text) ? undefined : questionAbout(type, text);
    asked.add(name + text);
    return question;
  }
  await Promise.all(
    fields.map(async (field) => {
      const { value, fault } = await answerOf(field, controlOf(form, field.name) as Control);
      texts.set(field, value);
      faults[field.name] = fault ?? askOnce(field, value);
    }),
  );
  return { ...leadParts(fields, kind, (field) => texts.get(field) ?? ''), faults, resume, honeypot };
}
