import { setTimeout as sleep } from 'node:timers/promises';
import { Kysely, sql } from 'kysely';
import { OperatorError } from '../config/operator-error';
import type { Database } from './database';
import { CURRENT_FORMAT, migrate, readFormat } from './migrate';
import { tlsAdvice } from './postgres-address';
import { GuardedPostgresDialect } from './postgres-dialect';
import type { Tables } from './tables';

/** A server that has just stopped may still be listed. */
const WAIT_FOR_OTHERS_MS = 3000;

/** Connects without query timeouts, for long work such as a migration or a backup. It does not migrate. */
export async function withPostgres<T>(url: string, work: (db: Kysely<Tables>) => Promise<T>): Promise<T> {
  let db: Kysely<Tables> | undefined;
  try {
    db = new Kysely<Tables>({ dialect: new GuardedPostgresDialect(url, { noTimeouts: true }) });
    return await work(db);
  } catch (error) {
    if (error instanceof OperatorError) throw error;
    // If the host has several addresses, the error's message is empty and the causes are in `errors`.
    const failure = OperatorError.because(
      'DATABASE_URL cannot be used',
      error instanceof AggregateError ? error.errors[0] : error,
    );
    failure.message += tlsAdvice(failure);
    throw failure;
  } finally {
    await db?.destroy();
  }
}

/**
 * A running server would deadlock with the migration, or misread the new format. It always has a connection, since
 * its outbox polls. Servers that are starting take another name, so that they do not wait for each other.
 */
async function requireNoOlderServer(db: Kysely<Tables>) {
  const { rows } = await sql<{ application_name: string }>`show application_name`.execute(db);
  await sql`set application_name = 'aura (starting)'`.execute(db);
  const servers = sql`select 1 from pg_stat_activity
    where datname = current_database() and application_name = ${rows[0]?.application_name}`;

  for (
    const deadline = performance.now() + WAIT_FOR_OTHERS_MS;
    performance.now() < deadline;
    await sleep(100)
  ) {
    const format = await readFormat(db);
    if (!format || format === CURRENT_FORMAT || (await servers.execute(db)).rows.length === 0) return;
  }
  throw new OperatorError(
    'The database must be upgraded, but a server of an older release is connected to it. Stop every such server, then start this one again. Nothing was changed.',
  );
}

async function prepare(db: Kysely<Tables>) {
  const { rows } = await sql<{ server_encoding: string }>`show server_encoding`.execute(db);
  // Any other encoding would reject some visitors' names later, so refuse it at the start.
  if (rows[0]?.server_encoding !== 'UTF8')
    throw new OperatorError(
      "DATABASE_URL names a database that is not UTF-8. Create one with ENCODING 'UTF8'.",
    );
  await requireNoOlderServer(db);
  await migrate(db);
}

export async function openPostgresDatabase(url: string): Promise<Database> {
  await withPostgres(url, prepare);
  const db = new Kysely<Tables>({ dialect: new GuardedPostgresDialect(url) });
  // There is nothing to scrub: erased rows stay in PostgreSQL's files until its vacuum reuses the space.
  return { db, scrub: async () => undefined, close: () => db.destroy() };
}
