import { exec, spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findChromium } from './find-chromium.mjs';

try {
  process.env.CHROME_PATH = findChromium();
} catch (error) {
  console.error(`${(error as Error).message}\n\n0 passed, 1 failed`);
  process.exit(1);
}

const reports = mkdtempSync(join(tmpdir(), 'aura-test-'));
const total = { passed: 0, failed: 0, skipped: 0 };

/** A check is no test, so it is counted only when it fails. Checks run side by side, and each prints when it ends. */
const check = (title: string, command: string) =>
  new Promise<boolean>((resolve) =>
    exec(command, { maxBuffer: Infinity }, (error, stdout, stderr) => {
      console.log(`== ${title}: ${error ? 'failed' : 'ok'}\n${stdout}${stderr}`.trimEnd());
      if (error) total.failed++;
      resolve(!error);
    }),
  );

/** Both runners write a JUnit report to `JUNIT_REPORT`. */
function runTests(title: string, command: string) {
  const report = join(reports, `${title}.xml`);
  console.log(`\n== ${title}`);
  const env = { ...process.env, JUNIT_REPORT: report };
  const exitedClean = spawnSync(command, { shell: true, stdio: 'inherit', env }).status === 0;
  const cases = existsSync(report) ? readFileSync(report, 'utf8').split('<testcase ').slice(1) : [];
  const failed = cases.filter((testCase) => /<(failure|error)\b/.test(testCase)).length;
  const skipped = cases.filter((testCase) => testCase.includes('<skipped')).length;
  total.passed += cases.length - failed - skipped;
  total.skipped += skipped;
  total.failed += Math.max(failed, exitedClean && cases.length > 0 ? 0 : 1);
}

const [built] = await Promise.all([
  check('Build', 'tsx scripts/build.ts'),
  check('Format', 'prettier --check .'),
  check('Lint', 'eslint --max-warnings 0 .'),
  check('Types', 'tsc'),
]);
if (built) {
  runTests('Vitest', 'vitest run');
  runTests('Elements', 'web-test-runner');
}
rmSync(reports, { recursive: true });

console.log(
  `\n${total.passed} passed, ${total.failed} failed${total.skipped ? `, ${total.skipped} skipped` : ''}`,
);
process.exit(total.failed ? 1 : 0);
