import { defineConfig } from 'vitest/config';
import vite from './vite.config.ts';

const { JUNIT_REPORT } = process.env;

/** A test's folder decides its project. `scripts/test/run.ts` says which command runs which project. */
const FOLDERS = {
  server: 'site/server',
  journeys: 'site/tests/journeys',
  browser: 'site/tests/{browser,cross-browser}',
  packaging: 'site/tests/packaging',
  reliability: 'site/tests/reliability',
};

const project = (name: string, folder: string, without: string[] = []) => ({
  ...vite,
  // Vitest empties this object as it reads it, so each project needs a copy.
  define: { ...vite.define },
  test: {
    name,
    include: [`${folder}/**/*.test.{ts,tsx}`],
    // Element tests run in a browser, under @web/test-runner.
    exclude: ['**/*.element.test.ts', '**/node_modules/**', ...without.map((other) => `${other}/**`)],
    tags: [{ name: 'postgres', description: 'Runs on PostgreSQL.' }],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000 } },
    // No test mocks a module, so a worker need not load Playwright and the server again for each file.
    isolate: false,
  },
});

export default defineConfig({
  test: {
    projects: [
      ...Object.entries(FOLDERS).map(([name, folder]) => project(name, folder)),
      // Everything else, so that no test is left out.
      project('unit', '{widgets,site,scripts}', Object.values(FOLDERS)),
    ],
    globalSetup: 'site/tests/support/global-setup.ts',
    // One more than CI has cores, since many tests wait on a timer or on another process.
    maxWorkers: 3,
    reporters: JUNIT_REPORT ? ['default', ['junit', { outputFile: JUNIT_REPORT }]] : ['default'],
  },
});
