import { randomUUID } from 'node:crypto';
import { countOf, orStoreError, transact } from '../../db/database';
import { derivedColumns } from '../../db/lead-row';
import { teamColumns, type Scope } from '../../db/scope';
import { erasureStore } from '../privacy/erasure-store';
import type { NewLead } from './repeats';

const MAX_LISTED = 100;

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

    /** It also finishes an interrupted import of this file, whose leads it has `skipped`. */
    const finish = (skipped: number) =>
      transact(db, (trx) =>
        trx
          .updateTable('imports')
          .set({ state: 'finished' })
          .where('state', '=', 'unfinished')
          .where('owner', owner ? '=' : 'is', owner)
          .where('file_name', '=', fileName)
          .where((row) => row.or([row('id', '=', id), row('added', '<=', skipped)]))
          .execute(),
      );
    return { id, add, finish };
  }

  async function list() {
    const query = scope.imports.selectAll().where('added', '>', 0).orderBy('started_at', 'desc');
    const rows = await orStoreError(query.limit(MAX_LISTED).execute());
    return rows.map(({ id, owner, file_name: fileName, started_at: startedAt, state, added, kept }) => {
      return { id, partner: owner, fileName, startedAt, state, added, kept };
    });
  }

  /** Keeps the leads that someone has worked on. Resolves with undefined if there is no such import. */
  async function undo(id: string) {
    const found = await orStoreError(scope.imports.select('id').where('id', '=', id).executeTakeFirst());
    if (!found) return undefined;
    const added = db.selectFrom('leads').where('import_id', '=', id);
    const updated = await erasureStore(scope).eraseAll(added.where('edited', '=', 0));
    const kept = await countOf(added);
    await transact(db, (trx) =>
      trx.updateTable('imports').set({ state: 'undone', kept }).where('id', '=', id).execute(),
    );
    return { updated, kept };
  }

  return { start, list, undo };
}
