import { expect, it } from 'vitest';
import { HONEYPOT_FIELD } from '../../../../widgets/shared/lead/fields';
import { deliveringServer } from '../../../tests/support/delivering-server';
import { describeOnBothEngines } from '../../../tests/support/engines';
import { ADA, testServer } from '../../../tests/support/test-server';

async function makeKey(server, api, name = 'Sam') {
  const response = await api('/api/keys', 'POST', { name });
  expect(response.status).toBe(201);
  const { id, token } = await response.json();
  const signIn = await fetch(`${server.url}/api/session`, {
    method: 'POST',
    body: JSON.stringify({ token }),
  });
  const Cookie = signIn.headers.getSetCookie()[0].split(';')[0];
  return {
    id,
    token,
    session: await signIn.json(),
    api: server.apiWith(token),
    /** The statuses with the token and with the cookie. */
    statuses: async (path = '/api/leads') => [
      (await server.apiWith(token)(path)).status,
      (await fetch(server.url + path, { headers: { Cookie } })).status,
    ],
  };
}

describeOnBothEngines('a key', (newDatabase) => {
  it("signs in, works with its maker's leads and nothing else, and ends when revoked", async () => {
    const server = await deliveringServer(await newDatabase());
    const held = await server.addLead({ [HONEYPOT_FIELD]: 'filled' });
    const [key, other] = [await makeKey(server, server.api), await makeKey(server, server.api, 'Kim')];
    expect(key.session).toMatchObject({ role: 'key', partner: null, key: { name: 'Sam' } });
    expect((await (await key.api('/api/leads?held=true')).json()).leads).toMatchObject([{ id: held }]);
    expect((await key.api(`/api/leads/${held}`, 'PATCH', { status: 'closed' })).status).toBe(200);
    expect(await key.statuses('/api/partners')).toEqual([403, 403]);

    const { keys } = await server.json('/api/keys');
    expect(keys.map(({ name }) => name)).toEqual(['Sam', 'Kim']);
    expect(JSON.stringify(keys)).not.toContain(key.token);
    expect((await server.api(`/api/keys/${key.id}`, 'DELETE')).status).toBe(204);
    expect(await key.statuses()).toEqual([401, 401]);
    expect(await other.statuses()).toEqual([200, 200]);
    expect((await server.api(`/api/keys/${key.id}`, 'DELETE')).status).toBe(404);
  });

  it("cannot have the name of another of its maker's", async () => {
    const server = await testServer(await newDatabase());
    const add = (name, api = server.api) => api('/api/keys', 'POST', { name });
    const twins = await Promise.all([add('Sam Lee'), add('Sam Lee'), add('sam  le\u200be')]);
    expect(twins.map(({ status }) => status).sort()).toEqual([201, 409, 409]);
    expect((await add('Sam Lee', (await server.addPartner('acme')).api)).status).toBe(201);
    await server.api(`/api/keys/${(await twins.find(({ ok }) => ok).json()).id}`, 'DELETE');
    expect((await add('Sam Lee')).status).toBe(201);
  });

  it('works while forty others are used at once', async () => {
    const server = await testServer(await newDatabase());
    const forty = (make) => Promise.all(Array.from({ length: 40 }, (_, at) => make(at)));
    const keys = await forty(async (at) =>
      (await server.api('/api/keys', 'POST', { name: `Key ${at}` })).json(),
    );
    const replies = await forty((at) => server.apiWith(keys[at].token)('/api/leads'));
    expect(new Set(replies.map(({ status }) => status))).toEqual(new Set([200]));
  });

  it('stops when its partner is disabled, or their token is replaced', async () => {
    const server = await deliveringServer(await newDatabase());
    const key = await makeKey(server, (await server.addPartner('acme')).api);
    await server.json('/api/partners/acme', 'PATCH', { disabled: true });
    expect(await key.statuses()).toEqual([401, 401]);
    await server.json('/api/partners/acme', 'PATCH', { disabled: false });
    expect(await key.statuses()).toEqual([200, 401]);
    await server.json('/api/partners/acme/token', 'POST');
    expect(await key.statuses()).toEqual([401, 401]);
    expect(await server.json('/api/keys')).toEqual({ keys: [] });
  });
});

it("outlasts a restart, but not a change of the operator's token, even if the old one comes back", async () => {
  const first = await testServer();
  const { token } = await makeKey(first, first.api);
  const partners = await makeKey(first, (await first.addPartner('acme')).api);
  await first.close();
  for (const [env, status] of [
    [{}, 200],
    [{ AURA_ADMIN_TOKEN: 'another-long-token' }, 401],
    [{}, 401],
  ]) {
    const server = await testServer({ AURA_DATA_DIR: first.dataDir, ...env });
    expect((await server.apiWith(token)('/api/leads')).status).toBe(status);
    expect((await server.apiWith(partners.token)('/api/leads')).status).toBe(200);
    await server.close();
  }
});

it('refuses a name that would pass for the operator or a partner', async () => {
  const server = await testServer();
  await server.addPartner('acme');
  for (const name of ['operator', ' Operator', 'opera\u200btor', 'ACME', '', undefined])
    expect((await server.api('/api/keys', 'POST', { name })).status, name).toBe(422);
});

describeOnBothEngines('the activity log', (newDatabase) => {
  it("says who did what, shows a partner its own, and holds no visitor's data", async () => {
    const server = await deliveringServer(await newDatabase());
    const acme = await server.addPartner('acme');
    const id = await server.addLead({ partner: 'acme' });
    const key = await makeKey(server, acme.api);
    await key.api(`/api/leads.csv?q=${ADA.lastName}`);
    await acme.api('/api/subject/export', 'POST', ADA);
    await acme.api(`/api/leads/${id}`, 'DELETE');
    await acme.api(`/api/keys/${key.id}`, 'DELETE');
    await server.api('/api/subject/erase', 'POST', ADA);
    const hook = await server.addWebhook({ name: 'CRM' });
    await server.press(hook.id, 'pause');
    await server.json(`/api/destinations/${hook.id}`, 'PATCH', { kinds: ['lead'] });
    await server.api(`/api/destinations/${hook.id}`, 'DELETE');
    await server.json('/api/partners/acme', 'PATCH', { name: 'Acme' });
    await server.json('/api/retention', 'PUT', { days: 90 });
    await server.api('/api/retention', 'PUT', { days: -1 });

    const entries = [];
    for (let cursor = ''; cursor !== null;) {
      const page = await server.json(`/api/activity?limit=5${cursor && `&cursor=${cursor}`}`);
      entries.push(...page.entries);
      cursor = page.next;
    }
    const lines = (list) =>
      list.map(({ who, action, detail }) => `${who} ${action} ${detail}`.trim()).reverse();
    const ofAcme = [
      'acme key.created Sam',
      'Sam leads.exported CSV, filtered by search',
      'acme subject.exported',
      'acme lead.erased',
      'acme key.revoked Sam',
    ];
    expect(lines(entries)).toEqual([
      'operator partner.added acme',
      ...ofAcme,
      'operator subject.erased Leads: 0',
      ...['added', 'paused', 'changed', 'removed'].map((what) => `operator destination.${what} CRM`),
      'operator partner.changed acme, name',
      'operator retention.changed Days: 90',
    ]);
    expect(lines((await (await acme.api('/api/activity')).json()).entries)).toEqual(ofAcme);
  });
});
