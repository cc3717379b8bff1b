import { setImmediate } from 'node:timers/promises';
import { sql, type Kysely, type Transaction } from 'kysely';
import type { Tables } from '../../db/tables';

type CopiedTable = Exclude<keyof Tables, 'sessions' | 'heartbeat'>;
type Row = Record<string, unknown>;

/** Each table's key, parents first. A table that is added to `Tables` does not compile until it is here. */
const KEYS: { [Table in CopiedTable]: (keyof Tables[Table])[] } = {
  partners: ['id'],
  logos: ['partner'],
  forms: ['id', 'version'],
  access_keys: ['id'],
  activity: ['position'],
  refusals: ['partner', 'origin', 'reason'],
  counts: ['day', 'owner', 'hash'],
  retention: ['id'],
  blocklists: ['owner'],
  held_notice: ['id'],
  imports: ['id'],
  leads: ['id'],
  resumes: ['lead_id'],
  destinations: ['id'],
  deliveries: ['lead_id', 'destination_id'],
  visitor_mails: ['lead_id'],
};

const rowsAtOnce = (table: string) => (table === 'resumes' || table === 'logos' ? 4 : 200);
const untyped = (db: Kysely<Tables>) => db as unknown as Kysely<Record<string, Row>>;

/**
 * Copies between SQLite or PostgreSQL databases of one format, in bounded memory. `from` must not change
 * meanwhile.
 */
export async function copyTables(from: Kysely<Tables>, to: Transaction<Tables>) {
  for (const [table, key] of Object.entries<string[]>(KEYS)) {
    const columns = sql.join(key.map((column) => sql.ref(column)));
    const inOrder = untyped(from).selectFrom(table).selectAll().orderBy(columns).limit(rowsAtOnce(table));
    for (let rows = await inOrder.execute(); rows.length > 0;) {
      await untyped(to).insertInto(table).values(rows).execute();
      // SQLite's calls are synchronous, so without this Ctrl+C would wait for the whole copy.
      await setImmediate();
      const last = sql.join(key.map((column) => rows.at(-1)?.[column]));
      rows = await inOrder.where(sql<boolean>`(${columns}) > (${last})`).execute();
    }
  }
}
