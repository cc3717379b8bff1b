import { createHash } from 'node:crypto';
import { z } from '@hono/zod-openapi';
import type { Context } from 'hono';
import { microsoftSignIn, SignInError } from '../../destinations/excel/sign-in';
import type { ServerContext } from '../../http/context';
import { Problem } from '../../http/problem';
import { apiRoute, createRouter, json, jsonBody, problem } from '../../http/router';
import { ownerOfNew } from '../delivery/destination-editor';
import { destinationStore } from '../delivery/destination-store';
import type { Outbox } from '../delivery/outbox';
import { partnerStore } from '../partners/partner-store';
import { connectExcel, type ConnectExcelError, type ConnectServices } from './connect-excel';
import { CALLBACK_PATH, ConnectExcelOptions, signInStates } from './sign-in-state';

const tags = ['Destinations'];

const beginSignIn = apiRoute({
  method: 'post',
  path: '/api/microsoft/connect',
  access: 'owner',
  operationId: 'connectExcel',
  tags,
  summary: 'Begin the sign-in that connects Excel',
  request: { body: jsonBody(ConnectExcelOptions) },
  responses: {
    200: json(z.object({ url: z.string() }), 'Send the same browser to `url`.'),
    409: problem('`AURA_MS_CLIENT_ID` or `AURA_MS_CLIENT_SECRET` is not set.'),
    502: problem("Microsoft's sign-in cannot be reached."),
  },
});

const finishSignIn = apiRoute({
  method: 'get',
  path: CALLBACK_PATH,
  // No token or session comes back from Microsoft. The encrypted `state` proves who began the sign-in.
  access: 'public',
  operationId: 'finishExcelSignIn',
  tags,
  summary: 'Receive the browser back from Microsoft',
  request: {
    query: z
      .object({ state: z.string(), code: z.string(), error: z.string(), error_description: z.string() })
      .partial(),
  },
  responses: { 303: { description: 'To the inbox, with `connected=excel` or an `error` in the query.' } },
});

export const connectExcelRoute = (services: ServerContext & { outbox: Outbox }) =>
  createRouter().openapi(beginSignIn, async (c) => {
    const { settings } = services;
    const options = c.req.valid('json');
    const { destinationId } = options;
    if (!settings.msClientId || !settings.msClientSecret)
      throw new Problem(
        409,
        'Excel needs AURA_MS_CLIENT_ID and AURA_MS_CLIENT_SECRET. Set them, and restart.',
      );
    if (destinationId && (await destinationStore(c.var.scope).get(destinationId))?.type !== 'excel')
      throw new Problem(404, 'No Excel destination has this id.');

    const partner = destinationId ? undefined : await ownerOfNew(c, options);
    const { sealed, redirectUri, codeVerifier } = signInStates(services).begin(c, { ...options, partner });
    const codeChallenge = createHash('sha256').update(codeVerifier).digest('base64url');
    const url = await microsoftSignIn(settings)
      .address({ state: sealed, redirectUri, codeChallenge })
      .catch((error: unknown) => {
        if (!(error instanceof SignInError)) throw error;
        throw new Problem(
          502,
          "Microsoft's sign-in cannot be reached. Check AURA_MS_AUTHORITY, and try again.",
        );
      });
    return c.json({ url }, 200);
  });

/** Microsoft's codes for "an administrator must consent". */
const NEEDS_APPROVAL = /AADSTS(65001|90094|90095)\b/;

export function excelCallbackRoute(services: ConnectServices) {
  async function finish(c: Context): Promise<ConnectExcelError | undefined> {
    const state = signInStates(services).finish(c);
    if (!state) return 'expired';
    const partner = state.tokenHash ? await partnerStore(services.database).withToken(state.tokenHash) : null;
    if (partner === undefined || partner?.disabled) return 'expired';
    const { code, error, error_description: description = '' } = c.req.query();
    if (code) {
      const failure = await connectExcel(services, state, code);
      const action = state.destinationId ? 'destination.changed' : 'destination.added';
      if (!failure) await services.activity.record({ partner }, action, state.name ?? 'Excel');
      return failure;
    }
    services.log.warn({ reason: /AADSTS\d+/.exec(description)?.[0] }, 'Excel was not connected');
    if (NEEDS_APPROVAL.test(description)) return 'needs-approval';
    return error === 'access_denied' ? 'cancelled' : 'sign-in-failed';
  }

  return createRouter().openapi(finishSignIn, async (c) => {
    // A link checker's HEAD must not use up the sign-in.
    const error = c.req.method === 'HEAD' ? 'expired' : await finish(c);
    return c.redirect(`/inbox?${error ? `error=${error}` : 'connected=excel'}#destinations`, 303);
  });
}
