import { Hono, type Context } from 'hono';
import { compress } from 'hono/compress';
import { join } from 'node:path';
import { bookingAddress, visitorIn } from '../../../../widgets/shared/lead/booking';
import { scopeOf } from '../../db/scope';
import { StoreError, type Database } from '../../db/database';
import type { PublicEnv, ServerContext } from '../../http/context';
import { keepOpenWhileSending } from '../../http/early-refusal';
import { Problem } from '../../http/problem';
import { isOwnOrigin } from '../../http/same-origin';
import { hostedUrl } from '../forms/form-routes';
import { hostedNames } from '../forms/hosted-names';
import { findPublicForm, parseVersion, type PublicForm } from '../forms/public-form';
import type { Intake } from '../intake/intake';
import { logoStore } from '../partners/logo-store';
import { CACHE, sendFile } from '../static/send-file';
import { StaticFile } from '../static/static-file';
import { staticFolder } from '../static/static-folder';
import { sendPage } from './document';
import { FOLLOW_HEIGHT, FOLLOW_HEIGHT_PATH } from './frames';
import { hostedForm, viewsIn, wantedLanguages } from './hosted-form';
import { noticeOf } from './notices';
import { OEMBED_PATH, oembedReply } from './oembed';
import { formPage, noticePage, thanksPage } from './pages';
import { actionFor, actionWith, completeSubmission } from './plain-post';

const NOT_FOUND = 'This address has no form.';

type HostedEnv = PublicEnv & { Variables: { form?: PublicForm } };

const isShown = (form: PublicForm) => form.isCurrent && !form.owner?.disabled;
const takesLeads = (form: PublicForm) => form.takesLeads && !form.owner?.disabled;

export function hostedRoutes(
  context: ServerContext & { database: Database; intake: Intake },
  distDir: string,
) {
  const { database, intake, publicUrl, log } = context;
  const find = staticFolder(join(distDir, 'widgets'), publicUrl);
  const findInSite = staticFolder(join(distDir, 'site'), publicUrl);
  const frameScript = new StaticFile('frame.js', Buffer.from(FOLLOW_HEIGHT));

  /** The current form or, if the visitor has had an earlier version open, that one while it takes leads. */
  async function formAt(c: Context<HostedEnv>, isOpen: (form: PublicForm) => boolean, version?: string) {
    const id = c.req.param('id') ?? '';
    const seen = await findPublicForm(database, id, parseVersion(version));
    const form = seen?.takesLeads === false ? await findPublicForm(database, id) : seen;
    if (!form) throw new Problem(404, NOT_FOUND);
    c.set('form', form);
    if (!isOpen(form)) throw new Problem(410, 'This form is gone.');
    return hostedForm(c, form, context, find, findInSite);
  }
  const formAsSeen = (c: Context<HostedEnv>) => formAt(c, takesLeads, c.req.query('formVersion'));

  /** Logs an error, and sets the headers that go with it. */
  function problemOf(c: Context, error: unknown) {
    if (!(error instanceof Problem)) {
      log.error({ error }, 'A hosted page failed');
      return new Problem(error instanceof StoreError ? 503 : 500, 'Please try again in a moment.');
    }
    log.info(
      { status: error.status, fields: Object.keys(error.errors ?? {}) },
      'A hosted page refused a request',
    );
    for (const [name, value] of Object.entries(error.headers)) c.header(name, value);
    return error;
  }

  const pages = new Hono<HostedEnv>()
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
        const { values } = submission;
        try {
          // The limit comes after the body here, so that a visitor who must wait keeps what they typed.
          await intake.limit(c, async () => undefined);
          await intake.take(c, completeSubmission(c, submission, form), true);
        } catch (error) {
          const { status, faults = {} } = problemOf(c, error);
          // A problem's own words are for developers, and in English.
          const message = form.t(status === 429 ? 'rateLimited' : 'failure');
          const state = { action: actionWith(c, form), query: {}, refused: { values, faults, message } };
          return sendPage(c, publicUrl, formPage(form, state), status);
        }
        const { redirect, bookingUrl } = form.settings;
        if (bookingUrl && !redirect) {
          // A redirect would put the name and address into proxies' logs. A reload repeats the same lead.
          const booking = bookingAddress(bookingUrl, visitorIn(Object.fromEntries(values)));
          return sendPage(c, publicUrl, thanksPage(form, booking));
        }
        return c.redirect(redirect ?? `${form.path}/thanks?formVersion=${form.version}`, 303);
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
      const { status } = problemOf(c, error);
      const languages = wantedLanguages(c, c.var.form ? c.var.form.defaults.locale : 'auto');
      const page = noticeOf(status, c.req.method === 'POST', languages);
      const reply = await sendPage(c, publicUrl, noticePage(await viewsIn(find), page), status);
      return keepOpenWhileSending(c.env.incoming, reply);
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
      return c.json(oembedReply(new URL(hostedUrl(publicUrl, id) + page.search), hostedNames(form), size));
    })
    .route('/', pages);
}
