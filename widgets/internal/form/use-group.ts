import { useEffect, type RefObject } from 'react';
import { controlOf, isEdited, setValue, valueOf, type Control } from './controls';
import type { FormField } from './form-fields';

interface Group {
  values: Map<string, string>;
  forms: Set<HTMLFormElement>;
}

const groups = new Map<string, Group>();

/** Forms in a group share their text, so they also share the ids under which that text was sent. */
export const attemptsOwner = (
  { group = '', host }: { group?: string; host?: object },
  form: HTMLFormElement,
) => groups.get(group) ?? host ?? form;

/** The form hears of the change, because other fields may depend on this one. */
function copyInto(control: Control, value: string) {
  setValue(control, value);
  control.form?.dispatchEvent(new Event('change'));
}

/** Copies a value to the group's other forms. Without a value, each goes back to its own starting value. */
function share({ values, forms }: Group, source: HTMLFormElement, name: string, value?: string) {
  if (value === undefined) values.delete(name);
  else values.set(name, value);
  for (const form of forms) {
    const control = form === source ? undefined : controlOf(form, name);
    if (control) copyInto(control, value ?? control.dataset.start ?? '');
  }
}

/** Consent is given to one form's wording, so it is never copied to another form. */
const isShared = ({ name, type }: FormField) => type !== 'file' && type !== 'hidden' && name !== 'consent';

/** Keeps the answers of all forms in one `group` the same. */
export function useGroup(formRef: RefObject<HTMLFormElement | null>, groupName: string, fields: FormField[]) {
  const names = fields
    .filter(isShared)
    .map(({ name }) => name)
    .join();
  useEffect(() => {
    const form = formRef.current;
    if (!form || !groupName) return;
    const group = groups.get(groupName) ?? { values: new Map<string, string>(), forms: new Set() };
    groups.set(groupName, group);
    group.forms.add(form);

    const listening = new AbortController();
    const { signal } = listening;
    for (const control of names.split(',').flatMap((name) => controlOf(form, name) ?? [])) {
      const publish = () => share(group, form, control.name, valueOf(control));
      if (isEdited(control)) publish();
      else copyInto(control, group.values.get(control.name) ?? valueOf(control));
      control.addEventListener('input', publish, { signal });
      form.addEventListener('reset', () => share(group, form, control.name), { signal });
    }
    return () => {
      // A form that has left the page may still be sending. Its success must then empty the group.
      if (form.isConnected) listening.abort();
      group.forms.delete(form);
    };
  }, [formRef, groupName, names]);
}
