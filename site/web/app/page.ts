import type { ComponentType } from 'react';
import type { CoverProps } from '../diagrams/cover';

/** What a page tells browsers, search engines and social networks about itself. */
export interface PageMeta {
  title: string;
  description: string;
  /** Keeps the page out of search engines and the sitemap. */
  unlisted?: boolean;
  published?: string;
  updated?: string;
  /** The drawing on its social card. */
  cover?: CoverProps;
  /** The address of a picture that takes the place of its social card. */
  image?: string;
  /** Schema.org objects, given the site's address and the page's path. */
  structuredData?: (site: string, path: string) => object[];
}

/** What a file in `site/web/pages/` exports. */
export interface Page {
  meta: PageMeta;
  default: ComponentType;
}
