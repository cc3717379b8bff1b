import { z } from '@hono/zod-openapi';
import { checkLead } from '../../../../widgets/shared/lead/validate';
import type { ServerContext } from '../../http/context';
import { download } from '../../http/download';
import { apiRoute, createRouter, file, json, jsonBody } from '../../http/router';
import { IdParam } from '../../http/schemas';
import type { ActivityLog } from '../activity/activity-log';
import { noSuchLead } from '../leads/lead-routes';
import { parseLeadId } from '../leads/lead-schemas';
import { erasureStore } from './erasure-store';
import { subjectArchive } from './subject-archive';

const EMAIL_RULE = 'Enter an address like name@company.example.';
const checkAsLead = (email: string) => checkLead('newsletter', { email });

const Subject = z
  .object({
    email: z
      .string(EMAIL_RULE)
      .refine((email) => !checkAsLead(email).faults.email, EMAIL_RULE)
      .transform((email) => checkAsLead(email).values.email ?? email)
      .describe('Capitals do not matter.'),
  })
  .openapi('Subject');

const SubjectSummary = z
  .object({
    leads: z.int(),
    resumes: z.int(),
    waiting: z.int().describe('Deliveries that have not been made.'),
    attempts: z
      .array(z.object({ id: z.uuid(), name: z.string(), email: z.string() }))
      .optional()
      .describe(
        "Earlier attempts under another address, which this address's leads correct and whose name or address nearly matches. They are counted and erased, but not exported.",
      ),
  })
  .openapi('SubjectSummary');
export type SubjectSummary = z.infer<typeof SubjectSummary>;

/** All are POSTs with the address in the body, because proxies log URLs. */
const bySubject = { method: 'post' as const, tags: ['Privacy'], request: { body: jsonBody(Subject) } };

const findSubject = apiRoute({
  ...bySubject,
  path: '/api/subject/find',
  access: 'owner',
  operationId: 'findSubject',
  summary: 'Count what is stored for an e-mail address',
  responses: { 200: json(SubjectSummary, 'Held leads are included.') },
});

const exportSubject = apiRoute({
  ...bySubject,
  path: '/api/subject/export',
  access: 'owner',
  operationId: 'exportSubject',
  summary: 'Download what is stored for an e-mail address',
  responses: {
    200: file(
      'application/zip',
      '`leads.json`, deliveries included, and `resumes/<lead id>.pdf` or the like.',
    ),
  },
});

const eraseSubject = apiRoute({
  ...bySubject,
  path: '/api/subject/erase',
  access: 'owner',
  operationId: 'eraseSubject',
  summary: 'Erase what is stored for an e-mail address',
  responses: { 200: json(SubjectSummary, 'What was erased.') },
});

const eraseLead = apiRoute({
  method: 'delete',
  path: '/api/leads/{id}',
  access: 'owner',
  operationId: 'eraseLead',
  tags: ['Leads'],
  summary: 'Erase a lead, its resume and its deliveries',
  request: { params: IdParam },
  responses: { 204: { description: 'Erased.' } },
});

export const erasureRoutes = ({ activity, log }: ServerContext & { activity: ActivityLog }) =>
  createRouter()
    .openapi(findSubject, async (c) =>
      c.json(await erasureStore(c.var.scope).summarize(c.req.valid('json').email), 200),
    )
    .openapi(exportSubject, async (c) => {
      const archive = await subjectArchive(c.var.scope, c.req.valid('json').email);
      await activity.record(c.var.viewer, 'subject.exported');
      return download(c, 'personal-data.zip', 'application/zip', archive);
    })
    .openapi(eraseSubject, async (c) => {
      const { email } = c.req.valid('json');
      const erasure = erasureStore(c.var.scope);
      const summary = await erasure.summarize(email);
      const leads = await erasure.eraseSubject(email);
      log.info({ leads, partner: c.var.viewer.partner?.id }, "An address's leads erased");
      await activity.record(c.var.viewer, 'subject.erased', `Leads: ${leads}`);
      return c.json({ ...summary, leads }, 200);
    })
    .openapi(eraseLead, async (c) => {
      const id = parseLeadId(c.req.param('id'));
      if (!id || !(await erasureStore(c.var.scope).eraseIds([id]))) throw noSuchLead();
      log.info({ id }, 'Lead erased');
      await activity.record(c.var.viewer, 'lead.erased');
      return c.body(null, 204);
    });
