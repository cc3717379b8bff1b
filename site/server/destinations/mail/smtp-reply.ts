/**
 * Reads a mail server's refusal from the command that it answers and from its codes. Its words are never read:
 * they differ between servers, and they quote the address, which a visitor chose.
 */

/** The parts of nodemailer's error that we use. */
export interface SmtpError {
  code?: string;
  /** Node's own code, which nodemailer replaces with a coarser one. */
  originalCode?: string;
  command?: string;
  response?: string;
  responseCode?: number;
}

export interface Refusal {
  /**
   * What was refused. `policy` is a recipient refused by the server's rules. That may be about the one address
   * (it is blocked), or about our account (it may not relay).
   */
  cause: 'sign-in' | 'passwords-off' | 'sender' | 'recipient' | 'policy' | 'message' | 'server';
  isTemporary: boolean;
  /** For example `550 5.1.1`. It holds no address, so it can be stored and shown. */
  codes: string;
}

// The patterns below match an enhanced status code (RFC 3463) without its first digit: `1.1` for `5.1.1`.

/** A bad sender's address or domain, and Microsoft's two codes for a sender that the account may not use. */
const BAD_SENDER = /^(1\.[78]|2\.252|7\.60)$/;
/** Microsoft 365 takes no password over SMTP, unless an administrator turns that on. */
const PASSWORDS_OFF = /^7\.(30|139)$/;
const BAD_RECIPIENT = /^1\.([1-46]|10)$/;
/** Postfix gives `1.0`, "other address status", for the sender too. */
const POLICY = /^(7\.\d+|1\.0)$/;
const MAIL_SYSTEM = /^3\./;
const TOO_LARGE = '3.4';

function causeOf({ code, command }: SmtpError, reply: number, status: string): Refusal['cause'] {
  if (PASSWORDS_OFF.test(status)) return 'passwords-off';
  if (reply === 530 || code === 'EAUTH') return 'sign-in';
  if (BAD_SENDER.test(status)) return 'sender';
  // With 421 the server closes the connection, whatever the command was.
  if (reply === 421) return 'server';
  if (status === TOO_LARGE) return 'message';
  switch (command) {
    case 'MAIL FROM':
      return /^[17]\./.test(status) || (!status && reply >= 500) ? 'sender' : 'server';
    case 'RCPT TO':
      if (MAIL_SYSTEM.test(status) || (!status && reply === 451)) return 'server';
      return POLICY.test(status) ? 'policy' : 'recipient';
    case 'DATA':
      return BAD_RECIPIENT.test(status) ? 'recipient' : 'message';
    default:
      return 'server';
  }
}

/** Undefined if the error is not a reply of the server, for example a lost connection. */
export function readRefusal(error: SmtpError): Refusal | undefined {
  const { response = '', responseCode } = error;
  if (!responseCode) return undefined;
  const [, enhanced, status = ''] = /^\d{3}[ -]([45]\.(\d{1,3}\.\d{1,3}))(?!\S)/.exec(response) ?? [];
  return {
    cause: causeOf(error, responseCode, status),
    isTemporary: responseCode < 500,
    codes: enhanced ? `${responseCode} ${enhanced}` : String(responseCode),
  };
}
