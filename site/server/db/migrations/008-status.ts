import { sql, type Kysely } from 'kysely';
import { isSqlite } from '../database';
import { derivedColumns } from '../lead-row';
import type { Tables } from '../tables';

const FILLED_AT_ONCE = 200;

async function fillDerivedColumns(db: Kysely<Tables>) {
  const inOrder = db.selectFrom('leads').selectAll().orderBy('arrival').orderBy('id').limit(FILLED_AT_ONCE);
  for (let rows = await inOrder.execute(); rows.length > 0;) {
    const values = rows.map((row) => {
      const { search_text, campaign, sources } = derivedColumns({ ...row, answers: row.answers || '{}' });
      return sql`(${row.id}, ${search_text}, ${campaign}, ${sources})`;
    });
    await sql`
      with filled (id, search_text, campaign, sources) as (values ${sql.join(values)})
      update leads set search_text = filled.search_text, campaign = filled.campaign, sources = filled.sources
      from filled where leads.id = filled.id`.execute(db);
    const last = rows.at(-1);
    rows = await inOrder.where(sql<boolean>`(arrival, id) > (${last?.arrival}, ${last?.id})`).execute();
  }
}

export async function up(db: Kysely<Tables>) {
  const leads = db.schema.alterTable('leads');
  await leads.addColumn('status', 'text', (column) => column.notNull().defaultTo('new')).execute();
  await leads.addColumn('note', 'text').execute();
  await leads.addColumn('campaign', 'text').execute();
  await leads.addColumn('sources', 'text', (column) => column.notNull().defaultTo('[]')).execute();
  await fillDerivedColumns(db);

  const index = (name: string) => db.schema.createIndex(name).on('leads');
  // With these columns in an index, SQLite counts without reading the leads themselves. PostgreSQL would refuse a
  // lead whose entry is over 2,704 bytes, so it goes without.
  const counted = isSqlite(db) ? ['held', 'kind', 'partner', 'form_type', 'campaign', 'sources'] : [];
  await index('leads_by_status')
    .columns(['status', 'arrival', 'id', ...counted])
    .execute();
  await index('leads_before_status')
    .columns(['status', 'held', 'arrival'])
    .where(sql.ref('answers'), 'is', null)
    .execute();
  if (isSqlite(db)) {
    await index('leads_for_stats')
      .columns(['arrival', 'id', 'status', ...counted])
      .execute();
  } else {
    // Without figures for the new columns, PostgreSQL would choose slow plans.
    await sql`analyze leads`.execute(db);
  }
}
