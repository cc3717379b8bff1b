import { sql, type Transaction } from 'kysely';
import { orStoreError, transact, yieldToWriters } from '../../db/database';
import type { Scope } from '../../db/scope';
import type { LeadStatus, Tables } from '../../db/tables';
import type { Precondition } from '../../http/if-match';
import { matching, type LeadFilter } from './lead-filter';
import type { Answered } from './lead-store';

const CLOSED_AT_ONCE = 500;

type Owner = Pick<LeadFilter, 'partner'>;

/** A value that is undefined stays as it is. */
interface TeamWork {
  status?: LeadStatus;
  note?: string | null;
  assignee?: string | null;
}

/** What a lead's `ETag` is made from. It has nothing of another team's, and never matches another team's tag. */
export const versionOf = ({ team }: Scope, { status, note, assignee }: TeamWork) => [
  team.partner,
  status,
  note || '',
  assignee ?? '',
];

/** Changes the status of the leads in a scope, and the team's note and assignee. */
export function statusStore(scope: Scope) {
  const {
    database: { db },
    leads: visible,
    team,
  } = scope;

  function statusColumns(status: LeadStatus, changeId: string | null) {
    const answered: Answered = {
      partner: team.partner,
      keyName: team.key?.name,
      at: new Date().toISOString(),
    };
    return {
      status,
      // A lead that is answered already keeps its name and time, or its lack of them.
      answered: {
        new: null,
        answered: sql<string>`case when status = 'answered' then answered else coalesce(answered, ${JSON.stringify(answered)}) end`,
        closed: undefined,
      }[status],
      change_id: changeId,
      earlier_status: sql<LeadStatus>`status`,
      earlier_answered: sql<string>`answered`,
    };
  }

  /** Resolves with the number of leads. */
  async function update(
    trx: Transaction<Tables>,
    leads: typeof visible,
    { status, note, assignee }: TeamWork,
    changeId?: string,
  ) {
    const { numUpdatedRows } = await trx
      .updateTable('leads')
      .set({
        ...(status && statusColumns(status, changeId ?? null)),
        [team.columns.note]: note,
        [team.columns.assignee]: assignee,
        edited: 1,
      })
      .where('id', 'in', leads.select('id'))
      .executeTakeFirstOrThrow();
    return Number(numUpdatedRows);
  }

  /** Resolves with false, and changes nothing, unless the lead is there and its version meets the precondition. */
  const change = (id: string, values: TeamWork, precondition: Precondition) =>
    transact(db, async (trx) => {
      const lead = visible.where('id', '=', id);
      const { note, assignee } = team.columns;
      const {
        rows: [current],
      } = await trx.executeQuery(
        lead.select([
          'status',
          sql.ref<string | null>(note).as('note'),
          sql.ref<string | null>(assignee).as('assignee'),
        ]),
      );
      if (!current || !precondition(versionOf(scope, current))) return false;
      await update(trx, lead, values);
      return true;
    });

  /** With a `changeId`, it can be undone. With `was`, it leaves a lead that someone has given a third status. */
  function mark(
    ids: string[],
    { status, was, changeId }: { status: LeadStatus; was?: LeadStatus; changeId?: string },
  ) {
    const leads = visible.where('id', 'in', ids);
    const unchanged = was ? leads.where('status', 'in', [was, status]) : leads;
    return transact(db, (trx) => update(trx, unchanged, { status }, changeId));
  }

  /** Leaves each lead whose status has been set since. */
  async function undo(ids: string[], changeId: string) {
    const { numUpdatedRows } = await transact(db, (trx) =>
      trx
        .updateTable('leads')
        .set({ status: sql`earlier_status`, answered: sql`earlier_answered`, change_id: null })
        .where('id', 'in', visible.select('id').where('id', 'in', ids))
        .where('change_id', '=', changeId)
        .executeTakeFirstOrThrow(),
    );
    return Number(numUpdatedRows);
  }

  /** Closes in short steps, so that new leads are stored meanwhile. */
  async function closeBefore(time: number, { partner }: Owner) {
    const open = matching(scope, { partner, status: 'new', to: time }).orderBy('arrival');
    for (let closed = 0; ; await yieldToWriters()) {
      const updated = await transact(db, (trx) =>
        update(trx, open.limit(CLOSED_AT_ONCE), { status: 'closed' }),
      );
      closed += updated;
      if (updated < CLOSED_AT_ONCE) return closed;
    }
  }

  /** The 1 is a literal, because the partial index is not used for a bound parameter. */
  async function fromBeforeStatus({ partner }: Owner) {
    const { count, newest } = await orStoreError(
      matching(scope, { partner, status: 'new' })
        .where('before_status', '=', sql.lit(1))
        .select([sql`count(*)`.as('count'), sql`max(arrival)`.as('newest')])
        .executeTakeFirstOrThrow(),
    );
    const before = newest === null ? null : new Date(Math.floor(Number(newest) / 1000) + 1).toISOString();
    return { count: Number(count), before };
  }

  return { change, mark, undo, closeBefore, fromBeforeStatus };
}
