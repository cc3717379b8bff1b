/** Mail to visitors. Anyone can enter a stranger's address, so it is limited, and contains nothing that was typed. */
import { createHash } from 'node:crypto';
import { brand } from '../../../brand';
import { DeliveryError } from '../delivery-error';
import type { DeliveryContext, DestinationType } from '../destination-type';
import { addressAsSent, checkMailSettings, NOT_SET_UP, type Mail } from './mailer';
import { CHECK_POLICY, refusalError } from './smtp-error';
import type { Refusal } from './smtp-reply';

const LIMITS = { mailboxADay: 2, allAnHour: 100 };
/**
 * Postfix defers a domain that does not exist, and would do so for ever. This many attempts take about ten
 * minutes, which outlasts the usual greylisting.
 */
const MOST_DEFERRALS = 8;
const SUSPECT_RUN = 4;

/** Hashes an address so that spellings of one mailbox match: case, dots and any +tag are ignored. */
function mailboxOf(address: string): string {
  const [local = '', domain] = address.toLowerCase().split('@');
  return createHash('sha256')
    .update(`${local.replace(/\+.*|\./g, '')}@${domain === 'googlemail.com' ? 'gmail.com' : domain}`)
    .digest('base64url');
}

const noPublicUrl = () =>
  DeliveryError.pause(
    'Mail to visitors waits, because AURA_PUBLIC_URL is not set.',
    'Set it to the address that visitors use, and restart the server. Without it, a link would lead nowhere.',
  );

const overHourlyLimit = (until: number) =>
  DeliveryError.retry(
    `Mail to visitors waits, because it has reached its limit of ${LIMITS.allAnHour} an hour.`,
    {
      advice: 'It goes on by itself. If the leads are spam, mark them as spam, which cancels their mail.',
      retryAfterMs: Math.max(until - Date.now(), 1),
      isNotTheLead: true,
    },
  );

/** Anyone can type a bad address, so one must neither hold up other visitors nor count as a failure of ours. */
async function skipOrThrow(
  refusal: Refusal,
  leadId: string,
  { visitorMails, destinationId }: DeliveryContext<unknown>,
) {
  const { cause, isTemporary, codes } = refusal;
  if (cause !== 'recipient' && cause !== 'policy') throw refusalError(refusal);
  if (isTemporary && (await visitorMails.countDeferral(leadId)) < MOST_DEFERRALS)
    throw DeliveryError.defer(`The mail server deferred the visitor's address (${codes}).`);

  const message = `The mail server refused the visitor's address (${codes}).`;
  // If our account may not relay, every visitor is refused like this. Their mail must not be dropped in silence.
  // A bare 550 does not say whether the address or our account is at fault, so only a run of them is suspect.
  const isBare = !isTemporary && !codes.includes('.');
  if (
    cause === 'policy' ||
    (isBare && (await visitorMails.failRunOfRefusals(destinationId, SUSPECT_RUN, message)))
  )
    throw DeliveryError.refused(message, `${CHECK_POLICY} Then press Retry.`);
  return { skipped: message };
}

interface Wording {
  subject: string;
  text: string;
}

/** The hooks of a type that mails `wordingOf` to the sender of each lead. */
function visitorMail<Config>(wordingOf: (context: DeliveryContext<Config>) => Wording) {
  function mailTo(address: string, leadId: string, context: DeliveryContext<Config>): Mail {
    const { subject, text } = wordingOf(context);
    const paragraphs = [
      text,
      brand.bookingUrl && `To book a meeting, choose a time here:\n${brand.bookingUrl}`,
      'If you did not write to us, someone else entered your address. You can ignore this mail.',
    ];
    const key = `${context.destinationId} ${leadId}`;
    return {
      key,
      to: [address],
      subject,
      text: paragraphs.filter(Boolean).join('\n\n'),
      signal: context.signal,
    };
  }

  return {
    batchSize: 1,
    mailsVisitors: true,
    checkSettings: checkMailSettings,

    async deliver([delivery], context) {
      const { visitorMails, mailer, settings, destinationId } = context;
      const { id, email, partner } = delivery?.lead ?? {};
      if (!id || !email) return { skipped: 'The lead has no address.' };
      if (partner) return { skipped: 'The lead now belongs to a partner.' };
      const sender = await visitorMails.senderFor(id);
      if (sender && sender.id !== destinationId)
        return { skipped: `A lead gets one mail, and this one's comes from "${sender.name}".` };
      if (!settings.publicUrl) throw noPublicUrl();

      const address = addressAsSent(email);
      const grant = await visitorMails.grant(id, mailboxOf(address), LIMITS);
      if (grant === 'mailbox is at its limit')
        return { skipped: `This mailbox has had ${LIMITS.mailboxADay} mails from us within a day.` };
      if (grant !== 'granted') throw overHourlyLimit(grant.waitUntil);

      const [refusal] = await mailer.offer(mailTo(address, id, context));
      return refusal && skipOrThrow(refusal, id, context);
    },

    async test({ id }, context) {
      const { mailer, settings } = context;
      if (!settings.publicUrl) {
        // A fault of the mail server stops all mail, so it is named first.
        await mailer.verify();
        throw noPublicUrl();
      }
      await mailer.send(mailTo(mailer.operatorAddress, id, context));
      return `The mail server took a copy for ${mailer.operatorAddress}.`;
    },

    dailyCheck: ({ mailer }) => mailer.verify(),
  } satisfies Partial<DestinationType<Config>>;
}

/** Mails the data sheet's link to the visitor who asked. The operator owns it, so it gets no partner's leads. */
export const dataSheet: DestinationType<object> = {
  label: 'Data sheet to visitors',
  builtIn: { formType: brand.dataSheet.formType },
  describe: () => ({ target: 'Whoever asks for the data sheet' }),
  ...visitorMail<object>(({ publicUrl }) => ({
    subject: `Your ${brand.product} data sheet`,
    text: [
      `Here is the ${brand.product} data sheet that you asked for:`,
      new URL(brand.dataSheet.path, publicUrl).href,
      `For any question, write to ${brand.salesEmail}.`,
    ].join('\n\n'),
  })),
};

/** Tells the sender of a lead or a message, in the operator's words, that it has arrived. */
export const acknowledgement: DestinationType<Wording> = {
  label: 'Acknowledgement',
  onlyKinds: ['lead', 'contact'],
  notSetUpReason: NOT_SET_UP,
  operatorOnlyReason: "It is sent in the operator's name, so only the operator's own visitors get it.",
  guide: {
    summary: 'A mail in your own words, to each visitor who sends you a lead or a message.',
    serverSteps: () => [
      'Set `SMTP_URL`, `AURA_MAIL_FROM` and `AURA_PUBLIC_URL` on the server, and restart it.',
    ],
  },
  settings: {
    subject: { kind: 'text', label: 'Subject', placeholder: `Thank you for writing to ${brand.product}` },
    text: {
      kind: 'lines',
      label: 'Text',
      placeholder: 'We have your request, and will answer within one working day.',
      hint: `Everyone gets the same text, with nothing that they typed. ${
        brand.bookingUrl
          ? 'Your booking link follows it.'
          : 'To add a booking link, set bookingUrl in site/brand.ts.'
      }`,
    },
  },
  describe: () => ({ target: 'Whoever sends you a lead or a message' }),
  ...visitorMail<Wording>(({ config }) => config),
};
