import type { Plugin } from 'vite';

const INSERTS_STYLES = /^__insertCSS\(".*"\);?$/m;

/**
 * On import, sonner adds a `<style>` to the page's head, and has no option against it. A widget must leave its page
 * as it was, so this removes that line. Our toasts adopt the same styles in their shadow root.
 */
export const withoutSonnerHeadStyles: Plugin = {
  name: 'without-sonner-head-styles',
  transform: {
    filter: { id: /node_modules\/sonner\/dist\/index\.mjs/ },
    handler(code) {
      if (!INSERTS_STYLES.test(code)) this.error('sonner no longer adds its styles with __insertCSS().');
      return { code: code.replace(INSERTS_STYLES, ''), map: null };
    },
  },
};
