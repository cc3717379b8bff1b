import { CUSTOM_PREFIX } from '../shared/lead/answers';
import { HONEYPOT_FIELD } from '../shared/lead/fields';
import { MAX_ATTEMPTS } from '../shared/lead/lead-id';
import { postLead } from './post-lead';
import type { OutgoingLead, TransportSettings } from './transport';

const TIMEOUT_MS = 20_000;
/** A 5 MB resume takes this long at about 240 kbit/s. */
export const UPLOAD_TIMEOUT_MS = 180_000;

/** A lead as JSON, or as multipart if it has a resume. */
export function requestFor(lead: OutgoingLead): RequestInit {
  const { id, kind, formType, partner, values, context, omit, honeypot, resume, storedForm } = lead;
  const { custom, ...consent } = lead.answers;
  const [corrects, ...earlier] = (lead.corrects ?? []).slice(0, MAX_ATTEMPTS);
  const fields = {
    id,
    kind,
    formType,
    ...values,
    ...consent,
    ...context,
    ...(omit && { omit }),
    ...(corrects && { corrects }),
    ...(earlier.length > 0 && { earlierAttempts: earlier.join(' ') }),
    ...(partner && { partner }),
    ...(storedForm && { formId: storedForm.id, formVersion: storedForm.version }),
    ...(honeypot && { [HONEYPOT_FIELD]: honeypot }),
  };
  if (!resume) {
    const headers = { 'Content-Type': 'application/json' };
    return { headers, body: JSON.stringify({ ...fields, custom }) };
  }
  const body = new FormData();
  for (const [name, value] of Object.entries(fields)) if (name !== 'resume') body.set(name, String(value));
  for (const [name, value] of Object.entries(custom ?? {})) body.set(CUSTOM_PREFIX + name, value);
  body.set('resume', resume);
  return { body };
}

export const sendOverHttp = (lead: OutgoingLead, { endpoint }: TransportSettings) =>
  postLead(endpoint, lead.id, requestFor(lead), lead.resume ? UPLOAD_TIMEOUT_MS : TIMEOUT_MS);
