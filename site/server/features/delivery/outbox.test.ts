import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { expect, it, onTestFinished } from 'vitest';
import type { Lead } from '../../../../widgets/shared/lead/fields';
import { eventually, testMailbox } from '../../../tests/support/delivering-server';
import { describeOnBothEngines, type NewDatabase } from '../../../tests/support/engines';
import { ADA } from '../../../tests/support/test-server';
import { createLog } from '../../config/log';
import { parseSettings } from '../../config/settings';
import { markGone } from '../../db/migrations/005-probes';
import { openDatabase, type DatabasePlace } from '../../db/open-database';
import { scopeOf } from '../../db/scope';
import { DeliveryError } from '../../destinations/delivery-error';
import type { Delivery, DestinationType } from '../../destinations/destination-type';
import { createLeadWriter } from '../intake/lead-writer';
import { createSpamCheck } from '../spam/spam-check';
import { leadStore } from '../leads/lead-store';
import { erasureStore } from '../privacy/erasure-store';
import { destinationStore } from './destination-store';
import { EARLIER_LEADS_AT_ONCE } from './enqueue';
import { createOutbox } from './outbox';

interface Options {
  place?: DatabasePlace;
  scale?: string;
  smtpUrl?: string;
}

/** An outbox on a real database, with one type of destination, `sheet`, that the test defines. */
async function outboxOn(
  newDatabase: NewDatabase,
  hooks: Partial<DestinationType>,
  { place, scale = '0.002', smtpUrl }: Options = {},
) {
  place ??= parseSettings(await newDatabase());
  const sheet: DestinationType = {
    label: 'Sheet',
    batchSize: 8,
    describe: () => ({ target: 'A sheet' }),
    deliver: async () => {},
    test: async () => 'Tested.',
    ...hooks,
  };
  const database = await openDatabase(place);
  const scope = scopeOf(database, null);
  const store = {
    addLead: createLeadWriter(database, createSpamCheck(false)).add,
    destinations: destinationStore(scope),
    leads: { ...leadStore(scope), ...erasureStore(scope) },
  };
  const outbox = createOutbox({
    settings: parseSettings({ AURA_TIME_SCALE: scale, SMTP_URL: smtpUrl }),
    database,
    log: createLog('silent'),
    secretKey: 'key',
    publicUrl: 'https://vendor.example',
    types: new Map([['sheet', sheet]]),
  });
  onTestFinished(() => outbox.stop().then(database.close));

  const addLeads = (count: number, partner: string | null = null) =>
    Promise.all(
      Array.from({ length: count }, async () => {
        const id = randomUUID();
        await store.addLead({ id, kind: 'lead', formType: 'Form', partner, fields: ADA, context: {} });
        return id;
      }),
    );
  async function view(id: string) {
    const stored = await store.destinations.get(id);
    return stored && outbox.view(stored);
  }
  const reaches = (id: string, state: object) =>
    eventually(async () => expect(await view(id)).toMatchObject(state));
  const addSheet = (draft = {}) => outbox.add({ type: 'sheet', config: { token: 1 }, ...draft });
  return { outbox, store, place, addLeads, addSheet, view, reaches };
}

async function secondConnection(place: DatabasePlace) {
  const database = await openDatabase(place);
  onTestFinished(database.close);
  return database.db;
}

const idsOf = (batch: Delivery[]) => batch.map(({ lead }) => lead.id);

describeOnBothEngines('the outbox', (newDatabase) => {
  const outboxWith = (hooks: Partial<DestinationType>, options?: Options) =>
    outboxOn(newDatabase, hooks, options);

  it('queues many earlier leads in steps, which go on after a restart, and removes them in steps', async () => {
    const count = EARLIER_LEADS_AT_ONCE + 20;
    const first = await outboxWith({});
    await first.addLeads(count);
    const id = await first.addSheet({ includeEarlier: true });
    await first.store.destinations.pause(id);
    await first.addLeads(1);
    expect((await first.view(id))?.backlog).toBeLessThan(count);

    const { outbox, store, place, reaches } = await outboxWith({}, { place: first.place });
    await outbox.start();
    await reaches(id, { backlog: count + 1 });
    expect(await store.destinations.remove(id)).toBe(true);
    expect(await (await secondConnection(place)).selectFrom('deliveries').selectAll().execute()).toEqual([]);
  });

  it('queues earlier leads without waiting for the next poll', async () => {
    const count = EARLIER_LEADS_AT_ONCE + 20;
    const { outbox, addLeads, addSheet, reaches } = await outboxWith({
      deliver: () => Promise.reject(DeliveryError.retry('It is down.')),
    });
    outbox.timing.poll = 1_000_000;
    await addLeads(count);
    await outbox.start();
    await reaches(await addSheet({ includeEarlier: true }), { backlog: count });
  });

  it('keeps no lead whose deliveries cannot be written', async () => {
    const { store, place, addLeads, addSheet } = await outboxWith({});
    await addSheet();
    const fail = sql`alter table deliveries rename to elsewhere`;
    await fail.execute(await secondConnection(place));
    await expect(addLeads(1)).rejects.toThrow('not available');
    expect(await store.leads.count()).toBe(0);
  });

  it("gives a lead to its owner's destinations alone, and forgets it when it is erased", async () => {
    const { store, addLeads, addSheet, view } = await outboxWith({});
    const own = await addSheet();
    const [erased = ''] = await addLeads(2);
    await addLeads(3, 'acme');
    const partners = await addSheet({ owner: 'acme', includeEarlier: true });
    await store.leads.eraseIds([erased]);
    expect([(await view(own))?.backlog, (await view(partners))?.backlog]).toEqual([1, 3]);
  });

  it('has a batch on disk as attempted before it is sent, and then calls its outcome unknown', async () => {
    const seen: object[] = [];
    const { outbox, place, addLeads, addSheet, reaches } = await outboxWith({
      async deliver([first]) {
        const { maybe_sent } = await disk.selectFrom('deliveries').selectAll().executeTakeFirstOrThrow();
        if (seen.push({ maybe_sent, unknown: first?.outcomeUnknown }) === 1) throw new Error('A lost reply');
      },
    });
    const disk = await secondConnection(place);
    const id = await addSheet();
    await addLeads(1);
    await outbox.start();
    await reaches(id, { health: 'healthy', backlog: 0 });
    expect(seen).toEqual([
      { maybe_sent: 1, unknown: false },
      { maybe_sent: 1, unknown: true },
    ]);
  });

  it('halves a refused batch until the one lead at fault is set aside', async () => {
    const rows: string[] = [];
    const sizes: number[] = [];
    const { outbox, addLeads, addSheet, reaches } = await outboxWith({
      async deliver(batch) {
        sizes.push(batch.length);
        if (idsOf(batch).includes(ids[5] ?? '')) throw DeliveryError.refused('A cell is too long.');
        rows.push(...idsOf(batch));
      },
    });
    const ids = await addLeads(20);
    const id = await addSheet({ includeEarlier: true });
    await outbox.start();
    await reaches(id, { health: 'failing', backlog: 0, failed: 1 });
    expect(rows).toEqual(ids.filter((_, index) => index !== 5));
    expect(Math.max(...sizes)).toBe(8);
  });

  it('lets one of two workers send at a time, for longer than a lease lasts', async () => {
    const rows: string[] = [];
    const hooks: Partial<DestinationType> = {
      async deliver(batch, { signal }) {
        // At this scale a lease has two seconds.
        if (rows.push(...idsOf(batch)) === batch.length) await sleep(2500, undefined, { signal });
      },
    };
    const first = await outboxWith(hooks);
    const second = await outboxWith(hooks, { place: first.place });
    const id = await first.addSheet();
    const ids = await first.addLeads(30);
    await first.outbox.start();
    await second.outbox.start();
    await first.reaches(id, { backlog: 0 });
    expect(rows).toEqual(ids);
  });

  it('aborts a delivery whose lease is taken, and takes over a lease that has run out', async () => {
    const calls: string[] = [];
    const { outbox, place, addLeads, addSheet, reaches } = await outboxWith({
      async deliver([first], { signal }) {
        if (first?.outcomeUnknown) return void calls.push('again');
        const db = await secondConnection(place);
        await db.updateTable('destinations').set({ lease: 'a server that then died' }).execute();
        await once(signal, 'abort');
        calls.push('aborted');
        signal.throwIfAborted();
      },
    });
    const id = await addSheet();
    await addLeads(1);
    await outbox.start();
    await reaches(id, { health: 'healthy', backlog: 0, lastError: null });
    expect(calls).toEqual(['aborted', 'again']);
  });

  it('keeps a rotated token, but never over a newer connection', async () => {
    const { outbox, store, addSheet } = await outboxWith({
      async test(_: Lead, { config, destinationId, saveConfig }) {
        const { token } = config as { token: number };
        if (token === 2) await outbox.reconnect(destinationId, { token: 100 });
        await saveConfig({ token: token + 1 });
        return 'Tested.';
      },
    });
    const id = await addSheet();
    const keptConfig = async () => outbox.box.open(id, (await store.destinations.get(id)).sealedConfig);
    await outbox.start();
    await outbox.test(id);
    expect(await keptConfig()).toEqual({ token: 2 });
    await outbox.test(id);
    expect(await keptConfig()).toEqual({ token: 100 });
  });

  it('lets no request follow a record that an edit has kept from being saved', async () => {
    const wasAborted: boolean[] = [];
    const { outbox, addSheet } = await outboxWith({
      async test(_: Lead, { destinationId, saveConfig, signal }) {
        await saveConfig({ token: 2 });
        wasAborted.push(signal.aborted);
        await outbox.reconnect(destinationId, { token: 100 });
        await saveConfig({ token: 3 });
        wasAborted.push(signal.aborted);
        return 'Tested.';
      },
    });
    const id = await addSheet();
    await outbox.start();
    await outbox.test(id);
    expect(wasAborted).toEqual([false, true]);
  });

  it('finds a dead connection in the daily check, with no lead to send', async () => {
    let fault: DeliveryError | undefined = DeliveryError.retry('No answer.');
    const dailyCheck = async () => (fault ? Promise.reject(fault) : undefined);
    const { outbox, addSheet, reaches } = await outboxWith({ dailyCheck }, { scale: '0.000001' });
    const id = await addSheet();
    await outbox.start();
    await reaches(id, { health: 'failing' });
    fault = undefined;
    await reaches(id, { health: 'untested' });
    fault = DeliveryError.pause('The sign-in has ended.', 'Connect again.');
    await reaches(id, { health: 'broken', lastError: { advice: 'Connect again.' } });
    fault = undefined;
    await reaches(id, { health: 'untested' });
  });

  it('probes a destination that an error paused, with one alert, and resumes it when a lead arrives', async () => {
    const mailbox = await testMailbox();
    const tried: number[] = [];
    const { outbox, addLeads, addSheet, reaches } = await outboxWith(
      {
        async deliver() {
          if (tried.push(Date.now()) <= 4) throw DeliveryError.pause('The drive is full.', 'Make room.');
        },
      },
      { scale: '0.0002', smtpUrl: mailbox.url },
    );
    const id = await addSheet();
    await addLeads(20);
    await outbox.start();
    await reaches(id, { health: 'healthy', backlog: 0 });
    // Ten minutes, at this scale.
    for (const probe of [1, 2, 3, 4]) expect(tried[probe] - tried[probe - 1]).toBeGreaterThanOrEqual(120);
    await eventually(() => expect(mailbox.mails).toHaveLength(1));
  });

  it('never probes after a person or a 410 paused it, in this release or the first', async () => {
    const tried: string[] = [];
    const deliver = async (_, { destinationId }) => {
      tried.push(destinationId);
      throw destinationId === gone
        ? DeliveryError.gone('It wants no more leads.', 'Press Resume.')
        : DeliveryError.pause('The drive is full.', 'Make room.');
    };
    const { outbox, store, place, addLeads, addSheet } = await outboxWith({ deliver }, { scale: '0.00002' });
    const [gone, byPerson] = [await addSheet(), await addSheet()];
    await store.destinations.pause(byPerson);

    const db = await secondConnection(place);
    async function pausedByFirstRelease(message: string, advice: string) {
      const id = await addSheet();
      const values = { type: 'webhook', paused_by: 'fault', last_error: JSON.stringify({ message, advice }) };
      await db.updateTable('destinations').set(values).where('id', '=', id).execute();
      return id;
    }
    await pausedByFirstRelease('The receiver answered 410: it wants no more leads.', 'Then press Resume.');
    await pausedByFirstRelease('A test after the 410 was answered 500.', "Look in the receiver's log.");
    const probed = await pausedByFirstRelease('The address is private.', 'Then press Resume.');
    await addLeads(1);
    await markGone(db);
    await db.updateTable('destinations').set({ type: 'sheet' }).execute();

    await outbox.start();
    await eventually(() => expect(tried.length).toBeGreaterThan(8));
    expect(tried.filter((id) => id !== probed)).toEqual([gone]);
  });
});
