import { useState, type SyntheticEvent } from 'react';
import type { Control } from './controls';
import type { FormField } from './form-fields';
import { numberLocale } from './read-form';

/** Keeps each number in the language that it was typed in: `1.500` must not change when the form's language does. */
export function useTypedLocales(fields: FormField[]) {
  const [typedIn, setTypedIn] = useState<Record<string, string>>({});

  function onInputCapture(event: SyntheticEvent) {
    const control = event.target as Control;
    const field = fields.find(({ name, type }) => name === control.name && type === 'number');
    if (field) setTypedIn((all) => ({ ...all, [field.name]: numberLocale(field, control) }));
  }

  return {
    fields: fields.map((field) => ({ ...field, locale: typedIn[field.name] ?? field.locale })),
    onInputCapture,
  };
}
