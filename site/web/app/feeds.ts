import { html as xml } from 'hono/html';
import { summaries } from '../articles/summaries';
import { brand } from '../../brand';
import type { PageMeta } from './page';

export const FEED_PATH = '/rss.xml';
const DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n';

export const robots = (site: string) => `User-agent: *\nDisallow: /api/\n\nSitemap: ${site}/sitemap.xml\n`;

export function sitemap(site: string, pages: { path: string; meta: PageMeta }[]) {
  const entries = pages
    .filter(({ meta }) => !meta.unlisted)
    .map(({ path, meta }) => {
      const changed = meta.updated ?? meta.published;
      return xml`<url><loc>${site + path}</loc>${changed && xml`<lastmod>${changed}</lastmod>`}</url>\n`;
    });
  return (
    DECLARATION + xml`<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${entries}</urlset>\n`
  );
}

export function feed(site: string) {
  const items = summaries.map(
    ({ slug, title, summary, date, category }) => xml`<item>
  <title>${title}</title>
  <link>${site}/blogs/${slug}</link>
  <guid>${site}/blogs/${slug}</guid>
  <description>${summary}</description>
  ${category && xml`<category>${category}</category>`}
  <pubDate>${new Date(date).toUTCString()}</pubDate>
</item>\n`,
  );
  return (
    DECLARATION +
    xml`<rss version="2.0" xmlns:atom="http://www.w3.org/2005/Atom"><channel>
<title>${brand.product} blog</title>
<link>${site}/blogs</link>
<atom:link href="${site + FEED_PATH}" rel="self" type="application/rss+xml"/>
<description>Detection, investigation and response, for the people who do them.</description>
<language>en</language>
${items}</channel></rss>\n`
  );
}
