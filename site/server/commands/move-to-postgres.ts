import { existsSync } from 'node:fs';
import { addSecretKey, snapshotEmbedded } from '../backup/backup-file';
import { restore } from '../backup/restore';
import { OperatorError } from '../operator-error';
import { readEnvironment } from '../settings/env-file';
import { keptSecretKey } from '../settings/secrets';
import { parseSettings } from '../settings/settings';
import { databaseFile } from '../store/embedded-database';

export async function run(args: string[]) {
  const settings = parseSettings(await readEnvironment());
  const source = databaseFile(settings.dataDir);
  // The argument is not quoted back: it is likely an address with a password in it.
  if (args.length > 0 || !settings.databaseUrl)
    throw new OperatorError('move-to-postgres takes no arguments. Set DATABASE_URL to an empty database.');
  if (!existsSync(source))
    throw new OperatorError(
      `There is no database in ${settings.dataDir}. Set AURA_DATA_DIR as the server had it.`,
    );

  const summary = await restore(settings, source, async (file) => {
    await snapshotEmbedded(source, file, { alone: true });
    const key = await keptSecretKey(settings.dataDir);
    if (key) addSecretKey(file, key);
  });
  console.log(
    `Moved ${summary}\n${settings.dataDir} still holds its copy. Delete it once the server runs well.`,
  );
}
