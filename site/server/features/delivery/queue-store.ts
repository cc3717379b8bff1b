import { sql, type Transaction } from 'kysely';
import type { Lead } from '../../../../widgets/shared/lead/fields';
import { orStoreError, transact, type Database } from '../../db/database';
import { LEAD_COLUMNS, toLead } from '../../db/lead-row';
import type { Tables } from '../../db/tables';
import { toDestination, type StoredDestination } from './destination-row';
import { enqueueEarlierLeads } from './enqueue';
import { updateDeliveries, updateLeased, type Lease } from './leases';
import { opaque } from './query-hints';

export interface QueuedDelivery {
  lead: Lead;
  outcomeUnknown: boolean;
  strikes: number;
}

interface Round {
  destination: StoredDestination & { failedLeads?: number };
  batches: QueuedDelivery[][];
}

interface RoundOptions {
  leaseMs: number;
  /** The most batches in the round. */
  concurrency: number;
  /** Gets the strikes of the first lead, and returns the batch size. */
  sizeFor(strikes: number): number;
  /** False for a service that keeps rows, which should stay in order. */
  mayReorder: boolean;
  /** With more untried leads than this, the newest goes first. */
  longestBacklog?: number;
}

/** A delivery's `due_at` is 0 until it is deferred. This one is due too, but stays behind those. */
const DUE_AFTER_THE_OTHERS = 1;

/** A destination that an error paused is still probed, each time that its `due_at` has passed. */
const maySend = sql<boolean>`coalesce(paused_by, 'fault') = 'fault'`;

/** Enough to reach the longest back-off. */
const MAX_FAILED_LEADS = 200;

/** Counts the waiting leads that have failed. The condition is that of the index `deliveries_to_retry`. */
async function countFailedLeads(trx: Transaction<Tables>, destinationId: string) {
  const failed = await trx
    .selectFrom('deliveries')
    .select('destination_id')
    .where('destination_id', '=', destinationId)
    .where(sql<boolean>`state = 'pending' and error is not null`)
    .limit(opaque(MAX_FAILED_LEADS))
    .execute();
  return failed.length;
}

/** Makes a destination's deferred leads due at once. */
export const endDeferrals = (trx: Transaction<Tables>, destinationId: string) =>
  trx
    .updateTable('deliveries')
    .set({ due_at: DUE_AFTER_THE_OTHERS })
    .where('destination_id', '=', destinationId)
    .where('state', '=', 'pending')
    .where('due_at', '>', DUE_AFTER_THE_OTHERS)
    .execute();

/** When the first waiting lead of the outer query's destination is due. It reads one entry of the index. */
export const firstDueAt = sql<number | string | null>`(
  select due_at from deliveries
  where destination_id = destinations.id and state = 'pending'
  order by due_at limit 1
)`;

/** What the worker is to send next, across all owners. */
export function queueStore({ db }: Database) {
  /** The ids of the destinations that have work due and are not leased. */
  async function due(): Promise<string[]> {
    const now = Date.now();
    const rows = await orStoreError(
      db
        .selectFrom('destinations')
        .select('id')
        .where('lease_until', '<=', now)
        .where('throttled_until', '<=', now)
        .where((eb) =>
          eb.or([
            eb('upkeep_at', '<=', now).and(sql<boolean>`coalesce(paused_by, '') <> 'gone'`),
            eb.and([maySend, eb('due_at', '<=', now), eb(firstDueAt, '<=', now)]),
          ]),
        )
        .execute(),
    );
    return rows.map(({ id }) => id);
  }

  /** Queues one more group of earlier leads for each destination that wants them. True if more are left. */
  async function queueEarlier(): Promise<boolean> {
    const backfilling = await orStoreError(
      db.selectFrom('destinations').select('id').where('earlier_from', 'is not', null).execute(),
    );
    let hasMore = false;
    for (const { id } of backfilling)
      if (await transact(db, (trx) => enqueueEarlierLeads(trx, id))) hasMore = true;
    return hasMore;
  }

  /**
   * Returns the next leads to send, after marking them on disk as attempted. The oldest go first, unless the
   * destination is far behind. Deferred leads come after all others.
   */
  const beginRound = (
    lease: Lease,
    { leaseMs, concurrency, sizeFor, mayReorder, longestBacklog }: RoundOptions,
  ) =>
    transact(db, async (trx): Promise<Round | undefined> => {
      const now = Date.now();
      const waiting = trx
        .selectFrom('deliveries')
        .selectAll()
        .where('destination_id', '=', lease.destinationId)
        .where('state', '=', 'pending');
      const oldestFirst = waiting.where('due_at', '<=', now).orderBy('due_at').orderBy('arrival');
      const first = await oldestFirst.limit(1).executeTakeFirst();
      if (!first) return;

      const destination = await updateLeased(trx, lease)
        .set({ lease_until: now + leaseMs })
        .where(maySend)
        .where('due_at', '<=', now)
        .where('throttled_until', '<=', now)
        .returningAll()
        .executeTakeFirst();
      if (!destination) return;

      // Bad leads often come in a run, so after a failure the lead that is furthest from it has the best chance.
      const isUntried = first.error === null;
      const isLookingForGood = mayReorder && destination.failures > 0 && isUntried;
      const newestFirst = waiting.where('due_at', '=', 0).orderBy('arrival', 'desc');
      const isBehind =
        longestBacklog && (await newestFirst.limit(1).offset(opaque(longestBacklog)).executeTakeFirst());
      const inTurn = isLookingForGood || isBehind ? newestFirst : oldestFirst;
      const failedLeads = isLookingForGood ? await countFailedLeads(trx, lease.destinationId) : undefined;
      const size = sizeFor(first.strikes);
      const deliveries = await inTurn.limit(opaque(size * concurrency)).execute();
      const ids = deliveries.map(({ lead_id }) => lead_id);
      await updateDeliveries(trx, lease, ids)
        .set({ maybe_sent: 1, attempts: sql`attempts + 1`, attempted_at: new Date(now).toISOString() })
        .execute();

      const rows = await trx.selectFrom('leads').select(LEAD_COLUMNS).where('id', 'in', ids).execute();
      const leads = new Map(rows.map((row) => [row.id, toLead(row)]));
      const queued = deliveries.flatMap((delivery) => {
        const lead = leads.get(delivery.lead_id);
        return lead ? { lead, outcomeUnknown: delivery.maybe_sent === 1, strikes: delivery.strikes } : [];
      });
      const batches: QueuedDelivery[][] = [];
      while (queued.length > 0) batches.push(queued.splice(0, size));
      return { destination: { ...toDestination(destination), failedLeads }, batches };
    });

  /**
   * Operators often restart after fixing a setting, so retry every destination at once, and resume those of
   * `resumedTypes` that an error had paused. A wait that a service asked for ends by `latest`.
   */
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
      for (const { id } of await trx.selectFrom('destinations').select('id').execute())
        await endDeferrals(trx, id);
    });

  return { due, queueEarlier, beginRound, restart };
}
