import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { simpleParser, type ParsedMail } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import type { Certificate } from './loopback';

interface ReceivedMail extends ParsedMail {
  /** The envelope's recipients, which may differ from the headers. */
  recipients: string[];
  /** Who signed in to send it. */
  user?: string;
  overTls: boolean;
}

/** A bare SMTP code, or a whole reply such as `550 5.1.1 User unknown`. */
type Refusal = number | `${number} ${string}`;

/** `hang` stores the mail, and never answers. */
type SmtpAnswer = 'ok' | 'hang' | Refusal;

/** `smtps` speaks TLS from the first byte, and `smtp` offers STARTTLS. */
export interface SmtpTls extends Certificate {
  scheme: 'smtp' | 'smtps';
}

/** Replies as Postfix and Microsoft 365 word them. Postfix quotes the address, which a visitor chose. */
export const REPLIES = {
  unknownDomain: (to: string): Refusal => `450 4.1.2 <${to}>: Recipient address rejected: Domain not found`,
  unknownMailbox: (to: string): Refusal =>
    `550 5.1.1 <${to}>: Recipient address rejected: User unknown in relay recipient table`,
  greylisted: (to: string): Refusal => `450 4.2.0 <${to}>: Recipient address rejected: Greylisted`,
  relayDenied: (to: string): Refusal => `554 5.7.1 <${to}>: Relay access denied`,
  /** Postfix holds back its verdict on the sender until RCPT TO. */
  unknownSenderDomain: (): Refusal => '450 4.1.8 Sender address rejected: Domain not found',
  /** Microsoft 365 gives it only after DATA. */
  sendAsDenied: (): Refusal => '554 5.2.252 SendAsDenied; not allowed to send as this address',
};

function refusal(reply: Refusal) {
  const text = String(reply);
  return Object.assign(new Error(text.slice(4) || 'Refused'), { responseCode: Number(text.slice(0, 3)) });
}

/** A real SMTP server on loopback, which wants a password. Give its `url` as `SMTP_URL`. */
export async function startSmtpServer(tls?: SmtpTls) {
  const server = new SMTPServer({
    ...(tls
      ? { key: tls.key, cert: tls.cert, secure: tls.scheme === 'smtps' }
      : { disabledCommands: ['STARTTLS'] }),
    authMethods: ['PLAIN', 'LOGIN', 'XOAUTH2'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 1,
    onAuth({ username, password, accessToken }, _, done) {
      mailbox.signIns++;
      if (password && mailbox.refusePasswords) return done(refusal(mailbox.refusePasswords));
      if ((password ?? accessToken) === mailbox.password) done(null, { user: username });
      else done(refusal(535));
    },
    onMailFrom({ address }, _, done) {
      const reply = mailbox.refuseSender(address);
      done(reply ? refusal(reply) : undefined);
    },
    onRcptTo({ address }, _, done) {
      const reply = mailbox.refuseRecipient(address);
      done(reply ? refusal(reply) : undefined);
    },
    onData(stream, { envelope, user, secure }, done) {
      const recipients = envelope.rcptTo.map(({ address }) => address);
      simpleParser(stream).then((parsed) => {
        const mail = { ...parsed, recipients, user, overTls: secure };
        const answer = mailbox.answer(mail);
        if (answer !== 'ok' && answer !== 'hang') return done(refusal(answer));
        mailbox.mails.push(mail);
        if (answer === 'ok') done();
      }, done);
    },
  });
  // A sender that is killed resets its connection.
  server.on('error', () => undefined);
  const listener = server.listen(0, '127.0.0.1');
  await once(listener, 'listening');

  const mailbox = {
    url: `${tls?.scheme ?? 'smtp'}://aura:letmein@127.0.0.1:${(listener.address() as AddressInfo).port}`,
    password: 'letmein',
    /** How often a password or token was sent, right or wrong. */
    signIns: 0,
    /** The reply to any password, as when Microsoft 365 has turned them off. */
    refusePasswords: undefined as Refusal | undefined,
    answer: (() => 'ok') as (mail: ReceivedMail) => SmtpAnswer,
    refuseSender: (() => undefined) as (address: string) => Refusal | undefined,
    refuseRecipient: (() => undefined) as (address: string) => Refusal | undefined,
    /** The accepted mails, including duplicates. */
    mails: [] as ReceivedMail[],
    to: (address: string): ReceivedMail[] =>
      mailbox.mails.filter(({ recipients }) => recipients.includes(address)),
    /** The ids of the leads that the notification mails were about. */
    leadIds: (): Set<string> =>
      new Set(mailbox.mails.flatMap(({ text }) => /^Lead ID: (\S+)$/m.exec(text ?? '')?.[1] ?? [])),
    close: () => new Promise<void>((resolve) => server.close(resolve)),
  };
  return mailbox;
}
