import { randomUUID } from 'node:crypto';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { WRITE_LOCK } from '../../server/db/postgres-dialect';
import { startAppsScript } from '../fakes/apps-script';
import { startMicrosoft } from '../fakes/microsoft';
import { startSmtpServer } from '../fakes/smtp-server';
import { startWebhookReceiver } from '../fakes/webhook-receiver';
import { connectExcel, destinationsOf } from '../support/destinations';
import { describeOnPostgres } from '../support/engines';
import { newVisitor } from '../support/forms';
import { postJson, startAura, type Aura } from '../support/server';

async function serve(env: Record<string, string>) {
  const aura = await startAura({ env });
  onTestFinished(async () => void (await aura.stop()));
  return aura;
}

const newLead = () => ({ ...newVisitor(), id: randomUUID() });
const health = async ({ url }: Aura) => (await fetch(`${url}/healthz`)).status;
const post = async (aura: Aura, lead: object) => (await postJson(aura, '/api/leads', lead)).status;

/** Suspends a server's process at a moment when it holds no lock. Resolves with a function that resumes it. */
async function freeze(aura: Aura, databaseUrl: string) {
  const client = new pg.Client(databaseUrl);
  await client.connect();
  await client.query('select pg_advisory_lock($1)', [WRITE_LOCK]);
  process.kill(aura.pid(), 'SIGSTOP');
  await client.query(
    `select pg_terminate_backend(pid) from pg_locks where locktype = 'advisory' and not granted`,
  );
  await client.end();
  const thaw = () => void process.kill(aura.pid(), 'SIGCONT');
  onTestFinished(thaw);
  return thaw;
}

describeOnPostgres('the server', (newDatabase) => {
  test('shares a database with another, and each lead makes one row though one dies mid-delivery', async () => {
    const fakes = await Promise.all([
      startMicrosoft(),
      startAppsScript(),
      startWebhookReceiver(),
      startSmtpServer(),
    ]);
    onTestFinished(async () => void (await Promise.all(fakes.map((fake) => fake.close()))));
    const [microsoft, script, receiver, mailbox] = fakes;
    const env = {
      ...(await newDatabase()),
      ...microsoft.env,
      SMTP_URL: mailbox.url,
      AURA_ALLOW_PRIVATE_DESTINATIONS: '1',
      AURA_TIME_SCALE: '0.01',
    };
    const [victim, survivor] = await Promise.all([serve(env), serve(env)]);
    const add = async (body: object) => (await postJson(victim, '/api/destinations', body)).json();
    await connectExcel(victim, microsoft);
    await add({ type: 'google-sheets', url: script.url });
    await add({ type: 'mail', to: 'team@vendor.example' });
    receiver.secret = (await add({ type: 'webhook', url: receiver.url })).secret;

    const ids: string[] = [];
    async function sendTo(...servers: Aura[]) {
      const lead = newLead();
      ids.push(lead.id);
      const statuses = await Promise.all(servers.map((aura) => post(aura, lead)));
      expect(statuses.sort()).toEqual(servers.length === 2 ? [200, 201] : [201]);
    }
    const times = (count: number, send: () => Promise<void>) =>
      Promise.all(Array.from({ length: count }, send));
    async function allDelivered() {
      const waiting = async () =>
        (await destinationsOf(survivor)).filter(({ backlog, failed }) => backlog + failed);
      await expect.poll(waiting, { timeout: 60_000 }).toEqual([]);
    }
    await Promise.all([
      times(10, () => sendTo(victim)),
      times(10, () => sendTo(survivor)),
      times(10, () => sendTo(victim, survivor)),
    ]);
    await allDelivered();

    // The survivor is suspended, so the other server is delivering to all four destinations when it is killed.
    // Each service then completes a request, but the sender never gets the reply.
    const thaw = await freeze(survivor, env.DATABASE_URL);
    const inFlight = new Set<string>();
    let dead = () => {};
    const death = new Promise<void>((resolve) => (dead = resolve));
    const stall = (service: string) => (inFlight.add(service), death);
    microsoft.graph.fault = ({ addsRows }) => (addsRows ? stall('excel') : undefined);
    script.fault = () => stall('sheet');
    receiver.answer = () => stall('webhook').then(() => 'ok');
    mailbox.answer = () => (inFlight.has('mail') ? 'ok' : (stall('mail'), 'hang'));
    await times(10, () => sendTo(victim));
    await expect.poll(() => inFlight.size).toBe(4);
    await victim.kill();
    dead();
    thaw();

    await expect.poll(() => health(survivor)).toBe(200);
    await times(10, () => sendTo(survivor));
    await allDelivered();
    const idsIn = (rows: string[][]) =>
      rows
        .slice(1)
        .map((row) => row[7])
        .sort();
    ids.sort();
    expect((await survivor.leads()).map(({ id }) => id).sort()).toEqual(ids);
    expect([idsIn(microsoft.rows()), idsIn(script.grid.read())]).toEqual([ids, ids]);
    expect([receiver.leadIds(), mailbox.leadIds()]).toEqual([new Set(ids), new Set(ids)]);
    expect(receiver.events.length).toBeGreaterThan(ids.length);
    expect(new Set(receiver.attempts.map(({ headers }) => headers['webhook-id']))).toEqual(new Set(ids));
    // On a busy machine the outage lasts long enough to alert the operator too, so count only the team's mail.
    const notices = mailbox.to('team@vendor.example');
    expect(new Set(notices.map(({ messageId }) => messageId)).size).toBe(ids.length);
  }, 180_000);
});
