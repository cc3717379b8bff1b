import { answersOf, CUSTOM_PREFIX } from '../../../../widgets/shared/lead/answers';
import { fieldTitle } from '../../../../widgets/shared/lead/field-title';
import { CONTEXT_KEYS, fieldsOfLead, type Lead } from '../../../../widgets/shared/lead/fields';
import { DeliveryError } from '../delivery-error';
import type { DeliveryContext, DestinationType } from '../destination-type';
import { inboxLink } from '../lead-summary';
import { checkMailSettings, NOT_SET_UP, oneLine } from './mailer';
import { refusalError } from './smtp-error';

interface Config {
  to: string[];
}

/** Indents the later lines of a value, so that a visitor cannot forge a line that looks like one of ours. */
const line = (title: string, value: string) =>
  `${title}: ${value.replace(/\r\n|[\n\v\f\r\x85\u2028\u2029]/g, '\n    ')}`;

function noticeText(lead: Lead, publicUrl: string): string {
  const lines = (keys: Exclude<keyof Lead, 'custom' | 'labels'>[]) =>
    keys.flatMap((key) => (lead[key] ? line(fieldTitle(key), lead[key]) : []));
  return [
    ...(lead.corrects
      ? [`The visitor corrected an earlier lead, ${lead.corrects}. Use this one instead.`, '']
      : []),
    ...lines(fieldsOfLead(lead)),
    // A sender chooses a name, so it keeps its prefix: an answer named `Email` cannot pass for the lead's address.
    ...answersOf(lead).map(({ name, label, value }) => line(label ?? CUSTOM_PREFIX + name, value)),
    ...lines(['consent', 'consentText']),
    '',
    ...lines(['formType', 'timestamp', ...CONTEXT_KEYS.filter((key) => key !== 'notice')]),
    line('Lead ID', lead.id),
    '',
    `${lead.resume ? 'Download the resume in' : 'Open this lead in'} the inbox: ${inboxLink(publicUrl, lead)}`,
  ].join('\n');
}

/** Sends the notice to the addresses that do not have it yet. */
async function sendNotice(
  lead: Lead,
  { config, mailer, notices, publicUrl, destinationId, signal }: DeliveryContext<Config>,
) {
  const name = oneLine(lead.name ?? `${lead.firstName ?? ''} ${lead.lastName ?? ''}`);
  const notice = {
    key: `${destinationId} ${lead.id}`,
    to: config.to,
    replyTo: lead.email ? { name, address: lead.email } : undefined,
    subject: oneLine(`${lead.formType}: ${name || lead.email}${lead.company ? `, ${lead.company}` : ''}`),
    text: noticeText(lead, publicUrl),
    signal,
  };
  const notified = await notices.notified(destinationId, lead.id);
  const recipients = config.to.filter((address) => !notified.includes(address));
  const refused = recipients.length > 0 ? await mailer.offer(notice, recipients) : [];
  const [first] = refused;
  if (!first) return;

  const deferred = refused.find(({ isTemporary }) => isTemporary);
  const missing = refused.map(({ address }) => address);
  const reached = config.to.filter((address) => !missing.includes(address));
  if (reached.length === 0) throw refusalError(deferred ?? first);

  await notices.saveNotified(destinationId, lead.id, reached);
  const others = 'The other addresses got the notice.';
  if (deferred) {
    throw DeliveryError.defer(
      `The mail server has not yet accepted ${missing.join(', ')} (${deferred.codes}). ${others}`,
      'If this goes on, check that the address is right and that its mailbox has room.',
    );
  }
  throw DeliveryError.refused(
    `The mail server refused ${missing.join(', ')}. ${others}`,
    'Fix that mailbox and press Retry, or press Edit and leave it out.',
  );
}

/** A notice to the team for each lead. A reply to it goes to the visitor. */
export const mail: DestinationType<Config> = {
  label: 'Mail to the team',
  batchSize: 1,
  checkSettings: checkMailSettings,
  notSetUpReason: NOT_SET_UP,
  // A partner who chose the recipients could send a lead, and so mail anything to anyone in the vendor's name.
  operatorOnlyReason:
    "Mail is sent from the operator's address, so only the operator chooses who gets it. Ask them to add this destination for you.",
  guide: {
    title: 'Mail',
    summary: 'A notice to your team. Replying to it answers the visitor.',
    serverSteps: () => ['Set `SMTP_URL` and `AURA_MAIL_FROM` on the server, and restart it.'],
  },
  settings: {
    to: {
      kind: 'emails',
      label: 'Recipients',
      hint: 'Up to 20 addresses, with commas between them.',
      placeholder: 'sales@company.example, lead@company.example',
    },
  },

  describe: ({ to }) => ({ target: to.join(', ') }),

  async deliver(batch, context) {
    for (const { lead } of batch) await sendNotice(lead, context);
  },

  async test(sample, context) {
    await sendNotice(sample, context);
    return `The mail server took a test notice for ${context.config.to.join(', ')}.`;
  },

  dailyCheck: ({ mailer }) => mailer.verify(),
};
