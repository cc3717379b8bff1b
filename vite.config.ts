import { readdirSync } from 'node:fs';
import { Features } from 'lightningcss';
import { defineConfig } from 'vite';
import { withAgentName, withBrandModule, withShades } from './scripts/build/brand/plugins.ts';
import { withoutSonnerHeadStyles } from './scripts/build/sonner-plugin.ts';
import { withFontSubsets } from './scripts/build/subset-fonts.ts';
import { manual } from './scripts/build/manual/plugin.ts';
import { markdown } from './scripts/build/markdown-plugin.ts';

// The names are looked up here, because a browser's first use of `Intl.DisplayNames` blocks a phone for 200 ms.
const inEnglish = new Intl.DisplayNames('en', { type: 'language', languageDisplay: 'standard' });
const languageNames = readdirSync('widgets/translations')
  .flatMap((file) => /^[a-z]{2}(?:-\w+)?(?=\.ts$)/.exec(file) ?? [])
  .map((tag) => [tag, inEnglish.of(tag) ?? tag] as const)
  .sort(([, a], [, b]) => a.localeCompare(b, 'en'));

export default defineConfig({
  define: { LANGUAGE_NAMES: Object.fromEntries(languageNames) },
  plugins: [withAgentName, withBrandModule, withoutSonnerHeadStyles, markdown(), manual()],
  css: {
    postcss: { plugins: [withShades, withFontSubsets] },
    // Lightning CSS would turn `:dir(rtl)` into a list of languages, which ignores `dir`. We use no `light-dark()`.
    lightningcss: { exclude: Features.DirSelector | Features.LightDark },
  },
  // Prebundling would skip the plugin above, in `npm run dev`.
  optimizeDeps: { exclude: ['sonner'] },
  build: {
    emptyOutDir: true,
    rolldownOptions: {
      checks: { pluginTimings: false },
      // "use client" means nothing outside React Server Components.
      onLog: (level, log, report) => log.code === 'MODULE_LEVEL_DIRECTIVE' || report(level, log),
    },
  },
});
