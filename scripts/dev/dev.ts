// Vite serves the site from source. The real server answers for the API and the script tag, and restarts when its
// source changes. Everything runs on React's development build, which reports each hydration mismatch.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve, sep } from 'node:path';
import { getMimeType } from 'hono/utils/mime';
import { createServer, type Plugin, type ViteDevServer } from 'vite';
import type * as Prerender from '../../site/web/app/prerender';
import { brandedFiles } from '../build/brand/public-files';

process.env.NODE_ENV = 'development';
const port = Number(process.env.PORT ?? 5173);
const address = `http://127.0.0.1:${port}`;
const apiPort = port + 1;
const builds = mkdtempSync(join(tmpdir(), 'aura-dev-'));

const shell = (entry: string, body = '') => `<!doctype html><html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="/favicon.svg"></head>
<body><div id="app">${body}</div><script type="module" src="/site/${entry}/client.tsx"></script></body></html>`;

async function pageAt(url: string, vite: ViteDevServer) {
  if (url.startsWith('/inbox')) return vite.transformIndexHtml(url, shell('inbox'));
  const { renderPath } = (await vite.ssrLoadModule('/site/web/app/prerender.tsx')) as typeof Prerender;
  const body = await renderPath(new URL(url, address));
  // The body goes in last, so that Vite does not rewrite the addresses in it.
  return (await vite.transformIndexHtml(url, shell('web/app', '<!--body-->'))).replace(
    '<!--body-->',
    () => body,
  );
}

const branded = await brandedFiles();

const pages: Plugin = {
  name: 'pages',
  configureServer: (vite) => () => {
    vite.middlewares.use(({ url = '/' }, response, next) => {
      const file = branded.get(url);
      if (file) return void response.setHeader('Content-Type', getMimeType(url) ?? '').end(file);
      pageAt(url, vite).then((html) => response.setHeader('Content-Type', 'text/html').end(html), next);
    });
  },
};

const run = (script: string, flags: string[] = []) =>
  spawn(process.execPath, [...flags, '--import', 'tsx', `scripts/dev/${script}`, builds], {
    stdio: 'inherit',
    env: { ...process.env, PORT: String(apiPort), AURA_PUBLIC_URL: address },
  });

const api = run('serve.ts', ['--watch', '--watch-preserve-output']);
let build = run('build-widgets.ts');
for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => process.exit());
process.on('exit', () => {
  api.kill();
  build.kill();
  rmSync(builds, { recursive: true, force: true });
});
await once(build, 'exit');

// As a plugin, because a change to the brand restarts Vite with a new watcher.
const widgets: Plugin = {
  name: 'widgets',
  configureServer({ watcher }) {
    watcher.on('all', (_, file) => {
      if (!file.startsWith(resolve('widgets') + sep) && file !== resolve('site/brand.ts')) return;
      build.kill();
      build = run('build-widgets.ts').on(
        'exit',
        (code) => code === 0 && console.log('Rebuilt /widgets/aura.js'),
      );
    });
  },
};

const vite = await createServer({
  appType: 'custom',
  publicDir: 'site/web/public',
  plugins: [pages, widgets],
  optimizeDeps: { entries: ['site/web/app/client.tsx', 'site/inbox/client.tsx'], include: ['react-dom'] },
  server: {
    host: '127.0.0.1',
    port,
    strictPort: true,
    // The data folder lies in the project, and holds the leads and the operator's token.
    fs: { allow: ['site', 'widgets', 'node_modules'] },
    // The rest of `/widgets/` is source.
    proxy: {
      '^/(api/|f/|oembed|healthz|widgets/(aura\\.|chunks/|forms/|locales/|views/))': `http://127.0.0.1:${apiPort}`,
    },
  },
});
await vite.listen();
vite.printUrls();
