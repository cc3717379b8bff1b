import { z } from '@hono/zod-openapi';
import type { Context } from 'hono';
import { XLSX_TYPE } from '../../../../widgets/shared/excel/xlsx-parts';
import { fieldTitle } from '../../../../widgets/shared/lead/field-title';
import type { SignedInEnv } from '../../http/context';
import { download } from '../../http/download';
import { withEtag } from '../../http/if-match';
import { Problem } from '../../http/problem';
import { apiRoute, createRouter, file, json, problem } from '../../http/router';
import { IdParam } from '../../http/schemas';
import type { ActivityLog } from '../activity/activity-log';
import { destinationStore } from '../delivery/destination-store';
import { CSV_TYPE, writeCsv } from './export/csv';
import { exportTable } from './export/export-table';
import { MAX_SHEET_ROWS, writeXlsx } from './export/xlsx';
import { FilterQuery, IncludeQuery, PageQuery } from './lead-queries';
import { encodeCursor } from './lead-scan';
import { LeadPage, parseLeadId, StoredLead } from './lead-schemas';
import { leadStore, type LeadStore, type TeamLead } from './lead-store';
import { versionOf } from './status-store';

const MAX_RELATED = 100;

const tags = ['Leads'];

const listLeads = apiRoute({
  method: 'get',
  path: '/api/leads',
  access: 'signed-in',
  operationId: 'listLeads',
  tags,
  summary: 'List leads, newest first',
  request: { query: PageQuery },
  responses: { 200: json(LeadPage, 'A page.') },
});

const exportCsv = apiRoute({
  method: 'get',
  path: '/api/leads.csv',
  access: 'signed-in',
  operationId: 'exportCsv',
  tags,
  summary: 'Download all matching leads as CSV',
  request: { query: FilterQuery },
  responses: { 200: file('text/csv', 'UTF-8, with a byte order mark.') },
});

const exportXlsx = apiRoute({
  method: 'get',
  path: '/api/leads.xlsx',
  access: 'signed-in',
  operationId: 'exportXlsx',
  tags,
  summary: 'Download all matching leads as a workbook',
  request: { query: FilterQuery },
  responses: {
    200: file(XLSX_TYPE, 'One sheet, `Sheet1`, of text cells.'),
    422: problem('A filter is wrong, or more leads match than Excel can open.'),
  },
});

const getLead = apiRoute({
  method: 'get',
  path: '/api/leads/{id}',
  access: 'signed-in',
  operationId: 'getLead',
  tags,
  summary: 'Read a lead',
  request: { params: IdParam, query: IncludeQuery },
  responses: { 200: json(StoredLead, 'The lead, with your team’s `ETag`.') },
});

const listRelated = apiRoute({
  method: 'get',
  path: '/api/leads/{id}/related',
  access: 'signed-in',
  operationId: 'listRelatedLeads',
  tags,
  summary: 'List the other leads with the same e-mail address',
  request: { params: IdParam },
  responses: {
    200: json(z.object({ leads: z.array(StoredLead) }), `The newest ${MAX_RELATED}, without held ones.`),
  },
});

const getResume = apiRoute({
  method: 'get',
  path: '/api/leads/{id}/resume',
  access: 'signed-in',
  operationId: 'getResume',
  tags,
  summary: "Download a lead's resume",
  request: { params: IdParam },
  responses: { 200: file('application/octet-stream', 'The file, as an attachment.') },
});

export const noSuchLead = () => new Problem(404, 'No lead has this id.');

/** Throws a 404 unless the viewer can see a lead with this id. */
export async function findLead(store: LeadStore, givenId: string) {
  const id = parseLeadId(givenId);
  const stored = id && (await store.get(id));
  const [lead] = stored ? await store.withCorrections([stored]) : [];
  if (!lead) throw noSuchLead();
  return lead;
}

export function withLeadEtag<Reply extends TeamLead>(c: Context<SignedInEnv>, lead: Reply) {
  withEtag(c, versionOf(c.var.scope, lead));
  return lead;
}

const tooManyRows = () =>
  new Problem(
    422,
    `Too many leads match: Excel opens at most ${MAX_SHEET_ROWS.toLocaleString('en')} rows, the header included. Export them as CSV, or use a filter to export fewer.`,
  );

/** Names the filters but not their values, because a search may be for a person. */
async function recordExport(activity: ActivityLog, c: Context<SignedInEnv>, format: string, filter: object) {
  // The inbox asks with HEAD first, which gives no lead away.
  if (c.req.method === 'HEAD') return;
  const names = Object.keys(filter).map((name) => (name === 'q' ? 'search' : fieldTitle(name).toLowerCase()));
  const which = names.length > 0 ? `filtered by ${names.join(', ')}` : 'all leads';
  await activity.record(c.var.viewer, 'leads.exported', `${format}, ${which}`);
}

export const leadRoutes = ({ activity }: { activity: ActivityLog }) =>
  createRouter()
    .openapi(listLeads, async (c) => {
      const { limit, cursor, include, ...filter } = c.req.valid('query');
      const store = leadStore(c.var.scope);
      const { leads, next } = await store.page(filter, limit, cursor);
      const ids = leads.map(({ id }) => id);
      const deliveries = include && (await destinationStore(c.var.scope).deliveriesOf(ids));
      const isNewSearch = filter.q && !filter.held && !cursor;
      const heldMatches = isNewSearch ? await store.count({ ...filter, held: true }) : undefined;
      return c.json(
        {
          leads: await store.withCorrections(leads),
          next: next ? encodeCursor(next) : null,
          heldMatches,
          deliveries,
        },
        200,
      );
    })
    .openapi(exportCsv, async (c) => {
      // Unlike a workbook, CSV has no limit to a cell's length.
      const table = await exportTable(leadStore(c.var.scope), c.req.valid('query'), Infinity);
      await recordExport(activity, c, 'CSV', c.req.valid('query'));
      return download(c, 'leads.csv', CSV_TYPE, writeCsv(table));
    })
    .openapi(exportXlsx, async (c) => {
      const [store, filter] = [leadStore(c.var.scope), c.req.valid('query')];
      const table = await exportTable(store, filter);
      // Counted after the first page is read, so that a lead which arrives in between cannot overfill the sheet.
      if (await store.hasMoreThan(MAX_SHEET_ROWS - 1, filter)) throw tooManyRows();
      await recordExport(activity, c, 'Workbook', filter);
      return download(c, 'leads.xlsx', XLSX_TYPE, writeXlsx(table));
    })
    .openapi(getLead, async (c) => {
      const lead = await findLead(leadStore(c.var.scope), c.req.param('id'));
      const { include } = c.req.valid('query');
      const deliveries = include && (await destinationStore(c.var.scope).deliveriesOf([lead.id]))[lead.id];
      return c.json(withLeadEtag(c, { ...lead, deliveries }), 200);
    })
    .openapi(listRelated, async (c) => {
      const store = leadStore(c.var.scope);
      const { id, email } = await findLead(store, c.req.param('id'));
      const leads = email ? (await store.page({ email }, MAX_RELATED + 1)).leads : [];
      const others = leads.filter((lead) => lead.id !== id).slice(0, MAX_RELATED);
      return c.json({ leads: await store.withCorrections(others) }, 200);
    })
    .openapi(getResume, async (c) => {
      const id = parseLeadId(c.req.param('id'));
      const resume = id && (await leadStore(c.var.scope).resume(id));
      if (!resume) throw new Problem(404, 'No lead with this id has a resume.');
      return download(c, resume.name, 'application/octet-stream', resume.content);
    });
