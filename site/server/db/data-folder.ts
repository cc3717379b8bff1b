import { closeSync, existsSync, mkdirSync, openSync } from 'node:fs';
import { join } from 'node:path';
import Libsql from 'libsql';
import { OperatorError } from '../config/operator-error';
import { unusableFolder } from '../config/secrets';
import { isLocked } from './sqlite-dialect';

/** Of two processes that start at once, one must outwait the other's attempt. */
const LOCK_WAIT_MS = 500;

export const folderInUse = (dataDir: string) =>
  new OperatorError(
    `Another server is using the data folder ${dataDir}. Stop it first, or set AURA_DATA_DIR to another folder.`,
  );

/**
 * Creates the data folder, and keeps other writers out until the returned function is called. The bundled SQLite
 * (3.45.1) can corrupt a database that two processes write to. A backup only reads, and needs no lock.
 *
 * The lock is an open transaction on an empty database, because Node has no call that locks a file. The system
 * ends it with the process, so a crash leaves nothing to wait for.
 */
export function claimDataFolder({ dataDir, databaseUrl }: { dataDir: string; databaseUrl?: string }) {
  if (databaseUrl) return () => undefined;
  const file = join(dataDir, 'aura.lock');
  let lock: Libsql.Database | undefined;
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    // Unlike SQLite, this says why the folder takes no file.
    if (!existsSync(file)) closeSync(openSync(file, 'a', 0o600));
    lock = new Libsql(file);
    lock.exec(`pragma busy_timeout = ${LOCK_WAIT_MS}; pragma journal_mode = memory; begin exclusive`);
  } catch (error) {
    lock?.close();
    throw isLocked(error) ? folderInUse(dataDir) : unusableFolder(error);
  }
  return () => void lock.close();
}
