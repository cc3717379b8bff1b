import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { WRITE_LOCK } from '../../server/db/postgres-dialect';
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

/** A TCP proxy in front of PostgreSQL. While `isSilent` is set it drops all data, like a cut cable. */
async function startProxy(port: number) {
  const sockets: Socket[] = [];
  const server = createServer((near) => {
    const far = connect(port, '127.0.0.1');
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.push(from);
      from.on('data', (data) => proxy.isSilent || to.write(data));
      from.on('error', () => undefined).on('close', () => to.destroy());
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  const proxy = { port: (server.address() as AddressInfo).port, isSilent: false };
  return proxy;
}

describeOnPostgres('the server', (newDatabase, postgres) => {
  test('answers 503 while the database is down, and recovers with every lead', async () => {
    const aura = await serve(await newDatabase());
    const [before, during] = [newLead(), newLead()];
    expect(await post(aura, before)).toBe(201);

    await postgres().crash();
    const statuses = [await post(aura, during), await health(aura), (await aura.api('/api/leads')).status];
    await postgres().restart();
    expect(statuses).toEqual([503, 503, 503]);

    expect([await health(aura), await post(aura, during)]).toEqual([200, 201]);
    expect(await aura.leads()).toMatchObject([during, before]);
    expect(existsSync(aura.dataDir)).toBe(false);
  });

  test('answers 503 for a lead whose connection is cut within its transaction', async () => {
    const env = await newDatabase();
    const aura = await serve(env);
    const other = new pg.Client(env.DATABASE_URL);
    await other.connect();
    onTestFinished(() => other.end());
    await other.query('select pg_advisory_lock($1)', [WRITE_LOCK]);

    const lead = newLead();
    const answer = post(aura, lead);
    const cutWaiting = `select pg_terminate_backend(pid) from pg_locks where locktype = 'advisory' and not granted`;
    await expect.poll(async () => (await other.query(cutWaiting)).rowCount).toBe(1);
    expect(await answer).toBe(503);
    await other.query('select pg_advisory_unlock_all()');
    expect(await post(aura, lead)).toBe(201);
  });

  test('answers 503 when the connection goes silent, and recovers', async () => {
    const env = await newDatabase();
    const proxy = await startProxy(postgres().port);
    const aura = await serve({ ...env, DATABASE_URL: env.DATABASE_URL.replace(/:\d+\//, `:${proxy.port}/`) });
    const lead = newLead();
    proxy.isSilent = true;
    expect(await Promise.all([post(aura, lead), health(aura)])).toEqual([503, 503]);
    proxy.isSilent = false;
    await expect.poll(() => post(aura, lead)).toBe(201);
  });

  test('names sslmode=disable if the database has no TLS', async () => {
    const env = await newDatabase();
    await expect(serve({ ...env, DATABASE_URL: `${env.DATABASE_URL}?sslmode=verify-full` })).rejects.toThrow(
      /does not support SSL.*sslmode=disable/,
    );
  });

  /** A database of release 0.2.0, and a connection with the name that its servers give theirs. */
  async function olderDatabase() {
    const env = await newDatabase();
    const older = new pg.Client({ connectionString: env.DATABASE_URL, application_name: 'aura' });
    await older.connect();
    await older.query(readFileSync('site/tests/packaging/released/0.2.0/postgres.sql', 'utf8'));
    return { env, older };
  }

  test('upgrades the database only once the older servers have stopped, and then several start at once', async () => {
    const { env, older } = await olderDatabase();
    await expect(serve(env)).rejects.toThrow(/older release is connected.*Stop/);
    const { rows } = await older.query('select max(name) from public.kysely_migration');
    expect(rows).toEqual([{ max: '012-partner-widgets' }]);

    await older.end();
    for (const aura of await Promise.all([serve(env), serve(env)])) expect(await health(aura)).toBe(200);
  });

  test('says why an upgrade failed', async () => {
    const { env, older } = await olderDatabase();
    await older.query('alter table public.leads add column before_status text').finally(() => older.end());
    await expect(serve(env)).rejects.toThrow(/"before_status" .* already exists/);
  });

  test('does not start on a database that is absent or not UTF-8, and keeps the password to itself', async () => {
    const env = await newDatabase();
    const absent = `${env.DATABASE_URL.replace('@', ':hunter2@')}_absent`;
    await expect(serve({ ...env, DATABASE_URL: absent })).rejects.toThrow(
      /:\naura: DATABASE_URL cannot be used: database "\w+" does not exist\n$/,
    );
    const latin = await postgres().newDatabase(`encoding 'LATIN1' template template0`);
    await expect(serve({ ...env, DATABASE_URL: latin })).rejects.toThrow(/not UTF-8/);
  });
});
