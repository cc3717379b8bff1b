import { expect, it } from 'vitest';
import { hubspotError, hubspotThrottle, startHubSpot } from '../../../tests/fakes/hubspot';
import { deliveringServer, eventually } from '../../../tests/support/delivering-server';
import { COSTLY_UNITS, inTurn, longestLead, untilTestEnds } from '../../../tests/support/sales-tools';

const ADD_NOTE = /^POST .*\/notes$/;

async function setUp({ timeScale = 0.002, token = '' } = {}) {
  const hubspot = await untilTestEnds(startHubSpot(timeScale));
  const server = await deliveringServer({ ...hubspot.env, AURA_TIME_SCALE: String(timeScale) });
  const { id } = await server.add({ type: 'hubspot', token: token || hubspot.token });
  const drained = () => server.reaches(id, { health: 'healthy', backlog: 0, failed: 0 });
  const contacts = () => [...hubspot.state.contacts.values()];
  return { server, hubspot, id, drained, contacts, notes: hubspot.state.notes };
}

it('adds a contact, and a note with the message, answers, consent and source as text', async () => {
  const { server, drained, contacts, notes } = await setUp();
  const leadId = await server.addLead({
    email: 'ada+a/b#c@example.com',
    message: '<a href="x">R&D</a>\nSoon.',
    custom: { seats: '<b>50' },
    consent: 'yes',
    consentText: 'Send me news.',
    utm_source: 'search',
    gclid: 'click-1',
  });
  await drained();
  expect(contacts()).toEqual([
    { email: 'ada+a/b#c@example.com', firstname: 'Ada', lastname: 'Lovelace', company: 'Engines' },
  ]);
  expect(notes).toMatchObject([{ timestamp: (await server.leads())[0].timestamp }]);
  expect(notes[0].body.match(/<a .*?>/g)).toEqual([`<a href="${server.url}/inbox?lead=${leadId}">`]);
  const text = notes[0].body.replaceAll('<br>', '\n').replace(/<.*?>/g, '');
  for (const part of [
    '&lt;a href="x"&gt;R&amp;D&lt;/a&gt;\nSoon.',
    'Answer (seats): &lt;b&gt;50',
    'Consent: yes\nConsent wording: Send me news.',
    'UTM Source: search',
    'click-1',
  ])
    expect(text).toContain(part);
});

it('fills only the blanks of a contact that exists, and adds a note for each lead', async () => {
  const { server, hubspot, drained, contacts, notes } = await setUp();
  const entered = { email: 'ada@example.com', firstname: 'Augusta', company: 'Analytical Engines Ltd' };
  hubspot.addContact({ ...entered });
  await server.addLead({ email: 'Ada@example.com', phone: '123' });
  await server.addLead({ lastName: 'King', phone: '456' });
  await server.addLead({ kind: 'newsletter' });
  await drained();
  expect(contacts()).toEqual([{ ...entered, lastname: 'Lovelace', phone: '123' }]);
  expect(notes).toHaveLength(3);
});

it('keeps a contact that someone adds between the read and the write', async () => {
  const { server, hubspot, drained, contacts, notes } = await setUp();
  hubspot.fault = (call) =>
    void (
      /^POST .*contacts$/.test(call) && hubspot.addContact({ email: 'ada@example.com', firstname: 'Augusta' })
    );
  await server.addLead();
  await drained();
  expect(contacts()).toMatchObject([{ firstname: 'Augusta', lastname: 'Lovelace' }]);
  expect(notes).toHaveLength(1);
});

it("adds the note even if the account's rules refuse to fill a blank", async () => {
  const { server, hubspot, drained, notes } = await setUp();
  hubspot.addContact({ email: 'ada@example.com' });
  hubspot.state.required = ['phone'];
  await server.addLead();
  await drained();
  expect(notes[0].body).toContain('Engines');
});

it.each(['drop-after', 'timeout-after', 'hang-after', 'drop-before'])(
  'adds one note after %s, though reads lag',
  async (fault) => {
    const { server, hubspot, drained, notes } = await setUp();
    hubspot.state.readLagMs = fault === 'hang-after' ? 2500 : 500;
    hubspot.fault = inTurn([fault], ADD_NOTE);
    await server.addLead();
    await drained();
    expect(notes).toHaveLength(1);
  },
);

it('adds no second note when an edit retries at once', async () => {
  const { server, hubspot, id, notes } = await setUp({ timeScale: 1 });
  hubspot.state.readLagMs = 20_000;
  hubspot.fault = inTurn(['drop-after'], ADD_NOTE);
  const leadId = await server.addLead();
  await server.reaches(id, { health: 'failing' });
  await server.json(`/api/destinations/${id}`, 'PATCH', { token: hubspot.token });
  await eventually(async () =>
    expect((await server.deliveries(leadId))[0].error).toContain('may still be storing'),
  );
  expect(notes).toHaveLength(1);
});

it('finds its note behind 250 others, also for a destination that is added again', async () => {
  const { server, hubspot, drained, notes } = await setUp();
  const contactId = hubspot.addContact({ email: 'ada@example.com' });
  while (notes.length < 250) hubspot.addNote(contactId, 'Called her.');
  await server.addLead();
  await drained();
  const again = await server.add({ type: 'hubspot', token: hubspot.token, includeEarlier: true });
  await server.reaches(again.id, { health: 'healthy', backlog: 0 });
  expect(notes).toHaveLength(251);
});

it('fits the longest leads into a note, with the whole message', async () => {
  const { server, drained, notes } = await setUp();
  for (const unit of COSTLY_UNITS) await server.addLead(longestLead(unit));
  await drained();
  expect(notes.map(({ body }) => body.includes('END</p>'))).toEqual(COSTLY_UNITS.map(() => true));
});

it("sets a refused lead aside with HubSpot's reason but not its address, and sends the next", async () => {
  const { server, id, contacts } = await setUp();
  const refused = await server.addLead({ email: 'Ada@engines.test' });
  await server.addLead();
  await server.reaches(id, { backlog: 0, failed: 1 });
  expect(await server.deliveries(refused)).toMatchObject([
    {
      state: 'failed',
      error:
        'HubSpot refused the lead. INVALID_EMAIL: Email address … is invalid; VALIDATION_ERROR: Property values were not valid.',
    },
  ]);
  expect(contacts()).toMatchObject([{ email: 'ada@example.com' }]);
});

it.each([
  [{ message: 'Not on Sundays' }, 'Not on Sundays'],
  [{ message: 'No such option', errors: [{ code: 'INVALID_OPTION' }, {}] }, 'INVALID_OPTION; No such option'],
  [{ message: 'Not valid: [Too long]', errors: [{ message: 'Too long' }] }, 'Too long'],
  ['', 'It answered 400'],
])('gives the reason from whichever parts an error has (%#)', async (body, reason) => {
  const { server, hubspot, id } = await setUp();
  hubspot.fault = inTurn([{ status: 400, body }], ADD_NOTE);
  const leadId = await server.addLead();
  await server.reaches(id, { failed: 1 });
  expect(await server.deliveries(leadId)).toMatchObject([{ error: `HubSpot refused the lead. ${reason}.` }]);
});

it('tries again after a conflict that names no contact', async () => {
  const { server, hubspot, drained, notes } = await setUp();
  hubspot.fault = inTurn([hubspotError(409, 'CONFLICT', 'Contact already exists.')], /^POST .*contacts$/);
  await server.addLead();
  await drained();
  expect(notes).toHaveLength(1);
});

it('sends a backlog no faster than the smallest account allows', async () => {
  const { server, hubspot, id, drained, notes } = await setUp({ timeScale: 0.3 });
  await server.press(id, 'pause');
  await Promise.all(Array.from({ length: 36 }, (_, n) => server.addLead({ email: `${n}@example.com` })));
  await server.press(id, 'resume');
  await drained();
  expect([notes.length, hubspot.state.throttled]).toEqual([36, 0]);
});

it('pauses for a wrong key, and sends the backlog once the key is corrected', async () => {
  const { server, hubspot, id, drained, notes } = await setUp({ token: 'pat-mistyped', timeScale: 1 });
  await server.addLead();
  await server.reaches(id, { health: 'broken', backlog: 1 });
  await server.json(`/api/destinations/${id}`, 'PATCH', { token: hubspot.token });
  await drained();
  expect(notes).toHaveLength(1);
});

it.each([
  [hubspotThrottle(), 10],
  [hubspotThrottle('DAILY'), 3600],
  [{ status: 477, headers: { 'Retry-After': '7200' } }, 7200],
])('waits as long as HubSpot needs (%#), and then sends the note at once', async (reply, seconds) => {
  const { server, hubspot, id, drained, notes } = await setUp({ timeScale: 1 });
  hubspot.fault = inTurn([reply], ADD_NOTE);
  const leadId = await server.addLead();
  await server.reaches(id, { health: 'failing' });
  const { nextAttemptAt, lastError } = await server.destination(id);
  expect((Date.parse(nextAttemptAt) - Date.parse(lastError.at)) / 1000).toBeCloseTo(seconds, -1);
  await server.press(id, 'retry');
  await drained();
  expect(notes).toHaveLength(1);
  expect(await server.deliveries(leadId)).toMatchObject([{ attempts: 2 }]);
});

it.each([
  ['does not accept the service key', { token: 'pat-mistyped' }],
  ['lacks a scope', { state: { scopes: ['crm.objects.contacts.read'] } }],
  ['lacks a scope', { state: { scopes: ['crm.objects.contacts.write'] } }],
  ['A value for phone must be provided', { state: { required: ['phone'] } }],
  ['locked the record', { reply: { status: 423 } }],
  ['HubSpot answered 502', { reply: hubspotError(502, 'BAD_GATEWAY', 'Try again') }],
  ['402. LIMIT: The account is full.', { reply: hubspotError(402, 'LIMIT', 'The account is full') }],
  ['The account is suspended', { reply: hubspotError(403, 'FORBIDDEN', 'The account is suspended') }],
  ['could not be read', { reply: { status: 200, body: '<html>' } }],
])('Send test says "%s" (%#)', async (words, { token, state, reply }) => {
  const { server, hubspot, id } = await setUp({ token });
  Object.assign(hubspot.state, state);
  hubspot.fault = () => reply;
  expect(await server.sendTest(id)).toMatchObject({ ok: false, message: expect.stringContaining(words) });
  expect(JSON.stringify(await server.destination(id))).not.toContain('pat-');
});

it('passes Send test more than once', async () => {
  const { server, id, contacts } = await setUp();
  expect([await server.sendTest(id), await server.sendTest(id)]).toMatchObject([{ ok: true }, { ok: true }]);
  expect(contacts()).toHaveLength(1);
});
