import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'dotenv';
import { expect, onTestFinished, test } from 'vitest';
import { brand } from '../../../brand';
import { deliveringServer } from '../../../tests/support/delivering-server';
import { scratchFolder } from '../../../tests/support/scratch-folder';
import { ADA } from '../../../tests/support/test-server';
import { loopbackCertificate, sendJson, serveFake } from '../../../tests/fakes/loopback';
import { startSmtpServer, type SmtpTls } from '../../../tests/fakes/smtp-server';
import { postJson, startAura } from '../../../tests/support/server';
import { transportFor } from './mailer';

const NOTICE = { type: 'mail', to: 'team@vendor.example' };
const PASSWORD = 'p@ss:/?#%41 &+é$"';
const certificate = await loopbackCertificate();

async function openMailbox(scheme?: SmtpTls['scheme']) {
  const mailbox = await startSmtpServer(scheme && { scheme, ...certificate });
  onTestFinished(mailbox.close);
  return mailbox;
}

/** A process of its own, since Node reads NODE_EXTRA_CA_CERTS only when it starts. */
async function trustingServer(env: Record<string, string>) {
  const folder = await scratchFolder({ 'authority.pem': certificate.cert });
  const aura = await startAura({ env: { ...env, NODE_EXTRA_CA_CERTS: join(folder, 'authority.pem') } });
  onTestFinished(async () => void (await aura.stop()));
  return aura;
}

async function sendTestThrough(SMTP_URL: string) {
  const server = await deliveringServer({ SMTP_URL });
  return server.sendTest((await server.add(NOTICE)).id);
}

test.each([
  ['smtps', ''],
  ['smtp', ''],
  ['smtp', '?requireTLS=true'],
] as const)(
  "the manual's settings send over TLS as %s://…%s, whatever the password",
  async (scheme, query) => {
    const mailbox = await openMailbox(scheme);
    mailbox.password = PASSWORD;
    const printed =
      /```ini\n(SMTP_URL.*?)```/s.exec(readFileSync('docs/operator/mail.md', 'utf8'))?.[1] ?? '';
    const ours = printed
      .replace('smtps:', `${scheme}:`)
      .replace(':password@', `:${encodeURIComponent(PASSWORD)}@`)
      .replace('mail.example.com:465', new URL(mailbox.url).host + query);
    expect(new URL(parse(ours).SMTP_URL).hostname).toBe('127.0.0.1');
    const aura = await trustingServer({ ...parse(ours), AURA_PUBLIC_URL: 'https://vendor.example' });

    await postJson(aura, '/api/destinations', NOTICE);
    const { id } = await (await postJson(aura, '/api/leads', ADA)).json();
    await expect.poll(mailbox.leadIds).toEqual(new Set([id]));
    await postJson(aura, '/api/destinations/data-sheet/test');
    const sender = {
      overTls: true,
      user: 'leads@example.com',
      from: { value: [{ name: brand.product, address: 'leads@example.com' }] },
    };
    expect(mailbox.mails).toMatchObject([
      { ...sender, recipients: [NOTICE.to] },
      { ...sender, recipients: ['operations@example.com'] },
    ]);
  },
);

test.each(['smtps', 'smtp'] as const)(
  'over %s, an untrusted certificate gets no password',
  async (scheme) => {
    const mailbox = await openMailbox(scheme);
    expect(await sendTestThrough(mailbox.url)).toMatchObject({
      ok: false,
      message: "The mail server's certificate is not trusted (DEPTH_ZERO_SELF_SIGNED_CERT).",
      advice: expect.stringContaining('NODE_EXTRA_CA_CERTS'),
    });
    expect(mailbox.signIns).toBe(0);
  },
);

test('a trusted certificate for another name gets no password', async () => {
  const mailbox = await openMailbox('smtps');
  const aura = await trustingServer({ SMTP_URL: mailbox.url.replace('127.0.0.1', 'localhost') });
  const { message } = await (await postJson(aura, '/api/destinations/data-sheet/test')).json();
  expect(message).toBe("The mail server's certificate is not trusted (ERR_TLS_CERT_ALTNAME_INVALID).");
  expect(mailbox.signIns).toBe(0);
});

test.each([
  ['requireTLS where there is no TLS', undefined, (url) => `${url}?requireTLS=true`, 'did not start TLS'],
  ['smtps:// on a plain port', 'smtp', (url) => url.replace('smtp:', 'smtps:'), 'did not start TLS'],
  ['smtp:// on a TLS port', 'smtps', (url) => url.replace('smtps:', 'smtp:'), 'did not answer in time'],
] as const)('%s sends no password, and the advice names the port', async (_, scheme, mistake, words) => {
  const mailbox = await openMailbox(scheme);
  expect(await sendTestThrough(mistake(mailbox.url))).toMatchObject({
    ok: false,
    message: expect.stringContaining(words),
    advice: expect.stringContaining('port in SMTP_URL'),
  });
  expect(mailbox.signIns).toBe(0);
});

test.each([
  ['smtp://me:secret@mail.example.com:587', true],
  ['smtp://me:secret@10.0.0.5?ignoreTLS=true', true],
  ['smtp://me@mail.example.com?accessToken=secret', true],
  ['smtp://me:secret@mail.example.com?requireTLS=false', false],
  ['smtp://mail.example.com', false],
  ['smtp://me:secret@LocalHost', false],
  ['smtp://me:secret@[::1]', false],
])('with %s, whether TLS is required is %s', (url, requireTLS) => {
  expect(transportFor(url, 1).options).toMatchObject({ requireTLS });
});

test('where TLS is required but not offered, the advice names the way out', async () => {
  const { url } = await openMailbox();
  expect((await sendTestThrough(`${url}?requireTLS=true`)).advice).toContain('requireTLS=false');
});

test.each(['550 5.7.30 Basic authentication is not supported', '535 5.7.139 Authentication unsuccessful'])(
  "for Microsoft 365's %s, the advice is OAuth2 and not another password",
  async (reply) => {
    const mailbox = Object.assign(await openMailbox(), { refusePasswords: reply });
    expect(await sendTestThrough(mailbox.url)).toMatchObject({
      advice: expect.stringMatching(/^A new password will not help.*OAuth2.*administrator/),
      destination: { health: 'broken' },
    });
  },
);

test('OAuth2 trades the refresh token for an access token, and says when that fails', async () => {
  const mailbox = await openMailbox();
  const client = { client_id: '007', client_secret: 's+cret&', refresh_token: '1//refresh' };
  const provider = await serveFake(({ body, response }) => {
    const given = new URLSearchParams(body.toString());
    if (Object.entries(client).every(([name, value]) => given.get(name) === value))
      sendJson(response, 200, { access_token: mailbox.password, expires_in: 3600 });
    else sendJson(response, 400, { error: 'invalid_grant' });
  });
  onTestFinished(provider.close);
  const urlWith = (refreshToken: string) =>
    `${mailbox.url.replace(':letmein', '')}?${new URLSearchParams({
      clientId: client.client_id,
      clientSecret: client.client_secret,
      refreshToken,
      accessUrl: `${provider.origin}/token`,
    })}`;

  expect(await sendTestThrough(urlWith('ended'))).toMatchObject({
    ok: false,
    message: 'The mail provider gave no access token.',
    advice: expect.stringContaining('refreshToken'),
  });
  expect(await sendTestThrough(urlWith(client.refresh_token))).toMatchObject({ ok: true });
  expect(mailbox.to(NOTICE.to)).toMatchObject([{ user: 'aura' }]);
});
