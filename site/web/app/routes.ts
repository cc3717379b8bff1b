import manualPaths from 'virtual:manual/paths';
import type { Article } from '../articles/article';
import { brand } from '../../brand';
import type { Page } from './page';

export const WHY_PATH = `/why-${brand.product
  .toLowerCase()
  .normalize('NFKD')
  .replace(/[^a-z\d ]/g, '')
  .trim()
  .replace(/ +/g, '-')}`;

export const NOT_FOUND = '/404';
export const SIGN_IN_RETURN = '/auth/callback';

/** Each path, and its file in `site/web/pages/`. Articles and the manual's pages need no line here. */
const ROUTES: Record<string, string> = {
  '/': 'home',
  [WHY_PATH]: 'why',
  '/products': 'products',
  // This path does not follow the agent's name, so that renaming the agent breaks no link.
  '/aura-technology': 'agent',
  '/solutions': 'solutions',
  '/solutions/enterprise': 'enterprise',
  '/solutions/smb': 'smb',
  '/solutions/government': 'government',
  '/partners': 'partners',
  '/partners/mssp': 'mssp',
  '/partners/embed': 'embed-builder',
  '/partners/reseller': 'reseller',
  '/partners/technology': 'technology-partners',
  '/about': 'about',
  '/careers': 'careers',
  '/contact': 'contact',
  '/case-studies': 'case-studies',
  '/blogs': 'blog',
  '/docs/gallery': 'gallery',
  [brand.dataSheet.path]: 'data-sheet',
  '/privacy-policy': 'privacy-policy',
  '/terms-of-service': 'terms-of-service',
  [SIGN_IN_RETURN]: 'auth-callback',
  '/thank-you': 'thank-you',
};

export const REDIRECTS: Record<string, string> = { '/agent-k9-technology': '/aura-technology' };

const pageFiles = import.meta.glob<Page>('../pages/*.tsx');
const articleFiles = import.meta.glob<Article>('../content/articles/*.md', { import: 'default' });

const pageFileOf = (path: string) => `../pages/${ROUTES[path] ?? 'not-found'}.tsx`;
const articleFileOf = (path: string) => `${path.replace(/^\/blogs\//, '../content/articles/')}.md`;

export const allPaths = () => [
  ...Object.keys(ROUTES),
  ...manualPaths,
  ...Object.keys(articleFiles).map((file) => file.replace(/.*\/(.*)\.md/, '/blogs/$1')),
];

/** The files that a path is made from, relative to this one. */
export function sourcesOf(path: string) {
  if (manualPaths.includes(path)) return ['../docs/docs-page.tsx'];
  return articleFileOf(path) in articleFiles
    ? ['../articles/article-page.tsx', articleFileOf(path)]
    : [pageFileOf(path)];
}

export async function importPage(path: string): Promise<Page> {
  if (manualPaths.includes(path)) return (await import('../docs/docs-page')).docsPage(path);
  const importArticle = articleFiles[articleFileOf(path)];
  if (importArticle) {
    const [{ articlePage }, article] = await Promise.all([
      import('../articles/article-page'),
      importArticle(),
    ]);
    return articlePage(article);
  }
  const importFile = pageFiles[pageFileOf(path)];
  if (!importFile) throw new Error(`The route ${path} names ${pageFileOf(path)}, which does not exist.`);
  return importFile();
}
