import { stylesheetUrl } from '../../widgets/render';
import { brand } from '../brand';
import { fullTitle } from './head';
import type { PageMeta } from './page';

export interface Assets {
  /** The entry comes first. */
  scripts: string[];
  styles: string[];
  font?: string;
}

interface DocumentProps {
  site: string;
  path: string;
  meta: PageMeta;
  assets: Assets;
  body: string;
}

export function Document({ site, path, meta, assets, body }: DocumentProps) {
  const [entry, ...imports] = assets.scripts;
  const address = site + path;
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
        {assets.styles.map((href) => (
          <link key={href} rel="stylesheet" href={href} />
        ))}
        {body.includes(stylesheetUrl) && <link rel="preload" as="style" href={stylesheetUrl} />}
        <link rel="preload" as="font" type="font/woff2" crossOrigin="" href={assets.font} />
        <meta property="og:site_name" content={brand.product} />
      </head>
      <body>
        <div id="app" dangerouslySetInnerHTML={{ __html: body }} />
        {imports.map((href) => (
          <link key={href} rel="modulepreload" fetchPriority="low" href={href} />
        ))}
        <script type="module" fetchPriority="low" src={entry} />
      </body>
    </html>
  );
}
