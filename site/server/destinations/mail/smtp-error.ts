import { DeliveryError } from '../delivery-error';
import { readRefusal, type Refusal, type SmtpError } from './smtp-reply';

const THEN_RESTART = 'and restart the server.';
const CHECK_PORT =
  'If this goes on, check the host and port in SMTP_URL. Port 465 usually needs smtps://, and 587 smtp://.';
const WITHOUT_TLS =
  'To send the password unencrypted on a network that you trust, add ?requireTLS=false to SMTP_URL.';
const CHECK_SERVER = 'If this goes on, check SMTP_URL and the mail server.';
const CHECK_SENDER = `Set AURA_MAIL_FROM to an address that this account may send from, ${THEN_RESTART}`;
export const CHECK_POLICY =
  'It may block that address. If it refuses others too, check that the account in SMTP_URL may send to them, and from AURA_MAIL_FROM.';

/** Connection errors are always retried, because they may be fixed on the mail server's side. */
function explainConnection({
  code,
  originalCode = code ?? '',
  command,
}: SmtpError): DeliveryError | undefined {
  if (/CERT|SIGNATURE|_CA$/.test(originalCode)) {
    return DeliveryError.retry(`The mail server's certificate is not trusted (${originalCode}).`, {
      advice: `Check that it is current and names the host in SMTP_URL. If a private authority signed it, set NODE_EXTRA_CA_CERTS to that authority's file, ${THEN_RESTART}`,
    });
  }
  if (command === 'STARTTLS' || originalCode.startsWith('ERR_SSL_')) {
    return DeliveryError.retry(`The mail server did not start TLS (${originalCode}).`, {
      advice: command === 'STARTTLS' ? `${CHECK_PORT} ${WITHOUT_TLS}` : CHECK_PORT,
    });
  }
  if (command === 'CONN' && code === 'ETIMEDOUT') {
    return DeliveryError.retry('The mail server did not answer in time.', { advice: CHECK_PORT });
  }
  return undefined;
}

/** What a refusal means when it stopped the whole mail. */
export function refusalError({ cause, isTemporary, codes }: Refusal): DeliveryError {
  if (isTemporary || cause === 'server') {
    const advice = cause === 'sender' ? CHECK_SENDER : CHECK_SERVER;
    return DeliveryError.retry(`The mail server did not take the mail (${codes}).`, { advice });
  }
  const refused = (what: string) => `The mail server refused the ${what} (${codes}).`;
  switch (cause) {
    case 'sign-in':
      return DeliveryError.pause(
        refused(cause),
        `Correct the user and password in SMTP_URL, ${THEN_RESTART}`,
      );
    case 'passwords-off':
      return DeliveryError.pause(
        `Microsoft 365 has turned off this way of signing in to send mail (${codes}).`,
        `A new password will not help. Use OAuth2 in SMTP_URL, ${THEN_RESTART} Or have your administrator turn on authenticated SMTP with passwords for this mailbox, and press Resume.`,
      );
    case 'sender':
      return DeliveryError.pause(refused(cause), CHECK_SENDER);
    case 'recipient':
      return DeliveryError.pause(
        refused(cause),
        'Create that mailbox and press Resume, or add a destination with the right address.',
      );
    case 'policy':
      return DeliveryError.pause(refused('recipient'), `${CHECK_POLICY} Then press Resume.`);
    case 'message':
      return DeliveryError.refused(
        refused(cause),
        'Its spam filter or its limit for the day may be the cause. Fix that, and press Retry.',
      );
  }
}

/** The mail server's own message is left out, because it often quotes an address. */
export function toDeliveryError(error: SmtpError): DeliveryError {
  const unconnected = explainConnection(error);
  if (unconnected) return unconnected;
  const refusal = readRefusal(error);
  if (refusal) return refusalError(refusal);

  if (error.command === 'AUTH XOAUTH2') {
    return DeliveryError.retry('The mail provider gave no access token.', {
      advice: `If this goes on, correct clientId, clientSecret, refreshToken and accessUrl in SMTP_URL, ${THEN_RESTART}`,
    });
  }
  const code = error.originalCode ?? error.code ?? 'no error code';
  return DeliveryError.retry(`The mail server could not be used (${code}).`, { advice: CHECK_SERVER });
}
