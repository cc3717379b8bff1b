/** A team's own marks. They are kept on the marked leads, so erasing a lead also forgets its mark. */
import { sql, type Transaction } from 'kysely';
import { transact } from '../../db/database';
import type { Scope } from '../../db/scope';
import type { Tables } from '../../db/tables';
import { cancelDeliveries, enqueueReleased } from '../delivery/enqueue';

/** The `held_for` of a marked lead. */
export const MARKED = JSON.stringify(['It was marked as spam.']);

/** The 1 is a literal, because the partial index is not used for a bound parameter. */
const blocksSender = sql<boolean>`blocks_sender = 1`;

export interface Sender {
  partner: string | null;
  address: string;
}

export const senderKey = ({ partner, address }: Sender) => `${partner ?? ''} ${address}`;

/** The `senderKey` of each owner's mark on one of these addresses. */
export async function markedSenders(trx: Transaction<Tables>, addresses: string[]) {
  const marks = trx.selectFrom('leads').select(['partner', 'address']).distinct().where(blocksSender);
  return new Set((await marks.where('address', 'in', addresses).execute()).map(senderKey));
}

/** Marks and releases the leads in a scope. Both resolve with the number of leads that changed. */
export function markStore({ database: { db }, leads: visible }: Scope) {
  async function read(trx: Transaction<Tables>, ids: string[]) {
    const query = visible
      .select(['id', 'partner', 'address', 'held', 'blocks_sender'])
      .where('id', 'in', ids);
    return (await trx.executeQuery(query)).rows;
  }

  const mark = (givenIds: string[]) =>
    transact(db, async (trx) => {
      const ids = (await read(trx, givenIds)).filter((lead) => !lead.blocks_sender).map(({ id }) => id);
      if (ids.length === 0) return 0;
      await trx
        .updateTable('leads')
        .set({ held: 1, held_for: MARKED, blocks_sender: 1, edited: 1 })
        .where('id', 'in', ids)
        .execute();
      await cancelDeliveries(trx, ids);
      return ids.length;
    });

  /** Their senders are no longer blocked, although other leads from them stay held. */
  const release = (givenIds: string[]) =>
    transact(db, async (trx) => {
      const held = (await read(trx, givenIds)).filter((lead) => lead.held);
      const ids = held.map(({ id }) => id);
      if (ids.length === 0) return 0;
      await trx.updateTable('leads').set({ held: 0, held_for: null }).where('id', 'in', ids).execute();
      const addresses = held.map(({ address }) => address);
      await trx
        .updateTable('leads')
        .set({ blocks_sender: 0 })
        .where(blocksSender)
        .where('address', 'in', addresses)
        .where(sql`coalesce(partner, '') || ' ' || address`, 'in', held.map(senderKey))
        .execute();
      await enqueueReleased(trx, ids);
      return ids.length;
    });

  return { mark, release };
}
