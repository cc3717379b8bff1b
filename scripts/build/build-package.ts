import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Plugin } from 'vite';
import { WIDGETS } from '../../widgets/components/catalogue';
import { declarationsOf } from '../codegen/declarations';
import { formatted } from '../codegen/formatted';
import { manifestOf } from '../codegen/manifest';
import type { Api } from '../codegen/model';
import { readApi } from '../codegen/read-api';
import { bundle } from './bundle';

/** Tells React Server Components that these modules belong in the browser. */
const USE_CLIENT = "'use client';";
const CHUNKS = 'chunks/[name]-[hash].js';
const COMPONENTS = resolve('widgets/entries/components.generated.js');

/** Generates the equivalent of `widgets/entries/react.tsx`, with a component for every widget in the catalogue. */
export const componentsOf = ({ elements }: Api) =>
  [
    "import { componentFor } from '../internal/element/react-component';",
    "import { withPlaceholder } from './package/placeholder';",
    ...elements.map(({ component, tag }) => {
      const height = JSON.stringify(WIDGETS.find((widget) => widget.tag === tag)?.reservedHeight);
      return `export const ${component} = withPlaceholder(componentFor({ tag: '${tag}' }), '${tag}', ${height});`;
    }),
  ].join('\n');

/** The package's main entry: `index.js`, and `server.js`, which React Server Components get in its place. */
const mainEntries = (components: string[]) => ({
  'index.js': `${USE_CLIENT}
    export { configure } from './elements.js';
    export { AuraConfig } from './aura-config.js';
    export { ${components.join()} } from './react.js';`,
  'server.js': `import { ${components.map((name) => `${name} as Client${name}`).join()} } from './index.js';
    import { withServerSettings } from './server-settings.js';
    export { AuraConfig } from './index.js';
    export { configure } from './server-settings.js';
    ${components.map((name) => `export const ${name} = withServerSettings(Client${name});`).join('\n')}`,
});

const generated = (code: string): Plugin => ({
  name: 'generated-components',
  resolveId: (id) => (resolve(id) === COMPONENTS ? id : undefined),
  load: (id) => (resolve(id) === COMPONENTS ? code : undefined),
});

/** Builds what an import of `aura-elements` or `aura-widgets` loads, with its types and the custom elements manifest. */
export async function buildPackage(out: string) {
  const outDir = join(out, 'package');
  const api = await readApi();

  // The elements carry their own React 19, so they run beside any React or none.
  await bundle({
    define: { 'process.env.NODE_ENV': '"production"', 'import.meta.env.PACKAGE': 'true' },
    build: {
      outDir,
      lib: { entry: { elements: 'widgets/entries/package/elements.ts' }, formats: ['es'] },
      rolldownOptions: { output: { chunkFileNames: CHUNKS } },
    },
  });
  // The components are rendered by the host's React, and so must import that one.
  await bundle({
    plugins: [generated(componentsOf(api))],
    build: {
      outDir,
      emptyOutDir: false,
      minify: false,
      lib: {
        entry: {
          react: COMPONENTS,
          'aura-config': 'widgets/entries/package/aura-config.ts',
          'server-settings': 'widgets/entries/package/server-settings.ts',
          testing: 'widgets/entries/package/testing.ts',
        },
        formats: ['es'],
      },
      rolldownOptions: {
        external: ['react'],
        output: { banner: ({ name }) => (name === 'react' ? USE_CLIENT : ''), chunkFileNames: CHUNKS },
      },
    },
  });

  const files = {
    ...mainEntries(api.elements.map(({ component }) => component)),
    ...declarationsOf(api),
  };
  for (const [name, text] of Object.entries(files))
    writeFileSync(join(outDir, name), await formatted(name, text));
  writeFileSync(join(out, 'custom-elements.json'), JSON.stringify(manifestOf(api), null, 2));
}
