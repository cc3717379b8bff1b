import { sql, type Transaction } from 'kysely';
import { transact, type Database } from '../../db/database';
import type { Tables } from '../../db/tables';
import { updateDeliveries, updateLeased, type Lease } from './leases';

/** What a failure does to a destination, and to the leads that were being sent. */
export interface DeliveryFailure {
  message: string;
  advice?: string;
  /** False if a lead caused the failure, and the destination itself works. */
  isFailing: boolean;
  pause?: 'fault' | 'gone';
  inDailyCheck?: boolean;
  dueAt?: number;
  throttledUntil?: number;
  leads?: { ids: string[]; strike: boolean; setAside?: boolean; dueAt?: number };
}

/** A 410 comes first, then any other pause, then the longest wait. */
const gravestFirst = (a: DeliveryFailure, b: DeliveryFailure) =>
  Number(b.pause === 'gone') - Number(a.pause === 'gone') ||
  Number(Boolean(b.pause)) - Number(Boolean(a.pause)) ||
  (b.throttledUntil ?? 0) - (a.throttledUntil ?? 0) ||
  (b.dueAt ?? 0) - (a.dueAt ?? 0);

/** Ends the back-off, and also the pause if what succeeded was a probe. */
const RECOVERED = { failures: 0, due_at: 0, paused_by: sql<null>`nullif(paused_by, 'fault')` };

/** Records the result of a batch, a test or a daily check. */
export function outcomeStore({ db }: Database) {
  /** Marks the destination as working again, unless a lead that failed is still waiting. */
  const endFailure = (trx: Transaction<Tables>, lease: Lease) =>
    updateLeased(trx, lease)
      .set({ failing_since: null })
      .where('failing_since', 'is not', null)
      // Written like the condition of the index `deliveries_to_retry`, so that both databases use it.
      .where(
        sql<boolean>`not exists (
          select 1 from deliveries
          where destination_id = ${lease.destinationId} and state = 'pending' and error is not null
        )`,
      )
      .execute();

  /** With no leads, it records a passed test. Delivered leads are recorded even if the lease was lost. */
  const recordSuccess = (lease: Lease, leadIds: string[]) =>
    transact(db, async (trx) => {
      const now = new Date().toISOString();
      if (leadIds.length > 0)
        await updateDeliveries(trx, lease, leadIds)
          .set({ state: 'delivered', delivered_at: now, error: null })
          .execute();
      await updateLeased(trx, lease)
        .set({ ...RECOVERED, last_success_at: now })
        .execute();
      await endFailure(trx, lease);
    });

  const recordSkip = (lease: Lease, leadIds: string[], reason: string) =>
    transact(db, async (trx) => {
      await updateDeliveries(trx, lease, leadIds).set({ state: 'skipped', error: reason }).execute();
    });

  /** The leads were held back to keep to the service's pace, which is neither an attempt nor a failure. */
  const recordWait = (lease: Lease, leadIds: string[], until: number) =>
    transact(db, async (trx) => {
      await updateLeased(trx, lease).set({ due_at: until }).execute();
      await updateDeliveries(trx, lease, leadIds)
        .set({ attempts: sql`attempts - 1` })
        .execute();
    });

  /** Calls that ran together count as one failure of the destination. Each lead keeps its own error. */
  async function recordFailures(lease: Lease, failures: DeliveryFailure[]) {
    const [gravest] = failures.toSorted(gravestFirst);
    if (!gravest) return;
    const { message, advice = null, inDailyCheck, pause } = gravest;
    await transact(db, async (trx) => {
      const at = new Date().toISOString();
      const { numUpdatedRows: hasLease } = await updateLeased(trx, lease)
        .set({
          last_error: JSON.stringify({ message, advice, at, inUpkeep: inDailyCheck }),
          due_at: gravest.dueAt,
          throttled_until: gravest.throttledUntil,
          ...(failures.some(({ isFailing }) => isFailing) && {
            failures: sql`failures + 1`,
            failing_since: sql`coalesce(failing_since, ${at})`,
          }),
          ...(pause && { paused_by: sql`coalesce(nullif(paused_by, 'fault'), ${pause})` }),
        })
        .executeTakeFirstOrThrow();
      if (!hasLease) return;
      for (const { message: error, leads } of failures) {
        if (!leads) continue;
        await updateDeliveries(trx, lease, leads.ids)
          .set({
            error,
            strikes: sql`strikes + ${Number(leads.strike)}`,
            state: leads.setAside ? 'failed' : undefined,
            due_at: leads.dueAt,
          })
          // The lead may have been marked as spam during the attempt.
          .where('state', '!=', 'skipped')
          .execute();
      }
    });
  }

  const recordDailyCheck = (lease: Lease, nextAt: number, endsFailure: boolean) =>
    transact(db, async (trx) => {
      await updateLeased(trx, lease)
        .set({ upkeep_at: nextAt, ...(endsFailure && RECOVERED) })
        .execute();
      if (endsFailure) await endFailure(trx, lease);
    });

  return { recordSuccess, recordSkip, recordWait, recordFailures, recordDailyCheck };
}
