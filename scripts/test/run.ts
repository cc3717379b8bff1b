// Runs `npm test`. With --full it runs `npm run test:full`, which has every test that `npm test` leaves out.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { constants, setPriority, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';

const CHECKS = {
  Format: 'prettier --check --cache --cache-strategy content .',
  Lint: 'npm run --silent lint',
  Types: 'tsc --incremental --tsBuildInfoFile node_modules/.cache/tsc/tsconfig.tsbuildinfo',
};

// The projects are in vitest.config.ts.
const QUICK = '--project unit --project server --project journeys';
const SLOW = '--project browser --project packaging --project reliability';

const { values: options } = parseArgs({ options: { full: { type: 'boolean' } } });

const reports = mkdtempSync(join(tmpdir(), 'aura-test-'));
const total = { passed: 0, failed: 0 };

/** Resolves with whether the command succeeded. Commands run in parallel, so only a `live` one prints as it goes. */
async function run(title: string, command: string, { env = {}, live = false, yields = false } = {}) {
  if (live) console.log(`== ${title}`);
  const child = spawn(command, {
    shell: true,
    stdio: live ? 'inherit' : 'pipe',
    env: { ...process.env, ...env },
  });
  if (yields && child.pid) setPriority(child.pid, constants.priority.PRIORITY_LOW);
  let output = '';
  for (const stream of [child.stdout, child.stderr])
    stream?.setEncoding('utf8').on('data', (text) => (output += text));
  const [code] = await once(child, 'close');
  console.log(`== ${title}: ${code === 0 ? 'ok' : 'failed'}\n${output}`.trimEnd());
  return code === 0;
}

/** The set-up and the linters are not tests, so they add to the totals only when they fail. */
async function check(title: string, command: string, { yields = false } = {}) {
  const passed = await run(title, command, { yields });
  if (!passed) total.failed++;
  return passed;
}

/** Both runners write a JUnit report to `JUNIT_REPORT`. */
async function runTests(title: string, command: string, { live = false } = {}) {
  const report = join(reports, `${title}.xml`);
  const exitedClean = await run(title, command, { env: { JUNIT_REPORT: report }, live });
  const cases = existsSync(report) ? readFileSync(report, 'utf8').split('<testcase ').slice(1) : [];
  const failed = cases.filter((testCase) => /<(failure|error)\b/.test(testCase)).length;
  const skipped = cases.filter((testCase) => testCase.includes('<skipped')).length;
  total.passed += cases.length - failed - skipped;
  total.failed += Math.max(failed, exitedClean && cases.length > 0 ? 0 : 1);
}

const setUp = Promise.all([
  check('Programs', `tsx scripts/test/install-programs.ts ${options.full ? '--full' : ''}`),
  check('Build', 'tsx scripts/build/build.ts'),
]).then((steps) => steps.every(Boolean));

if (options.full) {
  if (await setUp) {
    await runTests('Slow tests', `vitest run ${SLOW}`, { live: true });
    // Not the journeys: one starts its server on import, and would never stop it with all its tests skipped.
    await runTests('PostgreSQL', 'vitest run --project server --tags-filter postgres', { live: true });
  }
} else {
  // Nothing waits for these, so they take only the processor time that the build and the tests leave.
  const checks = Object.entries(CHECKS).map(([title, command]) => check(title, command, { yields: true }));
  if (await setUp)
    await Promise.all([
      runTests('Vitest', `vitest run ${QUICK} --tags-filter "!postgres"`, { live: true }),
      runTests('Elements', 'web-test-runner'),
    ]);
  await Promise.all(checks);
}
rmSync(reports, { recursive: true });

console.log(`\n${total.passed} passed, ${total.failed} failed`);
process.exit(total.failed ? 1 : 0);
