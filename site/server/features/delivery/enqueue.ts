/** Decides which leads go to which destination. New and earlier leads share one query, so the rules agree. */
import { sql, type Transaction } from 'kysely';
import type { Kind } from '../../../../widgets/shared/lead/fields';
import type { Tables } from '../../db/tables';
import { opaque } from './query-hints';

/**
 * A lead goes to its owner's destinations, and to the operator's that take all partners' leads, if it matches their
 * filters. A held or imported lead goes nowhere.
 */
const matches = (trx: Transaction<Tables>) =>
  trx
    .selectFrom(['destinations', 'leads'])
    .where(
      sql<boolean>`(destinations.all_partners = 1 or coalesce(destinations.owner, '') = coalesce(leads.partner, ''))`,
    )
    .where(sql<boolean>`(destinations.kinds is null or destinations.kinds like '%"' || leads.kind || '"%')`)
    .where(sql<boolean>`(destinations.form_type is null or destinations.form_type = leads.form_type)`)
    .where('leads.held', '=', 0)
    .where('leads.imported', '=', 0)
    .select(['leads.id as lead_id', 'destinations.id as destination_id', 'leads.arrival']);

export const encodeKinds = (kinds?: Kind[] | null) => (kinds ? JSON.stringify(kinds) : null);

/** With `owner`, only for that partner's destinations. */
export async function enqueueLeads(trx: Transaction<Tables>, leadIds: string[], owner?: string) {
  if (leadIds.length === 0) return;
  const matched = matches(trx).where('leads.id', 'in', leadIds);
  await trx
    .insertInto('deliveries')
    .columns(['lead_id', 'destination_id', 'arrival'])
    .expression(owner ? matched.where('destinations.owner', '=', owner) : matched)
    // A released lead may have been sent before it was marked as spam.
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

const CANCELLED = 'The lead was marked as spam.';

/** The rows stay, so that an attempt which is under way can still be recorded as delivered. */
export const cancelDeliveries = (trx: Transaction<Tables>, leadIds: string[]) =>
  trx
    .updateTable('deliveries')
    .set({ state: 'skipped', error: CANCELLED })
    .where('lead_id', 'in', leadIds)
    .where('state', 'not in', ['delivered', 'skipped'])
    .execute();

/** Queues leads that are no longer held, for each destination that does not have them yet. */
export async function enqueueReleased(trx: Transaction<Tables>, leadIds: string[]) {
  await trx
    .updateTable('deliveries')
    .set({ state: 'pending', error: null, due_at: 0, strikes: 0 })
    .where('lead_id', 'in', leadIds)
    .where('error', '=', CANCELLED)
    .execute();
  await enqueueLeads(trx, leadIds);
}

export const EARLIER_LEADS_AT_ONCE = 1000;
/** New leads wait while a step is written, which at this size can take a few hundred milliseconds. */
const MOST_AT_ONCE = 5000;
const STEPS = 40;

/** Ids are random, so each step rewrites much of the deliveries' key. A larger store therefore takes larger steps. */
async function stepSize(trx: Transaction<Tables>) {
  const counted = trx
    .selectFrom('leads')
    .select('arrival')
    .limit(MOST_AT_ONCE * STEPS);
  const { count } = await trx
    .selectFrom(counted.as('counted'))
    .select(sql`count(*)`.as('count'))
    .executeTakeFirstOrThrow();
  return Math.max(EARLIER_LEADS_AT_ONCE, Math.ceil(Number(count) / STEPS));
}

/**
 * Queues the next group of earlier leads, oldest first, and saves the position so that a crash skips none. They
 * are marked as maybe sent, because a removed destination may have put them in the same sheet. Resolves with
 * false when all are queued.
 */
export async function enqueueEarlierLeads(trx: Transaction<Tables>, destinationId: string): Promise<boolean> {
  const destination = await trx
    .selectFrom('destinations')
    .select('earlier_from')
    .where('id', '=', destinationId)
    .where('earlier_from', 'is not', null)
    .executeTakeFirst();
  if (!destination) return false;

  const from = Number(destination.earlier_from);
  const next = await trx
    .selectFrom('leads')
    .select('arrival')
    .where('arrival', '>', from)
    .orderBy('arrival')
    .limit(1)
    .offset(opaque(await stepSize(trx)))
    .executeTakeFirst();
  const until = next ? Number(next.arrival) : null;

  await trx
    .insertInto('deliveries')
    .columns(['lead_id', 'destination_id', 'arrival', 'maybe_sent'])
    .expression(
      matches(trx)
        .select(sql.lit(1).as('maybe_sent'))
        .where('destinations.id', '=', destinationId)
        .where('leads.arrival', '>=', from)
        .where('leads.arrival', '<', until ?? Number.MAX_SAFE_INTEGER),
    )
    // Leads that arrived after the destination was added are queued already.
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  await trx
    .updateTable('destinations')
    .set({ earlier_from: until })
    .where('id', '=', destinationId)
    .execute();
  return until !== null;
}
