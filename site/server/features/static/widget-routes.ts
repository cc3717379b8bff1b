import { join } from 'node:path';
import { Hono } from 'hono';
import type { Database } from '../../db/database';
import type { PublicEnv, ServerContext } from '../../http/context';
import { loaderScript } from './loader-script';
import { partnerSettings } from './partner-settings';
import { CACHE, sendFile } from './send-file';
import { staticFolder } from './static-folder';

export function widgetRoutes(
  { publicUrl, database, log }: ServerContext & { database: Database },
  distDir: string,
) {
  const find = staticFolder(join(distDir, 'widgets'), publicUrl);
  const withPreload = loaderScript(find, publicUrl);
  const settingsOf = partnerSettings(database, log);

  return new Hono<PublicEnv>().get('/widgets/*', async (c, next) => {
    // Partners' pages import these as modules, and some of those pages are cross-origin isolated.
    c.header('Access-Control-Allow-Origin', '*');
    c.header('Cross-Origin-Resource-Policy', 'cross-origin');

    const path = c.req.path.slice('/widgets'.length);
    const found = await find(path);
    if (!found) return next();
    if (path !== '/aura.js')
      return sendFile(c, found, /^\/(chunks|views)\/.*\.js$/.test(path) ? CACHE.immutable : CACHE.briefly);

    const query = c.req.query();
    const partner = query.partner ? await settingsOf(query.partner) : undefined;
    const cache = partner ? (partner.problem ? CACHE.revalidate : CACHE.aMinute) : CACHE.briefly;
    return sendFile(c, await withPreload(found, query, partner), cache);
  });
}
