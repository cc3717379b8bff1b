import { fill } from 'virtual:brand';
import { stylesheetUrl } from '../../../widgets/entries/prerender';
import { ANALYTICS_MARK, brand } from '../../brand';
import { FEED_PATH } from './feeds';
import { fullTitle } from './head';
import type { PageMeta } from './page';
import { SIGN_IN_RETURN } from './routes';
import { CARD } from './social-card';
import { organisationData, socialCardPath } from './structured-data';

export interface Assets {
  /** The entry comes first. */
  scripts: string[];
  styles: string[];
  fonts: { text: string; logs: string };
}

interface DocumentProps {
  site: string;
  path: string;
  meta: PageMeta;
  assets: Assets;
  body: string;
}

const SHOWS_LOG_LINES = /<code|class="(log|cover)"/;

export function Document({ site, path, meta, assets, body }: DocumentProps) {
  const [entry, ...imports] = assets.scripts;
  const address = site + path;
  // The address that a sign-in returns to holds its code.
  const analytics = path === SIGN_IN_RETURN ? [] : brand.analytics.scripts;
  const openGraph = {
    'og:type': meta.published ? 'article' : 'website',
    'og:site_name': brand.product,
    'og:title': meta.title,
    'og:description': meta.description,
    'og:url': address,
    'og:image': site + (meta.image ?? socialCardPath(path)),
    'og:image:width': `${CARD.width}`,
    'og:image:height': `${CARD.height}`,
    'og:image:alt': meta.title,
  };
  const structuredData = [organisationData(site), ...(meta.structuredData?.(site, path) ?? [])].map((data) =>
    JSON.stringify({ '@context': 'https://schema.org', ...data }).replaceAll('<', '\\u003c'),
  );
  return (
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{fullTitle(meta)}</title>
        <meta name="description" content={meta.description} />
        {meta.unlisted && <meta name="robots" content="noindex" />}
        <link rel="canonical" href={address} />
        <link rel="icon" href="/favicon.svg" type="image/svg+xml" />
        <link rel="apple-touch-icon" href="/apple-touch-icon.png" />
        <meta name="theme-color" content={fill} />
        {/* Render only once the whole page is parsed. It is small, and painting half first would lay it out twice. */}
        <link rel="expect" href="#footer" blocking="render" />
        {/* Without `precedence`, React would put these after the preloads, and they would wait for a connection. */}
        {assets.styles.map((href) => (
          <link key={href} rel="stylesheet" precedence="site" href={href} />
        ))}
        {body.includes(stylesheetUrl) && <link rel="preload" as="style" href={stylesheetUrl} />}
        {[assets.fonts.text, ...(SHOWS_LOG_LINES.test(body) ? [assets.fonts.logs] : [])].map((href) => (
          <link key={href} rel="preload" as="font" type="font/woff2" crossOrigin="" href={href} />
        ))}
        {imports.map((href) => (
          <link key={href} rel="modulepreload" fetchPriority="low" href={href} />
        ))}
        <link rel="alternate" type="application/rss+xml" title={`${brand.product} blog`} href={FEED_PATH} />
        {Object.entries(openGraph).map(([property, content]) => (
          <meta key={property} property={property} content={content} />
        ))}
        <meta name="twitter:card" content="summary_large_image" />
        {structuredData.map((json) => (
          <script key={json} type="application/ld+json" dangerouslySetInnerHTML={{ __html: json }} />
        ))}
      </head>
      <body>
        <div id="app" dangerouslySetInnerHTML={{ __html: body }} />
        <script type="module" fetchPriority="low" src={entry} />
        {/* Deferred scripts run in order, so these find `dataLayer`, and a slow one does not hold up the site. */}
        {analytics.map((src) => (
          <script key={src} {...{ [ANALYTICS_MARK]: '' }} defer fetchPriority="low" src={src} />
        ))}
      </body>
    </html>
  );
}
