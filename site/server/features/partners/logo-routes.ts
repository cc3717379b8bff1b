import { Problem } from '../../http/problem';
import { readBody } from '../../http/request-body';
import { apiRoute, createRouter, problem } from '../../http/router';
import { IdParam } from '../../http/schemas';
import type { ActivityLog } from '../activity/activity-log';
import { logoStore } from './logo-store';
import { findSettings } from './widget-settings-routes';

const LIMIT = { bytes: 204_800, refusal: 'The logo is too large. It may have 200 kB.' };

/** How each kind of file begins, in hexadecimal. An SVG is left out because it can hold a script. */
const SIGNATURES = {
  'image/png': /^89504e470d0a1a0a/,
  'image/jpeg': /^ffd8ff/,
  'image/webp': /^52494646.{8}57454250/,
};
const NO_IMAGE = 'The logo must be a PNG, JPEG or WebP file.';

const content = Object.fromEntries(Object.keys(SIGNATURES).map((type) => [type, {}]));
const shared = { path: '/api/partners/{id}/logo' as const, tags: ['Partners'], access: 'owner' as const };

const getLogo = apiRoute({
  ...shared,
  method: 'get',
  operationId: 'getLogo',
  summary: "Read a partner's logo",
  request: { params: IdParam },
  responses: { 200: { description: 'The logo.', content }, 204: { description: 'The partner has none.' } },
});

const putLogo = apiRoute({
  ...shared,
  method: 'put',
  operationId: 'setLogo',
  summary: "Set the logo that heads a partner's hosted pages",
  request: { params: IdParam, body: { required: true, content: { '*/*': {} } } },
  responses: { 204: { description: 'Stored.' }, 413: problem(LIMIT.refusal), 422: problem(NO_IMAGE) },
});

const removeLogo = apiRoute({
  ...shared,
  method: 'delete',
  operationId: 'removeLogo',
  summary: "Remove a partner's logo",
  request: { params: IdParam },
  responses: { 204: { description: 'The partner has no logo.' } },
});

export const logoRoutes = ({ activity }: { activity: ActivityLog }) =>
  createRouter()
    .openapi(getLogo, async (c) => {
      await findSettings(c);
      const logo = await logoStore(c.var.scope).get(c.req.param('id'));
      if (!logo) return c.body(null, 204);
      return c.body(logo.content as Uint8Array<ArrayBuffer>, 200, { 'Content-Type': logo.type });
    })
    .openapi(putLogo, async (c) => {
      await findSettings(c);
      const id = c.req.param('id');
      const content = await readBody(c.env.incoming, LIMIT);
      const start = content.toString('hex', 0, 12);
      const [type] = Object.entries(SIGNATURES).find(([, signature]) => signature.test(start)) ?? [];
      if (!type) throw new Problem(422, NO_IMAGE, { errors: { logo: NO_IMAGE } });
      await logoStore(c.var.scope).set(id, { type, content });
      await activity.record(c.var.viewer, 'partner.changed', `${id}, logo`);
      return c.body(null, 204);
    })
    .openapi(removeLogo, async (c) => {
      await findSettings(c);
      const id = c.req.param('id');
      await logoStore(c.var.scope).set(id);
      await activity.record(c.var.viewer, 'partner.changed', `${id}, logo removed`);
      return c.body(null, 204);
    });
