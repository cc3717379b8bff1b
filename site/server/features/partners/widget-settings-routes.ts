import type { Context, MiddlewareHandler } from 'hono';
import { PARTNER_ID } from '../../../../widgets/shared/lead/partner-id';
import type { SignedInEnv } from '../../http/context';
import { ifMatch, STALE_RESPONSE, staleProblem, withEtag } from '../../http/if-match';
import { Problem } from '../../http/problem';
import { apiRoute, createRouter, json, jsonBody, problem } from '../../http/router';
import { IdParam } from '../../http/schemas';
import type { ActivityLog } from '../activity/activity-log';
import { MAX_SETTINGS_BYTES, WidgetSettings } from './widget-settings';
import { widgetSettingsStore } from './widget-settings-store';

/** Throws a 404 unless the viewer may see the partner that the path names. */
export async function findSettings(c: Context<SignedInEnv>) {
  const id = c.req.param('id') ?? '';
  const found = PARTNER_ID.test(id) && (await widgetSettingsStore(c.var.scope).get(id));
  if (!found) throw new Problem(404, 'No partner has this id.');
  return found.settings;
}

function tooLarge() {
  const detail = 'The settings may have 32 kB in all. Shorten or remove some texts.';
  return new Problem(422, detail, { errors: { strings: detail } });
}

/** Runs before the body is read, so that another partner gets a 404 whatever they send. */
const admit: MiddlewareHandler<SignedInEnv> = async (c, next) => {
  await findSettings(c);
  // Spaces and escapes can make a body larger than the settings in it.
  if (Number(c.req.header('Content-Length')) > 2 * MAX_SETTINGS_BYTES) throw tooLarge();
  return next();
};

const shared = {
  path: '/api/partners/{id}/widgets' as const,
  tags: ['Partners'],
  description:
    'A partner reaches only their own. `/widgets/aura.js?partner=<id>` carries these settings, so they are public.',
};

const getSettings = apiRoute({
  ...shared,
  method: 'get',
  access: 'owner',
  operationId: 'getWidgetSettings',
  summary: "Read a partner's stored settings",
  request: { params: IdParam },
  responses: { 200: json(WidgetSettings, 'The settings, with an `ETag`.') },
});

const putSettings = apiRoute({
  ...shared,
  method: 'put',
  access: 'owner',
  operationId: 'setWidgetSettings',
  summary: "Replace a partner's stored settings",
  middleware: [admit],
  request: { params: IdParam, body: jsonBody(WidgetSettings) },
  responses: {
    200: json(WidgetSettings, 'The settings, with an `ETag`.'),
    ...STALE_RESPONSE,
    422: problem('A value is wrong, or they have over 32 kB in all.'),
  },
});

export const widgetSettingsRoutes = ({ activity }: { activity: ActivityLog }) =>
  createRouter()
    .openapi(getSettings, async (c) => c.json(withEtag(c, await findSettings(c)), 200))
    .openapi(putSettings, async (c) => {
      const [id, settings] = [c.req.param('id'), c.req.valid('json')];
      if (Buffer.byteLength(JSON.stringify(settings)) > MAX_SETTINGS_BYTES) throw tooLarge();
      if (!(await widgetSettingsStore(c.var.scope).put(id, settings, ifMatch(c)))) throw staleProblem();
      await activity.record(c.var.viewer, 'partner.changed', `${id}, look`);
      return c.json(withEtag(c, settings), 200);
    });
