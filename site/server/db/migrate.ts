import { DEFAULT_MIGRATION_TABLE, Migrator, sql, type Kysely, type Migration } from 'kysely';
import { OperatorError } from '../config/operator-error';
import * as leads from './migrations/001-leads';
import * as outbox from './migrations/002-outbox';
import * as partners from './migrations/003-partners';
import * as privacy from './migrations/004-privacy';
import * as probes from './migrations/005-probes';
import * as answers from './migrations/006-answers';
import * as mailRecipients from './migrations/007-mail-recipients';
import * as status from './migrations/008-status';
import * as allPartners from './migrations/009-all-partners';
import * as keys from './migrations/010-keys';
import * as leadImport from './migrations/011-import';
import * as partnerWidgets from './migrations/012-partner-widgets';
import * as beforeStatus from './migrations/013-before-status';
import * as forms from './migrations/014-forms';
import * as imports from './migrations/015-imports';
import * as spam from './migrations/016-spam';
import * as sessionOperator from './migrations/017-session-operator';
import * as teams from './migrations/018-teams';
import * as counts from './migrations/019-counts';
import type { Tables } from './tables';

/** A released migration is never edited: add the next one. */
const MIGRATIONS: Record<string, Migration> = {
  '001-leads': leads,
  '002-outbox': outbox,
  '003-partners': partners,
  '004-privacy': privacy,
  '005-probes': probes,
  '006-answers': answers,
  '007-mail-recipients': mailRecipients,
  '008-status': status,
  '009-all-partners': allPartners,
  '010-keys': keys,
  '011-import': leadImport,
  '012-partner-widgets': partnerWidgets,
  '013-before-status': beforeStatus,
  '014-forms': forms,
  '015-imports': imports,
  '016-spam': spam,
  '017-session-operator': sessionOperator,
  '018-teams': teams,
  '019-counts': counts,
};

/** A database's format is the name of its last migration. */
export const CURRENT_FORMAT = Object.keys(MIGRATIONS).at(-1);

/**
 * Returns undefined for a database that was never migrated, and throws for one from a newer release. It writes
 * nothing, so the newer release can still open the database.
 */
export async function readFormat(db: Kysely<Tables>): Promise<string | undefined> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some(({ name }) => name === DEFAULT_MIGRATION_TABLE)) return undefined;

  const applied = await db
    .withTables<{ [DEFAULT_MIGRATION_TABLE]: { name: string } }>()
    .selectFrom(DEFAULT_MIGRATION_TABLE)
    .select('name')
    .orderBy('name')
    .execute();
  const unknown = applied.find(({ name }) => !Object.hasOwn(MIGRATIONS, name));
  if (unknown) {
    throw new OperatorError(
      `The database is from a newer release (format ${unknown.name}) and was left untouched. Upgrade aura-widgets.`,
    );
  }
  return applied.at(-1)?.name;
}

/** An error code, in the form that PostgreSQL can raise too. */
export const NEWER_FORMAT = 'AU001';

/** Has a row once a newer release has migrated the database. This one could then misread who may see what. */
export const NEWER_MIGRATIONS = `select 1 from ${DEFAULT_MIGRATION_TABLE} where name > '${CURRENT_FORMAT}'`;

export function refuseNewerFormat(newerMigrations: unknown[]) {
  if (newerMigrations.length > 0)
    throw Object.assign(new Error('The database has a newer format.'), { code: NEWER_FORMAT });
}

/** Each write checks this by itself. Call it before a read that decides who the caller is. */
export const requireKnownFormat = async (db: Kysely<Tables>) =>
  refuseNewerFormat((await sql.raw(NEWER_MIGRATIONS).execute(db)).rows);

export async function migrate(db: Kysely<Tables>) {
  // A failure closes a PostgreSQL connection, and the migrator then reports only that it could not release its lock.
  let cause: unknown;
  const keepingCause = ({ up }: Migration): Migration => ({
    up: (trx) => up(trx).catch((error: unknown) => Promise.reject((cause = error))),
  });
  const migrations = Object.fromEntries(
    Object.entries(MIGRATIONS).map(([name, each]) => [name, keepingCause(each)]),
  );
  const { error } = await new Migrator({
    db,
    provider: { getMigrations: async () => migrations },
  }).migrateToLatest();
  if (error) throw cause ?? error;
}
