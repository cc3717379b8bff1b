/** What the docs promise of the HTTP API, asked of an empty database. Each step sees what the earlier ones left. */
import { serveFake } from '../fakes/loopback';
import { startMicrosoft } from '../fakes/microsoft';
import { startAura } from '../support/server';
import { bearer, conversation, withoutIdsAndTimes } from './released-answers';
import { application, earlierLeads, leadId, LEADS, LOOK, OWN_FORM } from './released-data';

const ELSEWHERE = { Origin: 'https://elsewhere.example' };
const AS_PAGE = { Accept: 'text/html' };

async function intake({ visitor }) {
  const post = (body, headers?) => visitor('POST /api/leads', body, headers);
  await visitor('OPTIONS /api/leads', undefined, { ...ELSEWHERE, 'Access-Control-Request-Method': 'POST' });
  for (const lead of [LEADS.lead, LEADS.contact, LEADS.newsletter, LEADS.held, application(), OWN_FORM])
    await post(lead, ELSEWHERE);
  await post(LEADS.lead);
  await post({ ...LEADS.lead, company: 'Edited' });

  const reader = { id: leadId(10), kind: 'newsletter', email: 'form@example.com' };
  await post(new URLSearchParams(reader), AS_PAGE);
  await post(new URLSearchParams({ ...reader, redirect: '/thanks' }), { ...AS_PAGE, ...ELSEWHERE });
  await post(JSON.stringify(reader), { 'Content-Type': 'text/plain' });
  await post('{', { 'Content-Type': 'application/json' });
  await post('<lead/>', { 'Content-Type': 'application/xml' });
  await post({ email: 'nobody' }, ELSEWHERE);
  await post({ ...reader, partner: 'nobody' });
  await post(application({ resume: new File(['text'], 'resume.exe') }));
}

async function signingIn({ as, visitor, operator, partner, token }) {
  await visitor('GET /api/leads');
  await partner('GET /api/partners');
  const browser = as('browser', { Cookie: (await visitor('POST /api/session', { token })).cookie });
  await browser('GET /api/session');
  await browser('DELETE /api/refusals', undefined, ELSEWHERE);
  await browser('DELETE /api/session');
  await browser('GET /api/session');

  const { id, token: key } = (await operator('POST /api/keys', { name: 'Sales desk' })).body;
  const colleague = as('key', bearer(key));
  await colleague('GET /api/leads/count');
  await colleague(`DELETE /api/leads/${leadId(1)}`);
  await operator(`DELETE /api/keys/${id}`);
  await colleague('GET /api/leads/count');
}

async function leads({ operator, partner }) {
  await operator('POST /api/import', earlierLeads());
  await operator(`PATCH /api/leads/${leadId(1)}`, { status: 'answered', note: 'Demo on Monday.' });
  await operator('POST /api/leads/status', { ids: [leadId(2), leadId(999)], status: 'closed' });
  const { next } = (await operator('GET /api/leads?limit=2')).body;
  await operator(`GET /api/leads?limit=2&cursor=${next}`);
  for (const filter of [
    'status=unanswered',
    'kind=contact',
    'formType=Demo+Request',
    'campaign=winter',
    'partner=-',
    'partner=acme',
    'to=2024-12-31',
    'q=engines+ada',
    'held=true',
    'group=subscribers',
    'kind=other',
  ])
    await operator(`GET /api/leads/count?${filter}`);
  for (const path of ['leads/choices', 'leads/old', 'stats?from=2024-03-14&to=2024-03-16'])
    await operator(`GET /api/${path}`);
  await operator(`GET /api/leads/${leadId(1)}/related`);
  await partner(`GET /api/leads/${leadId(1)}`);
  await operator(`POST /api/leads/${leadId(4)}/release`);
  await operator(`DELETE /api/leads/${leadId(4)}`);
  await operator('POST /api/leads/close', { before: '2200-01-01T00:00:00Z' });
}

async function partners({ operator, partner }) {
  await operator('POST /api/partners', { id: 'beta', name: 'Beta', origins: ['https://beta.example'] });
  await operator('POST /api/partners', { id: 'beta', name: 'Again' });
  await operator('PATCH /api/partners/beta', { name: 'Renamed', disabled: true });
  await operator('POST /api/partners/beta/token');
  await operator('GET /api/partners/beta');
  await partner('PUT /api/partners/acme/widgets', LOOK);
  await partner('GET /api/partners/beta/widgets');
}

async function destinations({ operator, partner, note, receiver }) {
  const hook = { type: 'webhook', name: 'CRM', url: receiver.origin, kinds: ['lead'], includeEarlier: true };
  await operator('POST /api/destinations', { ...hook, url: 'nonsense' });
  const path = `/api/destinations/${(await operator('POST /api/destinations', hook)).body.id}`;
  await operator.until(`GET ${path}`, ({ backlog, health }) => backlog === 0 && health === 'healthy');
  await operator(`GET /api/leads/${leadId(1)}?include=deliveries`);
  note('a test of a destination', { ok: (await operator.quietly(`POST ${path}/test`)).body.ok });
  for (const action of ['secret', 'pause', 'retry', 'resume']) await operator(`POST ${path}/${action}`);
  await operator(`PATCH ${path}`, { name: 'Renamed', kinds: null });
  await partner(`GET ${path}`);
  await operator('GET /api/monitor');
  await operator(`DELETE ${path}`);
  await operator('POST /api/microsoft/connect');
  const { types } = (await operator.quietly('GET /api/destination-types')).body;
  note('the types of destination', { names: types.map(({ type }) => type) });
}

async function privacy({ operator }) {
  await operator('DELETE /api/refusals');
  await operator('POST /api/subject/erase', { email: 'ZOE@example.com' });
  await operator('GET /api/retention?days=30');
  await operator('PUT /api/retention', { days: 36_500 });
}

export async function askEveryRoute(cli?: string) {
  const microsoft = await startMicrosoft();
  const receiver = await serveFake(({ response }) => response.writeHead(204).end());
  const aura = await startAura({ cli, env: { ...microsoft.env, AURA_ALLOW_PRIVATE_DESTINATIONS: '1' } });
  try {
    const { answers, as, note } = conversation(aura.url);
    const [operator, visitor] = [as('operator', bearer(aura.token)), as('visitor')];
    const { token } = (await operator('POST /api/partners', { id: 'acme', name: 'Acme' })).body;
    const talk = { as, note, operator, visitor, token, partner: as('partner', bearer(token)), receiver };
    for (const step of [intake, signingIn, leads, partners, destinations, privacy]) await step(talk);
    for (const path of ['healthz', 'thank-you', 'widgets/aura.js?partner=acme', 'widgets/aura.bundle.js'])
      await visitor(`GET /${path}`);
    return withoutIdsAndTimes(answers);
  } finally {
    await aura.stop();
    await Promise.all([microsoft.close(), receiver.close()]);
  }
}
