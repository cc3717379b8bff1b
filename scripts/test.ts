import { spawnSync } from 'node:child_process';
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

function run(title: string, command: string, env: Record<string, string> = {}): boolean {
  console.log(`\n== ${title}`);
  return spawnSync(command, { shell: true, stdio: 'inherit', env: { ...process.env, ...env } }).status === 0;
}

/** A check is no test, so it is counted only when it fails. */
function check(title: string, command: string): boolean {
  const passed = run(title, command);
  if (!passed) total.failed++;
  return passed;
}

/** Both runners write a JUnit report to `JUNIT_REPORT`. */
function runTests(title: string, command: string) {
  const report = join(reports, `${title}.xml`);
  const exitedClean = run(title, command, { JUNIT_REPORT: report });
  const cases = existsSync(report) ? readFileSync(report, 'utf8').split('<testcase ').slice(1) : [];
  const failed = cases.filter((testCase) => /<(failure|error)\b/.test(testCase)).length;
  const skipped = cases.filter((testCase) => testCase.includes('<skipped')).length;
  total.passed += cases.length - failed - skipped;
  total.skipped += skipped;
  total.failed += Math.max(failed, exitedClean && cases.length > 0 ? 0 : 1);
}

check('Format', 'prettier --check .');
check('Lint', 'eslint --max-warnings 0 .');
check('Types', 'tsc');
if (check('Build', 'tsx scripts/build.ts')) {
  runTests('Vitest', 'vitest run');
  runTests('Elements', 'web-test-runner');
}
rmSync(reports, { recursive: true });

console.log(
  `\n${total.passed} passed, ${total.failed} failed${total.skipped ? `, ${total.skipped} skipped` : ''}`,
);
process.exit(total.failed ? 1 : 0);
