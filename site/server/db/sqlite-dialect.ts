import { setTimeout as sleep } from 'node:timers/promises';
import {
  SqliteAdapter,
  SqliteDialect,
  SqliteDriver,
  type DatabaseConnection,
  type SqliteDatabase,
  type SqliteStatement,
} from 'kysely';
import type Libsql from 'libsql';

const LOCK_RETRY_MS = 20;
const LOCK_WAIT_MS = 2000;
const CACHED_STATEMENTS = 200;

/** Throws if the database must not be written to. It is called before and after every write. */
type WriteCheck = () => void;

export const isLocked = (error: unknown) =>
  Boolean((error as { code?: string }).code?.startsWith('SQLITE_BUSY'));

/** Waits for another process's lock without blocking, because SQLite's own wait would stall every request. */
export async function execWhenUnlocked(database: Libsql.Database, statements: string) {
  for (const deadline = performance.now() + LOCK_WAIT_MS; ; await sleep(LOCK_RETRY_MS)) {
    try {
      database.exec(statements);
      return;
    } catch (error) {
      if (!isLocked(error) || performance.now() > deadline) throw error;
    }
  }
}

/** libsql aborts the process when a boolean is bound, and cuts text at a NUL. */
function toBindable(value: unknown) {
  if (typeof value === 'boolean') return Number(value);
  if (typeof value === 'string' && value.includes('\0'))
    throw new TypeError('Text with a NUL cannot be stored.');
  return value ?? null;
}

/** libsql returns a blob as an `ArrayBuffer`, where other drivers return a `Buffer`. */
function withBuffers(row: unknown) {
  const columns = row as Record<string, unknown>;
  for (const name in columns) {
    if (columns[name] instanceof ArrayBuffer) columns[name] = Buffer.from(columns[name]);
  }
  return columns;
}

function guardedStatement(database: Libsql.Database, sql: string, checkWrite: WriteCheck): SqliteStatement {
  const statement = database.prepare(sql);
  const changesRows = /^(insert|update|delete)\b/i.test(sql);
  // A write that meets a lock stays "in progress" in libsql, and every later commit then fails.
  // Inside a transaction the lock is already held.
  const locked = <T>(execute: () => T): T => {
    if (!changesRows || database.inTransaction) return execute();
    checkWrite();
    const result = database.transaction(execute).immediate();
    checkWrite();
    return result;
  };
  const all = (values: readonly unknown[]) =>
    locked(() => statement.all(values.map(toBindable))).map(withBuffers);
  return {
    reader: statement.reader,
    all,
    iterate: (values) => all(values).values(),
    run: (values) => locked(() => statement.run(values.map(toBindable))),
  };
}

function guardedDatabase(database: Libsql.Database, checkWrite: WriteCheck): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>();
  return {
    prepare(sql) {
      const statement = statements.get(sql) ?? guardedStatement(database, sql, checkWrite);
      if (statements.size >= CACHED_STATEMENTS) statements.clear();
      statements.set(sql, statement);
      return statement;
    },
    close() {
      statements.clear();
      database.close();
    },
  };
}

class LibsqlDriver extends SqliteDriver {
  constructor(
    private readonly database: Libsql.Database,
    private readonly checkWrite: WriteCheck,
  ) {
    super({ database: guardedDatabase(database, checkWrite) });
  }

  override async beginTransaction() {
    this.checkWrite();
    await execWhenUnlocked(this.database, 'begin immediate');
  }

  /** Checks again, because a lead that went into a file deleted meanwhile must not be acknowledged. */
  override async commitTransaction(connection: DatabaseConnection) {
    await super.commitTransaction(connection);
    this.checkWrite();
  }

  /** On a full disk SQLite has rolled back by itself, and a second rollback would hide the cause. */
  override async rollbackTransaction(connection: DatabaseConnection) {
    if (this.database.inTransaction) await super.rollbackTransaction(connection);
  }
}

class LibsqlAdapter extends SqliteAdapter {
  /** Runs migrations in a transaction, so that a crash cannot leave half of one. */
  override get supportsTransactionalDdl() {
    return true;
  }
}

/** Kysely's SQLite dialect, with everything that is peculiar to libsql. */
export class LibsqlDialect extends SqliteDialect {
  constructor(
    private readonly database: Libsql.Database,
    private readonly checkWrite: WriteCheck,
  ) {
    super({ database: guardedDatabase(database, checkWrite) });
  }

  override createDriver() {
    return new LibsqlDriver(this.database, this.checkWrite);
  }

  override createAdapter() {
    return new LibsqlAdapter();
  }
}
