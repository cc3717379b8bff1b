import { z } from '@hono/zod-openapi';
import { hasUnstorableCharacters, isLongerThan } from '../../../../widgets/shared/lead/validate';
import { checkFixedFields } from '../../http/fixed-fields';
import { apiRoute, createRouter, json, jsonBody } from '../../http/router';
import { IdParam, Timestamp } from '../../http/schemas';
import { FilterQuery, Instant } from './lead-queries';
import { findLead } from './lead-routes';
import { LeadStatus, NOTE_LIMIT, StoredLead } from './lead-schemas';
import { changeInSteps, Selection, selectionOf, Updated } from './lead-selection';
import { leadStore } from './lead-store';
import { statusStore } from './status-store';

const NOTE_RULE = `Use up to ${NOTE_LIMIT.toLocaleString('en')} characters of text.`;

const tags = ['Leads'];
const OwnerQuery = FilterQuery.pick({ partner: true });

const LeadChange = z
  .object({
    status: LeadStatus.optional(),
    note: z
      .string(NOTE_RULE)
      .refine((note) => !isLongerThan(note, NOTE_LIMIT) && !hasUnstorableCharacters(note), NOTE_RULE)
      .openapi({ maxLength: NOTE_LIMIT })
      .nullish()
      .describe('Replaces the note. Empty or null removes it.'),
  })
  .loose()
  .openapi('LeadChange', { description: 'Any other name must have the value that the lead has.' });

const PASSING = ['overdue', 'correctedBy', 'repeats', 'deliveries'];

const changeLead = apiRoute({
  method: 'patch',
  path: '/api/leads/{id}',
  access: 'signed-in',
  operationId: 'changeLead',
  tags,
  summary: "Change a lead's status or note",
  request: { params: IdParam, body: jsonBody(LeadChange) },
  responses: { 200: json(StoredLead, 'The lead.') },
});

const markLeads = apiRoute({
  method: 'post',
  path: '/api/leads/status',
  access: 'signed-in',
  operationId: 'markLeads',
  tags,
  summary: 'Give many leads a status',
  request: { query: FilterQuery, body: jsonBody(Selection.extend({ status: LeadStatus })) },
  responses: { 200: json(Updated, 'An id that no lead has is skipped, and not counted.') },
});

const closeLeads = apiRoute({
  method: 'post',
  path: '/api/leads/close',
  access: 'signed-in',
  operationId: 'closeLeads',
  tags,
  summary: 'Close every new lead from before an instant',
  request: { query: OwnerQuery, body: jsonBody(z.object({ before: Instant })) },
  responses: { 200: json(Updated, 'Answered and held leads stay as they are.') },
});

const countOldLeads = apiRoute({
  method: 'get',
  path: '/api/leads/old',
  access: 'signed-in',
  operationId: 'countOldLeads',
  tags,
  summary: 'Count the leads from release 0.1.0 that are still new',
  request: { query: OwnerQuery },
  responses: {
    200: json(
      z.object({
        count: z.int(),
        before: Timestamp.nullable().describe(
          'Closes them, when sent to `/api/leads/close`. Null if there are none.',
        ),
      }),
      'That release had no status, so its leads start as `new`.',
    ),
  },
});

export const statusRoutes = () =>
  createRouter()
    .openapi(changeLead, async (c) => {
      const { status, note } = c.req.valid('json');
      const leads = leadStore(c.var.scope);
      const lead = await findLead(leads, c.req.param('id'));
      const { id } = lead;
      checkFixedFields(c.req.valid('json'), lead, {
        changeable: Object.keys(LeadChange.shape),
        passing: PASSING,
      });
      await statusStore(c.var.scope).change([id], { status, note });
      return c.json(await findLead(leads, id), 200);
    })
    .openapi(markLeads, async (c) => {
      const { status } = c.req.valid('json');
      const change = (ids: string[]) => statusStore(c.var.scope).change(ids, { status });
      return c.json(
        {
          updated: await changeInSteps(
            c.var.scope,
            selectionOf(c.req.valid('json'), c.req.valid('query'), c.req.query()),
            change,
          ),
        },
        200,
      );
    })
    .openapi(closeLeads, async (c) => {
      const { before } = c.req.valid('json');
      return c.json(
        { updated: await statusStore(c.var.scope).closeBefore(before, c.req.valid('query')) },
        200,
      );
    })
    .openapi(countOldLeads, async (c) =>
      c.json(await statusStore(c.var.scope).fromBeforeStatus(c.req.valid('query')), 200),
    );
