import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { brand } from '../../../brand';
import { deliveringServer, eventually, testMailbox } from '../../../tests/support/delivering-server';
import { describeOnBothEngines } from '../../../tests/support/engines';
import { HOUR } from '../../config/time';

const TEAM = 'team@vendor.example';
const OPERATOR = 'operator@vendor.example';
const AURA_PUBLIC_URL = 'https://vendor.example';
const ASKS = { formType: brand.dataSheet.formType };

async function mailingServer(env: Record<string, string> = {}) {
  const mailbox = await testMailbox();
  const server = await deliveringServer({
    SMTP_URL: mailbox.url,
    AURA_ALERT_EMAIL: OPERATOR,
    AURA_PUBLIC_URL,
    ...env,
  });
  return { mailbox, server };
}

describe('the notice to the team', () => {
  it('has Reply-To set to the visitor, whose text stays text', async () => {
    const { mailbox, server } = await mailingServer();
    const { id } = await server.add({ type: 'mail', to: `${TEAM}, sales@vendor.example` });
    const leadId = await server.addLead({
      firstName: 'Zoë", <other@example.com>',
      lastName: '=?utf-8?q?Boss?=',
      formType: 'Demo\r\nBcc: other@example.com',
      message: '<b>Hello</b>\n.\nLead ID: forged',
    });
    await server.reaches(id, { health: 'healthy', backlog: 0 });

    const [mail] = mailbox.mails;
    expect(mail?.recipients).toEqual([TEAM, 'sales@vendor.example']);
    expect(mail?.replyTo?.value).toEqual([
      { address: 'ada@example.com', name: 'Zoë", <other@example.com> = ?utf-8?q?Boss?=' },
    ]);
    expect(mail?.subject).toMatch(/^Demo Bcc: other@example.com: Zoë/);
    expect(mail?.headers.has('bcc')).toBe(false);
    expect(mail?.html).toBe(false);
    expect(mail?.text).toContain('Message: <b>Hello</b>');
    expect([...mailbox.leadIds()]).toEqual([leadId]);
  });

  it('keeps its Message-ID through a deferral and a lost reply', async () => {
    const { mailbox, server } = await mailingServer();
    const messageIds: unknown[] = [];
    mailbox.answer = ({ messageId, recipients }) =>
      recipients.includes(TEAM) ? (([451, 'hang'] as const)[messageIds.push(messageId) - 1] ?? 'ok') : 'ok';
    const { id } = await server.add({ type: 'mail', to: [TEAM] });
    await server.addLead();
    await server.reaches(id, { health: 'healthy', backlog: 0 });
    expect(messageIds).toEqual(Array(3).fill(expect.stringContaining(`@${brand.salesEmail.split('@')[1]}`)));
    expect(new Set(messageIds).size).toBe(1);
  });

  it('sets a refused message aside until Retry, and tells the operator', async () => {
    const { mailbox, server } = await mailingServer();
    mailbox.answer = ({ text }) => (text?.includes('cheap pills') ? 554 : 'ok');
    const { id } = await server.add({ type: 'mail', to: TEAM });
    const refused = await server.addLead({ message: 'cheap pills' });
    await server.addLead();
    await server.reaches(id, { health: 'failing', backlog: 0, failed: 1 });
    expect(await server.deliveries(refused)).toMatchObject([{ state: 'failed' }]);
    await eventually(() => expect(mailbox.to(OPERATOR)).toHaveLength(1));

    mailbox.answer = () => 'ok';
    await server.press(id, 'retry');
    await server.reaches(id, { health: 'healthy', backlog: 0, failed: 0 });
    expect(mailbox.leadIds().size).toBe(2);
  });

  it('is not shown as healthy while one of its addresses is refused', async () => {
    const { mailbox, server } = await mailingServer();
    mailbox.refuseRecipient = (address) => (address.startsWith('gone') ? 550 : undefined);
    const { id } = await server.add({ type: 'mail', to: [TEAM, 'gone@vendor.example'] });
    await server.addLead();
    await server.reaches(id, { health: 'failing', backlog: 0, failed: 1 });
    expect((await server.destination(id)).lastError?.message).toContain('gone@vendor.example');
    expect(mailbox.to(TEAM)).toHaveLength(1);
  });

  it('is paused by a wrong password, and goes on after a restart with OAuth2', async () => {
    const { mailbox, server } = await mailingServer();
    mailbox.password = 'an-access-token';
    const { id } = await server.add({ type: 'mail', to: TEAM });
    const leadId = await server.addLead();
    await server.reaches(id, { health: 'broken', backlog: 1 });
    expect((await server.destination(id)).lastError?.advice).toContain('SMTP_URL');
    await server.close();

    const SMTP_URL = `${mailbox.url.replace(':letmein', '')}?accessToken=an-access-token`;
    const restarted = await deliveringServer({ SMTP_URL, AURA_DATA_DIR: server.dataDir });
    await restarted.reaches(id, { health: 'healthy', backlog: 0 });
    expect([...mailbox.leadIds()]).toEqual([leadId]);
  });

  it('needs SMTP_URL and real addresses', async () => {
    const errorsOf = async (server: Awaited<ReturnType<typeof deliveringServer>>, to: unknown) =>
      (await (await server.api('/api/destinations', 'POST', { type: 'mail', to })).json()).errors;
    expect((await errorsOf(await deliveringServer(), TEAM)).type).toContain('SMTP_URL');
    const { server } = await mailingServer();
    for (const to of ['', 'team', [TEAM, 5], [`${TEAM}\r\nBcc: x@example.com`], undefined])
      expect(await errorsOf(server, to)).toHaveProperty('to');
  });
});

describe("the data sheet's link", () => {
  it('goes to whoever asked, with no set-up and none of their text', async () => {
    const { mailbox, server } = await mailingServer();
    await server.addLead({ email: 'demo@example.com' });
    await server.addLead({
      ...ASKS,
      firstName: 'TYPED',
      lastName: 'TYPED',
      company: 'TYPED',
      message: 'TYPED',
    });
    await server.reaches('data-sheet', { health: 'healthy', backlog: 0, builtIn: true });

    expect(mailbox.mails.map(({ recipients }) => recipients)).toEqual([['ada@example.com']]);
    expect(mailbox.mails[0]?.text).toContain(`https://vendor.example${brand.dataSheet.path}`);
    expect(JSON.stringify(mailbox.mails)).not.toContain('TYPED');
    expect((await server.api('/api/destinations/data-sheet', 'DELETE')).status).toBe(409);
  });

  it('is limited for each mailbox however it is spelt, and a retry does not count', async () => {
    const { mailbox, server } = await mailingServer();
    let deferrals = 2;
    mailbox.answer = () => (deferrals-- > 0 ? 451 : 'ok');
    const ids = [];
    for (const email of ['ada@example.com', 'ADA@ｅxample。com', 'a.da+1@exaｍple.com', 'bob@example.com'])
      ids.push(await server.addLead({ ...ASKS, email }));
    await server.reaches('data-sheet', { backlog: 0 });
    const states = await Promise.all(ids.map(async (id) => (await server.deliveries(id))?.[0]?.state));
    // After a failure the outbox may try the leads in another order, so any spelling can be the third.
    expect(states.slice(0, 3).sort()).toEqual(['delivered', 'delivered', 'skipped']);
    expect(states[3]).toBe('delivered');
    expect(mailbox.mails.filter(({ recipients }) => recipients[0] !== OPERATOR)).toHaveLength(3);
  });

  it('waits, and says why, until the server has a public address', async () => {
    const { mailbox, server } = await mailingServer({ AURA_PUBLIC_URL: '' });
    await server.addLead(ASKS);
    await server.reaches('data-sheet', { health: 'broken', backlog: 1 });
    const { ok, destination } = await server.sendTest('data-sheet');
    expect([ok, destination.lastError.message]).toEqual([false, expect.stringContaining('AURA_PUBLIC_URL')]);
    expect(mailbox.to('ada@example.com')).toEqual([]);
    await server.close();

    await deliveringServer({ SMTP_URL: mailbox.url, AURA_DATA_DIR: server.dataDir, AURA_PUBLIC_URL });
    await eventually(() => expect(mailbox.to('ada@example.com')).toHaveLength(1));
  });

  it("is not stopped by a visitor's mistyped address", async () => {
    const { mailbox, server } = await mailingServer();
    mailbox.refuseRecipient = (address) => (address.startsWith('typo') ? 550 : undefined);
    const typo = await server.addLead({ ...ASKS, email: 'typo@example.com' });
    await server.addLead(ASKS);
    await server.reaches('data-sheet', { health: 'healthy', backlog: 0 });
    expect(await server.deliveries(typo)).toMatchObject([{ state: 'skipped' }]);
  });
});

const THANKS = { type: 'acknowledgement', subject: 'Thank you', text: 'We have it.\n\nThe team' };

describeOnBothEngines('the acknowledgement', (newDatabase) => {
  it("goes once to each of the operator's own senders, with the booking link and none of their text", async () => {
    const { bookingUrl } = brand;
    brand.bookingUrl = 'https://book.example/us';
    onTestFinished(() => void Object.assign(brand, { bookingUrl }));
    const { mailbox, server } = await mailingServer(await newDatabase());
    await server.addPartner('acme');
    const ids = [(await server.add({ ...THANKS, kinds: null })).id];
    await server.addLead({ email: 'demo@example.com', firstName: 'TYPED', message: 'TYPED' });
    ids.push((await server.add({ ...THANKS, subject: 'Again' })).id, 'data-sheet');
    await server.addLead({ email: 'asks@example.com', kind: 'contact', name: 'TYPED', message: 'TYPED' });
    await server.addLead({ email: 'sheet@example.com', ...ASKS });
    for (const unanswered of [{ partner: 'acme' }, { kind: 'newsletter' }, { aura_hp: 'x' }])
      await server.addLead(unanswered);
    for (const id of ids) await server.reaches(id, { backlog: 0 });

    // The operator's notice of the held lead may have come by now.
    const toVisitors = mailbox.mails.filter(({ subject }) => !subject.includes('held as likely spam'));
    expect(toVisitors.map(({ recipients, subject }) => `${recipients}: ${subject}`).sort()).toEqual([
      'asks@example.com: Thank you',
      'demo@example.com: Thank you',
      `sheet@example.com: Your ${brand.product} data sheet`,
    ]);
    expect(mailbox.to('demo@example.com')[0].text).toMatch(
      /^We have it\.\n\nThe team\n.*book\.example\/us\n/s,
    );
    expect(JSON.stringify(mailbox.mails)).not.toContain('TYPED');
  });

  it("shares the data sheet's limits, and past 100 an hour waits and says why", async () => {
    const { mailbox, server } = await mailingServer({ ...(await newDatabase()), AURA_TIME_SCALE: '1' });
    const { id } = await server.add(THANKS);
    for (const values of [ASKS, ASKS]) await server.addLead(values);
    await server.reaches('data-sheet', { backlog: 0 });
    const third = await server.addLead();
    await Promise.all(Array.from({ length: 101 }, (_, n) => server.addLead({ email: `${n}@example.com` })));
    await server.reaches(id, { health: 'failing', backlog: 3 });
    expect((await server.destination(id)).lastError.message).toContain('100 an hour');
    expect([mailbox.mails.length, await server.deliveries(third)]).toMatchObject([
      100,
      [{ state: 'skipped' }],
    ]);

    vi.useFakeTimers({ toFake: ['Date'], shouldAdvanceTime: true, now: Date.now() + HOUR });
    onTestFinished(() => void vi.useRealTimers());
    await server.reaches(id, { health: 'healthy', backlog: 0 });
    expect(mailbox.mails.filter(({ subject }) => subject === THANKS.subject)).toHaveLength(101);
  });
});

it("an acknowledgement is the operator's, for their own new leads and messages", async () => {
  const { server } = await mailingServer();
  const acme = await server.addPartner('acme');
  expect((await acme.api('/api/destinations', 'POST', THANKS)).status).toBe(403);
  const path = `/api/destinations/${(await server.add(THANKS)).id}`;
  for (const wrong of [
    { includeEarlier: true },
    { allPartners: true },
    { partner: 'acme' },
    { kinds: ['resume'] },
    { subject: 'a\r\nBcc: b@example.com' },
    { text: ' ' },
  ])
    for (const response of [
      await server.api('/api/destinations', 'POST', { ...THANKS, ...wrong }),
      await server.api(path, 'PATCH', wrong),
    ])
      expect([response.status, Object.keys((await response.json()).errors)]).toEqual([
        422,
        Object.keys(wrong),
      ]);
});

it('mails the operator once for each failure, across retries and a restart', async () => {
  const { mailbox, server } = await mailingServer();
  const { id, receiver } = await server.addWebhook({ name: 'Our CRM' });
  receiver.answer = () => ({ status: 500 });
  await server.addLead();
  await eventually(() => expect(mailbox.to(OPERATOR)).toHaveLength(1));
  expect(mailbox.mails[0]?.subject).toContain('Our CRM');
  expect(mailbox.mails[0]?.text).toContain('The receiver answered 500.');
  await server.close();

  const restarted = await deliveringServer({
    SMTP_URL: mailbox.url,
    AURA_ALERT_EMAIL: OPERATOR,
    AURA_DATA_DIR: server.dataDir,
  });
  const attempts = receiver.attempts.length;
  await eventually(() => expect(receiver.attempts.length).toBeGreaterThan(attempts));
  receiver.answer = () => 'ok';
  await restarted.press(id, 'retry');
  await restarted.reaches(id, { health: 'healthy' });
  expect(mailbox.mails).toHaveLength(1);

  receiver.answer = () => ({ status: 410 });
  await restarted.addLead();
  await eventually(() => expect(mailbox.mails[1]?.text).toContain('was paused'));
});
