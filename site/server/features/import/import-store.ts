import { randomUUID } from 'node:crypto';
import type { ExpressionBuilder } from 'kysely';
import { countOf, orStoreError, transact } from '../../db/database';
import { derivedColumns } from '../../db/lead-row';
import { teamColumns, type Scope } from '../../db/scope';
import type { Tables } from '../../db/tables';
import { erasureStore } from '../privacy/erasure-store';
import type { NewLead } from './repeats';

const MAX_LISTED = 100;

/** Whether someone has worked on a lead since `owner` imported it. Undo keeps such a lead. */
const isWorkedOn = (lead: ExpressionBuilder<Tables, 'leads'>, owner: string | null) =>
  lead.or([
    lead('edited', '=', 1),
    lead('status', '!=', 'closed'),
    lead('held', '=', 1),
    lead(lead.fn.coalesce('partner', lead.val('')), '!=', owner ?? ''),
  ]);

function toRow(lead: NewLead, owner: string | null, importId: string) {
  const values = {
    form_type: lead.formType,
    partner: owner,
    fields: JSON.stringify(lead.fields),
    context: JSON.stringify(lead.context),
    answers: JSON.stringify(lead.answers),
  };
  return {
    id: lead.id,
    arrival: lead.time * 1000,
    received_at: new Date(lead.time).toISOString(),
    kind: lead.kind,
    ...values,
    ...derivedColumns(values),
    fingerprint: '',
    status: 'closed' as const,
    [teamColumns(owner).note]: lead.note ?? null,
    imported: 1,
    import_id: importId,
    written_time: JSON.stringify(lead.written),
  };
}

export function importStore(scope: Scope) {
  const { db } = scope.database;

  const change = (id: string, values: Pick<Tables['imports'], 'state'> & { kept?: number }) =>
    transact(db, (trx) => trx.updateTable('imports').set(values).where('id', '=', id).execute());

  /** `owner` is a partner's id, or null for the operator. */
  async function start(owner: string | null, fileName: string) {
    const id = randomUUID();
    const record = { id, owner, file_name: fileName, started_at: new Date().toISOString() };
    await transact(db, (trx) =>
      trx
        .insertInto('imports')
        .values({ ...record, state: 'unfinished' })
        .execute(),
    );

    /** Resolves with the leads that were added. Another server may have just stored some. */
    function add(leads: NewLead[]) {
      const rows = leads.map((lead) => toRow(lead, owner, id));
      return transact(db, async (trx) => {
        const insert = trx.insertInto('leads').values(rows);
        const added = await insert
          .onConflict((conflict) => conflict.column('id').doNothing())
          .returning('id')
          .execute();
        await trx
          .updateTable('imports')
          .set((row) => ({ added: row('added', '+', added.length) }))
          .where('id', '=', id)
          .execute();
        const ids = new Set(added.map((lead) => lead.id));
        return leads.filter((lead) => ids.has(lead.id));
      });
    }
    return { id, add, finish: () => change(id, { state: 'finished' }) };
  }

  async function list() {
    const query = scope.imports.selectAll().where('added', '>', 0).orderBy('started_at', 'desc');
    const rows = await orStoreError(query.limit(MAX_LISTED).execute());
    return rows.map(({ id, owner, file_name: fileName, started_at: startedAt, state, added, kept }) => {
      return { id, partner: owner, fileName, startedAt, state, added, kept };
    });
  }

  /** Resolves with undefined if there is no such import. */
  async function undo(id: string) {
    const found = await orStoreError(scope.imports.select('owner').where('id', '=', id).executeTakeFirst());
    if (!found) return undefined;
    const added = db.selectFrom('leads').where('import_id', '=', id);
    const untouched = added.where((lead) => lead.not(isWorkedOn(lead, found.owner)));
    const updated = await erasureStore(scope).eraseAll(untouched);
    const kept = await countOf(added);
    await change(id, { state: 'undone', kept });
    return { updated, kept };
  }

  return { start, list, undo };
}
