import { sql } from 'kysely';
import { orStoreError, transact, yieldToWriters } from '../../db/database';
import type { Scope } from '../../db/scope';
import type { LeadStatus } from '../../db/tables';
import { matching, type LeadFilter } from './lead-filter';

const CLOSED_AT_ONCE = 500;

type Owner = Pick<LeadFilter, 'partner'>;

/** Changes the status and the note of the leads in a scope. */
export function statusStore({ database: { db }, leads: visible }: Scope) {
  /** Resolves with the number of leads. A value that is undefined stays as it is. */
  async function update(leads: typeof visible, values: { status?: LeadStatus; note?: string | null }) {
    const { numUpdatedRows } = await transact(db, (trx) =>
      trx
        .updateTable('leads')
        .set(({ ref }) => ({ status: values.status ?? ref('status'), note: values.note, edited: 1 }))
        .where('id', 'in', leads.select('id'))
        .executeTakeFirstOrThrow(),
    );
    return Number(numUpdatedRows);
  }

  const change = (ids: string[], values: Parameters<typeof update>[1]) =>
    update(visible.where('id', 'in', ids), values);

  /** Closes in short steps, so that new leads are stored meanwhile. */
  async function closeBefore(time: number, { partner }: Owner) {
    const open = matching(visible, { partner, status: 'new', to: time }).orderBy('arrival');
    for (let closed = 0; ; await yieldToWriters()) {
      const updated = await update(open.limit(CLOSED_AT_ONCE), { status: 'closed' });
      closed += updated;
      if (updated < CLOSED_AT_ONCE) return closed;
    }
  }

  /** The 1 is a literal, because the partial index is not used for a bound parameter. */
  async function fromBeforeStatus({ partner }: Owner) {
    const { count, newest } = await orStoreError(
      matching(visible, { partner, status: 'new' })
        .where('before_status', '=', sql.lit(1))
        .select([sql`count(*)`.as('count'), sql`max(arrival)`.as('newest')])
        .executeTakeFirstOrThrow(),
    );
    const before = newest === null ? null : new Date(Math.floor(Number(newest) / 1000) + 1).toISOString();
    return { count: Number(count), before };
  }

  return { change, closeBefore, fromBeforeStatus };
}
