import type { ComponentType } from 'react';

/** What a page tells browsers, search engines and social networks about itself. */
export interface PageMeta {
  title: string;
  description: string;
  /** Keeps the page out of search engines and the sitemap. */
  unlisted?: boolean;
  published?: string;
  updated?: string;
  /** Schema.org objects, given the site's address and the page's. */
  structuredData?: (site: string, page: string) => object[];
}

/** What a file in `site/pages/` exports. */
export interface Page {
  meta: PageMeta;
  default: ComponentType;
}
