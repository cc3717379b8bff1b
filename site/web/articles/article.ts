import type { CoverProps } from '../diagrams/cover';
import type { ArticleFrontMatter } from './front-matter';

/** Markdown after the build has rendered it. */
export interface Rendered {
  html: string;
  headings: { id: string; title: string }[];
}

/** The attributes of an `<img>`, after the build has measured and resized its file. */
export interface Picture {
  src: string;
  srcSet?: string;
  width: number;
  height: number;
}

export interface CoverPicture extends Picture {
  alt: string;
  /** The address of the picture, cut to the size of a social card. */
  card: string;
}

export type Article = Omit<ArticleFrontMatter, 'cover'> &
  Rendered & { slug: string; readMinutes: number; cover: CoverPicture | Omit<CoverProps, 'seed'> };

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

const MONTHS = 'January February March April May June July August September October November December'.split(
  ' ',
);

/** Formats `2023-05-25` as "May 25, 2023". `Intl` is avoided, because its first use is slow on a phone. */
export function longDate(day: string) {
  const date = new Date(day);
  return `${MONTHS[date.getUTCMonth()]} ${date.getUTCDate()}, ${date.getUTCFullYear()}`;
}
