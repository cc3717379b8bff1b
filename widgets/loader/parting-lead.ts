// A visitor may submit, and leave before React has come to send the lead. The loader then sends it. Nobody is there
// to read an error, so most checks are left to the server, which saves the first view their code.
import { emit } from '../internal/api/events';
import { askedFields, controlOf, valueOf, type Control } from '../internal/form/controls';
import type { FormField } from '../internal/form/form-fields';
import { pageContext } from '../internal/form/page-context';
import { isStartingNumber, leadParts, numberLocale } from '../internal/form/read-form';
import { cleanEmailAddress } from '../shared/lead/email';
import { HONEYPOT_FIELD, type Kind } from '../shared/lead/fields';
import { newLeadId } from '../shared/lead/lead-id';
import { readNumber } from '../shared/lead/number';
import { requestFor } from '../transports/http';
import type { ViewProps } from '../internal/first-view/draw-view';
import type { OutgoingLead } from '../transports/transport';

/** Browsers let requests outlive their page only up to 64 kB. */
const MAX_KEEPALIVE_BYTES = 60_000;

const contentOf = ({ values, answers, resume }: OutgoingLead) =>
  JSON.stringify([values, answers, resume?.size]);

/** Reads a first view's form. Returns undefined if an answer is missing, or a number cannot be read. */
export function readLead(form: HTMLFormElement, fields: FormField[], props: ViewProps, sent?: OutgoingLead) {
  const control = (name: string) => controlOf(form, name) as Control;
  const [kind, formType = '', notice, honeypot = ''] = ['kind', 'formType', 'notice', HONEYPOT_FIELD].map(
    (name) => control(name).value,
  );
  let isValid = true;
  const parts = leadParts(askedFields(form, fields), kind as Kind, (field) => {
    const { name, type, required } = field;
    const input = control(name);
    const text = input.files?.[0]?.name ?? valueOf(input);
    if (!text.trim()) isValid &&= !required || type === 'hidden';
    else if (type === 'number' && !isStartingNumber(input)) {
      const number = readNumber(text, numberLocale(field, input));
      if (!number.fault) return number.value;
      isValid = false;
    }
    return type === 'email' ? cleanEmailAddress(text) : text;
  });
  const lead: OutgoingLead = {
    ...parts,
    id: newLeadId(),
    corrects: sent && [sent.id],
    kind: kind as Kind,
    formType,
    partner: props.partner,
    storedForm: props.storedForm,
    omit: props.omit ?? '',
    honeypot,
    resume: controlOf(form, 'resume')?.files?.[0],
    context: { ...pageContext(props.attribution), notice, locale: props.language.tag },
  };
  if (!isValid) return undefined;
  return sent && contentOf(sent) === contentOf(lead) ? sent : lead;
}

/** Sends a lead without waiting for the reply. Returns whether it went. */
export function sendParting(host: HTMLElement, lead: OutgoingLead, { transport, endpoint }: ViewProps) {
  const { id, kind, formType, resume } = lead;
  // `excel` needs a sign-in, and only `http` carries a file.
  if (transport !== 'http' && (transport === 'excel' || resume)) return false;
  // The event of a removed element does not reach the document, where the page may be listening to cancel it.
  const targets = host.isConnected ? [host] : [host, host.ownerDocument];
  if (!targets.every((target) => emit(target, 'aura-submit', { id, kind, formType }))) return false;
  const { headers, body } = requestFor(lead);
  fetch(endpoint, {
    method: 'POST',
    body,
    // Without the header there is no preflight to wait for. Only an endpoint of the page's own may need it.
    headers: transport === 'http' && !endpoint.endsWith('/api/leads') ? headers : {},
    keepalive: (resume ?? new Blob([body as string])).size < MAX_KEEPALIVE_BYTES,
  }).catch(() => undefined);
  return true;
}
