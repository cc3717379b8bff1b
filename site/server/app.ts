import { Hono } from 'hono';
import { routePath } from 'hono/route';
import type { Api } from './api';
import { StoreError, type Database } from './db/database';
import { describeStoreFault } from './db/store-fault';
import { hostedRoutes } from './features/hosted/hosted-routes';
import {
  errorPageResponse,
  isFormNavigation,
  THANK_YOU_PATH,
  unbrandedThankYou,
} from './features/intake/form-post';
import type { Intake } from './features/intake/intake';
import { siteRoutes } from './features/static/site-routes';
import { widgetRoutes } from './features/static/widget-routes';
import { guard } from './http/access';
import type { PublicEnv, ServerContext } from './http/context';
import { keepOpenWhileSending } from './http/early-refusal';
import { Problem, problemResponse } from './http/problem';
import { defaultHeaders } from './http/security-headers';

function asProblem(error: Error, storeFault?: string): Problem {
  if (error instanceof Problem) return error;
  if (!(error instanceof StoreError)) return new Problem(500, 'Something went wrong on the server.');
  return new Problem(503, storeFault ?? 'The lead store is not available. Please try again in a moment.', {
    headers: { 'Retry-After': '5' },
  });
}

/** The API, then the widgets' files and the hosted forms, then the site. `distDir` holds their files. */
export function createApp(
  api: Api,
  context: ServerContext & { database: Database; intake: Intake },
  distDir: string,
) {
  const { log, publicUrl } = context;
  const app = new Hono<PublicEnv>();

  app.use(defaultHeaders(publicUrl));
  app.route('/', api);
  app.all('/api/*', guard('signed-in'), () => {
    throw new Problem(404, 'The API has no such route.');
  });

  app.route('/', widgetRoutes(context, distDir));
  app.route('/', hostedRoutes(context, distDir));
  app.get(THANK_YOU_PATH, unbrandedThankYou);
  app.route('/', siteRoutes(context, distDir));
  app.all('*', () => {
    throw new Problem(405, 'Pages can only be read. Leads go to /api/leads.', {
      headers: { Allow: 'GET, HEAD' },
    });
  });

  app.onError(async (error, c) => {
    const cause = error instanceof StoreError ? describeStoreFault(error) : undefined;
    // A visitor who sends a lead can do nothing about the cause, and should only try again.
    const isFromVisitor = c.req.method === 'POST' && c.req.path === '/api/leads';
    const problem = asProblem(error, isFromVisitor ? undefined : cause);
    // Log the route's pattern and not the URL, which may hold a name that someone searched for.
    const request = { method: c.req.method, route: routePath(c), status: problem.status };
    if (problem === error)
      log.info({ ...request, fields: Object.keys(problem.errors ?? {}) }, 'Request refused');
    else log.error({ ...request, cause, error }, 'Request failed');

    for (const [name, value] of Object.entries(problem.headers)) c.header(name, value);
    const refusal = isFormNavigation(c) ? await errorPageResponse(c, problem) : problemResponse(c, problem);
    return keepOpenWhileSending(c.env.incoming, refusal);
  });

  return app;
}
