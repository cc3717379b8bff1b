// A form is a list of fields, built-in or added. The loader and React both draw this list.
import {
  addedField,
  type AddedField,
  type Condition,
  type StartingValue,
} from '../../shared/lead/added-fields';
import { CUSTOM_PREFIX, CUSTOM_VALUE_LIMIT } from '../../shared/lead/answers';
import { fieldsThatHold } from '../../shared/lead/conditions';
import {
  canOmit,
  FIELDS,
  fieldsOf,
  FORMS,
  limitOf,
  type FieldName,
  type Kind,
} from '../../shared/lead/fields';
import { storablePart } from '../../shared/lead/validate';
import { isText } from '../../shared/json-types';
import { primaryLanguage } from '../../shared/preload';
import { fillNames, type Translate } from '../../translations/translate';
import type { CommonProps, HostProps } from '../api/common-attributes';
import type { FormSettings } from './form-attributes';

export interface FieldOption {
  value: string;
  label: string;
}

export interface FormField {
  /** The input's name and id. */
  name: string;
  type: NonNullable<AddedField['type']> | 'email' | 'file';
  label: string;
  required?: boolean;
  /** The maximum length in characters. */
  limit: number;
  hint?: string;
  hintId?: string;
  placeholder?: string;
  autoComplete?: string;
  options?: FieldOption[];
  /** The starting value, unless the page's address has `param`. */
  value?: StartingValue;
  param?: string;
  /** With `session`, the visit's landing page may give `param` too. */
  attribution?: string;
  /** The language in which a number is typed. */
  locale?: string;
  /** Its `field` is an input's name. */
  when?: Condition;
  /** Whether `when` fails for the starting values. `applyStartingValues` follows the answers from there. */
  hidden?: boolean;
  /** The markup's `required`. Without JavaScript, nothing could lift it when `when` stops holding. */
  alwaysRequired?: boolean;
}

type Settings = FormSettings & CommonProps & HostProps;

type TextOf = (key: string) => string;

function builtIn(name: FieldName, kind: Kind, t: TextOf): FormField {
  const { control, autoComplete, options } = FIELDS[name];
  return {
    name,
    type: control,
    label: t(name === 'email' && (kind === 'resume' || kind === 'newsletter') ? 'personalEmail' : name),
    required: FORMS[kind][name] === 'required',
    limit: limitOf(name),
    hint: t(`${name}Hint`),
    placeholder: t(`${name}Placeholder`),
    autoComplete,
    options: options?.map((value) => ({ value, label: t(`${name}.${value}`) })),
  };
}

function added(entry: AddedField, kind: Kind, settings: Settings, t: TextOf): FormField {
  const { name, label, type, required, options, placeholder, value, param, when } = entry;
  const { attribution, locale, language } = settings;
  const named = (text = '') => fillNames(text, settings);
  const base: FormField =
    name === 'phone'
      ? builtIn(name, kind, t)
      : { name: CUSTOM_PREFIX + name, type: 'text', label: name, limit: CUSTOM_VALUE_LIMIT };
  const field: FormField = {
    ...base,
    type: type ?? base.type,
    label: named(label) || base.label,
    required,
    placeholder: named(placeholder),
    value,
    param,
    attribution,
    locale: primaryLanguage(locale) === language.tag ? locale : language.tag,
  };
  if (when) {
    const isAdded =
      when.field !== 'phone' && settings.fields.some((each) => addedField(each).name === when.field);
    field.when = { ...when, field: (isAdded ? CUSTOM_PREFIX : '') + when.field };
  }
  if (type === 'select') {
    field.placeholder ||= t('selectPlaceholder');
    field.options = options
      ?.map((option) => (isText(option) ? { value: option } : option))
      .map(({ value, label }) => ({ value, label: named(label || value) }))
      // The placeholder is already the option without a value.
      .filter(({ value }) => value);
  }
  return field;
}

/** Returns a form's fields in the order they are shown, with their texts. */
export function formFields(kind: Kind, settings: Settings, translate: Translate): FormField[] {
  const t = translate as TextOf;
  const omitted = settings.omit?.split(/\s+/).filter(canOmit) ?? [];
  const names: string[] = fieldsOf(kind).filter((name) => !omitted.includes(name));
  // In these languages the family name comes first.
  if (/^(ja|ko|zh)/.test(settings.language.tag) && names[1] === 'lastName')
    names.splice(0, 2, 'lastName', 'firstName');
  const own = names.map((name) => builtIn(name as FieldName, kind, t));
  const isLast = ({ name }: FormField) => name === 'message' || name === 'resume';
  const fields = [
    ...own.filter((field) => !isLast(field)),
    // A resume form may already have the phone field.
    ...settings.fields
      .map((entry) => added(addedField(entry), kind, settings, t))
      .filter(({ name }) => !names.includes(name)),
    ...own.filter(isLast),
  ];
  for (const field of fields) field.value = settings.values[field.name] ?? field.value;
  const { consent, consentRequired: required } = settings;
  // The visitor is shown exactly the wording that is stored, and the server refuses a longer one.
  const label = storablePart(fillNames(consent, settings), CUSTOM_VALUE_LIMIT);
  if (consent) fields.push({ name: 'consent', type: 'checkbox', label, required, limit: CUSTOM_VALUE_LIMIT });
  const asked = fieldsThatHold(fields, (name) =>
    String(fields.find((each) => each.name === name)?.value ?? ''),
  );
  for (const field of fields) {
    field.hidden = !asked.includes(field);
    field.alwaysRequired = field.required && !field.when;
    if (!field.required && field.type !== 'checkbox') field.hint ||= t('optional');
    if (field.hint) field.hintId = `${field.name}-hint`;
  }
  return fields;
}
