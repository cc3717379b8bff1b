/** Measures the built server at two sizes. README.md, beside this file, gives the method. */
import { mkdtemp, rm } from 'node:fs/promises';
import { availableParallelism, cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import type { LeadPage, Stats } from '../../site/server/features/leads/lead-schemas';
import { startPostgres, type Postgres } from '../../site/tests/support/postgres-cluster';
import type { Aura } from '../../site/tests/support/server';
import { memoryResult, peakMemoryMb } from './peak-memory';
import { printTable } from './reliability-table';
import type { Result } from './result';
import { createComparison, download, json, post, SIZES, type Comparison } from './scale-comparison';
import { measureImport } from './scale-import';
import { PARTNER, serveLeads, STATS_REQUESTS } from './scale-leads';
import { measureOutbox } from './scale-outbox';
import { measureReceivers } from './scale-receivers';
import { measureViews } from './scale-views';
import { measureUploads } from './uploads';

const PARTS = ['lists', 'exports', 'outbox', 'receivers', 'import', 'uploads', 'views'];
/** Search and stats take tens of milliseconds on the small server, and the first request meets a cold cache. */
const QUERY_ROUNDS = 5;
const MEMORY_LIMIT_MB = 300;

const { values: only, positionals: named } = parseArgs({
  options: { sqlite: { type: 'boolean' }, postgres: { type: 'boolean' } },
  allowPositionals: true,
});
const unknown = named.find((part) => !PARTS.includes(part));
if (unknown) {
  console.error(`There is no part "${unknown}". Use any of: ${PARTS.join(', ')}.`);
  process.exit(1);
}
const runsAll = named.length === 0;
const runs = (part: string) => runsAll || named.includes(part);

const announce = (step: string) => console.log(`${Math.round(process.uptime())} s: ${step}`);

async function cursorHalfway(aura: Aura, size: number) {
  let cursor = '';
  for (let seen = 0; seen < size / 2; seen += 500)
    cursor = (await json<LeadPage>(aura, `/api/leads?limit=500${cursor && `&cursor=${cursor}`}`)).next ?? '';
  return cursor;
}

async function measureLists(servers: Aura[], { measureFlat, measureLong }: Comparison) {
  const cursors = new Map<Aura, string>();
  for (const [at, aura] of servers.entries()) cursors.set(aura, await cursorHalfway(aura, SIZES[at] ?? 0));

  await measureFlat('Post a lead', post);
  await measureFlat('List the first 100', (aura) => json(aura, '/api/leads?include=deliveries'));
  await measureFlat('List 100 halfway', (aura) => json(aura, `/api/leads?cursor=${cursors.get(aura)}`));
  await measureFlat("List a partner's 100", (aura) => json(aura, `/api/leads?partner=${PARTNER}`));
  await measureLong('Search, with no match', (aura) => json(aura, '/api/leads?q=nobody'), QUERY_ROUNDS);
  for (const [name, path] of Object.entries(STATS_REQUESTS))
    await measureLong(name, (aura) => json(aura, path), QUERY_ROUNDS);
}

async function measureExports(_servers: Aura[], { measureLong }: Comparison) {
  await measureLong('Export CSV', (aura) => download(aura, '/api/leads.csv'));
  await measureLong('Export XLSX', (aura) => download(aura, '/api/leads.xlsx'));
}

const COMPARISONS = { lists: measureLists, exports: measureExports, outbox: measureOutbox };

async function measureSizes(engine: string, postgres?: Postgres): Promise<Result[]> {
  const folder = await mkdtemp(join(tmpdir(), 'aura-scale-'));
  const servers: Aura[] = [];
  try {
    announce(`Filling ${engine}`);
    for (const size of SIZES) {
      const aura = await serveLeads(size, folder, postgres);
      servers.push(aura);
      const { total } = await json<Stats>(aura, '/api/stats?days=1');
      if (total !== size) throw new Error(`The server has ${total} leads.`);
    }
    const comparison = createComparison(servers);
    for (const [part, measure] of Object.entries(COMPARISONS).filter(([part]) => runs(part))) {
      announce(`Measuring ${part}`);
      await measure(servers, comparison);
    }

    const memory = await Promise.all(servers.map(peakMemoryMb));
    const largest = servers.at(-1);
    return [
      ...comparison.results,
      ...(comparison.results.length > 0 ? [comparison.waitResult()] : []),
      memoryResult('Peak memory', memory, MEMORY_LIMIT_MB),
      ...(largest && runs('receivers') ? await measureReceivers(largest) : []),
    ];
  } finally {
    await Promise.all(servers.map((aura) => aura.stop()));
    await rm(folder, { recursive: true, force: true });
  }
}

const engines = [
  ...(only.sqlite || !only.postgres ? ['SQLite'] : []),
  ...(only.postgres || !only.sqlite ? ['PostgreSQL'] : []),
];

const needsLeads = [...Object.keys(COMPARISONS), 'receivers'].some(runs);
const columns = new Map<string, Result[]>();
for (const engine of engines) {
  const postgres = engine === 'PostgreSQL' ? await startPostgres() : undefined;
  try {
    const results = needsLeads ? await measureSizes(engine, postgres) : [];
    // These take about a minute each, so they run on one database unless they were asked for by name.
    const isFirstOfAll = runsAll && engine === engines[0];
    if (named.includes('import') || isFirstOfAll) {
      announce(`Importing to ${engine}`);
      results.push(...(await measureImport(postgres?.newDatabase)));
    }
    if (named.includes('uploads') || isFirstOfAll) {
      announce(`Uploading to ${engine}`);
      results.push(...(await measureUploads(postgres?.newDatabase)));
    }
    if (named.includes('views') || isFirstOfAll) {
      announce(`Counting views in ${engine}`);
      results.push(...(await measureViews(postgres?.newDatabase)));
    }
    columns.set(engine, results);
  } finally {
    await postgres?.stop();
  }
}
announce(
  `Done, with Node ${process.version} on ${availableParallelism()} x ${cpus()[0]?.model}, at a load of ${loadavg()[1]?.toFixed(1)}`,
);
process.exitCode = printTable(columns) ? 0 : 1;
