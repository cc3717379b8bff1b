import { z } from '@hono/zod-openapi';
import { ACTIONS } from '../../db/tables';
import { apiRoute, createRouter, json } from '../../http/router';
import { Timestamp, wholeNumberParameter } from '../../http/schemas';
import { readActivity } from './activity-log';

const ActivityEntry = z
  .object({
    at: Timestamp,
    who: z.string().describe("A key's name, a partner's id or `operator`."),
    partner: z.string().nullable().describe('The partner that acted, or that made the key.'),
    byKey: z.boolean(),
    action: z.enum(ACTIONS),
    detail: z.string().describe("What it was done to, for people to read. It holds no visitor's data."),
  })
  .openapi('ActivityEntry');
export type ActivityEntry = z.infer<typeof ActivityEntry>;

const listActivity = apiRoute({
  method: 'get',
  path: '/api/activity',
  access: 'owner',
  operationId: 'listActivity',
  tags: ['Keys and activity'],
  summary: 'List exports, imports, erasures and changes to settings, newest first',
  description: 'A partner sees what it and its keys did. The operator sees everything.',
  request: {
    query: z.object({
      limit: wholeNumberParameter(1, 500).default(100),
      cursor: z
        .string()
        .regex(/^\d{1,16}$/, 'Use the `next` of the previous page.')
        .transform(Number)
        .optional()
        .describe('The `next` of the previous page.'),
    }),
  },
  responses: {
    200: json(z.object({ entries: z.array(ActivityEntry), next: z.string().nullable() }), 'A page.'),
  },
});

export const activityRoutes = () =>
  createRouter().openapi(listActivity, async (c) => {
    const { limit, cursor } = c.req.valid('query');
    return c.json(await readActivity(c.var.scope, limit, cursor), 200);
  });
