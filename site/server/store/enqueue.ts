/** Which leads go to which destination. Both ways of filling the outbox are here, so that they agree. */
import { sql, type Transaction } from 'kysely';
import type { Kind } from '../../../widgets/leads/fields';
import type { Tables } from './tables';

/** A lead goes to its owner's destinations alone, and only to those whose limits it meets. A held one waits. */
const matches = (trx: Transaction<Tables>) =>
  trx
    .selectFrom(['destinations', 'leads'])
    .where(sql<boolean>`coalesce(destinations.owner, '') = coalesce(leads.partner, '')`)
    .where(sql<boolean>`(destinations.kinds is null or destinations.kinds like '%"' || leads.kind || '"%')`)
    .where(sql<boolean>`(destinations.form_type is null or destinations.form_type = leads.form_type)`)
    .where('leads.held', '=', 0)
    .select(['leads.id as lead_id', 'destinations.id as destination_id', 'leads.arrival']);

export const encodeKinds = (kinds?: Kind[] | null) => (kinds ? JSON.stringify(kinds) : null);

export async function enqueueLeads(trx: Transaction<Tables>, leadIds: string[]) {
  if (leadIds.length === 0) return;
  await trx
    .insertInto('deliveries')
    .columns(['lead_id', 'destination_id', 'arrival'])
    .expression(matches(trx).where('leads.id', 'in', leadIds))
    .execute();
}

/** They count as maybe sent: the sheet may have them from a destination that was removed. */
export async function enqueueEarlierLeads(trx: Transaction<Tables>, destinationId: string) {
  await trx
    .insertInto('deliveries')
    .columns(['lead_id', 'destination_id', 'arrival', 'maybe_sent'])
    .expression(matches(trx).select(sql.lit(1).as('maybe_sent')).where('destinations.id', '=', destinationId))
    .execute();
}
