/** A backup is an embedded database in one file, with one more table if it carries the secret key. */
import { open } from 'node:fs/promises';
import { sql, type Kysely } from 'kysely';
import Libsql from 'libsql';
import { OperatorError } from '../../config/operator-error';
import { openSqliteDatabase } from '../../db/sqlite-database';
import { CURRENT_FORMAT, readFormat } from '../../db/migrate';
import { withPostgres } from '../../db/postgres-database';
import { isLocked } from '../../db/sqlite-dialect';
import type { Tables } from '../../db/tables';
import { copyTables } from './copy-tables';

const quoted = (text: string) => `'${text.replaceAll(`'`, `''`)}'`;

/** Uses `exec` alone, since libsql keeps a file open while any prepared statement lives. */
function execIn(file: string, statements: string) {
  const database = new Libsql(file);
  try {
    database.exec(`pragma busy_timeout = 2000; ${statements}`);
  } finally {
    database.close();
  }
}

/**
 * Copies a consistent snapshot, also while a server runs, and does not migrate. With `alone`, it fails if one
 * runs.
 */
export async function snapshotSqlite(source: string, file: string, { alone = false } = {}) {
  await (await open(file, 'wx', 0o600)).close();
  const lock = alone ? 'pragma locking_mode = exclusive; begin exclusive; commit;' : '';
  try {
    execIn(source, `${lock} vacuum into ${quoted(file)}`);
  } catch (error) {
    if (alone && isLocked(error))
      throw new OperatorError(
        `A server is using ${source}. Stop it first, or its newest leads would stay behind.`,
      );
    throw OperatorError.because(`Cannot copy ${source}`, error);
  }
}

export const snapshotPostgres = (url: string, file: string) =>
  withPostgres(url, async (db) => {
    const format = await readFormat(db);
    if (format !== CURRENT_FORMAT) {
      throw new OperatorError(
        format
          ? `The database has the older format ${format}. Back it up with the release that serves it.`
          : 'DATABASE_URL names a database that no server has used.',
      );
    }
    const copy = await openSqliteDatabase(file);
    await db
      .transaction()
      .setAccessMode('read only')
      .setIsolationLevel('repeatable read')
      .execute((from) => copy.db.transaction().execute((to) => copyTables(from, to)))
      // Leave WAL mode, so that the backup is one file with no journal beside it.
      .then(() => sql`pragma journal_mode = delete`.execute(copy.db))
      .finally(copy.close);
  });

export const addSecretKey = (file: string, key: string) =>
  execIn(
    file,
    `create table if not exists backup_key (value text); delete from backup_key; insert into backup_key values (${quoted(key)})`,
  );

export async function readSecretKey(backup: Kysely<Tables>): Promise<string | undefined> {
  const tables = await backup.introspection.getTables();
  if (!tables.some(({ name }) => name === 'backup_key')) return undefined;
  return (await sql<{ value: string }>`select value from backup_key`.execute(backup)).rows[0]?.value;
}

/** Throws unless the file is an undamaged database of this product. */
export function checkBackup(file: string, name: string) {
  const database = new Libsql(file);
  try {
    database.exec('select name from kysely_migration; select fingerprint from leads limit 1');
    const [verdict] = database.prepare('pragma quick_check(1)').pluck().all();
    if (verdict !== 'ok') throw new Error(String(verdict));
  } catch (error) {
    throw OperatorError.because(`${name} is not a whole backup`, error);
  } finally {
    database.close();
  }
}
