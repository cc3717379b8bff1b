import { existsSync } from 'node:fs';
import { addSecretKey, snapshotSqlite } from '../features/backup/backup-file';
import { restore } from '../features/backup/restore';
import { OperatorError } from '../config/operator-error';
import { readEnvironment } from '../config/env-file';
import { storedAdminToken, storedSecretKey } from '../config/secrets';
import { parseSettings } from '../config/settings';
import { databaseFile } from '../db/sqlite-database';

export async function run(args: string[]) {
  const settings = parseSettings(await readEnvironment());
  const source = databaseFile(settings.dataDir);
  // The error does not repeat the argument, which is probably an address with a password in it.
  if (args.length > 0 || !settings.databaseUrl)
    throw new OperatorError('move-to-postgres takes no arguments. Set DATABASE_URL to an empty database.');
  if (!existsSync(source))
    throw new OperatorError(
      `There is no database in ${settings.dataDir}. Set AURA_DATA_DIR as the server had it.`,
    );

  async function makeCopy(file: string) {
    await snapshotSqlite(source, file, { alone: true });
    const key = await storedSecretKey(settings.dataDir);
    if (key) addSecretKey(file, key);
  }
  const folderToken = await storedAdminToken(settings.dataDir);
  const oldTokens = folderToken ? [folderToken, settings.adminToken ?? ''] : undefined;
  const summary = await restore(settings, source, makeCopy, oldTokens);
  console.log(
    `Moved ${summary}\n${settings.dataDir} still holds its copy. Delete it once the server runs well.`,
  );
}
