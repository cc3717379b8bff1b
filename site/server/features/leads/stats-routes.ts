import { z } from '@hono/zod-openapi';
import { apiRoute, createRouter, json } from '../../http/router';
import { CountQuery, FilterQuery, StatsQuery } from './lead-queries';
import { FilterChoices, Stats } from './lead-schemas';
import { filterChoices, leadStats } from './lead-stats';
import { leadStore } from './lead-store';

const shared = { method: 'get' as const, tags: ['Leads'] };
const Count = z.object({ count: z.int() });

const countLeads = apiRoute({
  ...shared,
  path: '/api/leads/count',
  access: 'signed-in',
  operationId: 'countLeads',
  summary: 'Count the matching leads',
  request: { query: CountQuery },
  responses: { 200: json(Count, 'The number of leads on all pages of the list.') },
});

const countHeld = apiRoute({
  ...shared,
  path: '/api/held',
  access: 'signed-in',
  operationId: 'countHeld',
  summary: 'Count the held leads',
  description: 'Of the filters, only `partner` narrows the count.',
  request: { query: FilterQuery },
  responses: { 200: json(Count, 'The count.') },
});

const getStats = apiRoute({
  ...shared,
  path: '/api/stats',
  access: 'signed-in',
  operationId: 'getStats',
  summary: 'Count the matching leads by day, form and source',
  request: { query: StatsQuery },
  responses: { 200: json(Stats, 'The counts.') },
});

const getChoices = apiRoute({
  ...shared,
  path: '/api/leads/choices',
  access: 'signed-in',
  operationId: 'getFilterChoices',
  summary: 'List the forms, campaigns and partners of the matching leads, of any date',
  request: { query: FilterQuery },
  responses: { 200: json(FilterChoices, 'The values for the filters `formType`, `campaign` and `partner`.') },
});

export const statsRoutes = () =>
  createRouter()
    .openapi(countLeads, async (c) =>
      c.json({ count: await leadStore(c.var.scope).count(c.req.valid('query')) }, 200),
    )
    .openapi(countHeld, async (c) => {
      const { partner } = c.req.valid('query');
      return c.json({ count: await leadStore(c.var.scope).count({ partner, held: true }) }, 200);
    })
    .openapi(getStats, async (c) => c.json(await leadStats(c.var.scope, c.req.valid('query')), 200))
    .openapi(getChoices, async (c) => c.json(await filterChoices(c.var.scope, c.req.valid('query')), 200));
