import { z } from '@hono/zod-openapi';
import { hasUnstorableCharacters, isLongerThan } from '../../../../widgets/shared/lead/validate';
import type { Scope } from '../../db/scope';
import { checkFixedFields } from '../../http/fixed-fields';
import { ifMatch, STALE_RESPONSE, staleProblem } from '../../http/if-match';
import { Problem } from '../../http/problem';
import { apiRoute, createRouter, json, jsonBody } from '../../http/router';
import { IdParam, Timestamp } from '../../http/schemas';
import type { Auth } from '../auth/auth';
import { FilterQuery, Instant } from './lead-queries';
import { findLead, withLeadEtag } from './lead-routes';
import { LeadStatus, NOTE_LIMIT, StoredLead } from './lead-schemas';
import { changeInSteps, Selection, selectionOf, Updated } from './lead-selection';
import { leadStore } from './lead-store';
import { statusStore } from './status-store';

const NOTE_RULE = `Use up to ${NOTE_LIMIT.toLocaleString('en')} characters of text.`;
const ASSIGNEE_RULE = "Use the id of one of your team's keys, or null.";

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
      .describe('Replaces your team’s note. Empty or null removes it.'),
    assignee: z.string(ASSIGNEE_RULE).nullish().describe(ASSIGNEE_RULE),
  })
  .loose()
  .openapi('LeadChange', { description: 'Any other name must have the value that the lead has.' });

const PASSING = [
  'overdue',
  'correctedBy',
  'repeats',
  'deliveries',
  'partnerNote',
  'answeredBy',
  'answeredAt',
];

const ChangeId = z.uuid('Use a UUID.');

const changeLead = apiRoute({
  method: 'patch',
  path: '/api/leads/{id}',
  access: 'signed-in',
  operationId: 'changeLead',
  tags,
  summary: "Change a lead's status, note or assignee",
  request: { params: IdParam, body: jsonBody(LeadChange) },
  responses: { 200: json(StoredLead, 'The lead, with an `ETag`.'), ...STALE_RESPONSE },
});

const listAssignees = apiRoute({
  method: 'get',
  path: '/api/leads/assignees',
  access: 'signed-in',
  operationId: 'listAssignees',
  tags,
  summary: 'List the colleagues that a lead can be assigned to',
  responses: {
    200: json(
      z.object({ assignees: z.array(z.object({ id: z.string(), name: z.string() })) }),
      "Your team's keys.",
    ),
  },
});

const markLeads = apiRoute({
  method: 'post',
  path: '/api/leads/status',
  access: 'signed-in',
  operationId: 'markLeads',
  tags,
  summary: 'Give many leads a status',
  request: {
    query: FilterQuery,
    body: jsonBody(
      Selection.extend({
        status: LeadStatus,
        was: LeadStatus.optional().describe(
          'The status that you saw. A lead with a third status is skipped.',
        ),
        changeId: ChangeId.optional().describe('A new UUID, if you may want to undo this change.'),
      }),
    ),
  },
  responses: { 200: json(Updated, 'An id that no lead has is skipped, and not counted.') },
});

const undoMarks = apiRoute({
  method: 'post',
  path: '/api/leads/status/undo',
  access: 'signed-in',
  operationId: 'undoMarks',
  tags,
  summary: 'Give leads the status that they had before a bulk change',
  request: { query: FilterQuery, body: jsonBody(Selection.extend({ changeId: ChangeId })) },
  responses: { 200: json(Updated, 'A lead whose status has been set since is skipped, and not counted.') },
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

/** The operator's scope has the partners' keys too, but those are other teams. */
const assigneesOf = async (auth: Auth, scope: Scope) =>
  (await auth.keys.list(scope))
    .filter(({ partner }) => partner === scope.team.partner)
    .map(({ id, name }) => ({ id, name }));

export const statusRoutes = (auth: Auth) =>
  createRouter()
    .openapi(changeLead, async (c) => {
      const { status, note, assignee } = c.req.valid('json');
      const leads = leadStore(c.var.scope);
      const lead = await findLead(leads, c.req.param('id'));
      const { id } = lead;
      checkFixedFields(c.req.valid('json'), lead, {
        changeable: Object.keys(LeadChange.shape),
        passing: PASSING,
      });
      if (assignee != null && !(await assigneesOf(auth, c.var.scope)).some((key) => key.id === assignee))
        throw Problem.invalid({ assignee: ASSIGNEE_RULE });
      const isSaved = await statusStore(c.var.scope).change(id, { status, note, assignee }, ifMatch(c));
      const saved = await findLead(leads, id);
      if (!isSaved) throw staleProblem();
      return c.json(withLeadEtag(c, saved), 200);
    })
    .openapi(listAssignees, async (c) => c.json({ assignees: await assigneesOf(auth, c.var.scope) }, 200))
    .openapi(markLeads, async (c) => {
      const { status, was, changeId, ...selection } = c.req.valid('json');
      const selected = selectionOf(selection, c.req.valid('query'), c.req.query());
      const mark = (ids: string[], step: Scope) => statusStore(step).mark(ids, { status, was, changeId });
      return c.json({ updated: await changeInSteps(c.var.scope, selected, mark) }, 200);
    })
    .openapi(undoMarks, async (c) => {
      const { changeId, ...selection } = c.req.valid('json');
      const selected = selectionOf(selection, c.req.valid('query'), c.req.query());
      const undo = (ids: string[]) => statusStore(c.var.scope).undo(ids, changeId);
      return c.json({ updated: await changeInSteps(c.var.scope, selected, undo) }, 200);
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
