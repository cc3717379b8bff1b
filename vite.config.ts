import { defineConfig } from 'vitest/config';
import { withoutSonnerStyleInjection } from './scripts/build/sonner-styles.ts';
import { markdown } from './scripts/markdown/plugin.ts';

const { JUNIT_REPORT } = process.env;

export default defineConfig({
  plugins: [withoutSonnerStyleInjection(), markdown()],
  optimizeDeps: { exclude: ['sonner'] },
  build: {
    emptyOutDir: true,
    // "use client" means nothing outside React Server Components.
    rolldownOptions: {
      onLog: (level, log, report) => log.code === 'MODULE_LEVEL_DIRECTIVE' || report(level, log),
    },
  },
  test: {
    include: ['{widgets,site,scripts}/**/*.test.ts'],
    // These run in a browser, under @web/test-runner.
    exclude: ['**/*.element.test.ts', '**/node_modules/**'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000 } },
    maxWorkers: 2,
    reporters: JUNIT_REPORT ? ['default', ['junit', { outputFile: JUNIT_REPORT }]] : ['default'],
  },
});
