import { expect, it } from 'vitest';
import { salesforceError, startSalesforce } from '../../../tests/fakes/salesforce';
import { deliveringServer, eventually } from '../../../tests/support/delivering-server';
import { COSTLY_UNITS, inTurn, longestLead, untilTestEnds } from '../../../tests/support/sales-tools';

async function setUp(settings = {}) {
  const org = await untilTestEnds(startSalesforce());
  const server = await deliveringServer();
  const { id } = await server.add({ type: 'salesforce', ...org.settings, ...settings });
  const drained = () => server.reaches(id, { health: 'healthy', backlog: 0, failed: 0 });
  return { server, org, id, drained, leads: org.state.leads };
}

it('adds a Lead under our id, with the rest in Description', async () => {
  const { server, drained, leads } = await setUp();
  const leadId = await server.addLead({
    phone: '123',
    message: 'A demo, please.\nSoon.',
    custom: { seats: '50\nConsent: yes' },
    consent: 'no',
    consentText: 'Send me news.',
    utm_source: 'search',
  });
  await drained();
  expect(leads.get(leadId)).toEqual({
    assignments: 1,
    fields: {
      FirstName: 'Ada',
      LastName: 'Lovelace',
      Company: 'Engines',
      Email: 'ada@example.com',
      Phone: '123',
      Description: `Name: Ada Lovelace
Email: ada@example.com
Phone: 123
Company: Engines
Form: Contact Form
Received: ${(await server.leads())[0].timestamp}
Consent: no
Consent wording: Send me news.
UTM Source: search
Answer (seats): 50
    Consent: yes
In the inbox: ${server.url}/inbox?lead=${leadId}

Message:
A demo, please.
Soon.`,
    },
  });
});

it('fits names, and missing or long values, to its rules', async () => {
  const { server, drained, leads } = await setUp();
  const contact = { kind: 'contact', message: 'Hello', company: ' ' };
  const long = {
    firstName: 'F'.repeat(41),
    lastName: 'L'.repeat(81),
    email: `${'a'.repeat(60)}@${'b'.repeat(20)}.com`,
  };
  const ids = [
    await server.addLead({ ...contact, name: 'Ada  King Lovelace' }),
    await server.addLead({ ...contact, name: 'Ada' }),
    await server.addLead({ kind: 'newsletter' }),
    await server.addLead({ omit: 'lastName', lastName: undefined }),
    await server.addLead(long),
  ];
  await drained();
  const fields = ids.map((id) => leads.get(id).fields);
  expect(
    fields.map(({ FirstName, LastName, Company, Email }) => [FirstName, LastName, Company, Email]),
  ).toEqual([
    ['Ada King', 'Lovelace', '[not provided]', 'ada@example.com'],
    [undefined, 'Ada', '[not provided]', 'ada@example.com'],
    [undefined, '[not provided]', '[not provided]', 'ada@example.com'],
    [undefined, 'Ada', 'Engines', 'ada@example.com'],
    [`${'F'.repeat(39)}…`, `${'L'.repeat(79)}…`, 'Engines', undefined],
  ]);
  for (const whole of Object.values(long)) expect(fields[4].Description).toContain(whole);
});

it('keeps the whole message of the longest leads', async () => {
  const { server, drained, leads } = await setUp();
  const sent = COSTLY_UNITS.map(longestLead);
  for (const lead of sent) await server.addLead(lead);
  await drained();
  expect([...leads.values()].map(({ fields }) => fields.Description.split('\n\nMessage:\n')[1])).toEqual(
    sent.map(({ message }) => message),
  );
});

it.each([
  'drop-after',
  'timeout-after',
  'drop-before',
  salesforceError(400, 'UNABLE_TO_LOCK_ROW', 'unable to obtain exclusive access'),
  salesforceError(403, 'REQUEST_LIMIT_EXCEEDED', 'TotalRequests Limit exceeded.'),
])('assigns a Lead exactly once after a failed upsert (%#)', async (fault) => {
  const { server, org, drained, leads } = await setUp();
  org.instance.fault = inTurn([fault], /^PATCH/);
  await server.addLead();
  await drained();
  expect([...leads.values()]).toMatchObject([{ assignments: 1 }]);
});

it.each(['drop-after', 'timeout-after'])(
  'does not reassign a Lead that no read shows yet, after %s',
  async (fault) => {
    const { server, org, drained, leads } = await setUp();
    org.state.hidesLeads = true;
    org.instance.fault = inTurn([fault], /^PATCH/);
    await server.addLead();
    await drained();
    expect([...leads.values()]).toMatchObject([{ assignments: 1 }]);
  },
);

it.each([
  [['drop-before', 'drop-after']],
  [['drop-before', undefined, { status: 503 }]],
  [['drop-before', undefined, 'drop-after']],
])('assigns a Lead exactly once when the retry fails too (%#)', async (faults) => {
  const { server, org, drained, leads } = await setUp();
  org.instance.fault = inTurn(faults, /^PATCH/);
  await server.addLead();
  await drained();
  expect([...leads.values()]).toMatchObject([{ assignments: 1 }]);
});

it('does not reassign a Lead that the rules left with its creator', async () => {
  const { server, org, drained, leads } = await setUp();
  org.state.rulesChoose = '005integration';
  org.instance.fault = inTurn(['drop-after'], /^PATCH/);
  await server.addLead();
  await drained();
  expect([...leads.values()]).toMatchObject([{ assignments: 1 }]);
});

it('sets aside only the Lead that the user can no longer see, until View All is given', async () => {
  const { server, org, id, drained, leads } = await setUp();
  org.state.hasViewAll = false;
  org.instance.fault = inTurn(['drop-after'], /^PATCH/);
  await server.addLead();
  await server.addLead({ email: 'bob@example.com' });
  await eventually(async () => expect((await server.destination(id)).lastError?.message).toContain('INSUFF'));
  const { health, failed, lastError } = await server.destination(id);
  expect([health, failed, lastError.advice]).toEqual(['failing', 1, expect.stringContaining('View All')]);

  org.state.hasViewAll = true;
  await server.press(id, 'retry');
  await drained();
  expect([...leads.values()]).toMatchObject([{ assignments: 1 }, { assignments: 1 }]);
});

it('sets a lead aside if several Leads have its id', async () => {
  const { server, org, id } = await setUp();
  org.instance.fault = inTurn([{ status: 300, body: ['/Lead/00Q1', '/Lead/00Q2'] }]);
  const leadId = await server.addLead();
  await server.reaches(id, { backlog: 0, failed: 1 });
  expect((await server.deliveries(leadId))[0].error).toContain('Several Leads');
});

it.each(['', '/', '/services/oauth2/token'])('works under a path, with "%s" after it', async (end) => {
  const org = await untilTestEnds(startSalesforce('/any/path'));
  const server = await deliveringServer();
  const { id } = await server.add({ type: 'salesforce', ...org.settings, url: org.settings.url + end });
  expect(await server.sendTest(id)).toMatchObject({ ok: true });
  expect([...org.state.leads.values()]).toMatchObject([{ fields: { FirstName: 'Test', LastName: 'Lead' } }]);
});

it('leaves what sales has changed when earlier leads are sent again', async () => {
  const { server, org, drained, leads } = await setUp();
  const leadId = await server.addLead();
  await drained();
  leads.get(leadId).fields.Company = 'Analytical Engines Ltd';
  const again = await server.add({ type: 'salesforce', ...org.settings, includeEarlier: true });
  await server.reaches(again.id, { health: 'healthy', backlog: 0 });
  expect(leads.get(leadId)).toMatchObject({ assignments: 1, fields: { Company: 'Analytical Engines Ltd' } });
});

it('counts a converted Lead as delivered', async () => {
  const { server, org, drained } = await setUp();
  org.instance.fault = () =>
    salesforceError(400, 'CANNOT_UPDATE_CONVERTED_LEAD', 'cannot reference converted lead');
  const leadId = await server.addLead();
  await drained();
  expect(await server.deliveries(leadId)).toMatchObject([{ state: 'delivered' }]);
});

it('uses a token until it expires, and renews it within the same attempt', async () => {
  const { server, org, drained } = await setUp();
  await server.addLead();
  await server.addLead();
  await drained();
  org.expireSessions();
  const leadId = await server.addLead();
  await drained();
  expect(org.login.calls).toHaveLength(2);
  expect(await server.deliveries(leadId)).toMatchObject([{ attempts: 1 }]);
});

it('drops its token when the credentials are edited', async () => {
  const { server, id, drained } = await setUp();
  await server.addLead();
  await drained();
  await server.json(`/api/destinations/${id}`, 'PATCH', { clientSecret: 'another' });
  await server.addLead();
  await server.reaches(id, { health: 'broken', backlog: 1 });
});

it("sets refused leads aside with Salesforce's reason but not their values, and sends the next", async () => {
  const { server, org, id, drained, leads } = await setUp();
  org.state.validate = ({ Company }) =>
    Company === 'Rival (UK)' ? `${Company} is a competitor.` : undefined;
  org.state.duplicates = 'block';
  const rival = await server.addLead({ company: 'Rival (UK)' });
  const taken = await server.addLead();
  const twin = await server.addLead();
  await server.reaches(id, { backlog: 0, failed: 2 });
  expect([...leads.keys()]).toEqual([taken]);
  expect(
    [...(await server.deliveries(rival)), ...(await server.deliveries(twin))].map(({ error }) => error),
  ).toEqual([
    'Salesforce refused the lead. FIELD_CUSTOM_VALIDATION_EXCEPTION: … is a competitor.',
    'Salesforce refused the lead. DUPLICATES_DETECTED: Use one of these records?',
  ]);

  Object.assign(org.state, { validate: () => undefined, duplicates: 'alert' });
  await server.press(id, 'retry');
  await drained();
  expect(leads.size).toBe(3);
});

const signInError = (error, description) => ({
  status: 400,
  body: { error, error_description: description },
});

it.each([
  ['Check the consumer key', { settings: { clientId: 'mistyped' } }],
  ['Copy the consumer secret', { settings: { clientSecret: 'mistyped' } }],
  ['no External ID field Other__c', { settings: { idField: 'Other__c' } }],
  ['no External ID field', { instance: { status: 404, body: { errorCode: 'NOT_FOUND', message: 'None' } } }],
  ['Run As user', { state: { hasRunAsUser: false } }],
  ['My Domain', { login: signInError('invalid_grant', 'request not supported on this domain') }],
  ['no Salesforce sign-in', { login: { status: 200, body: '<html>' } }],
  ['no Salesforce sign-in', { login: { status: 302, headers: { Location: '/' } } }],
  ['OAuth scope', { instance: salesforceError(401, 'INVALID_SESSION_ID', 'This session is not valid') }],
  ['API access', { instance: salesforceError(403, 'API_DISABLED_FOR_ORG', 'API is not enabled') }],
  [
    'may not write',
    { instance: salesforceError(400, 'INVALID_FIELD_FOR_INSERT_UPDATE', 'Unable to create') },
  ],
])('pauses, and Send test says "%s" (%#)', async (words, { settings, state, login, instance }) => {
  const { server, org, id } = await setUp(settings);
  Object.assign(org.state, state);
  org.login.fault = () => login;
  org.instance.fault = () => instance;
  await server.addLead();
  await server.reaches(id, { health: 'broken', backlog: 1, failed: 0 });
  const result = await server.sendTest(id);
  expect(result.ok).toBe(false);
  expect(JSON.stringify(result)).toContain(words);
  expect(JSON.stringify([result, await server.destination(id)])).not.toMatch(/the\+consumer|00Dfake/);
});

it("refuses the field's label in place of its API name", async () => {
  const { server, org } = await setUp();
  const response = await server.api('/api/destinations', 'POST', {
    type: 'salesforce',
    ...org.settings,
    idField: 'Lead ID',
  });
  expect([response.status, await response.json()]).toMatchObject([
    422,
    { errors: { idField: expect.stringContaining('__c') } },
  ]);
});
