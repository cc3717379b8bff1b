import type { ColumnDefinitionBuilder, Kysely } from 'kysely';

const required = (column: ColumnDefinitionBuilder) => column.notNull();

export async function up({ schema }: Kysely<unknown>) {
  await schema
    .createTable('forms')
    .addColumn('id', 'text', required)
    .addColumn('version', 'integer', required)
    .addColumn('owner', 'text')
    .addColumn('name', 'text', required)
    .addColumn('element', 'text', required)
    .addColumn('layout', 'text', required)
    .addColumn('settings', 'text', required)
    .addColumn('created_at', 'text', required)
    .addColumn('saved_at', 'text', required)
    .addColumn('ended_at', 'text')
    .addPrimaryKeyConstraint('forms_key', ['id', 'version'])
    .execute();

  await schema
    .createTable('logos')
    .addColumn('partner', 'text', (column) => column.primaryKey().notNull())
    .addColumn('type', 'text', required)
    .addColumn('hash', 'text', required)
    .addColumn('content', 'bytea', required)
    .execute();

  await schema.alterTable('leads').addColumn('form_id', 'text').execute();
  await schema.alterTable('leads').addColumn('labels', 'text').execute();
}
