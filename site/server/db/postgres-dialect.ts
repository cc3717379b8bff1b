import {
  CompiledQuery,
  PostgresDialect,
  PostgresDriver,
  type DatabaseConnection,
  type PostgresPool,
  type PostgresPoolClient,
  type TransactionSettings,
} from 'kysely';
import pg from 'pg';
import { NEWER_FORMAT, NEWER_MIGRATIONS } from './migrate';
import { connectionOptions } from './postgres-address';

/** The key of the advisory lock that every write transaction takes. It is "aura" in ASCII. */
export const WRITE_LOCK = 0x61757261;
const CONNECT_TIMEOUT_MS = 5000;
const LOCK_TIMEOUT_MS = 5000;
/** Enforced by the client, because the database cannot report a timeout over a dead connection. */
const QUERY_TIMEOUT_MS = 10_000;
/** A server that freezes or disconnects inside a transaction blocks the other servers for at most this long. */
const ABANDONED_AFTER_MS = 10_000;

const REQUIRE_KNOWN_FORMAT = `do $$ begin if exists (${NEWER_MIGRATIONS}) then raise sqlstate '${NEWER_FORMAT}'; end if; end $$`;

/** After any error a connection's state is unknown, so it is closed, which also rolls back. */
function closedOnError(client: pg.PoolClient): PostgresPoolClient {
  let failure: Error | undefined;
  const query = (text: string, values: unknown[]) =>
    failure
      ? Promise.reject(failure)
      : client.query(text, values).catch((error: Error) => Promise.reject((failure = error)));
  return { query: query as unknown as PostgresPoolClient['query'], release: () => client.release(failure) };
}

function guardedPool(url: string, noTimeouts: boolean): PostgresPool {
  const pool = new pg.Pool({
    application_name: 'aura',
    keepAlive: true,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    query_timeout: noTimeouts ? undefined : QUERY_TIMEOUT_MS,
    ...connectionOptions(url),
  });
  // Without a listener, a lost connection would crash the process. The query still rejects with the error.
  pool.on('error', () => undefined).on('connect', (client) => client.on('error', () => undefined));
  return { connect: async () => closedOnError(await pool.connect()), end: () => pool.end() };
}

/** Runs write transactions one at a time, as SQLite does. Leads are written in batches, so this costs little. */
class SerialWritesDriver extends PostgresDriver {
  constructor(
    pool: PostgresPool,
    private readonly noTimeouts: boolean,
  ) {
    super({ pool });
  }

  override async beginTransaction(connection: DatabaseConnection, settings: TransactionSettings) {
    if (settings.accessMode === 'read only') return super.beginTransaction(connection, settings);
    const statements = [
      'begin isolation level read committed',
      // Whatever the database's default, a commit returns only once it is on the disk.
      'set local synchronous_commit = on',
      `set local lock_timeout = ${this.noTimeouts ? 0 : LOCK_TIMEOUT_MS}`,
      `set local idle_in_transaction_session_timeout = ${this.noTimeouts ? 0 : ABANDONED_AFTER_MS}`,
      `select pg_advisory_xact_lock(${WRITE_LOCK})`,
      // Long work reads the format itself, and may have no tables yet.
      ...(this.noTimeouts ? [] : [REQUIRE_KNOWN_FORMAT]),
    ];
    await connection.executeQuery(CompiledQuery.raw(statements.join('; ')));
  }
}

/** Kysely's PostgreSQL dialect, made to survive a lost connection. `noTimeouts` lets queries take any time. */
export class GuardedPostgresDialect extends PostgresDialect {
  private readonly driver: SerialWritesDriver;

  constructor(url: string, { noTimeouts = false } = {}) {
    const pool = guardedPool(url, noTimeouts);
    super({ pool });
    this.driver = new SerialWritesDriver(pool, noTimeouts);
  }

  override createDriver() {
    return this.driver;
  }
}
