// Runs the element tests and the site's journeys in another browser than Chromium. Further arguments go to
// @web/test-runner, and the journeys are then left out.
import { spawnSync } from 'node:child_process';
import { launcherFor } from './launchers.mjs';
import { findOnPath } from '../../site/tests/support/find-chromium.mjs';

const [browser, ...rest] = process.argv.slice(2) as [Parameters<typeof launcherFor>[0], ...string[]];

function run([command = '', ...args]: string[]) {
  const { status } = spawnSync(command, args, {
    stdio: 'inherit',
    env: { ...process.env, TEST_BROWSER: browser },
  });
  if (status !== 0) process.exit(status ?? 1);
}

// WebKitGTK has no headless mode.
const needsDisplay = browser === 'webkit' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY;
try {
  launcherFor(browser);
  if (needsDisplay && !findOnPath(['xvfb-run'])) {
    throw new Error('WebKitGTK needs a display, or xvfb-run. On Debian: sudo apt-get install xvfb xauth');
  }
} catch (error) {
  console.error((error as Error).message);
  process.exit(1);
}

const display = needsDisplay ? ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 1440x1024x24'] : [];
run([...display, process.execPath, 'node_modules/@web/test-runner/dist/bin.js', ...rest]);
if (rest.length === 0)
  run([...display, process.execPath, 'node_modules/vitest/vitest.mjs', 'run', 'site/tests/cross-browser']);
