import { z } from '@hono/zod-openapi';
import type { ServerContext, Viewer } from '../../http/context';
import { apiRoute, createRouter, json, jsonBody, problem } from '../../http/router';
import { crossSiteProblem, isFromOwnPage } from '../../http/same-origin';
import { requireViewer, unauthorized, type Auth } from './auth';
import { GUESSES_A_MINUTE } from './guess-limit';

const Session = z
  .discriminatedUnion('signedIn', [
    z.object({ signedIn: z.literal(false) }),
    z.object({
      signedIn: z.literal(true),
      role: z.enum(['operator', 'partner', 'key']),
      partner: z
        .object({ id: z.string(), name: z.string() })
        .nullable()
        .describe('Null for the operator and their keys.'),
      key: z.object({ id: z.string(), name: z.string() }).optional(),
      publicUrl: z.string(),
      setUp: z
        .object({ mail: z.boolean(), excel: z.boolean() })
        .describe('Whether the server has the settings that each needs.'),
    }),
  ])
  .openapi('Session');
export type Session = z.infer<typeof Session>;

const shared = { path: '/api/session' as const, tags: ['Sessions'] };

const getSession = apiRoute({
  ...shared,
  method: 'get',
  access: 'public',
  operationId: 'getSession',
  summary: 'Say who is signed in',
  responses: { 200: json(Session, 'Also when nobody is.') },
});

const signIn = apiRoute({
  ...shared,
  method: 'post',
  access: 'public',
  operationId: 'signIn',
  summary: 'Exchange a token for a session cookie',
  request: {
    body: jsonBody(z.object({ token: z.string('Enter the token.').trim().min(1, 'Enter the token.') })),
  },
  responses: {
    200: json(Session, 'The cookie is set.'),
    401: problem('The token is wrong, or its partner is disabled.'),
    429: problem(`The client tried ${GUESSES_A_MINUTE} wrong tokens in a minute.`),
  },
});

const signOut = apiRoute({
  ...shared,
  method: 'delete',
  access: 'public',
  operationId: 'signOut',
  summary: 'End the session, on the server too',
  responses: { 204: { description: 'Ended.' } },
});

export function sessionRoutes({ settings, publicUrl, log }: ServerContext, auth: Auth) {
  const setUp = {
    mail: Boolean(settings.smtpUrl),
    excel: Boolean(settings.msClientId && settings.msClientSecret),
  };

  function sessionOf(viewer?: Viewer | 'disabled'): Session {
    if (!viewer || viewer === 'disabled') return { signedIn: false };
    const partner = viewer.partner && { id: viewer.partner.id, name: viewer.partner.name };
    const { key } = viewer;
    const role = key ? 'key' : partner ? 'partner' : 'operator';
    return { signedIn: true, role, partner, key, publicUrl, setUp };
  }

  const router = createRouter();
  router.on(['POST', 'DELETE'], shared.path, (c, next) => {
    if (isFromOwnPage(c, publicUrl) === false) throw crossSiteProblem();
    return next();
  });
  return router
    .openapi(getSession, async (c) => c.json(sessionOf(await auth.identify(c)), 200))
    .openapi(signIn, async (c) => {
      const viewer = requireViewer(await auth.identifyToken(c, c.req.valid('json').token));
      if (!(await auth.cookie.open(c, viewer))) throw unauthorized();
      log.info({ partner: viewer.partner?.id }, 'Signed in');
      return c.json(sessionOf(viewer), 200);
    })
    .openapi(signOut, async (c) => {
      await auth.cookie.end(c);
      return c.body(null, 204);
    });
}
