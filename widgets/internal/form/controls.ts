// A form's inputs are uncontrolled, so that what was typed before React loaded stays. This file reads and writes them.
import { fieldsThatHold, isTicked } from '../../shared/lead/conditions';
import { FIELD_PARAMS } from '../element/hand-over';
import { currentAddress, firstAddress, keepVisit, paramIn } from '../host-page/visit';
import type { FormField } from './form-fields';

export type Control = HTMLInputElement;

export const controlOf = (form: HTMLFormElement | null, name: string) =>
  (form?.elements.namedItem(name) ?? undefined) as Control | undefined;

/** A ticked box is `yes`. An unticked one is empty, like any other field without an answer. */
export const valueOf = (control: Control) =>
  control.type === 'checkbox' ? (control.checked ? 'yes' : '') : control.value;

export function setValue(control: Control, value: string) {
  if (control.type === 'checkbox') control.checked = isTicked(value);
  else control.value = value;
  // A select with no such option would be blank. Show its placeholder.
  if (control.type !== 'checkbox' && !control.value) control.value = '';
}

/** Whether the visitor has changed a control from its starting value. */
export const isEdited = (control: Control) => valueOf(control) !== (control.dataset.start ?? '');

const shared = globalThis as { [FIELD_PARAMS]?: Map<string, string | undefined> };
/** The parameters that fields have read, so that they outlast a router that clears the address. */
const params = (shared[FIELD_PARAMS] ??= new Map<string, string | undefined>());

function paramOf(name: string, attribution?: string) {
  params.set(name, paramIn(currentAddress(), name) ?? params.get(name) ?? paramIn(firstAddress, name));
  const visit = keepVisit(attribution);
  return params.get(name) ?? new Map(Object.entries({ ...visit?.params, ...visit?.campaign })).get(name);
}

/** The fields that the form asks for its present answers. */
export const askedFields = (form: HTMLFormElement, fields: FormField[]) =>
  fieldsThatHold(fields, (name) => {
    const control = controlOf(form, name);
    return control && valueOf(control);
  });

/** A field that is hidden keeps its text, for a visitor who changes their mind again. */
function showAskedFields(form: HTMLFormElement, fields: FormField[]) {
  const asked = askedFields(form, fields);
  for (const field of fields) {
    const control = controlOf(form, field.name);
    const row = control?.closest<HTMLElement>('.field');
    if (!control || !row) continue;
    row.hidden = !asked.includes(field);
    control.required = Boolean(field.required) && !row.hidden;
  }
}

/**
 * Gives each control that the visitor has not edited its starting value, now and after each reset. React's
 * `defaultValue` cannot do this: it ignores later changes, and hydration overwrites what was typed in a text area.
 * From then on, it shows each field that has a `when` only while that holds.
 */
export function applyStartingValues(form: HTMLFormElement, fields: FormField[], wasReset = false) {
  for (const { name, type, value, param, attribution } of fields) {
    const control = controlOf(form, name);
    const start = String((param && paramOf(param, attribution)) || (value ?? ''));
    if (!control || type === 'file' || !(start || control.dataset.start)) continue;
    if (!wasReset && isEdited(control)) continue;
    if (valueOf(control) !== start) setValue(control, start);
    control.dataset.start = valueOf(control);
  }
  showAskedFields(form, fields);
  form.oninput = form.onchange = () => showAskedFields(form, fields);
  // The `reset` event comes before the form is cleared.
  form.onreset = () => queueMicrotask(() => applyStartingValues(form, fields, true));
}
