import { sql, type Kysely } from 'kysely';

/** Leads from before there were statuses were told by their null `answers`, which every reader had to allow for. */
export async function up(db: Kysely<unknown>) {
  await db.schema.dropIndex('leads_before_status').execute();
  await db.schema
    .alterTable('leads')
    .addColumn('before_status', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();
  await sql`update leads set before_status = 1, answers = '{}' where answers is null`.execute(db);
  await db.schema
    .createIndex('leads_before_status')
    .on('leads')
    .columns(['status', 'held', 'arrival'])
    .where(sql<boolean>`before_status = 1`)
    .execute();
}
