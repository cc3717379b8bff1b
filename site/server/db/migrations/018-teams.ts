import { sql, type Kysely } from 'kysely';
import { isSqlite } from '../database';
import type { Tables } from '../tables';

export async function up(db: Kysely<Tables>) {
  const leads = db.schema.alterTable('leads');
  const texts = [
    'partner_note',
    'answered',
    'handed_over_at',
    'change_id',
    'earlier_status',
    'earlier_answered',
  ];
  for (const name of texts) await leads.addColumn(name, 'text').execute();
  // Nothing recorded who wrote a note, and the partner could read it already.
  await sql`update leads set partner_note = note, note = null where partner is not null and note is not null`.execute(
    db,
  );

  for (const name of ['assignee', 'partner_assignee']) {
    await leads
      .addColumn(name, 'text', (column) => column.references('access_keys.id').onDelete('set null'))
      .execute();
    await db.schema
      .createIndex(`leads_by_${name}`)
      .on('leads')
      .columns([name, 'arrival', 'id'])
      .where(sql.ref(name), 'is not', null)
      .execute();
  }
  // Without figures for the new columns, PostgreSQL would choose slow plans.
  if (!isSqlite(db)) await sql`analyze leads`.execute(db);
}
