import { execFile, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { appendFile, chown, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import type { Certificate } from '../fakes/loopback';
import { freePort } from './free-port.mjs';

const DEBIAN = '/usr/lib/postgresql';
const NOBODY = 65_534;

/** Where PostgreSQL's server is installed, if it is. Debian keeps it off the PATH. */
export const POSTGRES_BIN = [
  ...(existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, 'bin')) : []),
  ...(process.env.PATH ?? '').split(delimiter),
].find((folder) => ['initdb', 'postgres'].every((program) => existsSync(join(folder, program))));

/** Creates an empty database in the cluster on `port`, and resolves with its URL. */
async function createDatabase(port: number, options = '') {
  const cluster = `postgres://aura@127.0.0.1:${port}`;
  const name = `aura_${randomBytes(6).toString('hex')}`;
  const client = new pg.Client(`${cluster}/postgres`);
  await client.connect();
  await client.query(`create database ${name} ${options}`).finally(() => client.end());
  return `${cluster}/${name}`;
}

/** Starts a new PostgreSQL cluster on loopback, with its data in a temporary folder. With a certificate it offers TLS. */
export async function startPostgres(certificate?: Certificate) {
  if (!POSTGRES_BIN) throw new Error('PostgreSQL is not installed.');
  const bin = POSTGRES_BIN;
  const folder = await mkdtemp(join(tmpdir(), 'aura-postgres-'));
  // PostgreSQL refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  if (user) await chown(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder, env: { ...process.env, LC_ALL: 'C' } };
  const setUp = ['-D', folder, '-U', 'aura', '-A', 'trust', '-E', 'UTF8', '--no-sync'];
  await promisify(execFile)(join(bin, 'initdb'), setUp, options);
  if (certificate) {
    const file = join(folder, 'server.pem');
    await writeFile(file, `${certificate.cert}\n${certificate.key}`, { mode: 0o600 });
    if (user) await chown(file, user.uid, user.gid);
    const settings = `ssl = on\nssl_cert_file = 'server.pem'\nssl_key_file = 'server.pem'\n`;
    await appendFile(join(folder, 'postgresql.conf'), settings);
  }
  const port = await freePort();

  async function launch() {
    const child = spawn(join(bin, 'postgres'), ['-D', folder, '-h', '127.0.0.1', '-p', `${port}`, '-k', ''], {
      ...options,
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    const quit = () => child.kill('SIGQUIT');
    process.once('exit', quit);
    const closed = once(child, 'close').finally(() => process.off('exit', quit));
    let log = '';
    await new Promise((resolve, reject) => {
      child.stderr.on(
        'data',
        (text) => (log += text).includes('ready to accept connections') && resolve(undefined),
      );
      closed.then(() => reject(new Error(`PostgreSQL did not start:\n${log}`)), reject);
    });
    return async () => {
      quit();
      await closed;
    };
  }
  let crash = await launch();

  return {
    port,
    newDatabase: (options = '') => createDatabase(port, options),
    /** Stops the cluster as a crash would: connections are cut, and no checkpoint is written. */
    crash: () => crash(),
    restart: async () => void (crash = await launch()),
    async stop() {
      await crash();
      await rm(folder, { recursive: true, force: true });
    },
  };
}

export type Postgres = Awaited<ReturnType<typeof startPostgres>>;
