import { createHash } from 'node:crypto';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Plugin } from 'vite';
import type * as Prerender from '../../site/web/app/prerender';
import { PUBLIC_URL_PLACEHOLDER } from '../../site/brand';
import { COMPILE_HINT } from '../../widgets/shared/preload';
import { bundle, chunksOf, type Output } from './bundle';
import { serverOf } from './manual/addresses';
import { manualModule } from './manual/plugin';

export interface SiteOptions {
  /** The site's address. It is set only for a static host, where no server can fill it in. */
  publicUrl?: string;
  widgetDefaults: Record<string, string | undefined>;
}

const ENTRY = 'site/web/app/client.tsx';
/** The manual links to it, and it has the same path on the site. */
const OPENAPI = 'docs/openapi.yaml';
/** The components that only a few pages use are left out, so that the home page does not load them. */
const SHARED_BY_PAGES =
  /web[\\/](components[\\/](?!code-block|legal-document).*tsx|diagrams[\\/](diagram|paper|receipt)\.tsx|demos[\\/]use-inputs|content[\\/]claims|app[\\/]structured)/;

/**
 * Compiling on the main thread, function by function, would lengthen the tasks that hydrate the page. A `banner`
 * would not do, because Vite puts code in front of it.
 */
const withCompileHint: Plugin = {
  name: 'compile-hint',
  generateBundle: {
    order: 'post',
    handler(_, files) {
      for (const file of Object.values(files))
        if (file.type === 'chunk') file.code = COMPILE_HINT + file.code;
    },
  },
};

const integrityOf = (file: string) =>
  `sha384-${createHash('sha384').update(readFileSync(file)).digest('base64')}`;

/** The scripts and styles that an entry or a page needs, with all that they import. */
function assetsOf(output: Output, modules: string[]): Prerender.Assets {
  const chunks = chunksOf(output);
  const needed = new Set(
    modules.flatMap((module) =>
      chunks.filter(({ moduleIds }) => moduleIds.some((id) => resolve(id) === resolve(module))),
    ),
  );
  for (const { imports } of needed) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) needed.add(chunk);
  }
  const fontLike = (name: RegExp) => `/${output.find(({ fileName }) => name.test(fileName))?.fileName}`;
  return {
    scripts: [...needed].map(({ fileName }) => `/${fileName}`),
    styles: [...needed].flatMap(({ viteMetadata }) =>
      [...(viteMetadata?.importedCss ?? [])].map((file) => `/${file}`),
    ),
    fonts: { text: fontLike(/subset-.*grotesk/), logs: fontLike(/subset-.*mono/) },
  };
}

export async function buildSite(
  outDir: string,
  { publicUrl, widgetDefaults }: SiteOptions,
  widgetsDir: string,
) {
  const define = {
    'import.meta.env.WIDGET_DEFAULTS': JSON.stringify(widgetDefaults),
    'import.meta.env.BUNDLE_INTEGRITY': JSON.stringify(integrityOf(join(widgetsDir, 'aura.bundle.js'))),
  };
  const client = await bundle({
    define,
    plugins: [withCompileHint],
    publicDir: 'site/web/public',
    build: {
      outDir,
      emptyOutDir: true,
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      rolldownOptions: {
        input: { site: ENTRY },
        output: {
          codeSplitting: {
            // Put the code that pages share in few chunks. It is small, so more requests would cost more than the
            // extra bytes.
            groups: [
              {
                name: 'app',
                tags: ['$initial'],
                test: (id) => !id.endsWith('client.tsx') && !id.endsWith('.css'),
                priority: 1,
              },
              { name: 'sections', test: SHARED_BY_PAGES },
            ],
          },
        },
      },
    },
  });

  // Under node_modules, so that the bundle finds the packages that it leaves external.
  const scratch = mkdtempSync(resolve('node_modules/.prerender-'));
  try {
    await bundle({
      define,
      build: {
        outDir: scratch,
        ssr: 'site/web/app/prerender.tsx',
        ssrEmitAssets: true,
        cssMinify: true,
        rolldownOptions: { output: { entryFileNames: '[name].mjs', chunkFileNames: '[name]-[hash].mjs' } },
      },
    });
    cpSync(join(scratch, 'assets'), join(outDir, 'assets'), { recursive: true });
    const { renderSite } = (await import(
      pathToFileURL(join(scratch, 'prerender.mjs')).href
    )) as typeof Prerender;
    const address = publicUrl ? new URL(publicUrl).origin : PUBLIC_URL_PLACEHOLDER;
    const files = await renderSite(address, (modules, path) =>
      assetsOf(client, [...modules, manualModule(path)]),
    );
    const server = serverOf(widgetDefaults).replace(PUBLIC_URL_PLACEHOLDER, address);
    files.set(OPENAPI, readFileSync(OPENAPI, 'utf8').replace(/(?<=^servers:\s+- url: ).*/m, server));
    for (const [path, content] of files) {
      mkdirSync(dirname(join(outDir, path)), { recursive: true });
      writeFileSync(join(outDir, path), await content);
    }
  } finally {
    rmSync(scratch, { recursive: true });
  }
  // A static host serves one folder, and partners' pages load the widgets from it.
  if (publicUrl) cpSync(widgetsDir, join(outDir, 'widgets'), { recursive: true });
}
