import { emit } from '../api/events';
import {
  clearPendingSignIn,
  NOT_AUTHENTICATED,
  pendingLead,
  pendingSignIn,
} from '../../transports/excel/pending';
import { returnFromSignIn } from '../../transports/excel/return-from-sign-in';
import type { FieldName, Kind } from '../../shared/lead/fields';
import { separatorsOf } from '../../shared/lead/number';
import { attemptFor } from './attempts';
import { askedFields, controlOf, isEdited, setValue } from './controls';
import type { FormField } from './form-fields';
import { customNameOf, leadParts, numberLocale } from './read-form';
import { attemptsOwner } from './use-group';

interface SignInFormOptions {
  kind: Kind;
  formType: string;
  partner: string;
  fields: FormField[];
  onSaved: (id: string) => void;
  onFailure: () => void;
}

/** An older success is not shown, because someone else may be using a shared screen by then. */
const MAX_SUCCESS_AGE_MS = 30_000;

const isHidden = (element: Element | null): boolean =>
  element !== null && (getComputedStyle(element).display === 'none' || isHidden(element.parentElement));

/** Shows the result of a Microsoft sign-in in the form. If the lead was not saved, it restores the form's values. */
export function afterSignIn(form: HTMLFormElement, host: HTMLElement, options: SignInFormOptions) {
  const { kind, formType, partner, fields } = options;
  const signIn = pendingSignIn.read();
  if (returnFromSignIn() || signIn?.kind !== kind || signIn.formType !== formType) return;
  // A page may have the same form twice, for wide and for narrow screens. Only the visible one shows the result.
  if (isHidden(host)) return;

  const detail = { id: signIn.id, kind, formType };
  if (signIn.savedAt) {
    clearPendingSignIn();
    if (Date.now() - signIn.savedAt > MAX_SUCCESS_AGE_MS) return;
    return options.onSaved(signIn.id);
  }

  const lead = pendingLead.read();
  if (!lead || new URL(signIn.from).pathname !== location.pathname) return;
  const custom = new Map(Object.entries(lead.custom ?? {}));
  const savedText = (field: FormField) => {
    const customName = customNameOf(field, kind);
    return (customName ? custom.get(customName) : lead[field.name as FieldName | 'consent']) ?? '';
  };
  for (const field of fields) {
    const control = controlOf(form, field.name);
    if (!control || isEdited(control)) continue;
    const text = savedText(field);
    setValue(
      control,
      field.type === 'number' ? text.replace('.', separatorsOf(numberLocale(field, control)).decimal) : text,
    );
    control.dispatchEvent(new Event('input', { bubbles: true }));
  }
  attemptFor(
    attemptsOwner({ ...options, host }, form),
    { kind, formType, partner, ...leadParts(askedFields(form, fields), kind, savedText) },
    lead.id,
  );
  // The lead stays in storage until the form is sent or cleared, so that a reload loses nothing.
  form.addEventListener('reset', clearPendingSignIn, { once: true });

  if (signIn.told) return;
  pendingSignIn.save({ ...signIn, told: true });
  console.error(`<${host.localName}>: the lead was not sent. ${signIn.failure ?? NOT_AUTHENTICATED}`);
  if (form.closest('dialog:not([open])')) host.setAttribute('open', '');
  options.onFailure();
  emit(host, 'aura-error', { ...detail, reason: 'refused' });
}
