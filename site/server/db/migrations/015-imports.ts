import { sql, type ColumnDefinitionBuilder, type Kysely } from 'kysely';

const required = (column: ColumnDefinitionBuilder) => column.notNull();
const zeroAtFirst = (column: ColumnDefinitionBuilder) => column.notNull().defaultTo(0);

export async function up({ schema }: Kysely<unknown>) {
  await schema
    .createTable('imports')
    .addColumn('id', 'text', (column) => column.primaryKey().notNull())
    .addColumn('owner', 'text')
    .addColumn('file_name', 'text', required)
    .addColumn('started_at', 'text', required)
    .addColumn('state', 'text', required)
    .addColumn('added', 'integer', zeroAtFirst)
    .addColumn('kept', 'integer', zeroAtFirst)
    .execute();

  await schema.alterTable('leads').addColumn('import_id', 'text').execute();
  await schema.alterTable('leads').addColumn('written_time', 'text').execute();
  await schema.alterTable('leads').addColumn('edited', 'integer', zeroAtFirst).execute();
  await schema
    .createIndex('leads_by_import')
    .on('leads')
    .column('import_id')
    .where(sql<boolean>`import_id is not null`)
    .execute();
}
