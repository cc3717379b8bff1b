import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { brand } from '../../../brand';
import { HONEYPOT_FIELD } from '../../../../widgets/shared/lead/fields';
import { deliveringServer, eventually, testMailbox } from '../../../tests/support/delivering-server';
import { describeOnBothEngines, describeOnPostgres } from '../../../tests/support/engines';
import { junkLead, postFlood, postLead, REAL_LEAD } from '../../../tests/support/flood';
import { upload } from '../../../tests/support/import';
import { ADA, TOKEN } from '../../../tests/support/test-server';
import { RecentLeads } from './recent-leads';

/** A blank setting counts as unset, so this is the default. */
const FILTER_ON = { AURA_SPAM_FILTER: '' };
const LINK_IN_NAME = { ...ADA, firstName: 'Win at https://luck.example' };

async function spamServer(env = {}) {
  const server = await deliveringServer(env);
  return {
    ...server,
    async heldFor(lead: object, headers = {}) {
      const response = await server.post({ ...ADA, ...lead }, headers);
      const reply = await response.json();
      expect([response.status, Object.keys(reply)]).toEqual([201, ['id']]);
      return (await server.json(`/api/leads/${reply.id}`)).heldFor;
    },
    held: async () => (await server.json('/api/held')).count,
  };
}

it("holds junk, says why and sends it nowhere, unless it has its owner's token", async () => {
  const server = await spamServer(FILTER_ON);
  const { id } = await server.addWebhook();
  await server.press(id, 'pause');
  const [acme, rival] = [await server.addPartner('acme'), await server.addPartner('rival')];
  const key = await server.json('/api/keys', 'POST', { name: 'Sam' });
  expect(await server.heldFor(LINK_IN_NAME)).toEqual([
    'No browser sent it.',
    'It has a link or markup where a name belongs.',
  ]);
  expect(await server.destination(id)).toMatchObject({ backlog: 0 });

  const isHeldWith = async (token: string) =>
    Boolean(await server.heldFor({ ...LINK_IN_NAME, partner: 'acme' }, { Authorization: `Bearer ${token}` }));
  for (const token of [TOKEN, acme.token]) expect(await isHeldWith(token)).toBe(false);
  for (const token of [rival.token, key.token, 'wrong']) expect(await isHeldWith(token)).toBe(true);
});

it("holds none of a trade fair's 300, nor the docs' curl line, nor a lead whose retries came before it", async () => {
  const server = await spamServer(FILTER_ON);
  const message = 'We met at stand 14. Please send the slides from https://vendor.example/fair.';
  await Promise.all(
    Array.from({ length: 300 }, (_, n) =>
      postLead(server.url, { ...REAL_LEAD, email: `guest${n}@example.com`, message }, 'browser'),
    ),
  );
  const retried = { ...ADA, id: randomUUID() };
  for (let attempt = 0; attempt < 12; attempt++) await server.post(retried);
  await server.send(new URLSearchParams({ kind: 'newsletter', email: ADA.email }));
  await server.addLead();
  expect(await server.held()).toBe(0);
});

it('forgets old leads, after two hours or when a flood would fill its memory', () => {
  const recent = new RecentLeads();
  const ada = (now: number) => recent.add({ partner: null, address: ADA.email }, ADA, now).address;
  expect([ada(1e9), ada(1e9), ada(1e9 + 4e6), ada(2e9)]).toEqual([0, 1, 2, 0]);
  for (let n = 0; n < 110_000; n++) recent.add({ partner: null, address: `${n}@example.com` }, {}, 2e9);
  expect(ada(2e9)).toBe(0);
});

describeOnPostgres('two servers', (newDatabase) => {
  it("count each other's leads once, and follow one blocklist", async () => {
    const env = { ...FILTER_ON, ...(await newDatabase()) };
    const servers = [await spamServer(env), await spamServer(env)];
    const inAnHour = new Date(Date.now() + 3_600_000).toISOString();
    expect(await upload(servers[0], `Email,Date\nearly@example.com,${inAnHour}`)).toMatchObject({ added: 1 });
    const held = [];
    for (let n = 0; n < 6; n++)
      held.push(Boolean(await servers[n % 2].heldFor({ email: `${n}@example.com` })));
    expect(held).toEqual([false, false, false, true, true, true]);

    for (const [entry, isHeld] of [
      ['endpoints', true],
      ['casino', false],
    ]) {
      await servers[0].json('/api/blocklist', 'PUT', { entries: [entry] });
      expect(Boolean(await servers[1].heldFor(REAL_LEAD))).toBe(isHeld);
    }
  });
});

describeOnBothEngines('spam', (newDatabase) => {
  it('a flood is still known after a restart, for that owner alone', async () => {
    const env = { ...FILTER_ON, ...(await newDatabase()) };
    const first = await spamServer(env);
    await first.addPartner('acme');
    await postFlood(first.url, 40);
    expect(await first.held()).toBeGreaterThanOrEqual(36);
    await first.close();
    const second = await spamServer({ ...env, AURA_DATA_DIR: first.dataDir });
    expect(await second.heldFor(junkLead(41))).toContain('Nearly the same text has come again and again.');
    expect(await second.heldFor({ ...junkLead(42), partner: 'acme' })).toBeUndefined();
  });

  it("a blocklist holds its owner's new leads, and its preview counts the stored ones", async () => {
    const server = await spamServer(await newDatabase());
    const acme = await server.addPartner('acme');
    const entries = ['Bob@Example.com', '@Bücher.example', 'SEO', 'gäst  post', '発毛', '*@junk.example'];
    const blocked = [
      { email: 'bob@EXAMPLE.com' },
      { email: 'a@mail.bücher.example' },
      { message: 'Cheap seo!' },
      { custom: { topic: 'A GAST\nPOST' } },
      { message: '最新の発毛剤です' },
      { email: 'a@junk.example' },
    ];
    const spared = [
      { email: 'jimbob@example.com' },
      { email: 'a@altbücher.example' },
      { company: 'Seoul Bank', formType: 'SEO' },
      { message: 'SEO', partner: 'acme' },
    ];
    const ids = await Promise.all([...blocked, ...spared].map(server.addLead));
    await server.json('/api/leads/status', 'POST', { ids: [ids[0], ids[1], ids[7]], status: 'answered' });
    await server.json('/api/leads/status', 'POST', { ids: [ids[1], ids[2]], status: 'closed' });
    expect(await server.json('/api/blocklist/preview', 'POST', { entries })).toEqual({
      matches: 6,
      answered: 2,
    });

    await server.json('/api/blocklist', 'PUT', { entries: [...entries, ' ', ' SEO '] });
    expect(await server.json('/api/blocklist')).toEqual({ entries });
    expect(await (await acme.api('/api/blocklist')).json()).toEqual({ entries: [] });
    for (const lead of blocked)
      expect(await server.heldFor(lead)).toEqual([expect.stringContaining('blocklist')]);
    for (const lead of spared) expect(await server.heldFor(lead)).toBeUndefined();

    const longest = Array.from({ length: 1000 }, (_, n) => String(n).padEnd(254, '語'));
    await server.json('/api/blocklist', 'PUT', { entries: longest });
    expect(await server.heldFor(blocked[0])).toBeUndefined();
    for (const entries of [[...longest, 'more'], ['x'.repeat(255)], [1], ['\0'], 'SEO'])
      expect((await server.api('/api/blocklist', 'PUT', { entries })).status).toBe(422);
  });

  it('the operator gets one mail a day, and only when the held leads are new', async () => {
    const mailbox = await testMailbox();
    const day = 1500;
    const server = await spamServer({
      ...(await newDatabase()),
      SMTP_URL: mailbox.url,
      AURA_TIME_SCALE: String(day / 86_400_000),
    });
    const hold = () => server.addLead({ [HONEYPOT_FIELD]: 'filled' });
    const subjects = () => mailbox.mails.map(({ subject }) => subject);
    const start = Date.now();
    await hold();
    await eventually(() =>
      expect(subjects()).toEqual([`${brand.product}: 1 new lead is held as likely spam`]),
    );
    await Promise.all([hold(), hold()]);
    await eventually(() =>
      expect(subjects()[1]).toBe(`${brand.product}: 2 new leads are held as likely spam`),
    );
    expect(Date.now() - start).toBeGreaterThanOrEqual(day);

    await server.json('/api/leads/spam', 'POST', { ids: [await server.addLead()] });
    await sleep(day * 1.2);
    expect(subjects()).toHaveLength(2);
  });
});
