import { closeSync, openSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Kysely, sql } from 'kysely';
import Libsql from 'libsql';
import { OperatorError } from '../config/operator-error';
import { folderInUse } from './data-folder';
import type { Database } from './database';
import { execWhenUnlocked, isLocked, LibsqlDialect } from './sqlite-dialect';
import { FILES_REPLACED, guardFiles } from './sqlite-files';
import { CURRENT_FORMAT, migrate, NEWER_MIGRATIONS, readFormat, refuseNewerFormat } from './migrate';
import type { Tables } from './tables';

export const databaseFile = (dataDir: string) => join(dataDir, 'aura.db');

/** How long opening waits for another process, such as a backup. */
const OPEN_WAIT_MS = 10_000;
/** How often a server looks at its files, and tries again to empty a journal that was in use. */
const WATCH_EVERY_MS = 1000;

const PRAGMAS = `
  pragma journal_mode = wal;
  -- A commit returns only once it is on the disk. macOS needs the second line for that.
  pragma synchronous = full;
  pragma fullfsync = on;
  pragma foreign_keys = on;
  -- What is erased is overwritten.
  pragma secure_delete = on;
`;

const EMPTY_JOURNAL = 'pragma wal_checkpoint(truncate)';

/** Servers up to 0.2.0 do not lock their folder, but they keep the database open, and that prevents this lock. */
function requireNoOlderServer(libsql: Libsql.Database, file: string) {
  try {
    libsql.exec('pragma locking_mode = exclusive; begin exclusive; pragma locking_mode = normal; commit');
  } catch (error) {
    throw isLocked(error) ? folderInUse(dirname(file)) : error;
  }
}

async function open(file: string, onReplaced?: (path: string) => void): Promise<Database> {
  // Create the file first, because SQLite would make it readable by everyone. The journal gets the same mode.
  closeSync(openSync(file, 'a', 0o600));
  const libsql = new Libsql(file);
  let files: ReturnType<typeof guardFiles> | undefined;
  let newerMigrations: Libsql.Statement | undefined;
  function checkWrite() {
    if (files?.areIntact() === false)
      throw Object.assign(new Error(`${file} was deleted or replaced.`), { code: FILES_REPLACED });
    refuseNewerFormat(newerMigrations?.all() ?? []);
  }
  const db = new Kysely<Tables>({ dialect: new LibsqlDialect(libsql, checkWrite) });
  try {
    libsql.exec(`pragma busy_timeout = ${OPEN_WAIT_MS}`);
    const format = await readFormat(db);
    if (onReplaced && format && format !== CURRENT_FORMAT) requireNoOlderServer(libsql, file);
    // SQLite does not use the timeout when two processes change the journal mode at once.
    await execWhenUnlocked(libsql, PRAGMAS);
    await migrate(db);
    if (onReplaced) newerMigrations = libsql.prepare(NEWER_MIGRATIONS);
    libsql.exec('pragma busy_timeout = 0');
    // On a file system with no shared memory, SQLite stays with a journal that exists only during a write.
    if (onReplaced && libsql.prepare('pragma journal_mode').pluck().all()[0] === 'wal')
      files = guardFiles(file, { checkpoint: () => libsql.exec(EMPTY_JOURNAL), onReplaced });
  } catch (error) {
    await db.destroy();
    throw error;
  }

  let needsScrub = false;

  /** Erased rows stay in the files until the journal is emptied, which a reader such as a backup prevents. */
  async function emptyJournal() {
    try {
      checkWrite();
      // SQLite reports a reader in the result, and not as an error.
      const { rows } = await sql.raw<{ busy: number }>(EMPTY_JOURNAL).execute(db);
      needsScrub = rows[0]?.busy !== 0;
    } catch {
      // This loses nothing, because the journal is already on the disk.
      needsScrub = true;
    }
  }

  async function watch() {
    checkWrite();
    if (needsScrub) await emptyJournal();
  }

  // The last run may have ended before it could scrub.
  if (files) await emptyJournal();
  // A replaced file has been reported already, and the next write reports any other error.
  const timer = files && setInterval(() => void watch().catch(() => undefined), WATCH_EVERY_MS).unref();

  return {
    db,
    scrub: emptyJournal,
    async close() {
      clearInterval(timer);
      // libsql closes the file only after its statements are garbage-collected. Emptying the journal now makes
      // the database file complete, so it is safe to copy.
      await emptyJournal();
      await db.destroy();
      files?.close();
      files = undefined;
    },
  };
}

export async function openSqliteDatabase(
  file: string,
  onReplaced?: (path: string) => void,
): Promise<Database> {
  try {
    return await open(file, onReplaced);
  } catch (error) {
    throw error instanceof OperatorError ? error : OperatorError.because(`Cannot open ${file}`, error);
  }
}
