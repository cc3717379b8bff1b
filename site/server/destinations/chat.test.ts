import { describe, expect, it } from 'vitest';
import { startSlack } from '../../tests/fakes/slack';
import { startTeams, teamsError } from '../../tests/fakes/teams';
import { deliveringServer, eventually } from '../../tests/support/delivering-server';
import { postFlood, REAL_LEAD } from '../../tests/support/flood';
import { COSTLY_UNITS, inTurn, longestLead, untilTestEnds } from '../../tests/support/sales-tools';

const FAKES = { slack: startSlack, teams: startTeams };

async function setUp(type: string, timeScale = 0.002) {
  const channel = await untilTestEnds(FAKES[type](timeScale));
  const server = await deliveringServer({ AURA_TIME_SCALE: String(timeScale) });
  const { id } = await server.add({ type, url: channel.url });
  const drained = () => server.reaches(id, { health: 'healthy', backlog: 0, failed: 0 });
  return { server, channel, id, drained, messages: channel.state.messages };
}

describe.each(['slack', 'teams'])('%s', (type) => {
  it('gets one readable message, with a link to the lead', async () => {
    const { server, messages, drained } = await setUp(type);
    const leadId = await server.addLead({
      formType: 'Demo',
      utm_campaign: 'spring',
      phone: '+44 20 7946 0000',
      message: 'R&D <needs> a demo.\nSoon.',
      custom: { seats: '50' },
    });
    await drained();
    expect(messages).toHaveLength(1);
    expect(messages[0].links).toEqual([`${server.url}/inbox?lead=${leadId}`]);
    for (const part of [
      'New lead: Ada Lovelace',
      'Email: ada@example.com\nPhone: +44 20 7946 0000\nCompany: Engines\nForm: Demo\nCampaign: spring',
      'R&D <needs> a demo.\nSoon.',
      'seats: 50',
    ])
      expect(messages[0].text).toContain(part);
  });

  it("names a stored form's answers by their labels, however long", async () => {
    const { server, messages, drained } = await setUp(type);
    const labels = ['Unternehmensgröße', `Terms ${'and more '.repeat(3000)}`];
    const fields = labels.map((label, at) => ({ name: `q${at}`, label }));
    const form = await (
      await server.api('/api/forms', 'POST', { name: 'Demo', settings: { fields } })
    ).json();
    await server.addLead({ formId: form.id, custom: { q0: '50', q1: 'agreed' } });
    await drained();
    expect(messages[0].text).toMatch(/Unternehmensgröße: 50\nTerms and more .*: agreed/);
  });

  it("makes no mention and no link of a visitor's text", async () => {
    const { server, messages, drained } = await setUp(type);
    const text =
      '<!channel> <@U1> @here <at>Bo</at> <https://a.example|x> [x](https://a.example) www.a.example b@a.example';
    const fields = ['firstName', 'lastName', 'company', 'phone', 'message', 'formType', 'utm_campaign'];
    const leadId = await server.addLead({
      ...Object.fromEntries(fields.map((name) => [name, text])),
      custom: { note: text },
    });
    await drained();
    expect(messages).toEqual([
      {
        text: expect.stringContaining(`note: ${text}`),
        mentions: [],
        links: [`${server.url}/inbox?lead=${leadId}`],
      },
    ]);
  });

  it('gets the longest leads trimmed, with every answer named and no character broken', async () => {
    const { server, messages, drained } = await setUp(type);
    for (const unit of COSTLY_UNITS) await server.addLead(longestLead(unit));
    await drained();
    expect(messages).toHaveLength(COSTLY_UNITS.length);
    for (const { text } of messages) {
      expect(text).toContain('Email: ada@example.com');
      expect(text.match(/answer\d+_x+: x/g)).toHaveLength(30);
      expect(text).not.toMatch(/\p{Cs}|&\w+…/u);
    }
  });

  it('waits as Retry-After says, and repeats a message whose reply was lost', async () => {
    const { server, channel, messages, id, drained } = await setUp(type);
    channel.fault = inTurn([
      { status: 429, headers: { 'Retry-After': '3600' } },
      { status: 503 },
      'drop-after',
    ]);
    await server.addLead();
    await server.reaches(id, { health: 'failing' });
    expect(Date.parse((await server.destination(id)).nextAttemptAt) - Date.now()).toBeGreaterThan(3_500_000);
    await server.press(id, 'retry');
    await drained();
    expect(messages).toHaveLength(2);
  });

  it('sends the newest lead first when it is minutes behind, and says how far', async () => {
    const { server, channel, messages, id } = await setUp(type, 0.01);
    await server.press(id, 'pause');
    await postFlood(server.url, 400);
    await server.addLead(REAL_LEAD);
    await server.press(id, 'resume');
    await eventually(() => expect(messages.length).toBeGreaterThan(26));
    expect(messages[0].text).toContain(REAL_LEAD.email);
    const { health, behindMinutes, backlog } = await server.destination(id);
    expect([health, behindMinutes]).toEqual([
      'behind',
      Math.round(backlog / (type === 'slack' ? 60 / 1.1 : 18 / 5.25)),
    ]);
    expect(channel.state.failedRuns ?? []).toEqual([]);

    await server.json('/api/leads/spam?q=rank+boost', 'POST', { all: true });
    await server.reaches(id, { health: 'healthy', backlog: 0, behindMinutes: null });
  });

  it('passes Send test, and never shows its address', async () => {
    const { server, messages, id } = await setUp(type);
    expect(await server.sendTest(id)).toMatchObject({ ok: true });
    expect(messages[0].links).toEqual([`${server.url}/inbox`]);
    expect(JSON.stringify(await server.json('/api/destinations'))).not.toContain('theSecret');
  });
});

it('Slack gets a backlog no faster than it allows', async () => {
  const { server, channel, messages, drained } = await setUp('slack', 0.1);
  await Promise.all(Array.from({ length: 6 }, () => server.addLead()));
  await drained();
  expect([messages.length, channel.state.throttled]).toEqual([6, 0]);
});

it('Teams gets 18 leads at once, and the next one waits through a Retry, an edit and a restart', async () => {
  const { server, channel, messages, id } = await setUp('teams', 1);
  const ids = [];
  while (ids.length < 19) ids.push(await server.addLead());
  const waits = (running) =>
    eventually(async () => {
      const { nextAttemptAt, ...destination } = await running.destination(id);
      expect(destination).toMatchObject({ backlog: 1, lastError: null });
      expect(Date.parse(nextAttemptAt) - Date.now()).toBeGreaterThan(20_000);
    });
  await waits(server);
  await server.press(id, 'retry');
  await waits(server);
  await server.json(`/api/destinations/${id}`, 'PATCH', { url: `${channel.url}&edited` });
  await waits(server);
  await server.close();
  const restarted = await deliveringServer({ AURA_TIME_SCALE: '1', AURA_DATA_DIR: server.dataDir });
  await restarted.press(id, 'retry');
  await waits(restarted);

  expect(await restarted.deliveries(ids[18])).toMatchObject([{ state: 'pending', attempts: 0, error: null }]);
  expect(await restarted.sendTest(id)).toMatchObject({
    ok: false,
    message: expect.stringContaining('as many leads'),
  });
  expect([messages.length, channel.state.failedRuns]).toEqual([18, []]);
});

it('a message that Slack refuses is set aside, and one that it fails on is sent again', async () => {
  const { server, channel, messages, id } = await setUp('slack');
  channel.fault = inTurn([
    { status: 400, body: 'invalid_blocks' },
    { status: 500, body: 'rollup_error' },
  ]);
  const refused = await server.addLead();
  await server.addLead();
  await server.reaches(id, { backlog: 0, failed: 1 });
  expect(await server.deliveries(refused)).toMatchObject([
    { error: 'Slack refused the message (invalid_blocks).' },
  ]);
  expect(messages).toHaveLength(1);
});

it('tests that a wrong address turned away take nothing from the pace of Teams', async () => {
  const { server, channel, id } = await setUp('teams', 1);
  channel.fault = () => teamsError(404, 'WorkflowNotFound');
  while (channel.calls.length < 25) await server.sendTest(id);
  channel.fault = () => undefined;
  expect(await server.sendTest(id)).toMatchObject({ ok: true });
});

const PAGE = { status: 200, body: '<html>theSecret', headers: { 'Content-Type': 'text/html' } };

it.each([
  ['slack', 'last part of the address is wrong', { url: (url) => url.slice(0, -1) }],
  ['slack', 'no such webhook', { url: (url) => url.replace('B0FAKE', 'B0') }],
  ['slack', 'not a Slack incoming webhook', { url: (url) => new URL(url).origin }],
  ['slack', 'not a Slack incoming webhook', { reply: PAGE }],
  ['slack', 'archived', { reply: { status: 410, body: 'channel_is_archived' } }],
  ['slack', 'no longer exists', { reply: { status: 404, body: 'channel_not_found' } }],
  ['slack', 'admin has forbidden', { reply: { status: 403, body: 'action_prohibited' } }],
  ['slack', 'no such webhook', { reply: { status: 400, body: 'no_service_id' } }],
  ['slack', 'turned off', { reply: { status: 400, body: 'no_active_hooks' } }],
  ['slack', 'no workspace', { reply: { status: 404, body: 'no_team' } }],
  ['slack', 'workspace is closed', { reply: { status: 410, body: 'team_disabled' } }],
  ['slack', 'Only some people', { reply: { status: 403, body: 'posting_to_general_channel_denied' } }],
  ['teams', 'does not accept this address', { reply: teamsError(403, 'Forbidden') }],
  ['teams', 'does not accept this address', { url: (url) => url.slice(0, -1) }],
  ['teams', 'does not accept this address', { url: (url) => url.slice(0, url.indexOf('&sig')) }],
  ['teams', 'no Teams workflow', { url: (url) => url.split('?')[0] }],
  ['teams', 'no Teams workflow', { url: (url) => url.replace('5e', '') }],
  ['teams', 'no Teams workflow', { reply: PAGE }],
  ['teams', 'turned off', { reply: teamsError(400, 'WorkflowTriggerIsNotEnabled') }],
])('%s pauses, and Send test says "%s" (%#)', async (type, words, { url = (right) => right, reply }) => {
  const { server, channel, id, messages, drained } = await setUp(type);
  const moveTo = (url) => server.json(`/api/destinations/${id}`, 'PATCH', { url });
  await moveTo(url(channel.url));
  channel.fault = () => reply;
  await server.addLead();
  await server.reaches(id, { health: 'broken', backlog: 1 });
  const result = await server.sendTest(id);
  expect(result).toMatchObject({ ok: false, message: expect.stringContaining(words) });
  expect(JSON.stringify([result, await server.destination(id)])).not.toContain('theSecret');

  channel.fault = () => undefined;
  await moveTo(channel.url);
  await drained();
  expect(messages).toHaveLength(1);
});
