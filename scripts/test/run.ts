// Runs `npm test`. With --long it runs `npm run test:full`: only the long tests, which `npm test` leaves out.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { findChromium } from '../../site/tests/support/find-chromium.mjs';

/** The soak tests, the tests that build the product again with other settings, and the journeys for other browsers. */
const LONG_TESTS = [
  'site/tests/reliability/thousand-leads.test.ts',
  'site/tests/reliability/sales-tools.test.ts',
  'site/tests/reliability/two-servers.test.ts',
  'site/tests/packaging/own-build.test.ts',
  'site/tests/packaging/excel-build.test.ts',
  'site/tests/cross-browser/journeys.test.ts',
];

const { values: options } = parseArgs({ options: { long: { type: 'boolean' } } });

try {
  process.env.CHROME_PATH = findChromium();
} catch (error) {
  console.error(`${(error as Error).message}\n\n0 passed, 1 failed`);
  process.exit(1);
}

const reports = mkdtempSync(join(tmpdir(), 'aura-test-'));
const total = { passed: 0, failed: 0, skipped: 0 };

/** Resolves with whether the command succeeded. Commands run in parallel, so only a `live` one prints as it goes. */
async function run(title: string, command: string, { env = {}, live = false } = {}) {
  if (live) console.log(`== ${title}`);
  const child = spawn(command, {
    shell: true,
    stdio: live ? 'inherit' : 'pipe',
    env: { ...process.env, ...env },
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr])
    stream?.setEncoding('utf8').on('data', (text) => (output += text));
  const [code] = await once(child, 'close');
  console.log(`== ${title}: ${code === 0 ? 'ok' : 'failed'}\n${output}`.trimEnd());
  return code === 0;
}

/** The build and the linters are not tests, so they add to the totals only when they fail. */
async function check(title: string, command: string) {
  const passed = await run(title, command);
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
  total.skipped += skipped;
  total.failed += Math.max(failed, exitedClean && cases.length > 0 ? 0 : 1);
}

const build = check('Build', 'tsx scripts/build/build.ts');
if (options.long) {
  if (await build) await runTests('Vitest', `vitest run ${LONG_TESTS.join(' ')}`, { live: true });
} else {
  const [built] = await Promise.all([
    build,
    check('Format', 'prettier --check --cache --cache-strategy content .'),
    check('Lint', 'npm run --silent lint'),
    check('Types', 'tsc --incremental --tsBuildInfoFile node_modules/.cache/tsc/tsconfig.tsbuildinfo'),
  ]);
  const withoutLongTests = LONG_TESTS.map((file) => `--exclude ${file}`).join(' ');
  if (built)
    await Promise.all([
      runTests('Vitest', `vitest run ${withoutLongTests}`, { live: true }),
      runTests('Elements', 'web-test-runner'),
    ]);
}
rmSync(reports, { recursive: true });

console.log(
  `\n${total.passed} passed, ${total.failed} failed${total.skipped ? `, ${total.skipped} skipped` : ''}`,
);
process.exit(total.failed ? 1 : 0);
