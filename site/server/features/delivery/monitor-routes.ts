import { z } from '@hono/zod-openapi';
import { Problem } from '../../http/problem';
import { apiRoute, createRouter, json, problem } from '../../http/router';
import { destinationStore } from './destination-store';
import type { Outbox } from './outbox';

const monitorDestinations = apiRoute({
  method: 'get',
  path: '/api/monitor',
  access: 'owner',
  operationId: 'monitorDestinations',
  tags: ['Health'],
  summary: 'Check that leads are reaching your destinations',
  responses: {
    200: json(z.object({ status: z.literal('ok') }), 'No destination is `failing` or `broken`.'),
    503: problem('Some are, and `detail` names them. Or the store cannot be read.'),
  },
});

/** For an uptime monitor, which reads only the status. A pause by a person is intended, so it raises no alarm. */
export const monitorRoutes = ({ outbox }: { outbox: Outbox }) =>
  createRouter().openapi(monitorDestinations, async (c) => {
    const troubles = (await destinationStore(c.var.scope).list())
      .map(outbox.view)
      .filter(({ health }) => health === 'failing' || health === 'broken')
      .map(({ id, name, health }) => `"${name}" (${id}) is ${health}.`);
    if (troubles.length > 0) throw new Problem(503, troubles.join(' '));
    return c.json({ status: 'ok' as const }, 200);
  });
