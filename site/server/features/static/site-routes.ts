import { join } from 'node:path';
import { Hono, type Context } from 'hono';
import { microsoftOrigins } from '../../../../widgets/shared/excel/microsoft';
import type { PublicEnv, ServerContext } from '../../http/context';
import { setPageHeaders, SIGN_IN_RETURN } from '../../http/security-headers';
import { hasSessionCookie } from '../auth/session-cookie';
import { pageFor } from './page-analytics';
import { pageWithCampaign } from './page-campaign';
import { CACHE, sendFile } from './send-file';
import type { StaticFile } from './static-file';
import { staticFolder } from './static-folder';

const NOT_FOUND_PAGE = '/404.html';
const REDIRECTS = '/redirects.json';
/** Written by a build whose forms go straight to another service. */
const SENDS_TO = '/sends-to.json';
/** Tells the guide whether it may promise to mail the data sheet. */
const MAIL = '/mail.json';
const LOGGED_PATH_LENGTH = 200;

/** A permanent redirect. It keeps the query, which may say which campaign brought the visitor. */
function moveTo(c: Context, target: string) {
  const { search } = new URL(c.req.url);
  const query = target.includes('?') ? search.replace('?', '&') : search;
  return c.redirect(
    target.replace(/#|$/, (hash) => query + hash),
    301,
  );
}

export function siteRoutes({ publicUrl, log, settings }: ServerContext, distDir: string) {
  const find = staticFolder(join(distDir, 'site'), publicUrl);

  async function redirectFor(route: string): Promise<string | undefined> {
    const file = await find(REDIRECTS);
    const redirects = JSON.parse(file?.content.toString() ?? '{}') as Record<string, string>;
    return redirects[route];
  }

  async function sendsTo(path: string): Promise<string[]> {
    const built = JSON.parse((await find(SENDS_TO))?.content.toString() ?? '[]') as string[];
    return path === SIGN_IN_RETURN ? [...built, ...microsoftOrigins(settings.msAuthority)] : built;
  }

  async function sendPage(c: Context, page: StaticFile, cache: string, status?: 404) {
    const { file, analytics } = pageFor(page, hasSessionCookie(c, publicUrl));
    setPageHeaders(c, { sendsTo: await sendsTo(c.req.path), analytics });
    const own = pageWithCampaign(file, new URL(c.req.url).search);
    return sendFile(c, own ?? file, own && !status ? CACHE.private : cache, status);
  }

  async function notFound(c: Context) {
    log.warn(
      { path: c.req.path.slice(0, LOGGED_PATH_LENGTH) },
      '404 Error: User attempted to access non-existent route',
    );
    const page = await find(NOT_FOUND_PAGE);
    return page ? sendPage(c, page, CACHE.never, 404) : c.text('404: Page not found', 404);
  }

  return new Hono<PublicEnv>().get('*', async (c) => {
    setPageHeaders(c);
    const { path } = c.req;
    if ([NOT_FOUND_PAGE, REDIRECTS, SENDS_TO].includes(path)) return notFound(c);
    if (path === MAIL)
      return c.json({ sendsDataSheet: Boolean(settings.smtpUrl && settings.publicUrl) }, 200, {
        'Cache-Control': CACHE.revalidate,
      });

    // A page has one address: /a/b, and neither /a/b/ nor /a/b/index.html.
    const folder = path.replace(/\/(index\.html)?$/, '');
    const route = folder || '/';
    // Check redirects first, because a moved page still has a stub file for static hosts.
    const target = await redirectFor(route);
    if (target) return moveTo(c, target);

    const page = await find(`${folder}/index.html`);
    if (page) return path === route ? sendPage(c, page, CACHE.revalidate) : moveTo(c, route);

    const file = await find(path);
    if (file) return sendFile(c, file, path.startsWith('/assets/') ? CACHE.immutable : CACHE.revalidate);

    return notFound(c);
  });
}
