/** Fills a release's database, and later reads all of it back. */
import { startAppsScript } from '../fakes/apps-script';
import { startHubSpot } from '../fakes/hubspot';
import { serveFake } from '../fakes/loopback';
import { startMicrosoft } from '../fakes/microsoft';
import { startSalesforce } from '../fakes/salesforce';
import { startSlack } from '../fakes/slack';
import { startSmtpServer } from '../fakes/smtp-server';
import { startTeams } from '../fakes/teams';
import { startAura } from '../support/server';
import { bearer, conversation, multipart } from './released-answers';

export const leadId = (number: number) => `00000000-0000-4000-8000-${String(number).padStart(12, '0')}`;

export const LEADS = {
  lead: {
    id: leadId(1),
    firstName: 'Ada',
    lastName: 'Example',
    email: 'ada@example.com',
    company: 'Analytical, "Engines"',
    formType: 'Demo Request',
    page: 'https://www.example.com/products?from=ad',
    referrer: 'https://search.example/',
    utm_source: 'search',
    utm_campaign: 'winter',
  },
  contact: {
    id: leadId(2),
    kind: 'contact',
    name: '李',
    email: 'Li@example.com',
    message: '=1+1\r\nनमस्ते',
    notice: 'We use this to answer you.',
  },
  newsletter: { id: leadId(3), kind: 'newsletter', email: 'reader@example.com', partner: 'acme' },
  held: { id: leadId(4), kind: 'newsletter', email: 'robot@example.com', aura_hp: 'filled' },
  late: { id: leadId(6), kind: 'contact', name: 'Late', email: 'late@example.com', message: 'Still waiting' },
};

export const application = (changes = {}) =>
  multipart({
    id: leadId(5),
    kind: 'resume',
    name: 'Zoë',
    email: 'zoe@example.com',
    phone: '+91 40 1234',
    position: 'other',
    partner: 'acme',
    resume: new File(['%PDF-1.7\n\0é'], 'Résumé.pdf'),
    ...changes,
  });

export const OWN_FORM = {
  id: leadId(8),
  firstName: 'Grace',
  lastName: 'Example',
  email: 'grace@example.com',
  phone: '+1 555 0100',
  omit: 'company',
  partner: 'acme',
  custom: { endpoints: '101-1000', tools: 'A firewall\nand a SIEM' },
  consent: 'yes',
  consentText: 'Acme may write to me.',
  locale: 'de',
  landingPage: 'https://acme.example/offer',
  gclid: 'click-1',
};

export const LOOK = {
  brand: 'Acme Security',
  agentName: 'Sentinel',
  accent: '#0b7a5b',
  theme: 'dark',
  privacyUrl: 'https://acme.example/privacy',
  strings: { 'success.lead': 'Danke schön' },
};

const EARLIER_LEADS = `Name,Email,Company,Timestamp,Job Title
José Müller,jose@example.com,Müller AG,2024-03-14 15:30,CISO
Mei Chen,mei@example.com,Harbor,2024-03-15 09:00,`;

export const earlierLeads = () => multipart({ file: new File([EARLIER_LEADS], 'leads.csv') });

interface Server {
  cli?: string;
  env: Record<string, string>;
}

/** What the users of a database hold, and the database itself does not show. */
export type Credentials = Awaited<ReturnType<typeof writeData>>;

export async function writeData({ cli, env }: Server) {
  const fakes = await Promise.all([
    startMicrosoft(),
    startAppsScript(),
    startSmtpServer(),
    serveFake(({ response, url }) => response.writeHead(url.pathname === '/gone' ? 410 : 204).end()),
    startSlack(),
    startTeams(),
    startHubSpot(),
    startSalesforce(),
  ]);
  const [microsoft, script, mailbox, receiver, slack, teams, hubspot, salesforce] = fakes;
  mailbox.refuseRecipient = (address) => (address === 'left@example.com' ? 550 : undefined);
  const aura = await startAura({
    cli,
    env: {
      ...env,
      ...microsoft.env,
      ...hubspot.env,
      SMTP_URL: mailbox.url,
      AURA_ALLOW_PRIVATE_DESTINATIONS: '1',
    },
  });
  try {
    const { as } = conversation(aura.url);
    const [operator, visitor] = [as('operator', bearer(aura.token)), as('visitor')];
    async function post(path: string, body?: object) {
      const answer = await operator(`POST ${path}`, body);
      if (answer.status >= 300) throw new Error(`${path} gave ${JSON.stringify(answer)}`);
      return answer.body;
    }

    const acme = await post('/api/partners', {
      id: 'acme',
      name: 'Acme Security',
      origins: ['https://acme.example'],
    });
    const former = await post('/api/partners', { id: 'former', name: 'Former Partner' });
    await operator('PATCH /api/partners/former', { disabled: true });
    await operator('PUT /api/retention', { days: 36_500 });

    for (const destination of [
      { type: 'webhook', name: 'CRM', url: `${receiver.origin}/hook`, partner: 'acme' },
      { type: 'webhook', name: 'Gone', url: `${receiver.origin}/gone`, kinds: ['lead'] },
      { type: 'google-sheets', url: script.url, kinds: ['lead', 'contact'] },
      { type: 'mail', name: 'Sales', to: 'sales@example.com', kinds: ['contact'] },
      { type: 'mail', name: 'Refused', to: 'sales@example.com, left@example.com', kinds: ['lead'] },
      { type: 'slack', url: slack.url, kinds: ['contact'], allPartners: true },
      { type: 'teams', url: teams.url, kinds: ['contact'] },
      { type: 'hubspot', token: hubspot.token, kinds: ['contact'] },
      { type: 'salesforce', ...salesforce.settings, kinds: ['contact'] },
    ])
      await post('/api/destinations', destination);
    await fetch(microsoft.signIn.decide((await post('/api/microsoft/connect', {})).url), {
      redirect: 'manual',
    });

    for (const lead of [LEADS.lead, LEADS.contact, LEADS.newsletter, LEADS.held, application(), OWN_FORM])
      await post('/api/leads', lead);
    await post('/api/leads', { ...OWN_FORM, id: leadId(9), phone: '+1 555 0101', corrects: OWN_FORM.id });
    await operator.until('GET /api/destinations', ({ destinations }) =>
      destinations.every(({ name, backlog, health }) =>
        name === 'Gone' ? health === 'broken' : backlog === 0,
      ),
    );
    // The fakes are gone when the data is read, so these are paused, and the next lead waits for them.
    for (const { id, type, name } of (await operator('GET /api/destinations')).body.destinations)
      if (type !== 'webhook' && name !== 'Refused') await post(`/api/destinations/${id}/pause`);
    await post('/api/leads', LEADS.late);

    await visitor('POST /api/leads', { ...LEADS.newsletter, partner: 'nobody' });
    await visitor('POST /api/leads', { ...LEADS.newsletter, partner: 'former' });
    await visitor('POST /api/leads', LEADS.newsletter, { Origin: 'https://elsewhere.example' });

    const partner = as('partner', bearer(acme.token));
    await partner('PUT /api/partners/acme/widgets', LOOK);
    const key = await post('/api/keys', { name: 'Sales desk' });
    const revoked = await post('/api/keys', { name: 'Former desk' });
    await operator(`DELETE /api/keys/${revoked.id}`);
    const acmeKey = (await partner('POST /api/keys', { name: 'Acme desk' })).body;

    await post('/api/import', earlierLeads());
    const colleague = as('key', bearer(key.token));
    await colleague(`PATCH /api/leads/${leadId(1)}`, { status: 'answered', note: 'Demo on Monday.' });
    await colleague('GET /api/leads.csv');
    await partner(`PATCH /api/leads/${leadId(9)}`, { status: 'answered', note: 'Written by the partner.' });
    await operator(`PATCH /api/leads/${leadId(8)}`, { status: 'closed', note: 'Written by the operator.' });

    const signIn = async (token) => ({ Cookie: (await visitor('POST /api/session', { token })).cookie });
    return {
      partner: bearer(acme.token),
      'disabled partner': bearer(former.token),
      "operator's key": bearer(key.token),
      "partner's key": bearer(acmeKey.token),
      'revoked key': bearer(revoked.token),
      "operator's cookie": await signIn(aura.token),
      "partner's cookie": await signIn(acme.token),
      "key's cookie": await signIn(key.token),
    };
  } finally {
    await aura.stop();
    await Promise.all(fakes.map((fake) => fake.close()));
  }
}

export async function readData({ cli, env }: Server, credentials: Credentials) {
  const fakes = await Promise.all([startMicrosoft(), startHubSpot(), startSmtpServer()]);
  const [microsoft, hubspot, mailbox] = fakes;
  // Loopback destinations are not allowed here, so nothing is sent to the ports that the fakes once had.
  const aura = await startAura({
    cli,
    env: { ...env, ...microsoft.env, ...hubspot.env, SMTP_URL: mailbox.url },
  });
  try {
    const { answers, as, note } = conversation(aura.url);
    const [operator, visitor] = [as('operator', bearer(aura.token)), as('visitor')];

    for (const path of [
      // First, because an export adds to it.
      'activity',
      'keys',
      'partners/acme/widgets',
      'leads?include=deliveries',
      'leads?held=true',
      'leads?q=ENGINES',
      'leads.csv',
      'leads.xlsx',
      `leads/${leadId(5)}/resume`,
      'held',
      'partners',
      'refusals',
      'retention',
    ])
      await operator(`GET /api/${path}`);
    const { destinations } = (await operator('GET /api/destinations')).body;
    note('the total in the stats', (await operator.quietly('GET /api/stats')).body.total);
    await operator('POST /api/subject/find', { email: 'li@example.com' });
    await operator('POST /api/subject/export', { email: 'zoe@example.com' });
    await as('partner', credentials.partner)('GET /api/leads');
    await as('partner', credentials.partner)('GET /api/keys');
    for (const [who, headers] of Object.entries(credentials)) {
      await as(who, headers)('GET /api/session');
      await as(who, headers)('GET /api/leads?limit=1');
    }

    // A repeated lead is recognised, and an edited one is not taken for it.
    for (const lead of [...Object.values(LEADS), application(), { ...LEADS.contact, message: 'Edited' }])
      await visitor('POST /api/leads', lead);

    // The delivery that was waiting goes out, and the one that was made is not made again.
    const sales = `/api/destinations/${destinations.find(({ name }) => name === 'Sales').id}`;
    await operator.quietly(`POST ${sales}/resume`);
    await operator.until(`GET ${sales}`, ({ backlog }) => backlog === 0);
    note('the leads that were mailed', [...mailbox.leadIds()]);

    await visitor('POST /api/leads', { ...LEADS.held, id: leadId(7), aura_hp: '' });
    await operator(`DELETE /api/leads/${leadId(5)}`);
    note(
      'the leads at the end',
      (await aura.leads()).map(({ id }) => id),
    );
    await visitor('POST /api/leads', OWN_FORM);
    await operator('POST /api/import', earlierLeads());
    return answers;
  } finally {
    await aura.stop();
    await Promise.all(fakes.map((fake) => fake.close()));
  }
}
