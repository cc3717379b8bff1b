import { z } from '@hono/zod-openapi';
import type { Database } from '../../db/database';
import { Problem } from '../../http/problem';
import { apiRoute, createRouter, json, jsonBody, problem } from '../../http/router';
import { DisplayName, IdParam, Timestamp } from '../../http/schemas';
import type { ActivityLog } from '../activity/activity-log';
import { partnerStore } from '../partners/partner-store';
import type { Auth } from './auth';
import { KEYS_PER_OWNER, nameAsSeen } from './key-store';

const tags = ['Keys and activity'];

const NAME_TAKEN = 'You have a key of this name already. Revoke it, or choose another name.';

const Key = z
  .object({
    id: z.string(),
    name: z.string(),
    partner: z.string().nullable().describe('The partner that made it. Null for the operator.'),
    createdAt: Timestamp,
  })
  .openapi('Key');
export type Key = z.infer<typeof Key>;

const listKeys = apiRoute({
  method: 'get',
  path: '/api/keys',
  access: 'owner',
  operationId: 'listKeys',
  tags,
  summary: 'List keys, oldest first',
  responses: { 200: json(z.object({ keys: z.array(Key) }), "The operator also sees partners' keys.") },
});

const addKey = apiRoute({
  method: 'post',
  path: '/api/keys',
  access: 'owner',
  operationId: 'addKey',
  tags,
  summary: 'Make a key for a colleague',
  description:
    "A key signs in, and reads, counts, exports and updates its maker's leads. It stops when its maker is disabled or their token is replaced.",
  request: { body: jsonBody(z.object({ name: DisplayName })) },
  responses: {
    201: json(z.object({ id: z.string(), token: z.string().describe('It is shown only here.') }), 'Made.'),
    409: problem(`The maker has a key of this name, or has ${KEYS_PER_OWNER} already.`),
    422: problem("The name is missing, is `operator`, or is a partner's id."),
  },
});

const revokeKey = apiRoute({
  method: 'delete',
  path: '/api/keys/{id}',
  access: 'owner',
  operationId: 'revokeKey',
  tags,
  summary: 'Revoke a key',
  request: { params: IdParam },
  responses: { 204: { description: 'The key and its sessions no longer work.' } },
});

export function keyRoutes({ database, activity }: { database: Database; activity: ActivityLog }, auth: Auth) {
  /** In the activity log, such a key would pass for the operator or a partner. */
  async function isReserved(name: string) {
    const asSeen = nameAsSeen(name);
    const partners = await partnerStore(database).list();
    return asSeen === 'operator' || partners.some(({ id }) => id.toLowerCase() === asSeen);
  }

  return createRouter()
    .openapi(listKeys, async (c) => c.json({ keys: await auth.keys.list(c.var.scope) }, 200))
    .openapi(addKey, async (c) => {
      const { name } = c.req.valid('json');
      if (await isReserved(name))
        throw Problem.invalid({ name: "Use a person's name, not “operator” or a partner's id." });
      const key = await auth.keys.add(c.var.viewer, name);
      if (key === 'name-taken') throw new Problem(409, NAME_TAKEN, { errors: { name: NAME_TAKEN } });
      if (key === 'too-many')
        throw new Problem(409, `You have ${KEYS_PER_OWNER} keys already. Revoke one first.`);
      await activity.record(c.var.viewer, 'key.created', name);
      return c.json(key, 201);
    })
    .openapi(revokeKey, async (c) => {
      const id = c.req.param('id');
      const name = /^[\w-]+$/.test(id) && (await auth.keys.revoke(c.var.scope, id));
      if (!name) throw new Problem(404, 'No key has this id.');
      await activity.record(c.var.viewer, 'key.revoked', name);
      return c.body(null, 204);
    });
}
