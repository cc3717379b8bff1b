import { z } from '@hono/zod-openapi';
import { PARTNER_ID } from '../../../../widgets/shared/lead/partner-id';
import type { Database } from '../../db/database';
import type { ServerContext } from '../../http/context';
import { Problem } from '../../http/problem';
import { apiRoute, createRouter, json, jsonBody, problem } from '../../http/router';
import { IdParam } from '../../http/schemas';
import type { ActivityLog } from '../activity/activity-log';
import { NewPartner, Partner, PartnerChange, PartnerToken } from './partner-schemas';
import { partnerStore } from './partner-store';
import { newToken } from './tokens';

const shared = { tags: ['Partners'] };

const listPartners = apiRoute({
  ...shared,
  method: 'get',
  path: '/api/partners',
  access: 'operator',
  operationId: 'listPartners',
  summary: 'List partners, by id',
  responses: { 200: json(z.object({ partners: z.array(Partner) }), 'All of them.') },
});

const addPartner = apiRoute({
  ...shared,
  method: 'post',
  path: '/api/partners',
  access: 'operator',
  operationId: 'addPartner',
  summary: 'Add a partner',
  request: { body: jsonBody(NewPartner) },
  responses: { 201: json(PartnerToken, 'Added.'), 409: problem('The id is taken, in any letter case.') },
});

const getPartner = apiRoute({
  ...shared,
  method: 'get',
  path: '/api/partners/{id}',
  access: 'operator',
  operationId: 'getPartner',
  summary: 'Read a partner',
  request: { params: IdParam },
  responses: { 200: json(Partner, 'The partner.') },
});

const changePartner = apiRoute({
  ...shared,
  method: 'patch',
  path: '/api/partners/{id}',
  access: 'operator',
  operationId: 'changePartner',
  summary: 'Change, disable or enable a partner',
  request: { params: IdParam, body: jsonBody(PartnerChange) },
  responses: { 200: json(Partner, 'The partner.') },
});

const replaceToken = apiRoute({
  ...shared,
  method: 'post',
  path: '/api/partners/{id}/token',
  access: 'operator',
  operationId: 'replacePartnerToken',
  summary: "Replace a partner's token",
  request: { params: IdParam },
  responses: {
    200: json(PartnerToken, "The old token, its sessions and the partner's keys no longer work."),
  },
});

function describeChange(id: string, { name, origins, disabled }: PartnerChange) {
  const changes = [
    name && 'name',
    origins && 'origins',
    disabled && 'disabled',
    disabled === false && 'enabled',
  ];
  return [id, ...changes].filter(Boolean).join(', ');
}

export function partnerRoutes({
  database,
  activity,
  log,
}: ServerContext & { database: Database; activity: ActivityLog }) {
  const partners = partnerStore(database);

  async function findPartner(id: string) {
    const partner = PARTNER_ID.test(id) && (await partners.get(id));
    if (!partner) throw new Problem(404, 'No partner has this id.');
    return partner;
  }

  return createRouter()
    .openapi(listPartners, async (c) => c.json({ partners: await partners.list() }, 200))
    .openapi(addPartner, async (c) => {
      const partner = c.req.valid('json');
      const { token, hash } = newToken();
      if (!(await partners.add(partner, hash))) {
        const taken = (await partners.get(partner.id))
          ? 'Another partner has this id.'
          : 'Another partner has this id, with other capitals.';
        throw new Problem(409, taken, { errors: { id: taken } });
      }
      log.info({ partner: partner.id }, 'Partner added');
      await activity.record(c.var.viewer, 'partner.added', partner.id);
      return c.json({ id: partner.id, token }, 201);
    })
    .openapi(getPartner, async (c) => c.json(await findPartner(c.req.param('id')), 200))
    .openapi(changePartner, async (c) => {
      const changes = c.req.valid('json');
      const { id } = await findPartner(c.req.param('id'));
      await partners.change(id, changes);
      log.info({ partner: id, disabled: changes.disabled }, 'Partner changed');
      await activity.record(c.var.viewer, 'partner.changed', describeChange(id, changes));
      return c.json(await findPartner(id), 200);
    })
    .openapi(replaceToken, async (c) => {
      const { id } = await findPartner(c.req.param('id'));
      const { token, hash } = newToken();
      await partners.replaceToken(id, hash);
      log.info({ partner: id }, "Partner's token replaced");
      await activity.record(c.var.viewer, 'partner.token-replaced', id);
      return c.json({ id, token }, 200);
    });
}
