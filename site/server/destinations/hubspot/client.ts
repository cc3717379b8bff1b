import { z } from 'zod';
import { retryAfterMs } from '../../../../widgets/shared/retry-after';
import { HOUR, SECOND } from '../../config/time';
import { DeliveryError } from '../delivery-error';
import type { DeliveryContext } from '../destination-type';
import { readJson, reasonWithout } from '../service-reply';

export const SCOPES = ['crm.objects.contacts.read', 'crm.objects.contacts.write'];
const IDS_PER_READ = 100;
/** HubSpot's id for the association from a note to a contact. */
const NOTE_TO_CONTACT = 202;

export type Properties = Record<string, string>;

const id = z.union([z.string(), z.number()]).transform(String);
const created = z.object({ id });
const paging = z.object({ next: z.object({ after: z.string() }).optional() }).nullish();
const notePage = z.object({
  results: z.array(
    z.union([
      created.transform(({ id }) => id),
      z.object({ toObjectId: id }).transform((to) => to.toObjectId),
    ]),
  ),
  paging,
});
const record = z.object({ id, properties: z.record(z.string(), z.string().nullable()) });
const contactRecord = record.extend({ associations: z.object({ notes: notePage.optional() }).nullish() });
const errorReply = z
  .object({
    message: z.string(),
    category: z.string(),
    policyName: z.string(),
    errors: z.array(z.object({ message: z.string(), code: z.string() }).partial()),
  })
  .partial();

export type Contact = z.infer<typeof contactRecord>;

/** The calls on HubSpot's contacts and notes. `personal` are the values to keep out of error messages. */
export function hubspotClient(
  { config, settings, http, signal }: DeliveryContext<{ token: string }>,
  personal: string[],
) {
  const send = (method: string, path: string, body?: object) =>
    http.request(`${settings.hubspotUrl}/crm/objects/2026-09/${path}`, {
      method,
      headers: {
        Authorization: `Bearer ${config.token}`,
        ...(body && { 'Content-Type': 'application/json' }),
      },
      body: body && JSON.stringify(body),
      signal,
    });

  async function explain(response: Response) {
    const { status, headers } = response;
    const { message, category, policyName, errors = [] } = (await readJson(response, errorReply)) ?? {};
    // Every part is optional, so the reason may be in the details, in the summary, or in both.
    const isRepeated = errors.some((detail) => detail.message && message?.includes(detail.message));
    const reasons = [...errors, ...(isRepeated ? [] : [{ message, code: category }])]
      .map(({ message, code }) => [code, message].filter(Boolean).join(': '))
      .filter(Boolean);
    const reason = reasonWithout([config.token, ...personal], reasons.join('; '));
    const withReason = (text: string) => `${text} ${reason}`.trim();
    const retry = (text: string, usualWait = 0) =>
      DeliveryError.retry(withReason(text), {
        retryAfterMs: retryAfterMs(headers) ?? usualWait * settings.timeScale,
      });

    if (status === 401)
      return DeliveryError.pause(
        withReason('HubSpot does not accept the service key. It is mistyped, expired or revoked.'),
        'Copy the key again from HubSpot, and enter it under Edit.',
      );
    if (status === 403)
      return DeliveryError.pause(
        withReason('The service key lacks a scope, or the account a right.'),
        `In HubSpot, give it ${SCOPES.join(' and ')}. Then press Retry.`,
      );
    if (status === 429 && policyName === 'DAILY')
      return retry("The HubSpot account has used up today's calls.", HOUR);
    if (status === 429) return retry('HubSpot asks for fewer calls (429).', 10 * SECOND);
    if (status === 423) return retry('HubSpot has locked the record for a moment (423).', 2 * SECOND);
    if (![400, 413, 422].includes(status)) return retry(`HubSpot answered ${status}.`);
    return DeliveryError.refused(
      `HubSpot refused the lead. ${reason || `It answered ${status}.`}`,
      'If a rule of your HubSpot account is the cause, change it and press Retry. Otherwise enter the lead by hand.',
    );
  }

  async function read<T>(response: Response, schema: z.ZodType<T>) {
    if (!response.ok) throw await explain(response);
    const body = await readJson(response, schema);
    if (body === undefined) throw DeliveryError.retry("HubSpot's reply could not be read.");
    return body;
  }

  /** Reads by address and not through search, which lags behind writes. */
  async function findOrCreateContact(email: string, properties: Properties): Promise<Contact> {
    const query = 'properties=firstname,lastname,phone,company&associations=notes';
    const found = await send('GET', `contacts/${encodeURIComponent(email)}?idProperty=email&${query}`);
    if (found.status !== 404) return read(found, contactRecord);

    const added = await send('POST', 'contacts', { properties: { email, ...properties }, associations: [] });
    // Someone else may have added the contact since the read.
    const existing = added.status === 409 && /Existing ID: (\d+)/.exec(await added.clone().text())?.[1];
    if (existing) return read(await send('GET', `contacts/${existing}?${query}`), contactRecord);
    return { ...(await read(added, created)), properties };
  }

  async function hasNoteWith(text: string, contact: Contact) {
    let page = contact.associations?.notes;
    while (page) {
      for (let at = 0; at < page.results.length; at += IDS_PER_READ) {
        const inputs = page.results.slice(at, at + IDS_PER_READ).map((id) => ({ id }));
        const body = { inputs, properties: ['hs_note_body'], propertiesWithHistory: [] };
        const notes = await read(
          await send('POST', 'notes/batch/read', body),
          z.object({ results: z.array(record) }),
        );
        if (notes.results.some(({ properties }) => properties.hs_note_body?.includes(text))) return true;
      }
      const after = page.paging?.next?.after;
      if (!after) break;
      const path = `contacts/${contact.id}/associations/notes?after=${encodeURIComponent(after)}`;
      page = await read(await send('GET', path), notePage);
    }
    return false;
  }

  const updateContact = async ({ id }: Contact, properties: Properties) =>
    read(await send('PATCH', `contacts/${id}`, { properties }), created);

  /** `onDeclined` is called if HubSpot has certainly not stored the note. After any other failure it may have. */
  async function addNote({ id }: Contact, timestamp: string, html: string, onDeclined: () => void) {
    const response = await send('POST', 'notes', {
      properties: { hs_timestamp: timestamp, hs_note_body: html },
      associations: [
        {
          to: { id },
          types: [{ associationCategory: 'HUBSPOT_DEFINED', associationTypeId: NOTE_TO_CONTACT }],
        },
      ],
    });
    if (response.status >= 400 && response.status < 500) onDeclined();
    await read(response, created);
  }

  return { findOrCreateContact, updateContact, hasNoteWith, addNote };
}
