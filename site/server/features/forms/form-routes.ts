import { z } from '@hono/zod-openapi';
import type { Context, MiddlewareHandler } from 'hono';
import type { ServerContext, SignedInEnv } from '../../http/context';
import { ifMatch, STALE_RESPONSE, staleProblem, withEtag } from '../../http/if-match';
import { Problem } from '../../http/problem';
import { apiRoute, createRouter, json, jsonBody, problem } from '../../http/router';
import { IdParam } from '../../http/schemas';
import type { ActivityLog } from '../activity/activity-log';
import { widgetSettingsStore } from '../partners/widget-settings-store';
import { checkSettings } from './check-settings';
import { Form, FormInput } from './form-schemas';
import { FORMS_PER_OWNER, formStore, type FormVersion } from './form-store';

type Request = Context<SignedInEnv>;

export const hostedUrl = (publicUrl: string, id: string) => `${publicUrl}/f/${id}`;

function found(outcome: FormVersion | 'missing' | 'stale' = 'missing') {
  if (outcome === 'missing') throw new Problem(404, 'No form has this id.');
  if (outcome === 'stale') throw staleProblem();
  return outcome;
}

const findForm = async (c: Request) => found(await formStore(c.var.scope).get(c.req.param('id') ?? ''));

/** Runs before the body is read, so that another partner gets a 404 whatever they send. */
const admit: MiddlewareHandler<SignedInEnv> = async (c, next) => {
  await findForm(c);
  return next();
};

async function ownerOf({ var: { viewer, scope } }: Request, named?: string | null) {
  if (viewer.partner) {
    if (named && named !== viewer.partner.id)
      throw new Problem(403, 'Only the operator chooses the partner.');
    return viewer.partner.id;
  }
  if (named && !(await widgetSettingsStore(scope).get(named)))
    throw Problem.invalid({ partner: 'No partner has this id.' });
  return named ?? null;
}

const all = { path: '/api/forms' as const, tags: ['Forms'], access: 'owner' as const };
const one = { ...all, path: '/api/forms/{id}' as const };
const invalid = problem('A value is wrong. A setting is named as `settings.<name>`.');
const GRACE = 'takes leads for seven more days, from visitors who have it open.';

const listForms = apiRoute({
  ...all,
  method: 'get',
  operationId: 'listForms',
  summary: 'List stored forms, oldest first',
  responses: { 200: json(z.object({ forms: z.array(Form) }), "A partner's own, or all for the operator.") },
});

const addForm = apiRoute({
  ...all,
  method: 'post',
  operationId: 'addForm',
  summary: 'Store a form',
  request: { body: jsonBody(FormInput) },
  responses: {
    201: json(Form, 'The form, with an `ETag`.'),
    409: problem(`Its owner has ${FORMS_PER_OWNER} already.`),
    422: invalid,
  },
});

const getForm = apiRoute({
  ...one,
  method: 'get',
  operationId: 'getForm',
  summary: 'Read a stored form',
  request: { params: IdParam },
  responses: { 200: json(Form, 'The form, with an `ETag`.') },
});

const replaceForm = apiRoute({
  ...one,
  method: 'put',
  operationId: 'replaceForm',
  summary: 'Replace a stored form',
  description: `The version before ${GRACE}`,
  middleware: [admit],
  request: { params: IdParam, body: jsonBody(FormInput) },
  responses: { 200: json(Form, 'The form, with an `ETag`.'), ...STALE_RESPONSE, 422: invalid },
});

const removeForm = apiRoute({
  ...one,
  method: 'delete',
  operationId: 'removeForm',
  summary: 'Delete a stored form',
  description: `Its leads stay. It ${GRACE}`,
  request: { params: IdParam },
  responses: { 204: { description: 'Deleted.' }, ...STALE_RESPONSE },
});

export function formRoutes({ activity, publicUrl }: ServerContext & { activity: ActivityLog }) {
  const withUrl = (form: FormVersion): Form => ({ ...form, url: hostedUrl(publicUrl, form.id) });

  return createRouter()
    .openapi(listForms, async (c) =>
      c.json({ forms: (await formStore(c.var.scope).list()).map(withUrl) }, 200),
    )
    .openapi(addForm, async (c) => {
      const input = c.req.valid('json');
      const partner = await ownerOf(c, input.partner);
      await checkSettings(input);
      const form = await formStore(c.var.scope).add({ ...input, partner });
      if (!form) throw new Problem(409, `You may keep ${FORMS_PER_OWNER} forms. Delete one first.`);
      await activity.record(c.var.viewer, 'form.added', form.name);
      return c.json(withUrl(withEtag(c, form)), 201);
    })
    .openapi(getForm, async (c) => c.json(withUrl(withEtag(c, await findForm(c))), 200))
    .openapi(replaceForm, async (c) => {
      const input = c.req.valid('json');
      const current = await findForm(c);
      const partner = input.partner === undefined ? current.partner : await ownerOf(c, input.partner);
      await checkSettings(input);
      const form = found(await formStore(c.var.scope).replace(current.id, { ...input, partner }, ifMatch(c)));
      await activity.record(c.var.viewer, 'form.changed', form.name);
      return c.json(withUrl(withEtag(c, form)), 200);
    })
    .openapi(removeForm, async (c) => {
      const form = found(await formStore(c.var.scope).remove(c.req.param('id'), ifMatch(c)));
      await activity.record(c.var.viewer, 'form.removed', form.name);
      return c.body(null, 204);
    });
}
