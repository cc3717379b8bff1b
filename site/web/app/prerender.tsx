import { renderToStaticMarkup, renderToString } from 'react-dom/server';
import { StaticRouter } from 'react-router';
import { Prerender } from '../../../widgets/entries/react';
import { renderWidget } from '../../../widgets/entries/prerender';
import { PUBLIC_URL_PLACEHOLDER } from '../../brand';
import { App } from './app';
import { Document, type Assets } from './document';
import { feed, FEED_PATH, robots, sitemap } from './feeds';
import type { PageMeta } from './page';
import { loadPage, routePath } from './page-cache';
import { allPaths, NOT_FOUND, REDIRECTS, sourcesOf } from './routes';
import { socialCard } from './social-card';
import { socialCardPath } from './structured-data';
import { widgetSettings } from './widget-settings';

export type { Assets };
type AssetsOf = (modules: string[], path: string) => Assets;

const prerender = (tag: string, attributes: Record<string, string>) =>
  renderWidget(tag, attributes, widgetSettings);

function renderBody(site: string, path: string) {
  const body = renderToString(
    <Prerender value={prerender}>
      <StaticRouter location={path}>
        <App />
      </StaticRouter>
    </Prerender>,
  );
  // Inside a `Suspense` boundary, React swallows an error and leaves this mark in place of the content.
  if (body.includes('<!--$!-->'))
    throw new Error(`A part of ${path} threw an error while it was prerendered.`);
  return body.replaceAll(PUBLIC_URL_PLACEHOLDER, site);
}

/** The content of `#app` at any address, for `npm run dev`. */
export async function renderPath({ origin, pathname }: URL) {
  await loadPage(routePath(pathname));
  return renderBody(origin, pathname);
}

function renderPage(site: string, path: string, meta: PageMeta, assetsOf: AssetsOf) {
  const body = renderBody(site, path);
  const assets = assetsOf(
    ['client.tsx', ...sourcesOf(path)].map((file) => `site/web/app/${file}`),
    path,
  );
  return `<!doctype html>${renderToStaticMarkup(<Document {...{ site, path, meta, assets, body }} />)}`;
}

/** For a static host. `aura serve` answers with a 301 instead, from `redirects.json`. */
const redirectPage = (site: string, to: string) =>
  `<!doctype html><html lang="en"><title>Moved</title><link rel="canonical" href="${site + to}">` +
  `<link rel="icon" href="/favicon.svg"><meta http-equiv="refresh" content="0;url=${to}"><a href="${to}">This page has moved.</a></html>`;

/** Every file of the site that is not an asset, by path. `site` is its address. */
export async function renderSite(site: string, assetsOf: AssetsOf) {
  const pages = await Promise.all(
    [...allPaths(), NOT_FOUND].map(async (path) => ({ path, meta: (await loadPage(path)).meta })),
  );
  const files = new Map<string, string | Promise<Buffer>>([
    ['robots.txt', robots(site)],
    ['sitemap.xml', sitemap(site, pages)],
    [FEED_PATH, feed(site)],
    ['redirects.json', JSON.stringify(REDIRECTS)],
  ]);
  for (const { path, meta } of pages) {
    files.set(path === NOT_FOUND ? '404.html' : `${path}/index.html`, renderPage(site, path, meta, assetsOf));
    files.set(socialCardPath(path), socialCard(meta));
  }
  for (const [from, to] of Object.entries(REDIRECTS)) files.set(`${from}/index.html`, redirectPage(site, to));
  return files;
}
