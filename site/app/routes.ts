import { brand } from '../brand';
import type { Page } from './page';

export const WHY_PATH = `/why-${brand.product.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '-')}`;

/** Each path, and its file in `site/pages/`. */
export const ROUTES: Record<string, string> = {
  '/': 'home',
  '/thank-you': 'thank-you',
};

export const REDIRECTS: Record<string, string> = {};

const pageFiles = import.meta.glob<Page>('../pages/*.tsx');

export const pageFileOf = (path: string) => ROUTES[path] ?? 'not-found';

export function importPage(path: string): Promise<Page> {
  const load = pageFiles[`../pages/${pageFileOf(path)}.tsx`];
  if (!load) throw new Error(`site/pages/${pageFileOf(path)}.tsx does not exist.`);
  return load();
}
