import { sql, type Kysely } from 'kysely';

export async function up(db: Kysely<unknown>) {
  const { schema } = db;
  await schema.alterTable('leads').addColumn('held_for', 'text').execute();
  // Until now, only the honeypot held a lead.
  const reasons = JSON.stringify(['It filled in a field that people cannot see.']);
  await sql`update leads set held_for = ${reasons} where held = 1`.execute(db);

  await schema
    .alterTable('leads')
    .addColumn('blocks_sender', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();
  await schema
    .createIndex('blocked_senders')
    .on('leads')
    .columns(['address', 'partner'])
    .where(sql<boolean>`blocks_sender = 1`)
    .execute();

  await schema
    .createTable('blocklists')
    .addColumn('owner', 'text', (column) => column.primaryKey().notNull())
    .addColumn('version', 'text', (column) => column.notNull())
    .addColumn('entries', 'text', (column) => column.notNull())
    .execute();

  await schema
    .createTable('held_notice')
    .addColumn('id', 'integer', (column) => column.primaryKey())
    .addColumn('due_at', 'bigint', (column) => column.notNull())
    .addColumn('told_until', 'bigint', (column) => column.notNull())
    .execute();
}
