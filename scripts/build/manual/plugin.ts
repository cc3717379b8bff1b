import { resolve } from 'node:path';
import type { Plugin } from 'vite';
import { ENTRIES } from '../../../site/web/docs/contents.ts';
import type { Sending } from './addresses.ts';

const PREFIX = 'virtual:manual';
const paths = ENTRIES.filter(({ source }) => source).map(({ path }) => path);

/** The id of a page's module in a build's output. */
export const manualModule = (path: string) => `\0${PREFIX}${path}`;

/** Imports the partners' manual as data: `/paths` lists its pages, and `/pages` fetches each from its own chunk. */
export function manual(): Plugin {
  let sending: Sending;
  return {
    name: 'manual',
    configResolved({ define }) {
      sending = JSON.parse((define?.['import.meta.env.WIDGET_DEFAULTS'] as string) ?? '{}') as Sending;
    },
    resolveId: { filter: { id: new RegExp(`^${PREFIX}/`) }, handler: (id) => `\0${id}` },
    load: {
      filter: { id: new RegExp(`^\0${PREFIX}/`) },
      async handler(id) {
        const path = id.slice(manualModule('').length);
        if (path === '/paths') return `export default ${JSON.stringify(paths)}`;
        if (path === '/pages')
          return `export default {${paths.map((each) => `'${each}': () => import('${PREFIX}${each}')`).join()}}`;
        // Only the site's builds get this far, so the others never load the highlighter.
        const { renderPage } = await import('./render-page.ts');
        const { file, page } = renderPage(path, sending);
        this.addWatchFile(resolve(file));
        return `export default ${JSON.stringify(page)}`;
      },
    },
  };
}
