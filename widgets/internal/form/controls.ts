// A form's inputs are uncontrolled, so that what was typed before React loaded stays. This file reads and writes them.
import { FIELD_PARAMS } from '../element/hand-over';
import { currentAddress, firstAddress, paramIn } from '../host-page/visit';
import type { FormField } from './form-fields';

export type Control = HTMLInputElement;

export const controlOf = (form: HTMLFormElement | null, name: string) =>
  (form?.elements.namedItem(name) ?? undefined) as Control | undefined;

/** A ticked box is `yes`. An unticked one is empty, like any other field without an answer. */
export const valueOf = (control: Control) =>
  control.type === 'checkbox' ? (control.checked ? 'yes' : '') : control.value;

export function setValue(control: Control, value: string) {
  if (control.type === 'checkbox') control.checked = /^(yes|true|on|1)$/i.test(value);
  else control.value = value;
  // A select with no such option would be blank. Show its placeholder.
  if (control.type !== 'checkbox' && !control.value) control.value = '';
}

/** Whether the visitor has changed a control from its starting value. */
export const isEdited = (control: Control) => valueOf(control) !== (control.dataset.start ?? '');

const shared = globalThis as { [FIELD_PARAMS]?: Map<string, string | undefined> };
/** The parameters that fields have read, so that they outlast a router that clears the address. */
const params = (shared[FIELD_PARAMS] ??= new Map<string, string | undefined>());

function paramOf(name: string) {
  params.set(name, paramIn(currentAddress(), name) ?? params.get(name) ?? paramIn(firstAddress, name));
  return params.get(name);
}

/**
 * Gives each control that the visitor has not edited its starting value, now and after each reset. React's
 * `defaultValue` cannot do this: it ignores later changes, and hydration overwrites what was typed in a text area.
 */
export function applyStartingValues(form: HTMLFormElement, fields: FormField[], wasReset = false) {
  for (const { name, type, value, param } of fields) {
    const control = controlOf(form, name);
    const start = String((param && paramOf(param)) || (value ?? ''));
    if (!control || type === 'file' || !(start || control.dataset.start)) continue;
    if (!wasReset && isEdited(control)) continue;
    if (valueOf(control) !== start) setValue(control, start);
    control.dataset.start = valueOf(control);
  }
  // The `reset` event comes before the form is cleared.
  form.onreset = () => queueMicrotask(() => applyStartingValues(form, fields, true));
}
