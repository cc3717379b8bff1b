import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Lead } from '../../../widgets/shared/lead/fields';

export const BUILT_CLI = join(import.meta.dirname, '../../../dist/server/cli.js');

interface AuraOptions {
  env?: Record<string, string>;
  /** Used in place of a temporary folder, and left in place by `stop()`. */
  dataDir?: string;
  port?: number;
  /** Another entry than the built one. A `.ts` file runs from source. */
  cli?: string;
}

/** Node's arguments for running an entry. */
export function nodeArguments(cli: string): string[] {
  const tsx = pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href;
  return cli.endsWith('.ts') ? ['--import', tsx, resolve(cli)] : [resolve(cli)];
}

/** The environment without the developer's own settings. `AURA_HUBSPOT_URL` stays: see `global-setup.ts`. */
export const neutralEnvironment = () =>
  Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(AURA_(?!HUBSPOT_URL).*|PORT|HOST|DATABASE_URL|SMTP_URL)$/.test(name),
    ),
  );

/** Runs one of the built commands to its end, in `cwd`. */
export const runAura = (args: string[], env: Record<string, string>, cwd: string) =>
  new Promise<{ code: unknown; stdout: string; stderr: string }>((resolve) => {
    const options = { cwd, env: { ...neutralEnvironment(), ...env } };
    execFile(process.execPath, [BUILT_CLI, ...args], options, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });

/** Runs `aura serve` as a child process, on a free port and with no rate limit or spam filter unless told otherwise. */
export async function startAura({ env = {}, port = 0, cli = BUILT_CLI, ...options }: AuraOptions = {}) {
  // Also the working directory, so that no .env file is found.
  const home = await mkdtemp(join(tmpdir(), 'aura-'));
  const dataDir = resolve(options.dataDir ?? env.AURA_DATA_DIR ?? join(home, 'data'));
  const removeHome = () => rm(home, { recursive: true, force: true });
  let output = '';

  async function launch(port: number | string) {
    const child = spawn(process.execPath, [...nodeArguments(cli), 'serve'], {
      cwd: home,
      env: {
        ...neutralEnvironment(),
        AURA_RATE_LIMIT: '0',
        AURA_SPAM_FILTER: '0',
        ...env,
        PORT: String(port),
        AURA_DATA_DIR: dataDir,
      },
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    const killOrphan = () => child.kill('SIGKILL');
    process.once('exit', killOrphan);
    const closed = once(child, 'close').finally(() => process.off('exit', killOrphan));

    const start = output.length;
    const url = await new Promise<string>((resolve, reject) => {
      const findAddress = () => {
        const address = /is running at (\S+)\s/.exec(output.slice(start))?.[1];
        if (!address) return;
        child.stdout.off('data', findAddress);
        resolve(address);
      };
      for (const stream of [child.stdout, child.stderr]) {
        stream.setEncoding('utf8').on('data', (text: string) => (output += text));
      }
      child.stdout.on('data', findAddress);
      closed.then(() => reject(new Error(`aura serve did not start:\n${output.slice(start)}`)), reject);
    });

    /** Resolves with the exit code, which is null if the signal killed the process. */
    async function end(signal: NodeJS.Signals) {
      child.kill(signal);
      await closed;
      return child.exitCode;
    }
    return { url, end, pid: child.pid as number };
  }

  let running = await launch(port || (env.PORT ?? 0)).catch(async (error: unknown) => {
    await removeHome();
    throw error;
  });
  const { url } = running;
  const token = env.AURA_ADMIN_TOKEN || (await readFile(join(dataDir, 'admin-token'), 'utf8')).trim();

  /** `fetch` with the operator's token. */
  function api(path: string, init: RequestInit = {}) {
    const headers = new Headers(init.headers);
    if (!headers.has('Authorization')) headers.set('Authorization', `Bearer ${token}`);
    return fetch(url + path, { ...init, headers });
  }

  /** Every lead, newest first. */
  async function leads(cursor = ''): Promise<Lead[]> {
    const response = await api(`/api/leads?limit=500${cursor && `&cursor=${cursor}`}`);
    if (!response.ok) throw new Error(`Listing the leads gave ${response.status}: ${await response.text()}`);
    const page = (await response.json()) as { leads: Lead[]; next: string | null };
    return page.next ? [...page.leads, ...(await leads(page.next))] : page.leads;
  }

  return {
    url,
    token,
    dataDir,
    api,
    leads: () => leads(),
    pid: () => running.pid,
    /** All that was printed so far, across restarts. */
    output: () => output,
    /** Ends the process as a crash would. The data stays, for `restart()`. */
    kill: () => running.end('SIGKILL'),
    /** Stops the process if it still runs, and starts another on the same port and data. */
    async restart() {
      await running.end('SIGTERM');
      running = await launch(new URL(url).port);
    },
    /** Stops the process and removes the temporary folder. Resolves with the exit code. */
    async stop() {
      const code = await running.end('SIGTERM');
      await removeHome();
      return code;
    },
  };
}

export type Aura = Awaited<ReturnType<typeof startAura>>;

export const postJson = (aura: Aura, path: string, body: object = {}) =>
  aura.api(path, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
  });
