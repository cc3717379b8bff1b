import { spawnSync } from 'node:child_process';
import { relative } from 'node:path';
import { esbuildPlugin } from '@web/dev-server-esbuild';
import { defaultReporter } from '@web/test-runner';
import { sendKeysPlugin } from '@web/test-runner-commands/plugins';
import { junitReporter } from '@web/test-runner-junit-reporter';
import { launcherFor } from './scripts/test/launchers.mjs';

const { JUNIT_REPORT, TEST_BROWSER = 'chromium' } = process.env;

// The tests load the built bundle, and a stale one would pass for the source. A current build is skipped.
if (spawnSync('npm run -s build', { shell: true, stdio: 'inherit' }).status !== 0) process.exit(1);

const pageWith = (script) => (testFramework) => `<!doctype html>
  <html lang="en">
    <title>Element tests</title>
    <script src="/dist/widgets/${script}"></script>
    <body>
    <script type="module" src="${testFramework}"></script>
  </html>`;

export default {
  files: 'widgets/**/*.element.test.ts',
  nodeResolve: { exportConditions: ['production'], extensions: ['.ts', '.mjs', '.js'] },
  // Focus and key presses go to one page at a time.
  concurrency: 1,
  browsers: [launcherFor(TEST_BROWSER)],
  plugins: [esbuildPlugin({ ts: true }), sendKeysPlugin()],
  reporters: [
    defaultReporter(),
    ...(JUNIT_REPORT ? [junitReporter({ outputPath: relative('.', JUNIT_REPORT) })] : []),
  ],
  testFramework: { config: { timeout: 20_000 } },
  // Each case runs twice: hydrating the loader's first view, and drawn by the single file.
  testRunnerHtml: pageWith('aura.js'),
  groups: [{ name: 'single-file', testRunnerHtml: pageWith('aura.bundle.js') }],
};
