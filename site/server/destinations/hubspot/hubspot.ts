import type { Lead } from '../../../../widgets/shared/lead/fields';
import { scaledTimeout, SECOND } from '../../config/time';
import { DeliveryError } from '../delivery-error';
import type { DeliveryContext, DestinationType } from '../destination-type';
import {
  escapeMarkup,
  HEADLINES,
  inboxLink,
  longestThatFits,
  recordLines,
  singleLine,
  splitName,
  truncate,
} from '../lead-summary';
import { paced, pacedTest, type PacedConfig } from '../pace';
import { hubspotClient, SCOPES, type Properties } from './client';

interface Config extends PacedConfig {
  token: string;
  /** By lead id, the time by which a note that was just sent will be readable, if HubSpot stored it. */
  recentNotes?: Record<string, number>;
}

/** The smallest accounts allow 100 calls in ten seconds, and a lead takes three or four. */
const PACE = { leads: 24, perMs: 10 * SECOND };
/** HubSpot does not say how soon a read shows a write, and a request that we gave up on may still be running. */
const SETTLE_MS = 30 * SECOND;
const MAX_NOTE_LENGTH = 65_536;

/** HubSpot has no idempotency key, so a retry looks for this text in the contact's notes. */
const noteMark = ({ id }: Lead) => `Lead ID: ${id}`;

/** Blank values are left out, because an empty string clears a property. */
function contactProperties(lead: Lead): Properties {
  const { first, last } = splitName(lead);
  const all = {
    firstname: first,
    lastname: last,
    phone: singleLine(lead.phone),
    company: singleLine(lead.company),
  };
  return Object.fromEntries(Object.entries(all).filter(([, value]) => value));
}

function noteHtml(lead: Lead, link: string) {
  const html = (text: string) => escapeMarkup(text).replace(/\r\n?|\n/g, '<br>');
  const line = (label: string, value: string) => `<strong>${html(label)}:</strong> ${html(value)}`;
  const build = (most: number) =>
    [
      `<strong>${HEADLINES[lead.kind]}</strong>`,
      lead.message?.trim() && line('Message', lead.message),
      recordLines(lead)
        .map(([label, value]) => line(label, truncate(value, most)))
        .join('<br>'),
      `<a href="${link}">Open in the inbox</a><br>${noteMark(lead)}`,
    ]
      .flatMap((paragraph) => (paragraph ? `<p>${paragraph}</p>` : []))
      .join('');
  return longestThatFits(build, ({ length }) => length <= MAX_NOTE_LENGTH);
}

/** Stores that a note for this lead may be on its way, or that none is. Entries that have run out are dropped. */
function recordNote(context: DeliveryContext<Config>, { id }: Lead, mayArrive: boolean) {
  const now = Date.now();
  const readableAt = mayArrive ? now + scaledTimeout(SETTLE_MS, context.settings.timeScale) : 0;
  const entries = Object.entries({ ...context.config.recentNotes, [id]: readableAt });
  const recentNotes = Object.fromEntries(entries.filter(([, time]) => time > now));
  return context.saveConfig({ ...context.config, recentNotes });
}

async function sendLead(lead: Lead, context: DeliveryContext<Config>, { isTest = false } = {}) {
  const { email = '', message = '' } = lead;
  const properties = contactProperties(lead);
  const client = hubspotClient(context, isTest ? [] : [email, message, ...Object.values(properties)]);
  // This is decided before the read, because a read that began too early proves nothing.
  const mayBeOnItsWay = (context.config.recentNotes?.[lead.id] ?? 0) > Date.now();

  const contact = await client.findOrCreateContact(email, properties);
  if (await client.hasNoteWith(noteMark(lead), contact)) return;
  if (mayBeOnItsWay)
    throw DeliveryError.defer('HubSpot may still be storing the note from the last attempt.');

  const blanks = Object.entries(properties).filter(([name]) => !contact.properties[name]);
  if (blanks.length > 0) {
    // If the account's rules refuse the change, the values still reach sales in the note.
    await client.updateContact(contact, Object.fromEntries(blanks)).catch((error: unknown) => {
      if (!(error instanceof DeliveryError && error.action === 'set-aside')) throw error;
    });
  }

  const link = isTest ? `${context.publicUrl}/inbox` : inboxLink(context.publicUrl, lead);
  let mayArrive = true;
  await recordNote(context, lead, mayArrive);
  try {
    await client.addNote(contact, lead.timestamp, noteHtml(lead, link), () => (mayArrive = false));
  } catch (error) {
    await recordNote(context, lead, mayArrive);
    throw error;
  }
}

/** For each lead, a contact and one note on it. Of a contact that exists, only blank properties are filled in. */
export const hubspot: DestinationType<Config> = {
  label: 'HubSpot',
  batchSize: 1,
  skipsResumesByDefault: true,
  keptOnEdit: ['sentAt', 'recentNotes'],
  guide: {
    summary: 'A contact and one note for each lead. Nothing that your team has entered is overwritten.',
    steps: [
      'In HubSpot, open Development, then Keys, then Service keys, and create a key.',
      `Give it the scopes ${SCOPES.map((scope) => `\`${scope}\``).join(' and ')}.`,
      'Open the key, press Show, and copy it.',
      'To report on these leads, use their notes, which have the campaign. HubSpot counts the contacts under Offline Sources, and starts no form workflow for them.',
    ],
  },
  settings: {
    token: {
      kind: 'text',
      label: 'Service key',
      placeholder: 'pat-…',
      isSecret: true,
      check: (key) =>
        /^[!-~]+$/.test(key) ? undefined : 'Enter the key alone, with no spaces and no "Bearer".',
    },
  },

  describe: () => ({ target: 'Contacts and notes in HubSpot' }),

  deliver: (batch, context) =>
    paced(PACE, context, async () => {
      for (const { lead } of batch) await sendLead(lead, context);
    }),

  async test(sample, context) {
    await pacedTest(PACE, context, () => sendLead(sample, context, { isTest: true }));
    return `A test note was added to the contact ${sample.email}. You may delete both.`;
  },
};
