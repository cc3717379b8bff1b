import { Hono, type Context } from 'hono';
import { compress } from 'hono/compress';
import { join } from 'node:path';
import { scopeOf } from '../../db/scope';
import { StoreError, type Database } from '../../db/database';
import type { PublicEnv, ServerContext } from '../../http/context';
import { Problem } from '../../http/problem';
import { isOwnOrigin } from '../../http/same-origin';
import { hostedUrl } from '../forms/form-routes';
import { findPublicForm, parseVersion, type PublicForm } from '../forms/public-form';
import type { Intake } from '../intake/intake';
import { logoStore } from '../partners/logo-store';
import { CACHE, sendFile } from '../static/send-file';
import { StaticFile } from '../static/static-file';
import { staticFolder } from '../static/static-folder';
import { sendPage } from './document';
import { FOLLOW_HEIGHT, FOLLOW_HEIGHT_PATH } from './frames';
import { hostedForm, namesOf, viewsIn } from './hosted-form';
import { OEMBED_PATH, oembedReply } from './oembed';
import { formPage, noticePage, thanksPage } from './pages';
import { actionFor, actionWith, completeSubmission, refusalOf } from './plain-post';

const NOT_FOUND = 'This address has no form. Check that you have the whole link.';
const GONE = 'This form is no longer available. Please contact whoever sent you the link.';

const isShown = (form: PublicForm) => form.isCurrent && !form.owner?.disabled;

export function hostedRoutes(
  { database, intake, publicUrl, log }: ServerContext & { database: Database; intake: Intake },
  distDir: string,
) {
  const find = staticFolder(join(distDir, 'widgets'), publicUrl);
  const frameScript = new StaticFile('frame.js', Buffer.from(FOLLOW_HEIGHT));

  /** The form that the path names, in the version that the query names. It must still pass `isOpen`. */
  async function formAt(c: Context, isOpen: (form: PublicForm) => boolean, version?: string) {
    const form = await findPublicForm(database, c.req.param('id') ?? '', parseVersion(version));
    if (!form) throw new Problem(404, NOT_FOUND);
    if (!isOpen(form)) throw new Problem(410, GONE);
    return hostedForm(c, form, publicUrl, find);
  }
  const formAsSeen = (c: Context) => formAt(c, ({ takesLeads }) => takesLeads, c.req.query('formVersion'));

  const pages = new Hono<PublicEnv>()
    .use('/f/*', compress())
    .get('/f/:id', async (c) => {
      const form = await formAt(c, isShown);
      return sendPage(c, publicUrl, formPage(form, { action: actionFor(c, form), query: c.req.query() }));
    })
    .get('/f/:id/', (c) =>
      c.redirect(hostedUrl('', encodeURIComponent(c.req.param('id'))) + new URL(c.req.url).search, 301),
    )
    .post('/f/:id', (c) =>
      intake.withSubmission(c, async (submission) => {
        const form = await formAsSeen(c);
        const values = new Map(submission.values);
        try {
          // The limit comes after the body here, so that a visitor who must wait keeps what they typed.
          await intake.limit(c, async () => undefined);
          await intake.take(c, completeSubmission(c, submission, form), true);
        } catch (error) {
          if (!(error instanceof Problem)) log.error({ error }, 'A lead from a hosted page was not stored');
          const { status, headers, ...refused } = refusalOf(error, form);
          for (const [name, value] of Object.entries(headers)) c.header(name, value);
          const state = { action: actionWith(c, form), query: {}, refused: { ...refused, values } };
          return sendPage(c, publicUrl, formPage(form, state), status);
        }
        return c.redirect(form.settings.redirect ?? `${form.path}/thanks?formVersion=${form.version}`, 303);
      }),
    )
    .get('/f/:id/thanks', async (c) => sendPage(c, publicUrl, thanksPage(await formAsSeen(c))))
    .get('/f/:id/logo', async (c) => {
      const form = await findPublicForm(database, c.req.param('id'));
      const logo = form?.partner && (await logoStore(scopeOf(database, null)).get(form.partner));
      if (!logo) throw new Problem(404, NOT_FOUND);
      return c.body(logo.content as Uint8Array<ArrayBuffer>, 200, {
        'Content-Type': logo.type,
        'Cache-Control': c.req.query(logo.hash) === undefined ? CACHE.aMinute : CACHE.immutable,
      });
    })
    // The site's own page for a wrong address would show the vendor.
    .all('/f/*', () => {
      throw new Problem(404, NOT_FOUND);
    })
    .onError(async (error, c) => {
      const isProblem = error instanceof Problem;
      if (!isProblem) log.error({ error }, 'A hosted page failed');
      const status = isProblem ? error.status : error instanceof StoreError ? 503 : 500;
      const text = isProblem ? error.message : 'Please try again in a moment.';
      const page =
        c.req.method === 'POST'
          ? {
              title: 'Your form was not sent',
              text: `${text} Your browser's Back button leads to what you typed.`,
            }
          : { title: 'Form not available', text };
      return sendPage(c, publicUrl, noticePage(await viewsIn(find), page), status);
    });

  return new Hono<PublicEnv>()
    .get(FOLLOW_HEIGHT_PATH, (c) => sendFile(c, frameScript, CACHE.briefly))
    .get(OEMBED_PATH, async (c) => {
      const { url = '', format = 'json', ...size } = c.req.query();
      if (format !== 'json') throw new Problem(501, 'The only format is json.');
      const page = URL.parse(url);
      const id = page && isOwnOrigin(c, page.origin, publicUrl) && /^\/f\/(\w+)\/?$/.exec(page.pathname)?.[1];
      const form = id && (await findPublicForm(database, id));
      if (!form || !isShown(form)) throw new Problem(404, NOT_FOUND);
      c.header('Access-Control-Allow-Origin', '*');
      return c.json(oembedReply(new URL(hostedUrl(publicUrl, id) + page.search), namesOf(form), size));
    })
    .route('/', pages);
}
