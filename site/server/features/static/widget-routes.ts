import { join } from 'node:path';
import { Hono, type Context } from 'hono';
import { FORMS_PATH } from '../../../../widgets/shared/preload';
import type { Database } from '../../db/database';
import type { PublicEnv, ServerContext } from '../../http/context';
import { languagesFor, loaderScript } from './loader-script';
import { partnerSettings } from './partner-settings';
import { CACHE, sendFile } from './send-file';
import { formsInScript, servedForm } from './served-forms';
import { staticFolder } from './static-folder';

export function widgetRoutes(
  { publicUrl, database, log }: ServerContext & { database: Database },
  distDir: string,
) {
  const find = staticFolder(join(distDir, 'widgets'), publicUrl);
  const withPreload = loaderScript(find, publicUrl);
  const settingsOf = partnerSettings(database, log);

  async function sendForm(c: Context, id: string) {
    const { form, status, problem } = await servedForm(database, id);
    if (!form) return c.json({ problem }, status, { 'Cache-Control': CACHE.revalidate });
    const languages = await languagesFor(form.defaults.locale, false, find);
    return c.json({ ...form, languages }, 200, { 'Cache-Control': CACHE.aMinute });
  }

  return new Hono<PublicEnv>().get('/widgets/*', async (c, next) => {
    // Partners' pages import these as modules, and some of those pages are cross-origin isolated.
    c.header('Access-Control-Allow-Origin', '*');
    c.header('Cross-Origin-Resource-Policy', 'cross-origin');

    if (c.req.path.startsWith(FORMS_PATH)) return sendForm(c, c.req.path.slice(FORMS_PATH.length));

    const path = c.req.path.slice('/widgets'.length);
    const found = await find(path);
    if (!found) return next();
    if (path !== '/aura.js')
      return sendFile(c, found, /^\/(chunks|views)\/.*\.js$/.test(path) ? CACHE.immutable : CACHE.briefly);

    const query = c.req.query();
    const [partner, forms] = await Promise.all([
      query.partner ? settingsOf(query.partner) : undefined,
      query.form ? formsInScript(database, query.form) : undefined,
    ]);
    const cache = partner?.problem ? CACHE.revalidate : partner || forms ? CACHE.aMinute : CACHE.briefly;
    return sendFile(c, await withPreload(found, query, partner, forms), cache);
  });
}
