import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { sql } from 'kysely';
import Libsql from 'libsql';
import { describe, expect, it, onTestFinished } from 'vitest';
import { scratchFolder } from '../testing/scratch-folder';
import { ADA, testServer } from '../testing/test-server';
import { batched } from './batched';
import { databaseFile, openEmbeddedDatabase } from './embedded-database';
import { openStore } from './store';
import { writeLeads, type NewLead } from './write-leads';

const newLead = (more: Partial<NewLead> = {}): NewLead => ({
  id: randomUUID(),
  kind: 'lead',
  formType: 'Form',
  partner: null,
  fields: ADA,
  context: {},
  ...more,
});

async function scratchDatabase() {
  const database = await openEmbeddedDatabase(await scratchFolder());
  onTestFinished(database.close);
  return database.db;
}

describe('the store', () => {
  it('writes what is waiting before it closes, and keeps the order of one batch', async () => {
    const dataDir = await scratchFolder();
    const store = await openStore(dataDir);
    const leads = Array.from({ length: 300 }, () => newLead());
    const written = Promise.all(leads.map(store.addLead));
    await store.close();
    await written;

    const reopened = await openStore(dataDir);
    onTestFinished(reopened.close);
    const page = await reopened.leads.page({}, 500);
    expect(page.leads.map(({ id }) => id).reverse()).toEqual(leads.map(({ id }) => id));
  });

  it('refuses a database from a newer release, and leaves it untouched', async () => {
    const dataDir = await scratchFolder();
    await (await openStore(dataDir)).close();
    const newer = new Libsql(databaseFile(dataDir));
    newer.exec(`insert into kysely_migration values ('999-future', '2099'); pragma wal_checkpoint(truncate)`);
    newer.close();
    const before = await readFile(databaseFile(dataDir));

    await expect(openStore(dataDir)).rejects.toThrow(/newer release \(format 999-future\)/);
    expect(before.equals(await readFile(databaseFile(dataDir)))).toBe(true);
  });

  it('names a file that is no database', async () => {
    const dataDir = await scratchFolder({ 'aura.db': 'Not a database. '.repeat(100) });
    await expect(openStore(dataDir)).rejects.toThrow(/^Cannot open .*aura\.db: file is not a database$/);
  });

  it('answers 503 while another process holds the lock, and recovers', async () => {
    const server = await testServer();
    const other = new Libsql(databaseFile(server.dataDir));
    onTestFinished(() => void other.close());

    other.exec('begin immediate');
    const refusal = await server.post(ADA);
    expect([refusal.status, refusal.headers.get('Retry-After')]).toEqual([503, '5']);
    expect((await server.raw('/healthz')).status).toBe(503);

    other.exec('rollback');
    expect((await server.post(ADA)).status).toBe(201);
    expect((await server.raw('/healthz')).status).toBe(200);
    expect(await server.leads()).toHaveLength(1);
  });
});

describe('the embedded database', () => {
  it('syncs every commit', async () => {
    const FULL = 2;
    expect((await sql`pragma synchronous`.execute(await scratchDatabase())).rows).toEqual([
      { synchronous: FULL },
    ]);
  });

  it('writes nothing of a batch that does not fit, and recovers when there is room', async () => {
    const db = await scratchDatabase();
    const leads = [newLead(), newLead({ resume: Buffer.alloc(1_000_000) })];
    await sql`pragma max_page_count = 50`.execute(db);
    await expect(writeLeads(db, leads)).rejects.toMatchObject({ code: 'SQLITE_FULL' });
    await sql`pragma max_page_count = 5000`.execute(db);
    expect(await writeLeads(db, leads)).toEqual(['stored', 'stored']);
  });

  it('can still commit after a lone write has met a lock', async () => {
    const dataDir = await scratchFolder();
    const { db, close } = await openEmbeddedDatabase(dataDir);
    onTestFinished(close);
    const other = new Libsql(databaseFile(dataDir));
    other.exec('begin immediate');
    await expect(db.deleteFrom('heartbeat').execute()).rejects.toMatchObject({ code: 'SQLITE_BUSY' });
    other.exec('rollback');
    other.close();
    expect(await writeLeads(db, [newLead()])).toEqual(['stored']);
  });

  it('binds booleans, returns buffers, and cuts no text at a NUL', async () => {
    const db = await scratchDatabase();
    const { rows } = await sql`select ${true} as yes, ${Buffer.from('hi')} as bytes`.execute(db);
    expect(rows).toEqual([{ yes: 1, bytes: Buffer.from('hi') }]);
    await expect(sql`select ${'a\0b'}`.execute(db)).rejects.toThrow(/NUL/);
  });
});

describe('batching', () => {
  it('runs calls that arrive together as one, and outlives a failure', async () => {
    const batches: number[][] = [];
    const { add } = batched(async (numbers: number[]) => {
      batches.push(numbers);
      if (numbers.includes(0)) throw new Error('zero');
      return numbers.map((number) => -number);
    });
    expect((await Promise.allSettled([add(0), add(1)])).map(({ status }) => status)).toEqual([
      'rejected',
      'rejected',
    ]);
    expect(await Promise.all([add(2), add(3)])).toEqual([-2, -3]);
    expect(batches).toEqual([
      [0, 1],
      [2, 3],
    ]);
  });
});
