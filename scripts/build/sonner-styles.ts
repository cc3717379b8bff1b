import type { Plugin } from 'vite';

const INJECTION = /^__insertCSS\(".*"\);?$/m;

/** On import, sonner adds a `<style>` to the page's head. Our toasts adopt the same styles in their shadow root. */
export function withoutSonnerStyleInjection(): Plugin {
  return {
    name: 'without-sonner-style-injection',
    transform: {
      filter: { id: /node_modules\/sonner\/dist\/index\.mjs/ },
      handler(code) {
        if (!INJECTION.test(code))
          this.error('sonner no longer injects its styles as expected. Check how it does.');
        return { code: code.replace(INJECTION, ''), map: null };
      },
    },
  };
}
