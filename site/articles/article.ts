import type { ArticleFrontMatter } from '../../scripts/markdown/front-matter';

/** Markdown, as the build hands it over. */
export interface Rendered {
  html: string;
  headings: { id: string; title: string }[];
}

export type Article = ArticleFrontMatter & Rendered & { slug: string; readMinutes: number };

export type ArticleSummary = Pick<
  Article,
  | 'slug'
  | 'title'
  | 'summary'
  | 'category'
  | 'date'
  | 'author'
  | 'tags'
  | 'cover'
  | 'featured'
  | 'readMinutes'
>;

export const longDate = (day: string) =>
  new Date(day).toLocaleDateString('en-US', { dateStyle: 'long', timeZone: 'UTC' });
