import { randomUUID } from 'node:crypto';
import { sql, type Transaction, type Updateable } from 'kysely';
import type { Lead } from '../../../widgets/leads/fields';
import type { Database } from './database';
import { enqueueEarlierLeads } from './enqueue';
import { toDestination, type KeptDestination } from './kept-destinations';
import { LEAD_COLUMNS, toLead } from './kept-leads';
import { orStoreFault } from './store-fault';
import type { Tables } from './tables';
import { transact } from './transact';

/** The right to work on one destination. Whatever is written under it counts only while it is held. */
export interface Lease {
  destinationId: string;
  token: string;
  /** What was learnt under an older connection is not written over a newer one. */
  connection: number;
}

export interface QueuedDelivery {
  lead: Lead;
  outcomeUnknown: boolean;
  lastAttemptAt?: number;
  strikes: number;
}

/** What a failure does to a destination, and to the leads that were being sent. */
export interface Setback {
  message: string;
  advice?: string;
  /** False if the fault lies with a lead, and the destination itself works. */
  isFailing: boolean;
  pause?: boolean;
  inUpkeep?: boolean;
  dueAt?: number;
  throttledUntil?: number;
  leads?: { ids: string[]; strike: boolean; setAside?: boolean; dueAt?: number };
}

/** The worker's side of the outbox, across all owners. */
export function deliveryQueue({ db }: Database) {
  const leased = (trx: Transaction<Tables>, { destinationId, token, connection }: Lease) =>
    trx
      .updateTable('destinations')
      .where('id', '=', destinationId)
      .where('lease', '=', token)
      .where('connection', '=', connection);

  /** False if the lease is lost. */
  async function writeLeased(lease: Lease, values: Updateable<Tables['destinations']>) {
    const result = await transact(db, (trx) => leased(trx, lease).set(values).executeTakeFirstOrThrow());
    return result.numUpdatedRows > 0;
  }

  const sending = (trx: Transaction<Tables>, { destinationId }: Lease, leadIds: string[]) =>
    trx.updateTable('deliveries').where('destination_id', '=', destinationId).where('lead_id', 'in', leadIds);

  /** The destinations that have work and that nobody holds. */
  async function due(): Promise<string[]> {
    const now = Date.now();
    const rows = await orStoreFault(
      db
        .selectFrom('destinations')
        .select('id')
        .where('lease_until', '<=', now)
        .where('throttled_until', '<=', now)
        .where((eb) =>
          eb.or([
            eb('upkeep_at', '<=', now).and(sql<boolean>`coalesce(paused_by, '') <> 'fault'`),
            eb.and([
              eb('paused_by', 'is', null),
              eb('due_at', '<=', now),
              eb.exists(
                eb
                  .selectFrom('deliveries')
                  .select('lead_id')
                  .whereRef('destination_id', '=', 'destinations.id')
                  .where('state', '=', 'pending')
                  .where('deliveries.due_at', '<=', now),
              ),
            ]),
          ]),
        )
        .execute(),
    );
    return rows.map(({ id }) => id);
  }

  /** One step for each destination whose earlier leads are not all queued. True if more are left. */
  async function queueEarlier(): Promise<boolean> {
    const unfinished = await orStoreFault(
      db.selectFrom('destinations').select('id').where('earlier_from', 'is not', null).execute(),
    );
    let hasMore = false;
    for (const { id } of unfinished)
      if (await transact(db, (trx) => enqueueEarlierLeads(trx, id))) hasMore = true;
    return hasMore;
  }

  /** One conditional write, so that of two servers only one can win. */
  async function claim(destinationId: string, leaseMs: number) {
    const token = randomUUID();
    const row = await transact(db, (trx) =>
      trx
        .updateTable('destinations')
        .set({ lease: token, lease_until: Date.now() + leaseMs })
        .where('id', '=', destinationId)
        .where('lease_until', '<=', Date.now())
        .returningAll()
        .executeTakeFirst(),
    );
    return (
      row && { lease: { destinationId, token, connection: row.connection }, destination: toDestination(row) }
    );
  }

  const release = ({ destinationId, token }: Lease) =>
    transact(db, (trx) =>
      trx
        .updateTable('destinations')
        .set({ lease: null, lease_until: 0 })
        .where('id', '=', destinationId)
        .where('lease', '=', token)
        .execute(),
    );

  /**
   * The next leads to send, oldest first, and on disk as attempted by the time this resolves. Leads that
   * were put off come after all others. `sizeFor` is given the strikes of the first.
   */
  const beginBatch = (lease: Lease, leaseMs: number, sizeFor: (strikes: number) => number) =>
    transact(
      db,
      async (trx): Promise<{ destination: KeptDestination; batch: QueuedDelivery[] } | undefined> => {
        const now = Date.now();
        const waiting = trx
          .selectFrom('deliveries')
          .where('destination_id', '=', lease.destinationId)
          .where('state', '=', 'pending')
          .where('due_at', '<=', now)
          .orderBy('due_at')
          .orderBy('deliveries.arrival');
        const first = await waiting.select('strikes').limit(1).executeTakeFirst();
        if (!first) return;

        const destination = await leased(trx, lease)
          .set({ lease_until: now + leaseMs })
          .where('paused_by', 'is', null)
          .where('due_at', '<=', now)
          .where('throttled_until', '<=', now)
          .returningAll()
          .executeTakeFirst();
        if (!destination) return;

        const rows = await waiting
          .innerJoin('leads', 'leads.id', 'lead_id')
          .select([...LEAD_COLUMNS, 'maybe_sent', 'attempted_at', 'strikes'])
          .limit(sizeFor(first.strikes))
          .execute();
        const ids = rows.map(({ id }) => id);
        await sending(trx, lease, ids)
          .set({ maybe_sent: 1, attempts: sql`attempts + 1`, attempted_at: new Date(now).toISOString() })
          .execute();
        return {
          destination: toDestination(destination),
          batch: rows.map((row) => ({
            lead: toLead(row),
            outcomeUnknown: row.maybe_sent === 1,
            lastAttemptAt: row.attempted_at ? Date.parse(row.attempted_at) : undefined,
            strikes: row.strikes,
          })),
        };
      },
    );

  /** A failure is over only when no lead that met it still waits. */
  const endFailure = (trx: Transaction<Tables>, lease: Lease) =>
    leased(trx, lease)
      .set({ failing_since: null })
      .where('failing_since', 'is not', null)
      .where(({ not, exists, selectFrom }) =>
        not(
          exists(
            selectFrom('deliveries')
              .select('lead_id')
              .where('destination_id', '=', lease.destinationId)
              .where('state', '=', 'pending')
              .where('error', 'is not', null),
          ),
        ),
      )
      .execute();

  /** With no leads, it records a test that passed. Leads that arrived count even if the lease is lost. */
  const recordSuccess = (lease: Lease, leadIds: string[]) =>
    transact(db, async (trx) => {
      const now = new Date().toISOString();
      if (leadIds.length > 0)
        await sending(trx, lease, leadIds)
          .set({ state: 'delivered', delivered_at: now, error: null })
          .execute();
      await leased(trx, lease).set({ last_success_at: now, failures: 0 }).execute();
      await endFailure(trx, lease);
    });

  const recordSkip = (lease: Lease, leadIds: string[], reason: string) =>
    transact(db, async (trx) => {
      await sending(trx, lease, leadIds).set({ state: 'skipped', error: reason }).execute();
    });

  const recordSetback = (lease: Lease, { message, advice, leads, ...setback }: Setback) =>
    transact(db, async (trx) => {
      const at = new Date().toISOString();
      const { numUpdatedRows: isHeld } = await leased(trx, lease)
        .set({
          last_error: JSON.stringify({ message, advice: advice ?? null, at, inUpkeep: setback.inUpkeep }),
          due_at: setback.dueAt,
          throttled_until: setback.throttledUntil,
          ...(setback.isFailing && {
            failures: sql`failures + 1`,
            failing_since: sql`coalesce(failing_since, ${at})`,
          }),
          ...(setback.pause && { paused_by: sql`coalesce(paused_by, 'fault')` }),
        })
        .executeTakeFirstOrThrow();
      if (!isHeld || !leads) return;
      await sending(trx, lease, leads.ids)
        .set({
          error: message,
          strikes: sql`strikes + ${Number(leads.strike)}`,
          state: leads.setAside ? 'failed' : undefined,
          due_at: leads.dueAt,
        })
        .execute();
    });

  const recordUpkeep = (lease: Lease, nextAt: number, endsFailure: boolean) =>
    transact(db, async (trx) => {
      await leased(trx, lease).set({ upkeep_at: nextAt }).execute();
      if (endsFailure) await endFailure(trx, lease);
    });

  /** Also after the lease has lapsed, unless another has taken it: a rotated token must not be dropped. */
  const saveConfig = (lease: Lease, sealedConfig: string) => writeLeased(lease, { config: sealedConfig });

  /** A restart often follows a mend, so every back-off ends, and so do the pauses of `resumedTypes`. */
  const restart = (latest: number, resumedTypes: string[]) =>
    transact(db, async (trx) => {
      const destinations = trx.updateTable('destinations');
      await destinations.set({ due_at: 0, failures: 0, alert_at: 0 }).execute();
      await destinations.set({ throttled_until: latest }).where('throttled_until', '>', latest).execute();
      await destinations.set({ upkeep_at: 0 }).where('failing_since', 'is not', null).execute();
      for (const type of resumedTypes)
        await destinations
          .set({ paused_by: null })
          .where('paused_by', '=', 'fault')
          .where('type', '=', type)
          .execute();
      await trx
        .updateTable('deliveries')
        .set({ due_at: 0 })
        .where('destination_id', 'in', trx.selectFrom('destinations').select('id'))
        .where('state', '=', 'pending')
        .where('due_at', '>', 0)
        .execute();
    });

  return {
    due,
    queueEarlier,
    claim,
    renew: (lease: Lease, leaseMs: number) => writeLeased(lease, { lease_until: Date.now() + leaseMs }),
    release,
    beginBatch,
    recordSuccess,
    recordSkip,
    recordSetback,
    recordUpkeep,
    saveConfig,
    restart,
  };
}

export type DeliveryQueue = ReturnType<typeof deliveryQueue>;
