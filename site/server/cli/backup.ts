import { existsSync } from 'node:fs';
import { open, rename } from 'node:fs/promises';
import { readEnvironment } from '../config/env-file';
import { OperatorError } from '../config/operator-error';
import { storedSecretKey } from '../config/secrets';
import { parseSettings } from '../config/settings';
import { databaseFile } from '../db/sqlite-database';
import { addSecretKey, checkBackup, snapshotPostgres, snapshotSqlite } from '../features/backup/backup-file';
import { withTemporaryFiles } from '../features/backup/temporary-files';

async function syncToDisk(file: string) {
  const handle = await open(file, 'r+');
  await handle.sync().finally(() => handle.close());
}

export async function run([file = '']: string[]) {
  const { dataDir, databaseUrl, secretKey } = parseSettings(await readEnvironment());
  const source = databaseFile(dataDir);
  if (existsSync(file)) throw new OperatorError(`${file} exists already. Name a new file.`);
  if (!databaseUrl && !existsSync(source))
    throw new OperatorError(`There is no database in ${dataDir}. Set AURA_DATA_DIR as the server has it.`);

  // Include the key only if it is in the data folder, where it would be lost with the database. An operator who
  // gives it as a setting stores it elsewhere on purpose.
  const key = secretKey ? undefined : await storedSecretKey(dataDir);
  // Write to a temporary name and rename it, so that an interrupted backup cannot be mistaken for a whole one.
  const draft = `${file}.${process.pid}.part`;
  const drafts = ['', '-wal', '-shm', '-journal'].map((ending) => draft + ending);
  await withTemporaryFiles(drafts, async () => {
    await (databaseUrl ? snapshotPostgres(databaseUrl, draft) : snapshotSqlite(source, draft));
    if (key) addSecretKey(draft, key);
    checkBackup(draft, file);
    await syncToDisk(draft);
    await rename(draft, file);
  }).catch((error: unknown) => {
    throw error instanceof OperatorError ? error : OperatorError.because(`Cannot write ${file}`, error);
  });
  console.log(
    key
      ? `Backed up to ${file}. It holds the leads and the secret key, so keep it private.`
      : `Backed up to ${file}. Keep it private. Its destinations need AURA_SECRET_KEY, which is not in it.`,
  );
}
