import { renderToStaticMarkup, renderToString } from 'react-dom/server';
import { StaticRouter } from 'react-router';
import { Prerender } from '../../widgets/react';
import { renderWidget } from '../../widgets/render';
import { App } from './app';
import { Document, type Assets } from './document';
import { loadPage } from './page-cache';
import { pageFileOf, REDIRECTS, ROUTES } from './routes';
import { widgetSettings } from './widget-settings';

export type { Assets };
type AssetsOf = (modules: string[]) => Assets;

const prerender = (tag: string, attributes: Record<string, string>) =>
  renderWidget(tag, attributes, widgetSettings);

async function renderPage(site: string, path: string, assetsOf: AssetsOf) {
  const { meta } = await loadPage(path);
  const body = renderToString(
    <Prerender value={prerender}>
      <StaticRouter location={path}>
        <App />
      </StaticRouter>
    </Prerender>,
  );
  const assets = assetsOf(['site/app/client.tsx', `site/pages/${pageFileOf(path)}.tsx`]);
  return `<!doctype html>${renderToStaticMarkup(<Document {...{ site, path, meta, assets, body }} />)}`;
}

/** Every file of the site that is not an asset. `site` is its address. */
export async function* renderSite(site: string, assetsOf: AssetsOf) {
  for (const path of Object.keys(ROUTES)) {
    yield { path: `${path}/index.html`, content: await renderPage(site, path, assetsOf) };
  }
  yield { path: '404.html', content: await renderPage(site, '/404', assetsOf) };
  yield { path: 'redirects.json', content: JSON.stringify(REDIRECTS) };
}
