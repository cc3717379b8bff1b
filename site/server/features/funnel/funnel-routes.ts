import { z } from '@hono/zod-openapi';
import { GROUPINGS } from '../../../../widgets/shared/funnel';
import { apiRoute, createRouter, json } from '../../http/router';
import { FORM_ID } from '../forms/form-store';
import { FilterQuery } from '../leads/lead-queries';
import { embedHealth, HEALTH_DAYS, SITES_PER_OWNER } from './embed-health';
import { funnelReport, MAX_LISTED } from './funnel-report';
import { EmbedHealth, FunnelReport, FunnelRow } from './funnel-schemas';

const FunnelQuery = FilterQuery.pick({ from: true, to: true, partner: true }).extend({
  by: z
    .enum(GROUPINGS, `Use one of ${GROUPINGS.join(', ')}.`)
    .default('form')
    .describe('`form` is the form type.'),
  formId: z.string().regex(FORM_ID, "Use a stored form's id.").optional().describe('Only this stored form.'),
});

const shared = { method: 'get' as const, tags: ['Funnel'] };

const getFunnel = apiRoute({
  ...shared,
  path: '/api/funnel',
  access: 'owner',
  operationId: 'getFunnel',
  summary: 'Count views, starts and leads',
  description:
    'Views and starts are totals of whole days in UTC, so each day that the period touches counts. Held and imported leads are left out.',
  request: { query: FunnelQuery },
  responses: {
    200: json(z.object({ rows: z.array(FunnelRow) }), `Up to ${MAX_LISTED} keys, with the most views first.`),
  },
});

const getReport = apiRoute({
  ...shared,
  path: '/api/funnel/report',
  access: 'owner',
  operationId: 'getFunnelReport',
  summary: 'The same with each day, and with what a true rate needs',
  request: { query: FunnelQuery },
  responses: { 200: json(FunnelReport, 'The counts.') },
});

const getHealth = apiRoute({
  ...shared,
  path: '/api/funnel/health',
  access: 'owner',
  operationId: 'getEmbedHealth',
  summary: 'List where forms were seen, and which look broken',
  responses: {
    200: json(
      EmbedHealth,
      `From the last ${HEALTH_DAYS} days, with each owner's ${SITES_PER_OWNER} busiest sites.`,
    ),
  },
});

export const funnelRoutes = () =>
  createRouter()
    .openapi(getFunnel, async (c) => {
      const { rows } = await funnelReport(c.var.scope, c.req.valid('query'));
      return c.json(
        { rows: rows.map(({ key, views, starts, leads }) => ({ key, views, starts, leads })) },
        200,
      );
    })
    .openapi(getReport, async (c) => c.json(await funnelReport(c.var.scope, c.req.valid('query')), 200))
    .openapi(getHealth, async (c) => c.json(await embedHealth(c.var.scope), 200));
