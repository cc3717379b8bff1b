import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020';
import { expect, it, onTestFinished } from 'vitest';
import { parse } from 'yaml';
import { HONEYPOT_FIELD } from '../../widgets/shared/lead/fields';
import { startWebhookReceiver } from '../tests/fakes/webhook-receiver';
import { deliveringServer } from '../tests/support/delivering-server';
import { ADA, APPLICANT, LOGO, TOKEN, formData, pdf, testServer } from '../tests/support/test-server';

interface Answer {
  $ref?: string;
  content?: Record<string, { schema?: object }>;
}

interface Operation {
  security?: [];
  requestBody?: Answer;
  responses: Record<string, Answer>;
}

const api = parse(readFileSync(new URL('../../docs/openapi.yaml', import.meta.url), 'utf8'));
const operations = new Map(
  Object.entries<Record<string, Operation>>(api.paths).flatMap(([path, item]) =>
    Object.entries(item)
      .filter(([method]) => method !== 'parameters')
      .map(([method, operation]) => [`${method.toUpperCase()} ${path}`, operation] as const),
  ),
);

/** The file leaves objects open, so that clients bear a later field. Here a field that it omits is a fault. */
function closed(schema: unknown): unknown {
  if (Array.isArray(schema)) return schema.map(closed);
  if (!schema || typeof schema !== 'object') return schema;
  if ('$ref' in schema) return closed(resolve(schema));
  if ('allOf' in schema) {
    const parts = closed(schema.allOf) as { properties: object; required?: string[] }[];
    return closed({
      properties: Object.assign({}, ...parts.map(({ properties }) => properties)),
      required: parts.flatMap(({ required = [] }) => required),
    });
  }
  const copy = Object.fromEntries(Object.entries(schema).map(([key, value]) => [key, closed(value)]));
  return 'properties' in copy ? { additionalProperties: false, ...copy } : copy;
}

function resolve<T extends object>(node: T): T {
  if (!('$ref' in node)) return node;
  const [, , section = '', name = ''] = String(node.$ref).split('/');
  expect(api.components[section]).toHaveProperty(name);
  return api.components[section][name];
}

const ajv = new Ajv2020({ strictTypes: false, validateFormats: false, allErrors: true });
const faultsOf = (schema: unknown, value: unknown) =>
  ajv.validate(closed(schema) as object, value) ? [] : ajv.errors;

it('names the routes that the app has, and says which need a token', async () => {
  const { routes, url } = await testServer();
  const served = routes
    .filter(({ method, path }) => method !== 'ALL' && /^\/(api\/|healthz)/.test(path))
    .map(({ method, path }) => `${method} ${path.replace(/:(\w+)/g, '{$1}')}`);
  expect([...operations.keys()].sort()).toEqual([...new Set(served)].sort());

  for (const [route, { security }] of operations) {
    const [method, path] = route.split(' ');
    const { status } = await fetch(url + path, { method, redirect: 'manual' });
    expect(status === 401, route).toBe(!security);
  }
});

it('describes what each route takes and answers', async () => {
  const server = await deliveringServer();
  const receiver = await startWebhookReceiver();
  onTestFinished(receiver.close);
  const untried = new Set(operations.keys());

  async function call(
    route: string,
    status: number,
    { id = '', query = '', body = undefined as unknown, form = undefined } = {},
  ) {
    const [method, path = ''] = route.split(' ');
    const { requestBody, responses } = operations.get(route) as Operation;
    untried.delete(route);
    if (body && status < 400)
      expect(faultsOf(requestBody?.content?.['application/json']?.schema, body), route).toEqual([]);

    const response = await fetch(`${server.url}${path.replace('{id}', id)}?${query}`, {
      method,
      headers: { Authorization: `Bearer ${TOKEN}`, ...(!form && { 'Content-Type': 'application/json' }) },
      body: form ?? JSON.stringify(body),
      redirect: 'manual',
    });
    expect(response.status, route).toBe(status);
    const answer = responses[status] ?? (status >= 400 && responses.default);
    if (!answer) throw new Error(`${route} has no answer ${status}.`);
    const { content = {} } = resolve(answer);
    const text = await response.text();
    const type = response.headers.get('Content-Type')?.split(';')[0] ?? '';
    if (text) expect(Object.keys(content), route).toContain(type);
    else expect(content, route).toEqual({});
    const schema = content[type]?.schema;
    if (!schema) return;
    expect(faultsOf(schema, JSON.parse(text)), route).toEqual([]);
    return JSON.parse(text);
  }

  const partner = { id: 'acme', name: 'Acme', origins: ['https://acme.example'] };
  await call('POST /api/partners', 201, { body: partner });
  await call('POST /api/partners', 409, { body: partner });
  await call('GET /api/partners', 200);
  await call('GET /api/partners/{id}', 200, partner);
  await call('PUT /api/partners/{id}/widgets', 200, {
    id: 'acme',
    body: { brand: 'Acme', strings: { submit: 'Go' } },
  });
  await call('GET /api/partners/{id}/widgets', 200, partner);
  await call('PUT /api/partners/{id}/logo', 204, { id: 'acme', form: LOGO });
  await call('GET /api/partners/{id}/logo', 200, partner);
  await call('DELETE /api/partners/{id}/logo', 204, partner);
  const stored = await call('POST /api/forms', 201, {
    body: { name: 'Demo', settings: { fields: ['phone'] } },
  });
  await call('PUT /api/forms/{id}', 200, { id: stored.id, body: stored });
  await call('GET /api/forms', 200);
  await call('GET /api/forms/{id}', 200, { id: stored.id });
  await call('DELETE /api/forms/{id}', 204, { id: stored.id });
  await call('PATCH /api/partners/{id}', 200, { id: 'acme', body: { disabled: true } });
  const { token } = await call('POST /api/partners/{id}/token', 200, partner);
  await call('POST /api/leads', 403, { body: { ...ADA, partner: 'acme' } });
  expect((await call('GET /api/refusals', 200)).refusals).toHaveLength(1);
  await call('DELETE /api/refusals', 204);

  await call('POST /api/session', 401, { body: { token } });
  await call('PATCH /api/partners/{id}', 200, { id: 'acme', body: { disabled: false } });
  await call('POST /api/session', 200, { body: { token } });
  await call('GET /api/session', 200);
  await call('DELETE /api/session', 204);

  const webhook = await call('POST /api/destinations', 201, { body: { type: 'webhook', url: receiver.url } });
  receiver.answer = () => ({ status: 500 });
  await call('POST /api/destinations/{id}/test', 200, webhook);
  await call('GET /api/monitor', 503);
  await call('PATCH /api/destinations/{id}', 200, { id: webhook.id, body: { kinds: ['lead'] } });
  for (const action of ['retry', 'resume', 'pause'])
    await call(`POST /api/destinations/{id}/${action}`, 200, webhook);
  await call('GET /api/monitor', 200);
  await call('POST /api/destinations/{id}/secret', 200, webhook);
  await call('GET /api/destinations', 200);
  await call('GET /api/destinations/{id}', 200, webhook);
  await call('POST /api/microsoft/connect', 409, { body: {} });
  await call('GET /api/microsoft/callback', 303);

  const lead = { ...ADA, id: randomUUID(), page: 'https://vendor.example/', utm_campaign: 'autumn' };
  await call('OPTIONS /api/counts', 204);
  await call('POST /api/counts', 204, { body: { step: 'view', formType: 'Demo', page: '', campaign: '' } });
  await call('OPTIONS /api/leads', 204);
  await call('POST /api/leads', 201, { body: lead });
  await call('POST /api/leads', 200, { body: lead });
  await call('POST /api/leads', 409, { body: { ...lead, company: 'Another' } });
  await call('POST /api/leads', 422, { body: { email: 'ada' } });
  const held = await (await server.post({ ...ADA, [HONEYPOT_FIELD]: 'filled' })).json();
  const applicant = await (await server.send(formData({ ...APPLICANT, resume: pdf() }))).json();
  await call('GET /api/leads', 200, { query: 'include=deliveries' });
  await call('GET /api/leads/{id}', 200, { id: held.id, query: 'include=deliveries' });
  await call('GET /api/leads/{id}/resume', 200, applicant);
  for (const path of ['stats', 'leads/choices']) await call(`GET /api/${path}`, 200);
  await call('GET /api/leads/{id}/related', 200, applicant);
  await call('PATCH /api/leads/{id}', 200, { id: lead.id, body: { status: 'answered', note: 'Called.' } });
  const change = { ids: [lead.id], changeId: randomUUID() };
  await call('POST /api/leads/status', 200, { body: { ...change, status: 'new' } });
  await call('POST /api/leads/status/undo', 200, { body: change });
  await server.addPartner('heir');
  await call('POST /api/leads/{id}/handover', 200, { id: await server.addLead(), body: { partner: 'heir' } });
  await call('POST /api/leads/close', 200, { body: { before: new Date().toISOString() } });
  for (const action of ['spam', 'release', 'erase'])
    await call(`POST /api/leads/${action}`, 200, { query: 'kind=resume', body: { all: true } });
  for (const route of ['POST /api/blocklist/preview', 'PUT /api/blocklist'])
    await call(route, 200, { body: { entries: ['@junk.example'] } });
  await call('POST /api/leads/{id}/release', 204, held);
  await call('DELETE /api/leads/{id}', 204, held);
  await call('GET /api/leads/{id}', 404, held);
  await call('DELETE /api/destinations/{id}', 204, webhook);

  for (const action of ['find', 'export', 'erase'])
    await call(`POST /api/subject/${action}`, 200, { body: { email: ADA.email } });
  await call('PUT /api/retention', 200, { body: { days: 90 } });

  const key = await call('POST /api/keys', 201, { body: { name: 'Sam' } });
  await call('GET /api/keys', 200);
  await call('DELETE /api/keys/{id}', 204, key);
  const file = new File(['Email,Timestamp\nada@example.com,2020-01-01\nnobody,2020-01-01'], 'leads.csv');
  const { importId } = await call('POST /api/import', 200, { form: formData({ file }) });
  await call('DELETE /api/imports/{id}', 200, { id: importId });

  // A plain GET needs no line above.
  for (const route of [...untried]) if (/^GET [^{]+$/.test(route)) await call(route, 200);
  expect([...untried]).toEqual([]);
});
