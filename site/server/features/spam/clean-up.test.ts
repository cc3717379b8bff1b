import { expect, it } from 'vitest';
import { deliveringServer, eventually } from '../../../tests/support/delivering-server';
import { describeOnBothEngines } from '../../../tests/support/engines';

async function cleanUpServer(env = {}) {
  const server = await deliveringServer(env);
  return {
    ...server,
    bulk: async (path: string, body: object) =>
      (await server.json(`/api/leads/${path}`, 'POST', body)).updated,
    heldFor: async (id: string) => (await server.json(`/api/leads/${id}`)).heldFor,
    states: async (id: string) => (await server.deliveries(id)).map(({ state }) => state),
  };
}

describeOnBothEngines('cleaning up', (newDatabase) => {
  it('cancels what waits, holds the sender, and on release sends a lead only where it has not been', async () => {
    const server = await cleanUpServer(await newDatabase());
    await server.addPartner('acme');
    const [quick, paused] = [await server.addWebhook(), await server.addWebhook()];
    await server.press(paused.id, 'pause');
    const id = await server.addLead({ formType: 'Junk' });
    await eventually(async () => expect(await server.states(id)).toEqual(['delivered', 'pending']));

    expect(await server.bulk('spam', { ids: [id, id.toUpperCase()] })).toBe(1);
    expect(await server.heldFor(id)).toEqual(['It was marked as spam.']);
    expect(await server.states(id)).toEqual(['delivered', 'skipped']);
    expect(await server.json('/api/stats')).toMatchObject({ total: 0, forms: [] });
    expect((await server.json('/api/leads/choices')).forms).toEqual([]);

    const later = await server.addLead({ email: 'ADA@example.com' });
    expect(await server.heldFor(later)).toEqual(['An earlier lead from this address was marked as spam.']);
    const partners = await server.addLead({ partner: 'acme' });
    expect(await server.heldFor(partners)).toBeUndefined();
    await server.bulk('spam', { ids: [partners] });

    expect(await server.bulk('release', { ids: [later] })).toBe(1);
    expect(await server.heldFor(await server.addLead())).toBeUndefined();
    expect(await server.heldFor(await server.addLead({ partner: 'acme' }))).toHaveLength(1);

    await server.press(paused.id, 'resume');
    expect(await server.bulk('release', { ids: [id, later] })).toBe(1);
    await eventually(async () => expect(await server.states(id)).toEqual(['delivered', 'delivered']));
    expect((await server.deliveries(id))[0]).toMatchObject({ destinationId: quick.id, attempts: 1 });

    await server.bulk('spam', { ids: [id] });
    expect(await server.bulk('erase', { ids: [id] })).toBe(1);
    expect(await server.heldFor(await server.addLead())).toBeUndefined();
  });

  it('acts on all that match, in several steps, and on nothing else', async () => {
    const server = await cleanUpServer(await newDatabase());
    const real = await server.addLead();
    for (let sent = 0; sent < 600; sent += 50)
      await Promise.all(
        Array.from({ length: 50 }, (_, n) => server.addLead({ email: `${sent + n}@junk.example` })),
      );
    const all = { all: true };

    expect(await server.bulk('status?q=junk&status=new', { ...all, status: 'closed' })).toBe(600);
    expect(await server.bulk('spam?q=junk&to=2020-01-01', all)).toBe(0);
    expect(await server.bulk('spam?q=junk', all)).toBe(600);
    expect(await server.bulk('release?held=true&q=599@', all)).toBe(1);
    expect(await server.bulk('release?q=598@', all)).toBe(1);
    expect(await server.bulk('spam?q=598@', all)).toBe(1);
    expect(await server.bulk('erase?held=true', all)).toBe(599);
    expect(await server.leads()).toMatchObject([{ email: '599@junk.example' }, { id: real, status: 'new' }]);
    expect((await server.json('/api/activity')).entries).toMatchObject([
      { action: 'leads.erased', detail: 'Leads: 599' },
      { action: 'leads.marked-spam' },
      { action: 'leads.released' },
      { action: 'leads.released' },
      { action: 'leads.marked-spam' },
    ]);
  });
});

it('refuses to mark or erase all when the filter is missing, blank or mistyped', async () => {
  const server = await cleanUpServer();
  const id = await server.addLead();
  const queries = ['', 'q=', 'q=%20', 'q=%E2%80%8B', 'formType=', 'held=false', 'kind=lead&formtype=Junk'];
  for (const action of ['spam', 'erase']) {
    const statusOf = async (query: string, body: object) =>
      (await server.api(`/api/leads/${action}?${query}`, 'POST', body)).status;
    for (const query of queries) expect(await statusOf(query, { all: true }), query).toBe(422);
    for (const body of [{}, { all: false }, { all: true, ids: [id] }, { ids: ['x'] }])
      expect(await statusOf('kind=lead', body)).toBe(422);
  }
  expect(await server.leads()).toHaveLength(1);
});
