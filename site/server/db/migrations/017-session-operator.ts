import type { Kysely } from 'kysely';

/** Lets a server delete the sessions that were opened under another operator's token. */
export async function up({ schema }: Kysely<unknown>) {
  await schema.alterTable('sessions').addColumn('operator_hash', 'text').execute();
}
