// A form is a list of fields, built-in or added. The loader and React both draw this list.
import { addedField, type AddedField, type StartingValue } from '../../shared/lead/added-fields';
import { CUSTOM_PREFIX, CUSTOM_VALUE_LIMIT } from '../../shared/lead/answers';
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
import type { Translate } from '../../translations/translate';
import { isText } from '../api/attribute-types';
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
}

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

function added(
  { name, label, type, required, options, placeholder, value, param }: AddedField,
  kind: Kind,
  t: TextOf,
): FormField {
  const base: FormField =
    name === 'phone'
      ? builtIn(name, kind, t)
      : { name: CUSTOM_PREFIX + name, type: 'text', label: name, limit: CUSTOM_VALUE_LIMIT };
  const field = {
    ...base,
    type: type ?? base.type,
    label: label || base.label,
    required,
    placeholder,
    value,
    param,
  };
  if (type === 'select') {
    field.placeholder ||= t('selectPlaceholder');
    field.options = options
      ?.map((option) => (isText(option) ? { value: option } : option))
      .map(({ value, label }) => ({ value, label: label || value }))
      // The placeholder is already the option without a value.
      .filter(({ value }) => value);
  }
  return field;
}

/** Returns a form's fields in the order they are shown, with their texts. */
export function formFields(kind: Kind, settings: FormSettings, translate: Translate): FormField[] {
  const t = translate as TextOf;
  const omitted = settings.omit?.split(/\s+/).filter(canOmit) ?? [];
  const names: string[] = fieldsOf(kind).filter((name) => !omitted.includes(name));
  const own = names.map((name) => builtIn(name as FieldName, kind, t));
  const isLast = ({ name }: FormField) => name === 'message' || name === 'resume';
  const fields = [
    ...own.filter((field) => !isLast(field)),
    // A resume form may already have the phone field.
    ...settings.fields
      .map((entry) => added(addedField(entry), kind, t))
      .filter(({ name }) => !names.includes(name)),
    ...own.filter(isLast),
  ];
  for (const field of fields) {
    field.value = settings.values[field.name] ?? field.value;
    if (!field.required && field.type !== 'checkbox') field.hint ||= t('optional');
    if (field.hint) field.hintId = `${field.name}-hint`;
  }
  const { consent, consentRequired: required } = settings;
  // The visitor is shown exactly the wording that is stored, and the server refuses a longer one.
  const label = consent && storablePart(consent, CUSTOM_VALUE_LIMIT);
  return label
    ? [...fields, { name: 'consent', type: 'checkbox', label, required, limit: CUSTOM_VALUE_LIMIT }]
    : fields;
}
