import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { html } from 'hono/html';
import { brand } from '../../site/brand';
import { bundle, chunksOf } from './bundle';

/** The inbox is built separately, so that none of its code ends up in a chunk that visitors download. */
export async function buildInbox(siteDir: string) {
  const [entry] = chunksOf(
    await bundle({
      build: {
        outDir: siteDir,
        emptyOutDir: false,
        assetsInlineLimit: 0,
        modulePreload: false,
        // The inbox is one file, which the team's browsers keep between visits.
        chunkSizeWarningLimit: 600,
        rolldownOptions: { input: { inbox: 'site/inbox/client.tsx' } },
      },
    }),
  );
  const [styles] = entry?.viteMetadata?.importedCss ?? [];
  const page = html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="robots" content="noindex" />
        <meta name="description" content="Leads, and where they are delivered." />
        <title>${brand.product} inbox</title>
        <link rel="icon" href="/favicon.svg" />
        <link rel="apple-touch-icon" href="/apple-touch-icon.png" />
        <link rel="stylesheet" href="/${styles}" />
        <script type="module" src="/${entry?.fileName}"></script>
      </head>
      <body>
        <div id="app"></div>
        <noscript>The inbox needs JavaScript.</noscript>
      </body>
    </html>`;
  mkdirSync(join(siteDir, 'inbox'));
  writeFileSync(join(siteDir, 'inbox/index.html'), String(page));
}
