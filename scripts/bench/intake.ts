import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startAura } from '../../site/tests/support/server';
import type { Bench } from './bench';
import { median, type Result } from './result';
import { json } from './scale-comparison';
import { TOOLS_DIR } from './tools';

const ROUNDS = 3;
const LEAD = {
  firstName: 'Ada',
  lastName: 'Example',
  company: 'Example Ltd',
  message: 'We would like a demo.',
};

type Autocannon = (options: object) => Promise<Record<'2xx' | 'non2xx' | 'errors' | 'duration', number>>;

/** Each lead has a new address and a browser's header, so that the spam filter holds none. */
function load(url: string) {
  const autocannon = createRequire(join(TOOLS_DIR, 'package.json'))('autocannon') as Autocannon;
  const setupRequest = (request: object) => ({
    ...request,
    body: JSON.stringify({ ...LEAD, email: `${randomUUID().slice(0, 8)}@company.example` }),
  });
  const headers = { 'Content-Type': 'application/json', 'Accept-Language': 'en' };
  return autocannon({
    url,
    connections: 50,
    duration: 8,
    method: 'POST',
    headers,
    requests: [{ setupRequest }],
  });
}

async function leadsPerSecond({ cli, filter = '1' }: { cli?: string; filter?: string } = {}) {
  const dataDir = mkdtempSync(join(tmpdir(), 'aura-bench-'));
  const server = await startAura({
    cli,
    dataDir,
    env: { AURA_ADMIN_TOKEN: 'a-token-for-the-benchmark-only', AURA_SPAM_FILTER: filter },
  });
  try {
    const report = await load(`${server.url}/api/leads`);
    if (report.non2xx || report.errors)
      throw new Error(`${report.non2xx + report.errors} leads were not taken.`);
    const held = cli ? 0 : (await json<{ count: number }>(server, '/api/held')).count;
    if (held > 0) throw new Error(`${held} leads were held.`);
    return report['2xx'] / report.duration;
  } finally {
    await server.stop();
    rmSync(dataDir, { recursive: true });
  }
}

const COMPARISONS = [
  { name: 'intake', other: 'with a bare Hono handler', cli: join(import.meta.dirname, 'bare-server.mjs') },
  { name: 'filter', other: 'with the spam filter off', filter: '0' },
];
export const INTAKE_ROWS = COMPARISONS.map(({ name }) => name);

export async function intake({ wants }: Pick<Bench, 'wants'>): Promise<Result[]> {
  const comparisons = COMPARISONS.filter(({ name }) => wants(name)).map((one) => ({
    ...one,
    rates: [] as number[],
  }));
  const ourRates = [];
  for (let round = 0; round < ROUNDS; round++) {
    ourRates.push(await leadsPerSecond());
    for (const comparison of comparisons) comparison.rates.push(await leadsPerSecond(comparison));
  }
  const ours = median(ourRates);
  return comparisons.flatMap(({ name, other, rates }) => [
    { name, what: 'Leads a second, 50 connections, synced', measured: `${Math.round(ours)}` },
    { name, what: `The same ${other}`, measured: `${Math.round(median(rates))}` },
    {
      name,
      what: 'Our rate divided by that one',
      measured: (ours / median(rates)).toFixed(2),
      target: 'at least 0.80',
      met: ours / median(rates) >= 0.8,
    },
  ]);
}
