import { z } from '@hono/zod-openapi';
import { REFUSAL_REASONS } from '../../db/tables';
import type { ServerContext } from '../../http/context';
import { apiRoute, createRouter, json } from '../../http/router';
import { Timestamp } from '../../http/schemas';
import { adviceOn, LIMIT_ADVICE, reasonToRefuse } from './admission';
import { refusalStore, type RefusalCounter } from './refusal-store';

const Refusal = z
  .object({
    partner: z.string().nullable().describe("As the sender gave it, so it may be no partner's id."),
    origin: z
      .string()
      .nullable()
      .describe('Null for a program, which sends none. The text `null` for a page that hides its origin.'),
    reason: z
      .enum(REFUSAL_REASONS)
      .describe(
        "`partner-origin`: the origin is not among the partner's. `server-origin`: it is not in `AURA_ALLOWED_ORIGINS`. `rate-limit` and `proxy-limit`: a 429, for one client or for all behind a proxy.",
      ),
    advice: z.string().nullable().describe('What to change. Null once such a lead would be accepted.'),
    count: z.int(),
    firstAt: Timestamp,
    lastAt: Timestamp,
  })
  .openapi('Refusal', { description: 'Counts the leads refused for one cause. The leads are not stored.' });

const shared = { path: '/api/refusals' as const, tags: ['Partners'] };

const listRefusals = apiRoute({
  ...shared,
  method: 'get',
  access: 'owner',
  operationId: 'listRefusals',
  summary: 'List why leads were refused',
  responses: { 200: json(z.object({ refusals: z.array(Refusal) }), 'Latest first.') },
});

const clearRefusals = apiRoute({
  ...shared,
  method: 'delete',
  access: 'owner',
  operationId: 'clearRefusals',
  summary: 'Clear the list of refusals',
  responses: { 204: { description: 'Cleared.' } },
});

export const refusalRoutes = (server: ServerContext & { refusalCounter: RefusalCounter }) =>
  createRouter()
    .openapi(listRefusals, async (c) => {
      await server.refusalCounter.settled();
      const refusals = (await refusalStore(c.var.scope).list()).map(({ known, ...refusal }) => {
        const reasonNow = reasonToRefuse(c, server, { ...refusal, known });
        const advice = LIMIT_ADVICE[refusal.reason] ?? (reasonNow ? adviceOn(reasonNow, refusal) : null);
        return { ...refusal, advice };
      });
      return c.json({ refusals }, 200);
    })
    .openapi(clearRefusals, async (c) => {
      await server.refusalCounter.settled();
      await refusalStore(c.var.scope).clear();
      return c.body(null, 204);
    });
