import { Webhook } from 'standardwebhooks';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { startAppsScript } from '../../../tests/fakes/apps-script';
import { startWebhookReceiver } from '../../../tests/fakes/webhook-receiver';
import { deliveringServer, eventually, testMailbox } from '../../../tests/support/delivering-server';
import { describeOnBothEngines } from '../../../tests/support/engines';
import { DESTINATION_TYPES } from '../../destinations/registry';
import type { Destination } from './destination-schemas';

/** With real waits, a delivery that comes soon was started by the edit and not by a retry. */
const REAL_TIME = { AURA_TIME_SCALE: '1' };
const pathOf = (id: string) => `/api/destinations/${id}`;

async function otherReceiver(secret: string) {
  const receiver = await startWebhookReceiver();
  onTestFinished(receiver.close);
  return Object.assign(receiver, { secret });
}

const refusal = async (response: Response) => [
  response.status,
  ...Object.keys((await response.json()).errors ?? {}),
];

describeOnBothEngines('editing a destination', (newDatabase) => {
  it('sends the backlog to the new address at once, and nothing that had arrived', async () => {
    const server = await deliveringServer({ ...(await newDatabase()), ...REAL_TIME });
    const { id, receiver } = await server.addWebhook();
    await server.addLead();
    await server.reaches(id, { health: 'healthy', backlog: 0 });
    receiver.answer = () => ({ status: 410 });
    const waiting = [await server.addLead(), await server.addLead()];
    await server.reaches(id, { health: 'broken', backlog: 2 });
    expect(await server.json(pathOf(id), 'PATCH', { name: 'CRM' })).toMatchObject({ health: 'broken' });

    const moved = await otherReceiver(receiver.secret);
    for (const fixed of [
      { type: 'mail' },
      { partner: 'acme' },
      { includeEarlier: true },
      { health: 'paused' },
    ]) {
      const response = await server.api(pathOf(id), 'PATCH', { name: 'Other', ...fixed });
      expect(await refusal(response)).toEqual([422, ...Object.keys(fixed)]);
    }
    const asRead = { ...(await server.destination(id)), backlog: 1 };
    await server.json(pathOf(id), 'PATCH', { ...asRead, url: moved.url });
    await server.reaches(id, { name: 'CRM', type: 'webhook', partner: null, health: 'healthy', backlog: 0 });
    expect(moved.leadIds()).toEqual(new Set(waiting));
  });

  it("gives the operator every partner's leads with allPartners, and hides that from the partner", async () => {
    const server = await deliveringServer(await newDatabase());
    const acme = await server.addPartner('acme', []);
    const earlier = await server.addLead({ partner: 'acme' });
    const all = await server.addWebhook({ allPartners: true, includeEarlier: true });
    const own = await server.addWebhook();
    const [ours, theirs] = [await server.addLead(), await server.addLead({ partner: 'acme' })];
    await server.json(pathOf(all.id), 'PATCH', { allPartners: false });
    await server.json(pathOf(own.id), 'PATCH', { allPartners: true });
    await server.json(pathOf(own.id), 'PATCH', { name: 'Renamed' });
    const later = await server.addLead({ partner: 'acme' });

    for (const { id } of [all, own]) await server.reaches(id, { backlog: 0 });
    expect(all.receiver.leadIds()).toEqual(new Set([earlier, ours, theirs]));
    expect(own.receiver.leadIds()).toEqual(new Set([ours, later]));
    expect((await (await acme.api(`/api/leads/${later}?include=deliveries`)).json()).deliveries).toEqual([]);
  });
});

describe('an edit', () => {
  it("ends the wait that a service asked for, but not a person's pause", async () => {
    const server = await deliveringServer(REAL_TIME);
    const { id, receiver } = await server.addWebhook();
    receiver.answer = () => ({ status: 503, headers: { 'Retry-After': '3600' } });
    await server.addLead();
    await server.reaches(id, { health: 'failing' });
    receiver.answer = () => 'ok';
    await server.json(pathOf(id), 'PATCH', { name: 'CRM' });
    await server.reaches(id, { health: 'healthy', backlog: 0 });

    await server.press(id, 'pause');
    expect(await server.json(pathOf(id), 'PATCH', { url: receiver.url })).toMatchObject({ health: 'paused' });
  });

  it("ends a fault's pause", async () => {
    const server = await deliveringServer(REAL_TIME);
    const { id } = await server.add({ type: 'google-sheets', url: `${server.url}/api/mistyped/exec` });
    await server.addLead();
    await server.reaches(id, { health: 'broken' });
    await server.json(pathOf(id), 'PATCH', { name: 'Sheet' });
    const [lead] = await server.leads();
    await eventually(async () => expect(await server.deliveries(lead.id)).toMatchObject([{ attempts: 2 }]));
  });

  it('does not wait the 90 seconds that a silent old address is given', async () => {
    const [silent, moved] = [await startAppsScript(), await startAppsScript()];
    onTestFinished(async () => void (await Promise.all([silent.close(), moved.close()])));
    silent.fault = vi.fn(() => new Promise<undefined>(() => {}));
    const server = await deliveringServer(REAL_TIME);
    const { id } = await server.add({ type: 'google-sheets', url: silent.url });
    const lead = await server.addLead();
    await eventually(() => expect(silent.fault).toHaveBeenCalled());
    await server.json(pathOf(id), 'PATCH', { url: moved.url });
    await server.reaches(id, { health: 'healthy', backlog: 0 });
    expect(moved.grid.read().flat()).toContain(lead);
  });

  it('sends the leads that the old settings had refused, to those who lack them', async () => {
    const mailbox = await testMailbox();
    mailbox.refuseRecipient = (address) => (address.startsWith('slaes@') ? 550 : undefined);
    const server = await deliveringServer({ SMTP_URL: mailbox.url });
    const { id } = await server.add({ type: 'mail', to: 'ada@example.com, slaes@example.com' });
    await server.addLead();
    await server.reaches(id, { failed: 1 });
    await server.json(pathOf(id), 'PATCH', { to: 'ada@example.com, sales@example.com' });
    await server.reaches(id, { health: 'healthy', backlog: 0, failed: 0 });
    expect(['ada', 'sales'].map((name) => mailbox.to(`${name}@example.com`).length)).toEqual([1, 1]);
  });

  it("is open to a partner for their own destinations, and for nobody else's", async () => {
    const server = await deliveringServer();
    const [acme, other] = [await server.addPartner('acme'), await server.addPartner('other')];
    const { id, receiver } = await server.addWebhook({ partner: 'acme' });
    const edit = { url: `${receiver.url}/v2` };
    for (const [{ api }, status] of [
      [other, 404],
      [acme, 200],
    ] as const) {
      expect((await api(pathOf(id), 'PATCH', edit)).status).toBe(status);
      expect((await api(`${pathOf(id)}/secret`, 'POST')).status).toBe(status);
    }
    expect((await server.destination(id)).partner).toBe('acme');
  });

  it('needs the secret headers again for another origin, and never shows them', async () => {
    const server = await deliveringServer();
    const { id, receiver } = await server.addWebhook({ headers: { 'X-Api-Key': 'hunter2' } });
    async function keySentTo({ attempts }: typeof receiver) {
      expect((await server.sendTest(id)).ok).toBe(true);
      return attempts.at(-1).headers['x-api-key'];
    }
    const edited = await server.json(pathOf(id), 'PATCH', { url: `${receiver.url}/v2` });
    expect(edited).toMatchObject({ settings: {}, secrets: ['url', 'headers'] });
    expect(JSON.stringify([edited, await server.json('/api/destinations')])).not.toMatch(
      /hunter2|\/v2|whsec_/,
    );

    const moved = await otherReceiver(receiver.secret);
    const attempt = await server.api(pathOf(id), 'PATCH', { url: moved.url, name: 'Moved' });
    expect(await refusal(attempt)).toEqual([422, 'headers']);
    expect((await server.destination(id)).name).toBe('Webhook');
    expect(await keySentTo(receiver)).toBe('hunter2');

    const headers = { 'X-Api-Key': 'another' };
    expect(await server.json(pathOf(id), 'PATCH', { url: moved.url, headers })).toMatchObject({
      health: 'untested',
    });
    expect(await keySentTo(moved)).toBe('another');
    await server.json(pathOf(id), 'PATCH', { url: receiver.url, headers: {} });
    expect(await keySentTo(receiver)).toBeUndefined();
  });

  it('is checked as a new destination is', async () => {
    const server = await deliveringServer();
    const { id, receiver } = await server.addWebhook();
    const many = Object.fromEntries(Array.from({ length: 21 }, (_, at) => [`X-${at}`, 'a']));
    for (const [field, value] of [
      ['url', 'nonsense'],
      ['url', ''],
      ['url', null],
      ['allPartners', 'yes'],
      ['headers', 'X-Key: a'],
      ['headers', ['a']],
      ['headers', { 'X-Key': 5 }],
      ['headers', { 'X Key': 'a' }],
      ['headers', { 'X-Key': 'a\r\nX-Other: b' }],
      ['headers', { 'X-Key': '鍵' }],
      ['headers', { 'X-Key': 'a', 'x-key': 'b' }],
      ['headers', { 'X-Key': 'a'.repeat(7000) }],
      ['headers', { Host: 'other.example' }],
      ['headers', { 'Webhook-Signature': 'v1,a' }],
      ['headers', many],
    ] as [string, unknown][]) {
      const body = { type: 'webhook', url: receiver.url, [field]: value };
      expect(await refusal(await server.api('/api/destinations', 'POST', body))).toEqual([422, field]);
      expect(await refusal(await server.api(pathOf(id), 'PATCH', body))).toEqual([422, field]);
    }
  });

  it("leaves a mail's recipients and allPartners to the operator", async () => {
    const server = await deliveringServer({ SMTP_URL: (await testMailbox()).url });
    const acme = await server.addPartner('acme', []);
    const mail = pathOf((await server.add({ type: 'mail', to: 'a@example.com', partner: 'acme' })).id);
    const { id, receiver } = await server.addWebhook({ partner: 'acme' });
    const forAll = { type: 'webhook', url: receiver.url, allPartners: true };

    expect((await acme.api(mail, 'PATCH', { to: 'b@example.com' })).status).toBe(403);
    expect((await acme.api(mail, 'PATCH', { name: 'Sales' })).status).toBe(200);
    expect((await acme.api(pathOf(id), 'PATCH', forAll)).status).toBe(403);
    expect((await acme.api('/api/destinations', 'POST', forAll)).status).toBe(403);
    expect(await refusal(await server.api(pathOf(id), 'PATCH', forAll))).toEqual([422, 'allPartners']);
    const forOne = await server.api('/api/destinations', 'POST', { ...forAll, partner: 'acme' });
    expect(await refusal(forOne)).toEqual([422, 'allPartners']);
    expect(await server.json(mail, 'PATCH', { to: 'c@example.com' })).toMatchObject({
      name: 'Sales',
      settings: { to: ['c@example.com'] },
    });
    expect((await server.api(`${mail}/secret`, 'POST')).status).toBe(409);
  });
});

it('checks, lists and edits a new type by its declared settings alone', async () => {
  const received: unknown[] = [];
  DESTINATION_TYPES.set('crm', {
    label: 'CRM',
    batchSize: 1,
    guide: { summary: 'A record for each lead.' },
    settings: {
      url: { kind: 'url', label: 'Address' },
      key: { kind: 'text', label: 'Key', isSecret: true },
    },
    describe: () => ({ target: 'The CRM' }),
    deliver: async (_, { config }) => void received.push(config),
    test: async () => 'Tested.',
  });
  onTestFinished(() => void DESTINATION_TYPES.delete('crm'));
  const server = await deliveringServer();
  expect((await server.json<{ types: object[] }>('/api/destination-types')).types.at(-1)).toMatchObject({
    title: 'CRM',
    settings: [{ label: 'Address' }, { label: 'Key', isSecret: true }],
  });
  expect(await refusal(await server.api('/api/destinations', 'POST', { type: 'crm' }))).toEqual([
    422,
    'url',
    'key',
  ]);

  const { id } = await server.add({ type: 'crm', url: 'https://one.example/', key: 'first' });
  const url = 'https://one.example/v2';
  const edited = await server.json<Destination>(pathOf(id), 'PATCH', { url });
  expect([edited.settings, edited.secrets]).toEqual([{ url }, ['key']]);
  for (const elsewhere of ['https://two.example/v2', 'https://one.example:8443/v2'])
    expect(await refusal(await server.api(pathOf(id), 'PATCH', { url: elsewhere }))).toEqual([422, 'key']);
  await server.addLead();
  await eventually(() => expect(received).toEqual([{ url, key: 'first' }]));
});

it('names the destination and its partner in an alert', async () => {
  const mailbox = await testMailbox();
  const server = await deliveringServer({ SMTP_URL: mailbox.url });
  await server.addPartner('acme');
  const { receiver } = await server.addWebhook({ name: 'CRM', partner: 'acme' });
  receiver.answer = () => ({ status: 410 });
  await server.addLead({ partner: 'acme' });
  await eventually(() => expect(mailbox.mails[0].subject).toContain('CRM of the partner acme'));
});

describe('a new signing secret', () => {
  async function webhookWithTwoNewSecrets() {
    const server = await deliveringServer(REAL_TIME);
    const { id, receiver } = await server.addWebhook();
    const renew = async () => (await server.json<{ secret: string }>(`${pathOf(id)}/secret`, 'POST')).secret;
    const secrets = [receiver.secret, await renew(), await renew()];
    receiver.secret = secrets[2];
    await server.json(pathOf(id), 'PATCH', { url: `${receiver.url}/v2` });

    async function signers() {
      await server.sendTest(id);
      const { event, headers } = receiver.attempts.at(-1);
      const time = new Date(Number(headers['webhook-timestamp']) * 1000);
      const signatures = String(headers['webhook-signature']).split(' ');
      return secrets.map((secret) =>
        signatures.includes(new Webhook(secret).sign(event.data.id, time, JSON.stringify(event))),
      );
    }
    return signers;
  }

  it('signs beside the old ones for 24 hours, through an edit too', async () => {
    const signers = await webhookWithTwoNewSecrets();
    const replacedAt = Date.now();
    vi.useFakeTimers({ toFake: ['Date'], shouldAdvanceTime: true });
    onTestFinished(() => void vi.useRealTimers());
    vi.setSystemTime(replacedAt + (24 * 60 - 2) * 60_000);
    expect(await signers()).toEqual([true, true, true]);
    vi.setSystemTime(replacedAt + 24 * 60 * 60_000);
    expect(await signers()).toEqual([false, false, true]);
  });
});
