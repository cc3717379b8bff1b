import { z } from '@hono/zod-openapi';
import { CAMPAIGN_KEYS } from '../../../../widgets/shared/lead/campaign';
import {
  fieldsOf,
  FORMS,
  HONEYPOT_FIELD,
  KINDS,
  SHORT_TEXT_LIMIT,
} from '../../../../widgets/shared/lead/fields';
import { allowAnyOrigin, letAnyPageRead } from '../../http/any-origin';
import { apiRoute, createRouter, json, problem } from '../../http/router';
import { Kind, PartnerId } from '../../http/schemas';
import { LeadValues } from '../leads/lead-schemas';
import { addressAfterPost, isFormNavigation, THANK_YOU_PATH } from './form-post';
import type { Intake } from './intake';

const requiredFields = KINDS.map((kind) => {
  const required = fieldsOf(kind).filter((name) => FORMS[kind][name] === 'required');
  return `\`${kind}\` needs ${required.map((name) => `\`${name}\``).join(', ')}.`;
});

const SubmissionDocs = LeadValues.extend({
  kind: Kind.optional(),
  id: z.uuid().optional().describe('Chosen by the sender, so that a retry makes no second lead.'),
  formType: z.string().max(SHORT_TEXT_LIMIT).optional(),
  partner: PartnerId.optional(),
  earlierAttempts: z
    .string()
    .optional()
    .describe(
      'The ids of attempts before `corrects`, newest first, with spaces between. The first stored one of the newest 20 is linked.',
    ),
  formId: z
    .string()
    .optional()
    .describe(
      "A stored form. Its owner gets the lead, which is checked against its questions. It may also stand in the address's query, as `formVersion` may.",
    ),
  formVersion: z
    .int()
    .optional()
    .describe('The version that the visitor saw. The default is the current one.'),
  omit: z
    .string()
    .optional()
    .describe('Fields that are not required, with spaces between. Never `email` or `resume`.'),
  redirect: z
    .string()
    .optional()
    .describe("The target of a plain form's 303. It must be on the posting page's origin."),
  [HONEYPOT_FIELD]: z.string().optional().describe('The honeypot. With any value, the lead is held as spam.'),
}).describe(
  `The default kind is \`lead\`. ${requiredFields.join(' ')} A longer page, referrer, campaign or notice is cut, not refused. The campaign may also stand in the address's query. In a form post, each answer is named \`custom.<name>\`, and the values of a repeated name are joined with a comma and a space.`,
);

// With a Zod schema here the router would read the body. A `$ref` lets `readSubmission` stream it instead.
const submission = { schema: { $ref: '#/components/schemas/Submission' } };
const Receipt = z
  .object({
    id: z.uuid(),
    ignored: z
      .array(z.string())
      .optional()
      .describe(
        'The context, such as `gclid` or `redirect`, that was left out for being too long or not text. Absent if there is none.',
      ),
  })
  .openapi('Receipt');

const shared = { path: '/api/leads' as const, tags: ['Leads'] };

const sendLead = apiRoute({
  ...shared,
  method: 'post',
  access: 'public',
  operationId: 'sendLead',
  summary: 'Store a lead',
  description:
    "The body is UTF-8, of up to 1 MiB, or 6 MiB as multipart. JSON may be sent as `text/plain`, which needs no preflight. Likely spam gets the same reply, and is held, unless it comes with its owner's or the operator's bearer token.",
  request: {
    body: {
      required: true,
      content: {
        'application/json': submission,
        'application/x-www-form-urlencoded': submission,
        'multipart/form-data': submission,
      },
    },
  },
  responses: {
    200: json(Receipt, 'A lead with this id and the same values is stored already.'),
    201: json(Receipt, 'The lead is synced to disk.'),
    303: {
      description: `A form post that accepts \`text/html\` is sent on to its \`redirect\`, or else to \`${THANK_YOU_PATH}\`.`,
    },
    403: problem('The origin is refused, or the partner is disabled.'),
    409: problem('Another lead has this id.'),
    422: problem('A field is wrong, or the partner or the form is unknown.'),
    429: problem('The client is over `AURA_RATE_LIMIT`.'),
    503: problem('The server is busy with uploads, or cannot store. Send the same `id` after `Retry-After`.'),
  },
});

const preflightLead = apiRoute({
  ...shared,
  method: 'options',
  access: 'public',
  operationId: 'preflightLead',
  summary: "Answer a browser's preflight",
  responses: { 204: { description: 'The page may post.' } },
});

export function intakeRoutes({ intake }: { intake: Intake }) {
  const router = createRouter();
  router.openAPIRegistry.register('Submission', SubmissionDocs);
  router.openAPIRegistry.registerPath(preflightLead);
  router.options(shared.path, allowAnyOrigin);
  router.post(shared.path, letAnyPageRead, intake.limit);

  return router.openapi(sendLead, (c) =>
    intake.withSubmission(c, async (submission) => {
      const isFormPost = isFormNavigation(c);
      for (const name of ['formId', 'formVersion', ...CAMPAIGN_KEYS])
        if (!submission.values.has(name)) submission.values.set(name, c.req.query(name));
      const { lead, redirect, ignored, outcome } = await intake.take(c, submission, isFormPost);

      if (isFormPost) return c.redirect(addressAfterPost(c, lead.partner, redirect), 303);
      return c.json(
        { id: lead.id, ignored: ignored.length > 0 ? ignored : undefined },
        outcome === 'repeated' ? 200 : 201,
      );
    }),
  );
}
