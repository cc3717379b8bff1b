import { randomUUID } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Transaction } from 'kysely';
import { OperatorError } from '../../config/operator-error';
import { loadSecrets } from '../../config/secrets';
import type { Settings } from '../../config/settings';
import { claimDataFolder } from '../../db/data-folder';
import { countOf } from '../../db/database';
import { openDatabase } from '../../db/open-database';
import { openSqliteDatabase } from '../../db/sqlite-database';
import type { Tables } from '../../db/tables';
import { DESTINATION_TYPES } from '../../destinations/registry';
import { secretBox } from '../delivery/secret-box';
import { checkBackup, readSecretKey } from './backup-file';
import { carryKeys } from './carry-keys';
import { copyTables } from './copy-tables';
import { withTemporaryFiles } from './temporary-files';

type Trx = Transaction<Tables>;

const BUILT_IN_TYPES = [...DESTINATION_TYPES].filter(([, type]) => type.builtIn).map(([name]) => name);

async function countAll(trx: Trx) {
  const count = (table: 'leads' | 'resumes' | 'partners' | 'destinations') => countOf(trx.selectFrom(table));
  return {
    leads: await count('leads'),
    resumes: await count('resumes'),
    partners: await count('partners'),
    destinations: await count('destinations'),
  };
}

/**
 * Throws unless the database has no leads, partners, forms or added destinations. Other rows are deleted to make way.
 */
async function requireEmpty(trx: Trx, { databaseUrl, dataDir }: Settings) {
  await trx.deleteFrom('destinations').where('type', 'in', BUILT_IN_TYPES).execute();
  await trx.deleteFrom('refusals').execute();
  await trx.deleteFrom('retention').execute();
  const counts = [...Object.values(await countAll(trx)), await countOf(trx.selectFrom('forms'))];
  if (counts.every((count) => count === 0)) return;
  throw new OperatorError(
    databaseUrl
      ? 'The database at DATABASE_URL is not empty, and was left untouched. Name a new one.'
      : `The database in ${dataDir} is not empty, and was left untouched. Move that folder aside, or set AURA_DATA_DIR to a new one.`,
  );
}

/** Encrypts each destination's config under this server's key. Resolves with how many it could not decrypt. */
async function reseal(trx: Trx, oldKey: string | undefined, newKey: string) {
  const [oldBox, newBox] = [secretBox(oldKey ?? newKey), secretBox(newKey)];
  let locked = 0;
  const rows = await trx
    .selectFrom('destinations')
    .select(['id', 'config'])
    .where('type', 'not in', BUILT_IN_TYPES)
    .execute();
  for (const { id, config } of rows) {
    const opened = oldBox.open(id, config) ?? newBox.open(id, config);
    if (opened === undefined) locked++;
    else
      await trx
        .updateTable('destinations')
        .set({ config: newBox.seal(id, opened) })
        .where('id', '=', id)
        .execute();
  }
  return locked;
}

async function fillFrom(file: string, settings: Settings, oldTokens?: string[]) {
  const backup = await openSqliteDatabase(file);
  let releaseFolder: (() => void) | undefined;
  try {
    const oldKey = await readSecretKey(backup.db);
    // Leads that were waiting at backup time may have been sent since, so destinations must check before
    // appending.
    await backup.db.updateTable('deliveries').set({ maybe_sent: 1 }).where('maybe_sent', '=', 0).execute();
    await backup.db.updateTable('destinations').set({ lease: null, lease_until: 0 }).execute();

    // An open database needs no name, and without one even a killed process leaves nothing. Windows refuses this.
    await rm(dirname(file), { recursive: true }).catch(() => undefined);

    releaseFolder = claimDataFolder(settings);
    const target = await openDatabase(settings);
    return await target.db
      .transaction()
      .execute(async (trx) => {
        await requireEmpty(trx, settings);
        const { adminToken, secretKey } = await loadSecrets(settings);
        const keys = await carryKeys(backup.db, adminToken.value, oldTokens);
        await copyTables(backup.db, trx);
        return { ...(await countAll(trx)), keys, locked: await reseal(trx, oldKey, secretKey.value) };
      })
      .finally(target.close);
  } finally {
    releaseFolder?.();
    await backup.close();
  }
}

/**
 * Fills the empty database that the settings name, in one transaction, and returns a summary. `makeCopy` writes
 * the backup to a temporary file, so that migrating it does not change the original. `oldTokens` are the
 * tokens that the operator may have had, if they are known.
 */
export async function restore(
  settings: Settings,
  name: string,
  makeCopy: (file: string) => Promise<void>,
  oldTokens?: string[],
) {
  const scratch = join(tmpdir(), `aura-restore-${randomUUID()}`);
  const { locked, keys, ...counts } = await withTemporaryFiles([scratch], async () => {
    mkdirSync(scratch, { mode: 0o700 });
    const file = join(scratch, 'backup.db');
    await makeCopy(file);
    checkBackup(file, name);
    return fillFrom(file, settings, oldTokens);
  }).catch((error: unknown) => {
    throw error instanceof OperatorError
      ? error
      : OperatorError.because(`Nothing was taken from ${name}`, error);
  });

  const summary = Object.entries(counts).map(
    ([what, count]) => `${count} ${count === 1 ? what.slice(0, -1) : what}`,
  );
  return [
    `${summary.join(', ')}.`,
    locked > 0 &&
      `AURA_SECRET_KEY does not open ${locked} of the destinations. Serve with the key that they were made under, or add them again.`,
    keys.length > 0 &&
      ['These keys go on working. In the inbox, revoke any that should not:', ...keys].join('\n  - '),
  ]
    .filter(Boolean)
    .join('\n');
}
