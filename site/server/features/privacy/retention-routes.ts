import { z } from '@hono/zod-openapi';
import type { ServerContext } from '../../http/context';
import { apiRoute, createRouter, json, jsonBody } from '../../http/router';
import { wholeNumberParameter } from '../../http/schemas';
import type { ActivityLog } from '../activity/activity-log';
import type { RetentionSweeper } from './retention';

const MAX_DAYS = 36_500;
const RULE = `Use a whole number of days from 1 to ${MAX_DAYS}, or null to keep leads for good.`;

const Period = z.object({
  days: z.int(RULE).min(1, RULE).max(MAX_DAYS, RULE).nullable().describe('Null keeps leads for ever.'),
});
const Retention = Period.extend({
  older: z.int().describe('How many leads are older than the period.'),
}).openapi('Retention');

const shared = {
  path: '/api/retention' as const,
  tags: ['Privacy'],
  description: "The period covers partners' leads too.",
};

const getRetention = apiRoute({
  ...shared,
  method: 'get',
  access: 'operator',
  operationId: 'getRetention',
  summary: 'Read the retention period',
  request: {
    query: z.object({
      days: wholeNumberParameter(1, MAX_DAYS)
        .optional()
        .describe('Makes `older` say how many leads this period would erase. Nothing changes.'),
    }),
  },
  responses: { 200: json(Retention, 'The period.') },
});

const setRetention = apiRoute({
  ...shared,
  method: 'put',
  access: 'operator',
  operationId: 'setRetention',
  summary: 'Set the retention period',
  request: { body: jsonBody(Period) },
  responses: { 200: json(Retention, 'Erasing the older leads starts at once.') },
});

export function retentionRoutes({
  retention,
  activity,
  log,
}: ServerContext & { retention: RetentionSweeper; activity: ActivityLog }) {
  return createRouter()
    .openapi(getRetention, async (c) => {
      const days = await retention.getDays();
      return c.json({ days, older: await retention.countOlderThan(c.req.valid('query').days ?? days) }, 200);
    })
    .openapi(setRetention, async (c) => {
      const { days } = c.req.valid('json');
      const older = await retention.countOlderThan(days);
      await retention.setDays(days);
      log.info({ days }, 'Retention period set');
      await activity.record(c.var.viewer, 'retention.changed', days ? `Days: ${days}` : 'No limit');
      return c.json({ days, older }, 200);
    });
}
