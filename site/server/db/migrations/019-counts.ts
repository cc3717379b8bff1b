import type { ColumnDefinitionBuilder, Kysely } from 'kysely';

const required = (column: ColumnDefinitionBuilder) => column.notNull();

export async function up({ schema }: Kysely<unknown>) {
  await schema
    .createTable('counts')
    .addColumn('day', 'integer', required)
    .addColumn('owner', 'text', required)
    .addColumn('hash', 'text', required)
    .addColumn('form_type', 'text', required)
    .addColumn('form_id', 'text', required)
    .addColumn('site', 'text', required)
    .addColumn('page', 'text', required)
    .addColumn('campaign', 'text', required)
    .addColumn('elsewhere', 'integer', required)
    .addColumn('views', 'integer', required)
    .addColumn('starts', 'integer', required)
    .addPrimaryKeyConstraint('counts_key', ['day', 'owner', 'hash'])
    .execute();
}
