import { afterAll, beforeAll, describe } from 'vitest';
import { POSTGRES_BIN, startPostgres, type Postgres } from './postgres-cluster';
import { scratchFolder } from './scratch-folder';

/** Resolves with the settings that name a new, empty database. */
export type NewDatabase = () => Promise<Record<string, string>>;

const SECRETS = { AURA_ADMIN_TOKEN: 'the-operators-token', AURA_SECRET_KEY: 'the-shared-key' };

/** Runs tests on a cluster of their own, which they may crash. The tag keeps them out of `npm test`. */
export function describeOnPostgres(
  title: string,
  tests: (newDatabase: NewDatabase, postgres: () => Postgres) => void,
) {
  describe(`${title} on PostgreSQL`, { tags: ['postgres'], skip: !POSTGRES_BIN }, () => {
    let postgres: Postgres;
    beforeAll(async () => void (postgres = await startPostgres()));
    afterAll(() => postgres?.stop());
    tests(
      async () => ({ ...SECRETS, DATABASE_URL: await postgres.newDatabase() }),
      () => postgres,
    );
  });
}

export function describeOnBothEngines(title: string, tests: (newDatabase: NewDatabase) => void) {
  describe(`${title} on SQLite`, () => tests(async () => ({ AURA_DATA_DIR: await scratchFolder() })));
  describeOnPostgres(title, tests);
}
