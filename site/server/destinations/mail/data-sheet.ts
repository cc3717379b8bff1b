import { createHash } from 'node:crypto';
import { brand } from '../../../brand';
import { DAY } from '../../config/time';
import { DeliveryError } from '../delivery-error';
import type { DeliveryContext, DestinationType } from '../destination-type';
import { checkMailSettings } from './mailer';
import { CHECK_POLICY, refusalError } from './smtp-error';
import type { Refusal } from './smtp-reply';

const MAILS_A_DAY = 2;
/**
 * Postfix defers a domain that does not exist, and would do so for ever. This many attempts take about ten
 * minutes, which outlasts the usual greylisting.
 */
const MOST_DEFERRALS = 8;

/** Hashes an address so that spellings of one mailbox match: case, dots and any +tag are ignored. */
function mailboxOf(address: string): string {
  const [local = '', domain] = address.toLowerCase().split('@');
  return createHash('sha256')
    .update(`${local.replace(/\+.*|\./g, '')}@${domain}`)
    .digest('base64url');
}

/** Anyone can enter a stranger's address, so the mail is always the same and contains nothing that was typed. */
const dataSheetMail = ({ publicUrl, signal }: DeliveryContext<object>) => ({
  subject: `Your ${brand.product} data sheet`,
  text: [
    `Here is the ${brand.product} data sheet that you asked for:`,
    new URL(brand.dataSheet.path, publicUrl).href,
    `For any question, write to ${brand.salesEmail}.`,
    'If you did not ask for it, someone else entered your address. You can ignore this mail.',
  ].join('\n\n'),
  signal,
});

/** Anyone can type a bad address, so one must neither hold up other visitors nor count as a failure of ours. */
async function skipOrThrow(refusal: Refusal, leadId: string, { visitorMails }: DeliveryContext<object>) {
  const { cause, isTemporary, codes } = refusal;
  if (cause !== 'recipient' && cause !== 'policy') throw refusalError(refusal);
  if (isTemporary && (await visitorMails.countDeferral(leadId)) < MOST_DEFERRALS)
    throw DeliveryError.defer(`The mail server deferred the visitor's address (${codes}).`);

  const message = `The mail server refused the visitor's address (${codes}).`;
  // If our account may not relay, every visitor is refused like this. Their mail must not be dropped in silence.
  if (cause === 'policy') throw DeliveryError.refused(message, `${CHECK_POLICY} Then press Retry.`);
  // A bare 550 does not say whether the address or our account is at fault, so it is skipped too.
  return { skipped: message };
}

/** Mails the data sheet's link to the visitor who asked. The operator owns it, so it gets no partner's leads. */
export const dataSheet: DestinationType<object> = {
  label: 'Data sheet to visitors',
  batchSize: 1,
  builtIn: { formType: brand.dataSheet.formType },
  checkSettings: checkMailSettings,

  describe: () => ({ target: 'Whoever asks for the data sheet' }),

  async deliver([delivery], context) {
    const { id, email } = delivery?.lead ?? {};
    if (!id || !email) return { skipped: 'The lead has no address.' };
    if (!(await context.visitorMails.grant(id, mailboxOf(email), MAILS_A_DAY, Date.now() - DAY)))
      return { skipped: `This mailbox has had the data sheet ${MAILS_A_DAY} times within a day.` };

    const mail = { ...dataSheetMail(context), key: `data-sheet ${id}`, to: [email] };
    const [refusal] = await context.mailer.offer(mail);
    return refusal && skipOrThrow(refusal, id, context);
  },

  async test({ id }, context) {
    const { operatorAddress } = context.mailer;
    await context.mailer.send({ ...dataSheetMail(context), key: `data-sheet ${id}`, to: [operatorAddress] });
    return `The mail server took a copy for ${operatorAddress}.`;
  },

  dailyCheck: ({ mailer }) => mailer.verify(),
};
