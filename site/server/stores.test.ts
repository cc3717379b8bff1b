import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import fc from 'fast-check';
import { sql } from 'kysely';
import Libsql from 'libsql';
import { describe, expect, it, onTestFinished } from 'vitest';
import { awkwardText } from '../tests/support/awkward-text';
import { describeOnBothEngines } from '../tests/support/engines';
import { scratchFolder } from '../tests/support/scratch-folder';
import { ADA, testServer } from '../tests/support/test-server';
import { parseSettings } from './config/settings';
import { batched } from './db/batched';
import { openDatabase } from './db/open-database';
import { scopeOf } from './db/scope';
import { databaseFile, openSqliteDatabase } from './db/sqlite-database';
import { visitorMailStore } from './destinations/mail/visitor-mail-store';
import { sessionStore } from './features/auth/session-store';
import { createLeadWriter, writeLeads, type NewLead } from './features/intake/lead-writer';
import { createSpamCheck } from './features/spam/spam-check';
import { createRefusalCounter, REFUSALS_PER_PARTNER, refusalStore } from './features/intake/refusal-store';
import { leadStore, SCAN_CHUNK } from './features/leads/lead-store';
import { partnerStore } from './features/partners/partner-store';
import { erasureStore } from './features/privacy/erasure-store';

const newLead = (more: Partial<NewLead> = {}): NewLead => ({
  id: randomUUID(),
  kind: 'lead',
  formType: 'Form',
  partner: null,
  fields: ADA,
  context: {},
  ...more,
});

/** Every store on one database, as the operator sees it. */
async function openStores(place) {
  const database = await openDatabase(place);
  const scope = scopeOf(database, null);
  const writer = createLeadWriter(database, createSpamCheck(false));
  return {
    addLead: writer.add,
    countRefusal: createRefusalCounter(database).add,
    leads: { ...leadStore(scope), ...erasureStore(scope) },
    refusals: refusalStore(scope),
    partners: partnerStore(database),
    sessions: sessionStore(database),
    visitorMails: visitorMailStore(database),
    close: () => writer.settled().then(database.close),
  };
}

async function scratchDatabase() {
  const database = await openSqliteDatabase(databaseFile(await scratchFolder()));
  onTestFinished(database.close);
  return database.db;
}

describeOnBothEngines('the store', (newDatabase) => {
  async function newStore() {
    const store = await openStores(parseSettings(await newDatabase()));
    onTestFinished(store.close);
    return store;
  }

  it('writes what is waiting before it closes, and keeps the order of one batch', async () => {
    const place = parseSettings(await newDatabase());
    const store = await openStores(place);
    const leads = Array.from({ length: 300 }, () => newLead());
    const written = Promise.all(leads.map(store.addLead));
    await store.close();
    await written;

    const reopened = await openStores(place);
    onTestFinished(reopened.close);
    const page = await reopened.leads.page({}, 500);
    expect(page.leads.map(({ id }) => id).reverse()).toEqual(leads.map(({ id }) => id));
  });

  it('tells a retry from a conflict, and gives back any bytes', async () => {
    const { addLead, leads } = await newStore();
    const lead = newLead({ resume: Buffer.from(Array.from({ length: 256 }, (_, byte) => byte)) });
    const outcomes = await Promise.all([lead, lead, { ...lead, formType: 'Other' }].map(addLead));
    expect(outcomes).toEqual(['stored', 'repeated', 'conflict']);
    expect((await leads.resume(lead.id))?.content).toEqual(lead.resume);
  });

  it('keeps each value with its own lead when one batch has leads of different shapes', async () => {
    const { addLead, leads } = await newStore();
    const plain = newLead();
    const correction = newLead({
      corrects: [plain.id],
      context: { utm_campaign: 'spring' },
      answers: { custom: { seats: '12' } },
    });
    const subscriber = newLead({ kind: 'newsletter', fields: { email: 'news@company.example' } });
    await Promise.all([plain, correction, newLead({ filledHoneypot: true }), subscriber].map(addLead));
    const stored = (await leads.page({}, 10)).leads.reverse();
    expect(stored).toMatchObject([
      { id: plain.id, ...ADA },
      { id: correction.id, corrects: plain.id, utm_campaign: 'spring', custom: { seats: '12' } },
      { id: subscriber.id, kind: 'newsletter', email: 'news@company.example' },
    ]);
    expect(stored.filter((lead) => 'corrects' in lead)).toHaveLength(1);
  });

  it('writes a small lead ahead of the resumes that are waiting', async () => {
    const { addLead } = await newStore();
    const resumes = Array.from({ length: 6 }, () => newLead({ resume: Buffer.alloc(1_000_000) }));
    const small = newLead();
    const written: NewLead[] = [];
    await Promise.all([...resumes, small].map((lead) => addLead(lead).then(() => written.push(lead))));
    expect(written.indexOf(small)).toBeLessThan(3);
  });

  it('gives back any text, and finds it', async () => {
    const { addLead, leads } = await newStore();
    const property = fc.asyncProperty(awkwardText, async (message) => {
      const lead = newLead({ fields: { ...ADA, message }, formType: message });
      await addLead(lead);
      const page = await leads.page({ q: message, formType: message }, 1);
      expect(page.leads).toMatchObject([{ id: lead.id, message, formType: message }]);
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });

  it('searches across chunks, missing and repeating nothing, and erases in steps', async () => {
    const { addLead, leads } = await newStore();
    const all = Array.from({ length: SCAN_CHUNK + 10 }, (_, at) =>
      newLead({ fields: { ...ADA, message: at < 30 || at % 500 === 0 ? 'Straße 5%' : 'Strasse 50' } }),
    );
    await Promise.all(all.map(addLead));
    const found: string[] = [];
    for (let page, after; !page || (after = page.next);) {
      page = await leads.page({ q: 'STRASSE 5%' }, 28, after);
      found.push(...page.leads.map(({ id }) => id));
    }
    expect(found.reverse()).toEqual(
      all.filter(({ fields }) => fields.message?.endsWith('%')).map(({ id }) => id),
    );
    expect([await leads.eraseSubject(ADA.email), await leads.count()]).toEqual([all.length, 0]);
  });

  it('counts refusals in bounded room', async () => {
    const { countRefusal, refusals } = await newStore();
    const refuse = (partner: string) =>
      countRefusal({ partner, origin: null, reason: 'unknown-partner', isKnownPartner: false });
    await Promise.all(['a', 'a'].map(refuse));
    expect(await refusals.list()).toMatchObject([{ partner: 'a', origin: null, count: 2 }]);
    await Promise.all(Array.from({ length: 60 }, (_, at) => refuse(`${at}`)));
    expect(await refusals.list()).toHaveLength(REFUSALS_PER_PARTNER);
  });

  it("opens a partner's session only while their token is current", async () => {
    const { partners, sessions } = await newStore();
    const open = (tokenHash: string) =>
      sessions.open(tokenHash, Date.now() + 60_000, { partner: { id: 'acme', tokenHash } }, 'operator');
    await partners.add({ id: 'acme', name: 'Acme' }, 'old');
    expect(await open('old')).toBe(true);
    await partners.replaceToken('acme', 'new');
    expect([await sessions.find('old'), await open('old'), await open('new')]).toEqual([
      undefined,
      false,
      true,
    ]);
    expect(await sessions.find('new')).toMatchObject({ partner: { id: 'acme', name: 'Acme' } });
    await partners.change('acme', { disabled: true });
    expect([await sessions.find('new'), await open('new')]).toEqual([undefined, false]);
  });

  it('grants a mailbox no more than its limit, also to calls at once', async () => {
    const { addLead, visitorMails } = await newStore();
    const leads = Array.from({ length: 6 }, () => newLead());
    await Promise.all(leads.map(addLead));
    const granted = await Promise.all(
      leads.map(({ id }) => visitorMails.grant(id, 'mailbox', { mailboxADay: 2, allAnHour: 100 })),
    );
    expect(granted.filter((grant) => grant === 'granted')).toHaveLength(2);
  });

  it('answers 503 once a newer release has migrated the database', async () => {
    const env = await newDatabase();
    const server = await testServer(env);
    const { db, close } = await openDatabase(parseSettings(env));
    await sql`insert into kysely_migration values ('999-future', '2099')`.execute(db).finally(close);
    const replies = [
      server.post(ADA),
      server.api('/healthz'),
      server.api('/api/session'),
      server.api('/api/leads'),
    ];
    expect((await Promise.all(replies)).map(({ status }) => status)).toEqual([503, 503, 503, 503]);
    expect((await (await replies[3]).json()).detail).toMatch(/newer release/);
  });

  it('refuses a database from a newer release', async () => {
    const place = parseSettings(await newDatabase());
    const { db, close } = await openDatabase(place);
    await sql`insert into kysely_migration values ('999-future', '2099')`.execute(db).finally(close);
    await expect(openStores(place)).rejects.toThrow(
      /^The database is from a newer release \(format 999-future\)/,
    );
  });
});

describe('the embedded store', () => {
  it('refuses a database from a newer release, and leaves it untouched', async () => {
    const dataDir = await scratchFolder();
    await (await openStores({ dataDir })).close();
    const newer = new Libsql(databaseFile(dataDir));
    newer.exec(`insert into kysely_migration values ('999-future', '2099'); pragma wal_checkpoint(truncate)`);
    newer.close();
    const before = await readFile(databaseFile(dataDir));

    await expect(openStores({ dataDir })).rejects.toThrow(/newer release \(format 999-future\)/);
    expect(before.equals(await readFile(databaseFile(dataDir)))).toBe(true);
  });

  it('names a file that is no database', async () => {
    const dataDir = await scratchFolder({ 'aura.db': 'Not a database. '.repeat(100) });
    await expect(openStores({ dataDir })).rejects.toThrow(/^Cannot open .*aura\.db: file is not a database$/);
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
    await sql`pragma max_page_count = 80`.execute(db);
    await expect(writeLeads(db, leads, createSpamCheck(false))).rejects.toMatchObject({
      code: 'SQLITE_FULL',
    });
    await sql`pragma max_page_count = 5000`.execute(db);
    expect(await writeLeads(db, leads, createSpamCheck(false))).toEqual(['stored', 'stored']);
  });

  it('can still commit after a lone write has met a lock', async () => {
    const dataDir = await scratchFolder();
    const { db, close } = await openSqliteDatabase(databaseFile(dataDir));
    onTestFinished(close);
    const other = new Libsql(databaseFile(dataDir));
    other.exec('begin immediate');
    await expect(db.deleteFrom('heartbeat').execute()).rejects.toMatchObject({ code: 'SQLITE_BUSY' });
    other.exec('rollback');
    other.close();
    expect(await writeLeads(db, [newLead()], createSpamCheck(false))).toEqual(['stored']);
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
