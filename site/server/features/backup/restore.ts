import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Transaction } from 'kysely';
import { OperatorError } from '../../config/operator-error';
import { createDataFolder, loadSecrets } from '../../config/secrets';
import type { Settings } from '../../config/settings';
import { countOf } from '../../db/database';
import { openDatabase } from '../../db/open-database';
import { openSqliteDatabase } from '../../db/sqlite-database';
import type { Tables } from '../../db/tables';
import { DESTINATION_TYPES } from '../../destinations/registry';
import { secretBox } from '../delivery/secret-box';
import { checkBackup, readSecretKey } from './backup-file';
import { copyTables } from './copy-tables';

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

async function fillFrom(file: string, settings: Settings) {
  const backup = await openSqliteDatabase(file);
  try {
    const oldKey = await readSecretKey(backup.db);
    // Leads that were waiting at backup time may have been sent since, so destinations must check before
    // appending.
    await backup.db.updateTable('deliveries').set({ maybe_sent: 1 }).where('maybe_sent', '=', 0).execute();
    await backup.db.updateTable('destinations').set({ lease: null, lease_until: 0 }).execute();

    await createDataFolder(settings);
    const target = await openDatabase(settings);
    return await target.db
      .transaction()
      .execute(async (trx) => {
        await requireEmpty(trx, settings);
        const { secretKey } = await loadSecrets(settings);
        await copyTables(backup.db, trx);
        return { ...(await countAll(trx)), locked: await reseal(trx, oldKey, secretKey.value) };
      })
      .finally(target.close);
  } finally {
    await backup.close();
  }
}

/**
 * Fills the empty database that the settings name, in one transaction, and returns a summary. `makeCopy` writes
 * the backup to a temporary file, so that migrating it does not change the original.
 */
export async function restore(settings: Settings, name: string, makeCopy: (file: string) => Promise<void>) {
  const scratch = await mkdtemp(join(tmpdir(), 'aura-restore-'));
  try {
    const file = join(scratch, 'backup.db');
    await makeCopy(file);
    checkBackup(file, name);
    const { locked, ...counts } = await fillFrom(file, settings);
    const summary = Object.entries(counts).map(
      ([what, count]) => `${count} ${count === 1 ? what.slice(0, -1) : what}`,
    );
    const warning = `\nAURA_SECRET_KEY does not open ${locked} of the destinations. Serve with the key that they were made under, or add them again.`;
    return `${summary.join(', ')}.${locked ? warning : ''}`;
  } catch (error) {
    throw error instanceof OperatorError
      ? error
      : OperatorError.because(`Nothing was taken from ${name}`, error);
  } finally {
    // Windows cannot remove a file that libsql has not let go of yet.
    await rm(scratch, { recursive: true, force: true }).catch(() =>
      console.error(`Remove ${scratch} by hand.`),
    );
  }
}
