import { createHash } from 'node:crypto';
import { domainToASCII } from 'node:url';
import { createTransport } from 'nodemailer';
import { brand } from '../../../brand';
import { isLoopback } from '../../config/loopback';
import type { Settings } from '../../config/settings';
import { scaledTimeout } from '../../config/time';
import { DeliveryError } from '../delivery-error';
import { refusalError, toDeliveryError } from './smtp-error';
import { readRefusal, type Refusal, type SmtpError } from './smtp-reply';

const TIMEOUT_MS = 30_000;
const OAUTH2_PARAMETERS = ['clientId', 'clientSecret', 'refreshToken', 'accessToken', 'accessUrl'];

export interface Mail {
  /** The same key gives the same Message-ID, which lets a mailbox drop a duplicate. */
  key: string;
  to: string[];
  replyTo?: { name: string; address: string };
  subject: string;
  text: string;
  signal: AbortSignal;
}

/** Text for a mail header, with no line break and nothing that a reader would decode as an encoded word. */
export const oneLine = (text: string) =>
  text
    .replace(/[\p{Cc}\s]+/gu, ' ')
    .replaceAll('=?', '= ?')
    .trim();

export const checkMailSettings = ({ smtpUrl }: Settings) =>
  smtpUrl ? undefined : DeliveryError.pause('Mail is not set up.', 'Set SMTP_URL, and restart the server.');

export const NOT_SET_UP = 'Mail needs SMTP_URL. Set it, and restart the server.';

/** nodemailer reads every option from the URL, where it wins over ours, except those for OAuth2. It connects later. */
export function transportFor(smtpUrl: string, timeoutMs: number) {
  const url = new URL(smtpUrl);
  const { searchParams, username, password } = url;
  const oauth2 = Object.fromEntries([...searchParams].filter(([name]) => OAUTH2_PARAMETERS.includes(name)));
  const usesOAuth2 = Object.keys(oauth2).length > 0;
  // A named service brings its own host.
  const isRemote = !isLoopback(url) || searchParams.has('service');
  const transport = createTransport({
    url: smtpUrl,
    requireTLS: isRemote && (usesOAuth2 || password !== ''),
    // The pool lets a backlog share one sign-in. It must not retry, because the outbox does that.
    pool: true,
    maxRequeues: 0,
    ...(usesOAuth2 && { auth: { type: 'OAuth2', user: decodeURIComponent(username), ...oauth2 } }),
    connectionTimeout: timeoutMs,
    greetingTimeout: timeoutMs,
    socketTimeout: timeoutMs,
  });
  // With no listener this event would end the process. A failed send also rejects.
  transport.on('error', () => undefined);
  return transport;
}

const addressIn = (mailbox: string) => /<(.*)>/.exec(mailbox)?.[1] ?? mailbox;

/** An object, so that nothing in the address is parsed as a list or a name. */
const asMailbox = (address: string) => ({ name: '', address });

/** An address with its domain as the mail server gets it, in lower-case ASCII. Many spellings give the same one. */
export const addressAsSent = (address: string) =>
  address.replace(/[^@]+$/, (domain) => domainToASCII(domain) || domain);

/** nodemailer reports an address as it sent it, and quoted if need be. */
const comparable = (address: string) => addressAsSent(address.replaceAll('"', ''));

type RecipientError = SmtpError & { recipient?: string };
type RefusedRecipient = Refusal & { address: string };

/** Every error gives an entry, so that a refusal cannot pass for a delivery. */
const refusedAmong = (recipients: string[], errors: RecipientError[]): RefusedRecipient[] =>
  errors.map(({ recipient = '', ...error }) => ({
    ...(readRefusal(error) ?? { cause: 'server', isTemporary: true, codes: 'no error code' }),
    address: recipients.find((address) => comparable(address) === comparable(recipient)) ?? recipient,
  }));

/** Sends plain text through `SMTP_URL`. Its methods reject with a `DeliveryError`. */
export function createMailer(settings: Settings) {
  const from = settings.mailFrom ?? `${brand.product} <${brand.salesEmail}>`;
  const domain = addressIn(from).split('@')[1];
  const transport =
    settings.smtpUrl && transportFor(settings.smtpUrl, scaledTimeout(TIMEOUT_MS, settings.timeScale));

  /**
   * Sends the mail to `recipients`, which may be only some of those in its To header. It resolves with the ones
   * that the server refused, even if that is all of them. All others have the mail.
   */
  async function offer({ key, to, ...mail }: Mail, recipients = to): Promise<RefusedRecipient[]> {
    if (!transport) throw checkMailSettings(settings);
    try {
      const { rejectedErrors = [] } = await transport.sendMail({
        ...mail,
        from,
        to: to.map(asMailbox),
        envelope: { from, to: recipients.map(asMailbox) },
        messageId: `<${createHash('sha256').update(key).digest('hex').slice(0, 32)}@${domain}>`,
        headers: { 'Auto-Submitted': 'auto-generated' },
      });
      return refusedAmong(recipients, rejectedErrors);
    } catch (caught) {
      mail.signal.throwIfAborted();
      const error = caught as SmtpError & { rejectedErrors?: RecipientError[] };
      if (error.rejectedErrors) return refusedAmong(recipients, error.rejectedErrors);
      // Some servers check the recipient only after DATA. With several, the reply does not say which one it means.
      const refusal = readRefusal(error);
      if (refusal?.cause !== 'recipient') throw toDeliveryError(error);
      if (recipients.length > 1) throw refusalError({ ...refusal, cause: 'message' });
      return recipients.map((address) => ({ ...refusal, address }));
    }
  }

  /** Like `offer`, but a refused recipient is an error. */
  async function send(mail: Mail) {
    const [refused] = await offer(mail);
    if (refused) throw refusalError(refused);
  }

  /** Connects and signs in, and sends nothing. */
  async function verify() {
    if (!transport) throw checkMailSettings(settings);
    await transport.verify().catch((error: SmtpError) => {
      throw toDeliveryError(error);
    });
  }

  const close = () => transport && transport.close();

  return { offer, send, verify, close, operatorAddress: addressIn(settings.alertEmail ?? from) };
}

export type Mailer = ReturnType<typeof createMailer>;
