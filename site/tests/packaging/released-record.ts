/**
 * Records what a release stores and answers, for released.test.ts. Give it a checkout of the release that is
 * installed and built, and its version. It needs PostgreSQL, with pg_dump.
 *
 *   npx tsx site/tests/packaging/released-record.ts ../aura-widgets-0.2.0 0.2.0
 */
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import Database from 'libsql';
import pg from 'pg';
import { POSTGRES_BIN, startPostgres } from '../support/postgres-cluster';
import { RELEASES, writeAnswers } from './released-answers';
import { readData, writeData } from './released-data';
import { publicNames } from './released-names';
import { askEveryRoute } from './released-routes';

/**
 * The only change to what the release wrote. Without it, the answers would change as the recording ages:
 * sessions expire after 30 days, and each destination's sign-in is checked after one day.
 */
const NEVER = Date.UTC(2200, 0);
const STOP_AGEING = `update sessions set expires_at = ${NEVER}; update destinations set upkeep_at = ${NEVER}`;

const [checkout, version] = process.argv.slice(2);
if (!version) throw new Error('Give the path of a built release, and its version.');
const root = resolve(checkout);
const cli = join(root, 'dist/server/cli.js');
const folder = join(RELEASES, version);
const at = (name: string) => join(folder, name);
const scratch = mkdtempSync(join(tmpdir(), 'aura-'));

async function recordSqlite() {
  const server = { cli, env: { AURA_DATA_DIR: join(scratch, 'data') } };
  const credentials = await writeData(server);
  const database = new Database(join(scratch, 'data/aura.db'));
  database.exec(`${STOP_AGEING}; pragma wal_checkpoint(truncate)`);
  for (const name of ['aura.db', 'secret-key', 'admin-token'])
    cpSync(join(scratch, 'data', name), at(`data/${name}`));
  database.close();
  execFileSync(process.execPath, [cli, 'backup', at('backup.db')], { cwd: scratch, env: server.env });
  writeAnswers(at('sqlite-credentials.jsonl'), credentials);
  writeAnswers(at('stored.jsonl'), await readData(server, credentials));
}

async function recordPostgres() {
  const postgres = await startPostgres();
  try {
    const url = await postgres.newDatabase();
    const secrets = { AURA_ADMIN_TOKEN: 'the-operators-token', AURA_SECRET_KEY: 'the-shared-key' };
    const server = { cli, env: { ...secrets, DATABASE_URL: url } };
    const credentials = await writeData(server);
    const client = new pg.Client(url);
    await client.connect();
    await client.query(STOP_AGEING).finally(() => client.end());
    const dump = execFileSync(join(POSTGRES_BIN, 'pg_dump'), ['--inserts', '--no-owner', url], {
      encoding: 'utf8',
    });
    // Comments, psql's own commands and settings that older servers lack are left out.
    writeFileSync(at('postgres.sql'), dump.replace(/^(--.*|\\.*|SET \w+_timeout.*|)\n/gm, ''));
    writeAnswers(at('postgres-credentials.jsonl'), credentials);
  } finally {
    await postgres.stop();
  }
}

try {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  await recordSqlite();
  await recordPostgres();
  for (const name of ['aura.js', 'aura.bundle.js'])
    writeFileSync(at(`${name}.gz`), gzipSync(readFileSync(join(root, 'dist/widgets', name))));
  // A release keeps the promises of those before it, so the newest one's replace theirs.
  writeAnswers(join(RELEASES, 'routes.jsonl'), await askEveryRoute(cli));
  writeAnswers(join(RELEASES, 'names.jsonl'), await publicNames(root));
  console.log(`Recorded in ${folder}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
