import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { brand } from '../../../brand';
import { REPLIES } from '../../../tests/fakes/smtp-server';
import { deliveringServer, eventually, testMailbox } from '../../../tests/support/delivering-server';
import { describeOnBothEngines } from '../../../tests/support/engines';
import { parseSettings } from '../../config/settings';
import { snapshotPostgres, snapshotSqlite } from '../../features/backup/backup-file';
import { restore } from '../../features/backup/restore';

const [ANN, BOB] = ['ann@vendor.example', 'bob@vendor.example'];
const OPERATOR = 'operator@vendor.example';
const ASKS = { formType: brand.dataSheet.formType };
/** No retry falls within a test, so whatever arrives did not wait for one. */
const SLOW = { AURA_TIME_SCALE: '1' };

async function mailingServer(settings = {}) {
  const mailbox = await testMailbox();
  const env = {
    SMTP_URL: mailbox.url,
    AURA_ALERT_EMAIL: OPERATOR,
    AURA_PUBLIC_URL: 'https://vendor.example',
    ...settings,
  };
  const server = await deliveringServer(env);
  /** Returns the list of the refused attempts, which grows. */
  function refuse(isRefused, reply) {
    const attempts = [];
    mailbox.refuseRecipient = (to) => (isRefused(to) ? (attempts.push(to), reply(to)) : undefined);
    return attempts;
  }
  const restart = () =>
    server.close().then(() => deliveringServer({ ...env, AURA_DATA_DIR: server.dataDir }));
  return { mailbox, server, refuse, restart };
}

describe('a refused sender', () => {
  it.each([
    ['SendAsDenied after DATA', 'broken', { answer: REPLIES.sendAsDenied }],
    ['a 5xx for MAIL FROM', 'broken', { refuseSender: () => '553 5.7.1 Not yours' }],
    ['5.1.8 for RCPT TO', 'broken', { refuseRecipient: () => '550 5.1.8 Access denied' }],
    ['4.1.8 for RCPT TO', 'failing', { refuseRecipient: REPLIES.unknownSenderDomain }],
  ] as const)('as %s names AURA_MAIL_FROM, and keeps every lead queued', async (_, health, replies) => {
    const { mailbox, server, restart } = await mailingServer();
    const working = { ...mailbox };
    Object.assign(mailbox, replies);
    const { id } = await server.add({ type: 'mail', to: ANN });
    for (const email of ['a@example.com', 'b@example.com']) await server.addLead({ ...ASKS, email });
    const lastError = expect.objectContaining({ advice: expect.stringContaining('AURA_MAIL_FROM') });
    for (const destination of [id, 'data-sheet'])
      await server.reaches(destination, { health, backlog: 2, failed: 0, lastError });

    Object.assign(mailbox, working);
    const restarted = await restart();
    for (const destination of [id, 'data-sheet'])
      await restarted.reaches(destination, { health: 'healthy', backlog: 0 });
    expect([ANN, 'a@example.com', 'b@example.com'].map((to) => mailbox.to(to).length)).toEqual([2, 1, 1]);
  });
});

describe("a visitor's address", () => {
  it.each([
    ['typo@example.com', REPLIES.unknownMailbox, 1],
    ['j.sender@example.com', (to) => `550 <${to}> No such user`, 1],
    ['5.7.1@example.com', (to) => `550 ${to} is unknown`, 1],
    ['full@example.com', () => '552 5.2.2 Over quota', 1],
    ['ada@nowhere.example', REPLIES.unknownDomain, 8],
  ])('%s is skipped, and the operator is not troubled', async (email, reply, tries) => {
    const { mailbox, server, refuse } = await mailingServer();
    const attempts = refuse((to) => to === email, reply);
    const lead = await server.addLead({ ...ASKS, email });
    await server.addLead(ASKS);
    await server.reaches('data-sheet', { health: 'healthy', backlog: 0, failed: 0 });
    expect(await server.deliveries(lead)).toMatchObject([{ state: 'skipped' }]);
    expect(attempts).toHaveLength(tries);
    expect(mailbox.mails.map(({ recipients }) => recipients)).toEqual([['ada@example.com']]);
  });

  it('is skipped when the server refuses it only after DATA', async () => {
    const { mailbox, server } = await mailingServer();
    mailbox.answer = () => '550 5.1.1 No such user';
    const lead = await server.addLead(ASKS);
    await server.reaches('data-sheet', { backlog: 0, failed: 0 });
    expect(await server.deliveries(lead)).toMatchObject([{ state: 'skipped' }]);
  });

  it('holds up nobody while it is deferred, and gets its mail once it is accepted', async () => {
    const { mailbox, server, refuse } = await mailingServer(SLOW);
    refuse((to) => to.startsWith('late'), REPLIES.greylisted);
    for (const n of [1, 2, 3, 4, 5]) await server.addLead({ ...ASKS, email: `late${n}@example.com` });
    await server.addLead(ASKS);
    await server.reaches('data-sheet', { health: 'healthy', backlog: 5 });

    mailbox.refuseRecipient = () => undefined;
    await server.press('data-sheet', 'retry');
    await server.reaches('data-sheet', { health: 'healthy', backlog: 0 });
    expect(mailbox.mails).toHaveLength(6);
  });

  it("waits for Retry when the server's policy refuses it, which may be the operator's to mend", async () => {
    const { mailbox, server, refuse } = await mailingServer();
    refuse((to) => to === 'far@example.com', REPLIES.relayDenied);
    await server.addLead({ ...ASKS, email: 'far@example.com' });
    await server.addLead(ASKS);
    await server.reaches('data-sheet', { backlog: 0, failed: 1 });
    expect(JSON.stringify(await server.destination('data-sheet'))).not.toContain('far@');

    mailbox.refuseRecipient = () => undefined;
    await server.press('data-sheet', 'retry');
    await eventually(() => expect(mailbox.to('far@example.com')).toHaveLength(1));
  });

  it("is not given up over the mail server's own trouble", async () => {
    const { mailbox, server, refuse } = await mailingServer({ AURA_TIME_SCALE: '0.0002' });
    const attempts = refuse(
      (to) => to !== OPERATOR && attempts.length < 10,
      () => '451 4.3.0 Temporary lookup failure',
    );
    await server.addLead(ASKS);
    await eventually(() => expect(mailbox.to('ada@example.com')).toHaveLength(1));
  });
});

describeOnBothEngines('mail to a visitor that gets a bare 550', (newDatabase) => {
  it('waits for Retry once it comes many times in a row, as when our account may not relay', async () => {
    const { mailbox, server, refuse } = await mailingServer(await newDatabase());
    let mayRelay = false;
    refuse(
      (to) => to !== OPERATOR && !mayRelay,
      () => '550 relay not permitted',
    );
    for (const n of [1, 2, 3, 4, 5, 6]) await server.addLead({ ...ASKS, email: `${n}@example.com` });
    await server.reaches('data-sheet', { backlog: 0 });
    expect(await server.destination('data-sheet')).toMatchObject({ health: 'failing', failed: 6 });
    mayRelay = true;
    await server.press('data-sheet', 'retry');
    await server.reaches('data-sheet', { backlog: 0, failed: 0 });
    expect(mailbox.to('1@example.com')).toHaveLength(1);
  });
});

describe("one of the team's addresses", () => {
  it("holds up nobody else's notices while it is deferred", async () => {
    const { mailbox, server, refuse } = await mailingServer(SLOW);
    refuse((to) => to === BOB, REPLIES.greylisted);
    const { id } = await server.add({ type: 'mail', to: [ANN, BOB] });
    for (let lead = 0; lead < 5; lead++) await server.addLead();
    await eventually(() => expect(mailbox.to(ANN)).toHaveLength(5));
    await server.reaches(id, { health: 'failing', backlog: 5, failed: 0 });
    expect((await server.destination(id)).lastError?.message).toContain(BOB);
  });

  it('is the only one that Retry mails, however the others are spelt', async () => {
    const { mailbox, server, refuse } = await mailingServer();
    const attempts = refuse((to) => to === BOB, REPLIES.unknownMailbox);
    const { id } = await server.add({
      type: 'mail',
      to: ['Ann@Bücher.Example', 'zoe@vendor.example', 'bob@VENDOR.example'],
    });
    await server.addLead();
    await server.reaches(id, { health: 'failing', backlog: 0, failed: 1 });
    await server.press(id, 'retry');
    await eventually(() => expect(attempts).toHaveLength(2));
    await server.reaches(id, { health: 'failing', backlog: 0, failed: 1 });

    mailbox.refuseRecipient = () => undefined;
    await server.press(id, 'retry');
    await server.reaches(id, { health: 'healthy', backlog: 0, failed: 0 });
    const notices = mailbox.mails.filter(({ recipients }) => !recipients.includes(OPERATOR));
    expect(notices.map(({ recipients }) => recipients)).toEqual([
      [expect.stringMatching(/^Ann@/), expect.stringMatching(/^zoe@/)],
      [BOB],
    ]);
  });

  it('pauses the destination if it is the only one, and is unknown', async () => {
    const { server, refuse } = await mailingServer();
    refuse((to) => to === BOB, REPLIES.unknownMailbox);
    const { id } = await server.add({ type: 'mail', to: BOB });
    await server.addLead();
    await server.reaches(id, { health: 'broken', backlog: 1 });
    expect((await server.destination(id)).lastError?.advice).toContain('mailbox');
  });
});

describeOnBothEngines("a 4xx for one of the team's addresses", (newDatabase) => {
  it('is retried by itself, across a restart too, and everyone gets one notice', async () => {
    const { mailbox, server, refuse, restart } = await mailingServer(await newDatabase());
    const attempts = refuse((to) => to === BOB, REPLIES.greylisted);
    const { id } = await server.add({ type: 'mail', to: [ANN, BOB] });
    await server.addLead();
    await server.reaches(id, { health: 'failing', backlog: 1, failed: 0 });
    await eventually(() => expect(attempts.length).toBeGreaterThan(2));

    const restarted = await restart();
    mailbox.refuseRecipient = () => undefined;
    await restarted.reaches(id, { health: 'healthy', backlog: 0 });
    const notices = [...mailbox.to(ANN), ...mailbox.to(BOB)];
    expect(notices.map(({ recipients }) => recipients)).toEqual([[ANN], [BOB]]);
    expect(notices[1]).toMatchObject({ messageId: notices[0]?.messageId, to: { text: `${ANN}, ${BOB}` } });
  });

  it('is remembered by a backup, and forgotten with its lead', async () => {
    const [from, to] = [await newDatabase(), await newDatabase()];
    from.AURA_SECRET_KEY = to.AURA_SECRET_KEY = 'one-key';
    const { mailbox, server, refuse } = await mailingServer({ ...from, ...SLOW });
    refuse((to) => to === BOB, REPLIES.greylisted);
    const { id } = await server.add({ type: 'mail', to: [ANN, BOB] });
    const leadId = await server.addLead();
    await server.reaches(id, { health: 'failing' });
    await server.close();
    await restore(parseSettings(to), 'the backup', (file) =>
      from.DATABASE_URL
        ? snapshotPostgres(from.DATABASE_URL, file)
        : snapshotSqlite(join(server.dataDir, 'aura.db'), file),
    );

    mailbox.refuseRecipient = () => undefined;
    const restored = await deliveringServer({ ...to, SMTP_URL: mailbox.url, AURA_ALERT_EMAIL: OPERATOR });
    await restored.reaches(id, { health: 'healthy', backlog: 0 });
    await restored.api(`/api/leads/${leadId}`, 'DELETE');
    await restored.addLead({ id: leadId });
    // The operator may also get an alert about the failure.
    const notices = () => mailbox.mails.map(({ recipients }) => recipients).filter(([to]) => to !== OPERATOR);
    await eventually(() => expect(notices()).toEqual([[ANN], [BOB], [ANN, BOB]]));
  });
});
