import { unzipSync } from 'fflate';
import { expect, it, onTestFinished } from 'vitest';
import { HONEYPOT_FIELD } from '../../widgets/shared/lead/fields';
import { startWebhookReceiver } from '../tests/fakes/webhook-receiver';
import { deliveringServer } from '../tests/support/delivering-server';
import { describeOnBothEngines } from '../tests/support/engines';
import { sendStep } from '../tests/support/funnel';
import { upload } from '../tests/support/import';
import { APPLICANT, formData, LOGO } from '../tests/support/test-server';

// These lists are written out, and never read from the routes' `access`, so that a wrong level fails here.
/** A route that is not named here must ask for a token. */
const PUBLIC = [
  'OPTIONS /api/leads',
  'POST /api/leads',
  'OPTIONS /api/counts',
  'POST /api/counts',
  'GET /api/session',
  'POST /api/session',
  'DELETE /api/session',
  'GET /api/microsoft/callback',
];
const OPERATORS = /^\/api\/(partners(?!.*(widgets|logo))|retention|leads.*handover)/;
/** A key gets a 403 on any other route. */
const FOR_KEYS = /^(GET|PATCH|POST) \/api\/(leads(?!\/erase)|stats$|held$)/;
const EMAIL = 'everyone@example.com';

async function textOf(response: Response) {
  const bytes = Buffer.from(await response.arrayBuffer());
  const isZip = bytes.toString('latin1', 0, 2) === 'PK';
  return isZip ? Buffer.concat(Object.values(unzipSync(bytes))).toString() : bytes.toString();
}

async function walkAsPartner(database: Record<string, string>, withKey = false) {
  const server = await deliveringServer({
    ...database,
    AURA_MS_CLIENT_ID: 'id',
    AURA_MS_CLIENT_SECRET: 'secret',
  });
  const receiver = await startWebhookReceiver();
  onTestFinished(receiver.close);
  const walker = await server.addPartner('walker', ['https://walker.example']);
  const owners = { walker, rival: await server.addPartner('rival', ['https://rival.example']) };
  const addKey = async (api, name: string) =>
    (await api('/api/keys', 'POST', { name: `${name} ${crypto.randomUUID()}` })).json();
  const api = withKey ? server.apiWith((await addKey(walker.api, 'Colleague')).token) : walker.api;

  const operatorsKey = await addKey(server.api, 'theirs');
  const workOn = (id: string) =>
    server
      .apiWith(operatorsKey.token)(`/api/leads/${id}`, 'PATCH', {
        note: 'theirs',
        assignee: operatorsKey.id,
        status: 'answered',
      })
      .then(({ status }) => expect(status).toBe(200));

  /** A lead from the operator's form, between two that it is linked to. */
  async function handOver() {
    const { id: formId } = await server.json('/api/forms', 'POST', { name: 'Demo' });
    const first = await server.addLead({ email: EMAIL, company: 'theirs' });
    const id = await server.addLead({ email: EMAIL, corrects: first, formId });
    const last = await server.addLead({ email: EMAIL, company: 'theirs', corrects: id });
    await workOn(id);
    expect(await server.json(`/api/leads/${id}`)).toMatchObject({
      formId,
      corrects: first,
      correctedBy: last,
    });
    await server.json(`/api/leads/${id}/handover`, 'POST', { partner: 'walker' });
    return { id, linked: [first, last, formId] };
  }

  /** One of everything, with `mark` in each text. Resolves with the ids. */
  async function furnish(partner: string | null, mark: string) {
    const { id } = await server.add({ type: 'webhook', url: receiver.url, name: mark, partner });
    await server.press(id, 'pause');
    const ids = [id, (await addKey(owners[partner]?.api ?? server.api, mark)).id];
    for (const honeypot of ['', 'filled']) {
      const values = { ...APPLICANT, name: mark, email: EMAIL, formType: mark, utm_campaign: mark };
      const resume = new File([`%PDF-1.7 ${mark}`], `${mark}.pdf`);
      const form = formData({ ...values, resume, partner: partner ?? '', [HONEYPOT_FIELD]: honeypot });
      ids.push((await (await server.send(form)).json()).id);
    }
    // The operator's team works on the partner's leads too.
    if (partner === 'walker') for (const lead of ids.slice(2)) await workOn(lead);
    ids.push((await (await server.api('/api/forms', 'POST', { name: mark, partner })).json()).id);
    await sendStep(server, { partner: partner ?? '', formType: mark, page: `https://${mark}.example/` });
    const sheet = `Email,Date,Company\nimported@example.com,2025-01-01,${mark}`;
    ids.push((await upload(server, sheet, {}, owners[partner]?.token)).importId);
    await server.post({ partner: partner ?? 'nobody' }, { Origin: `https://${mark}.example` });
    return ids;
  }
  const handed = await handOver();
  const foreignIds = [
    ...(await furnish('rival', 'theirs')),
    ...(await furnish(null, 'theirs')),
    operatorsKey.id,
    ...handed.linked,
  ];
  await server.json('/api/partners/rival/widgets', 'PUT', { brand: 'theirs' });
  await server.api('/api/partners/rival/logo', 'PUT', new Blob([LOGO, 'theirs']));
  await server.json('/api/blocklist', 'PUT', { entries: ['theirs@example.com'] });
  const foreign = new RegExp(['theirs', 'rival', ...foreignIds].join('|'), 'i');

  async function othersAsTheOperatorSees() {
    const paths = ['leads?include=deliveries', 'leads?held=true'].flatMap((path) => [
      `${path}&partner=rival`,
      `${path}&partner=-`,
    ]);
    const others = (rows: { partner: string }[]) => rows.filter(({ partner }) => partner !== 'walker');
    return [
      await Promise.all(
        [...paths, 'partners', 'partners/rival/widgets', 'partners/rival/logo', 'retention', 'blocklist'].map(
          async (path) => textOf(await server.api(`/api/${path}`)),
        ),
      ),
      others((await (await server.api('/api/destinations')).json()).destinations),
      others((await (await server.api('/api/forms')).json()).forms),
      others((await (await server.api('/api/imports')).json()).imports),
      others((await (await server.api('/api/refusals')).json()).refusals),
      others((await (await server.api('/api/keys')).json()).keys),
    ];
  }
  const before = await othersAsTheOperatorSees();
  for (const id of foreignIds) expect(JSON.stringify(before)).toContain(id);

  const routes = new Set(
    server.routes
      .filter(({ method, path }) => method !== 'ALL' && path.startsWith('/api/'))
      .map(({ method, path }) => `${method} ${path}`),
  );
  for (const route of PUBLIC) expect(routes.delete(route), route).toBe(true);
  expect(routes.size).toBeGreaterThan(20);

  const file = new File([`Email,Timestamp,Lead ID\n${EMAIL},2025-01-01,${foreignIds[2]}`], 'leads.csv');
  const ownBodies = {
    'POST /api/import': formData({ file }),
    'PUT /api/partners/:id/widgets': { brand: 'Taken' },
    'PUT /api/partners/:id/logo': LOGO,
    'PATCH /api/leads/:id': { status: 'answered', note: 'Taken' },
    'PATCH /api/destinations/:id': { name: 'Taken', url: receiver.url },
  };

  await walker.api('/api/partners/walker/logo', 'PUT', LOGO);

  // The walk erases the lead that was handed over, so every way to read it comes first.
  for (const path of [
    `leads/${handed.id}?include=deliveries`,
    'leads?include=deliveries',
    'leads.csv',
    'leads.xlsx',
    'subject/export',
  ]) {
    const response = await (path.startsWith('subject')
      ? walker.api(`/api/${path}`, 'POST', { email: EMAIL })
      : api(`/api/${path}`));
    const text = await textOf(response);
    expect(text, path).toContain(handed.id);
    expect(text, path).not.toMatch(foreign);
  }

  for (const route of routes) {
    const [method = '', pattern = ''] = route.split(' ');
    const pathFor = (id: string) => pattern.replace(/:\w+/g, id);
    const body = (more = {}) =>
      method === 'GET'
        ? undefined
        : pattern.startsWith('/api/forms')
          ? { name: 'Taken', ...more }
          : {
              email: EMAIL,
              name: 'Taken',
              type: 'webhook',
              url: receiver.url,
              includeEarlier: true,
              days: 1,
              status: 'answered',
              note: 'Taken',
              // A form's id is no UUID, and would spoil the whole list.
              ids: foreignIds.filter((id) => id.includes('-')),
              changeId: crypto.randomUUID(),
              entries: ['Taken'],
              before: '2100-01-01T00:00:00Z',
              destinationId: foreignIds[0],
              ...more,
            };
    const isForbidden = OPERATORS.test(pattern) || (withKey && !FOR_KEYS.test(route));
    const ownIds =
      isForbidden || pattern.startsWith('/api/partners') ? ['walker'] : await furnish('walker', 'mine');
    expect((await fetch(server.url + pathFor('x'), { method })).status, route).toBe(401);

    const statuses = new Set<number>();
    for (const id of pattern.includes(':') ? [...foreignIds, 'rival', ...ownIds] : ['']) {
      for (const [query, more] of [
        ['include=deliveries', {}],
        ['held=true', { partner: null }],
        ['partner=rival', { partner: 'rival' }],
        ['partner=-&q=theirs', {}],
        ['kind=resume', { ids: undefined, all: true }],
        ['held=true', { ids: undefined, all: true }],
      ] as const) {
        const response = await api(`${pathFor(id)}?${query}`, method, ownBodies[route] ?? body(more));
        statuses.add(response.status);
        expect(await textOf(response), route).not.toMatch(foreign);
        if (id && !ownIds.includes(id) && !isForbidden) expect(response.status, route).toBe(404);
      }
    }
    // Otherwise a request that the route merely cannot read would pass for one that it guards against.
    if (isForbidden) expect([...statuses], route).toEqual([403]);
    else if (pattern === '/api/microsoft/connect') expect([...statuses], route).toEqual([404]);
    else expect(Math.min(...statuses), route).toBeLessThan(300);
    expect(await othersAsTheOperatorSees(), route).toEqual(before);

    for (const { id } of (await (await walker.api('/api/destinations')).json()).destinations)
      await walker.api(`/api/destinations/${id}`, 'DELETE');
  }

  // Counts hold no mark, so they are compared.
  const { leads } = await server.list({ partner: 'walker', limit: '500' });
  expect((await (await walker.api('/api/stats')).json()).total).toBe(leads.length);
  expect(await (await walker.api('/api/leads/count')).json()).toEqual({ count: leads.length });
  expect(await (await walker.api('/api/held?partner=rival')).json()).toEqual({ count: 0 });
}

describeOnBothEngines('a partner', (newDatabase) => {
  it(
    "finds and changes nothing of another's on any route of the app",
    async () => walkAsPartner(await newDatabase()),
    600_000,
  );
});

it("a partner's key reaches that partner's leads, and nothing else", () => walkAsPartner({}, true), 600_000);
