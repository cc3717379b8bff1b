import { z } from '@hono/zod-openapi';
import type { Context } from 'hono';
import { isbot } from 'isbot';
import { PARTNER_ID } from '../../../../widgets/shared/lead/partner-id';
import { pageAddress } from '../../../../widgets/shared/page-address';
import type { Database } from '../../db/database';
import { allowAnyOrigin, letAnyPageRead } from '../../http/any-origin';
import type { ServerContext } from '../../http/context';
import { Problem } from '../../http/problem';
import { rateLimit } from '../../http/rate-limit';
import { decodeText, parseJsonObject, readBody } from '../../http/request-body';
import { apiRoute, createRouter, problem } from '../../http/router';
import { findPublicForm } from '../forms/public-form';
import { checkedOrigin, reasonToRefuse } from '../intake/admission';
import { partnerStore } from '../partners/partner-store';
import { dayOf, keyOf, MAX_ROWS_A_DAY } from './count-keys';
import type { ViewCounter } from './view-counter';

/** An office shares one address, and a page may have several forms. */
const MIN_PER_MINUTE = 600;
const BODY_LIMIT = { bytes: 16_384, refusal: 'The body is too large. It may have 16kB.' };

const Step = z.object({
  step: z.enum(['view', 'start'], 'Use view or start.'),
  formType: z.string().min(1),
  formId: z.string().optional().describe("A stored form. It may also stand in the address's query."),
  partner: z.string().optional(),
  page: z.string().default(''),
  campaign: z.string().default(''),
  elsewhere: z.boolean().optional().describe('True if the form does not send its leads to this server.'),
});

const shared = { path: '/api/counts' as const, tags: ['Funnel'] };
// With a Zod schema here the router would copy each request, to give it a JSON type.
const step = { schema: { $ref: '#/components/schemas/Step' } };

const countStep = apiRoute({
  ...shared,
  method: 'post',
  access: 'public',
  operationId: 'countStep',
  summary: 'Count a view or a start of a form',
  description: `The widgets send this with \`count="on"\`. Only daily totals are kept, in at most ${MAX_ROWS_A_DAY} rows for each owner and day.`,
  request: { body: { required: true, content: { 'application/json': step, 'text/plain': step } } },
  responses: {
    204: {
      description: 'Counted, unless it came from a known robot or from a page whose lead would be refused.',
    },
    429: problem(`The client has sent over ${MIN_PER_MINUTE} in a minute, and is over \`AURA_RATE_LIMIT\`.`),
  },
});

const preflightStep = apiRoute({
  ...shared,
  method: 'options',
  access: 'public',
  operationId: 'preflightStep',
  summary: "Answer a browser's preflight",
  responses: { 204: { description: 'The page may post.' } },
});

/** A browser that a developer's test drives is no crawler. Its leads count, so its views do too. */
const isRobot = (agent?: string) => !agent || isbot(agent.replace('HeadlessChrome', 'Chrome'));

type Services = ServerContext & { database: Database; viewCounter: ViewCounter };

/** The owner that a lead from this page would get, with `''` for the operator. Undefined if it would be refused. */
async function ownerOf(c: Context, services: Services, claimed?: string, formId?: string) {
  const form = formId ? await findPublicForm(services.database, formId) : undefined;
  if (formId && !form?.takesLeads) return undefined;
  const partner = (form ? form.partner : claimed?.trim()) || null;
  const isId = partner && PARTNER_ID.test(partner);
  const known = form?.owner ?? (isId ? await partnerStore(services.database).get(partner) : undefined);
  const origin = checkedOrigin(c, services, Boolean(form));
  return reasonToRefuse(c, services, { partner, origin, known }) ? undefined : (partner ?? '');
}

export function countRoutes(services: Services) {
  const { settings, viewCounter } = services;
  const perMinute = settings.rateLimit && Math.max(settings.rateLimit, MIN_PER_MINUTE);
  const router = createRouter();
  router.openAPIRegistry.register('Step', Step);
  router.openAPIRegistry.registerPath(preflightStep);
  router.options(shared.path, allowAnyOrigin);
  router.post(shared.path, letAnyPageRead, rateLimit({ ...settings, rateLimit: perMinute }));

  return router.openapi(countStep, async (c) => {
    const { data, error } = Step.safeParse(
      parseJsonObject(decodeText(await readBody(c.env.incoming, BODY_LIMIT))),
    );
    if (error) throw Problem.invalid(Object.fromEntries(error.issues.map((it) => [it.path[0], it.message])));
    if (isRobot(c.req.header('User-Agent'))) return c.body(null, 204);

    const formId = data.formId || c.req.query('formId');
    const owner = await ownerOf(c, services, data.partner, formId);
    if (owner === undefined) return c.body(null, 204);
    const page = keyOf(pageAddress(data.page));
    viewCounter.add({
      day: dayOf(Date.now()),
      owner,
      form_type: keyOf(data.formType),
      form_id: formId ?? '',
      site: /^https?:\/\/[^/?]+/.exec(page)?.[0] ?? '',
      page,
      campaign: keyOf(data.campaign),
      elsewhere: Number(data.elsewhere ?? false),
      views: Number(data.step === 'view'),
      starts: Number(data.step === 'start'),
    });
    return c.body(null, 204);
  });
}
