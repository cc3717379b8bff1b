import { expect, it } from 'vitest';
import { HUBSPOT_TOKEN, startHubSpot } from '../../tests/fakes/hubspot';
import { startSalesforce } from '../../tests/fakes/salesforce';
import { startSlack } from '../../tests/fakes/slack';
import { startTeams } from '../../tests/fakes/teams';
import { deliveringServer } from '../../tests/support/delivering-server';
import { untilTestEnds } from '../../tests/support/sales-tools';
import { APPLICANT, formData, pdf } from '../../tests/support/test-server';

async function setUp() {
  const slack = await untilTestEnds(startSlack(0.002));
  const teams = await untilTestEnds(startTeams(0.002));
  const hubspot = await untilTestEnds(startHubSpot(0.002));
  const org = await untilTestEnds(startSalesforce());
  return {
    server: await deliveringServer(hubspot.env),
    bodies: [
      { type: 'slack', url: slack.url },
      { type: 'teams', url: teams.url },
      { type: 'hubspot', token: hubspot.token },
      { type: 'salesforce', ...org.settings },
    ],
    texts: () =>
      [slack.state.messages, teams.state.messages, hubspot.state.notes, [...org.state.leads.values()]].map(
        (received) => JSON.stringify(received),
      ),
    counts: () => [
      slack.state.messages.length,
      teams.state.messages.length,
      hubspot.state.notes.length,
      org.state.leads.size,
    ],
  };
}

it.each([
  [undefined, 1],
  [['lead', 'resume'], 2],
])('with the kinds %j, of a resume and a lead each of the four gets %i', async (kinds, count) => {
  const { server, bodies, counts } = await setUp();
  const added = await Promise.all(bodies.map((body) => server.add({ ...body, kinds })));
  expect((await server.send(formData({ ...APPLICANT, resume: pdf() }))).status).toBe(201);
  await server.addLead();
  for (const { id } of added) await server.reaches(id, { health: 'healthy', backlog: 0 });
  expect(counts()).toEqual([count, count, count, count]);
});

it("each of the four shows an answer under its form's label", async () => {
  const { server, bodies, texts } = await setUp();
  const added = await Promise.all(bodies.map((body) => server.add(body)));
  const settings = { fields: [{ name: 'size', label: 'Unternehmensgröße <b>' }] };
  const form = await server.json('/api/forms', 'POST', { name: 'Trial', settings });
  await server.addLead({ formId: form.id, custom: { size: 'Fifty' } });
  for (const { id } of added) await server.reaches(id, { health: 'healthy', backlog: 0 });
  for (const text of texts()) expect(text).toMatch(/Unternehmensgröße.*Fifty/);
  expect(texts()[2]).toContain('Unternehmensgröße &lt;b&gt;');
});

it('a partner adds all four, and they get only its leads', async () => {
  const { server, bodies, counts } = await setUp();
  const partner = await server.addPartner('acme');
  const added = await Promise.all(
    bodies.map(async (body) => (await partner.api('/api/destinations', 'POST', body)).json()),
  );
  await server.addLead();
  await server.addLead({ partner: 'acme' });
  for (const { id } of added) await server.reaches(id, { health: 'healthy', backlog: 0 });
  expect(counts()).toEqual([1, 1, 1, 1]);
});

it.each(['slack', 'teams', 'salesforce'])(
  '%s takes a loopback address only if private ones are allowed',
  async (type) => {
    const org = await untilTestEnds(startSalesforce());
    const statusFor = async (server, url) =>
      (await server.api('/api/destinations', 'POST', { ...org.settings, type, url })).status;
    const strict = await deliveringServer({ AURA_ALLOW_PRIVATE_DESTINATIONS: '0' });
    const url = `${org.login.origin}/any/path`;
    expect([
      await statusFor(strict, url),
      await statusFor(strict, url.replace('http', 'https')),
      await statusFor(await deliveringServer(), url),
    ]).toEqual([422, 422, 201]);
  },
);

it('sends nothing to a private AURA_HUBSPOT_URL unless private addresses are allowed', async () => {
  const hubspot = await untilTestEnds(startHubSpot());
  const server = await deliveringServer({ ...hubspot.env, AURA_ALLOW_PRIVATE_DESTINATIONS: '0' });
  const { id } = await server.add({ type: 'hubspot', token: hubspot.token });
  expect(await server.sendTest(id)).toMatchObject({
    ok: false,
    message: expect.stringContaining('private network'),
  });
  expect(hubspot.calls).toEqual([]);
});

it('keeps the path of AURA_HUBSPOT_URL', async () => {
  const hubspot = await untilTestEnds(startHubSpot());
  const server = await deliveringServer({ AURA_HUBSPOT_URL: `${hubspot.origin}/any/path/` });
  await server.sendTest((await server.add({ type: 'hubspot', token: hubspot.token })).id);
  expect(hubspot.calls[0]).toMatch(/^GET \/any\/path\/crm\/objects\//);
});

it("a test's server reaches a fake of HubSpot even if the test names none", async () => {
  const server = await deliveringServer();
  expect(process.env.AURA_HUBSPOT_URL).toMatch(/^http:\/\/127\.0\.0\.1:/);
  const { id } = await server.add({ type: 'hubspot', token: HUBSPOT_TOKEN });
  expect(await server.sendTest(id)).toMatchObject({ ok: true });
});
