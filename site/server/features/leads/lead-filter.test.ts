import { parse } from 'csv-parse/sync';
import { expect, it, onTestFinished, vi } from 'vitest';
import { HONEYPOT_FIELD } from '../../../../widgets/shared/lead/fields';
import { deliveringServer } from '../../../tests/support/delivering-server';
import { describeOnBothEngines } from '../../../tests/support/engines';
import { testServer } from '../../../tests/support/test-server';

const sum = (tallies) => tallies.reduce((total, { count }) => total + count, 0);
/** Leads are ordered by a clock that never goes back, so each test starts in a later year. */
let year = 2100;

describeOnBothEngines('the filters', (newDatabase) => {
  it('choose the same leads for the list, the count, the export and the statistics', async () => {
    vi.useFakeTimers({ toFake: ['Date'] });
    onTestFinished(() => void vi.useRealTimers());
    const server = await deliveringServer(await newDatabase());
    await server.addPartner('acme');
    const may = `${++year}-05`;
    const names = new Map<string, string>();
    for (const [name, time, values] of [
      ['a', `${year}-01-01T12:00Z`, { formType: 'Old', utm_campaign: 'winter' }],
      ['b', `${may}-18T00:00Z`, { kind: 'newsletter', utm_campaign: 'spring' }],
      ['c', `${may}-19T00:00Z`, { kind: 'contact', name: 'Grace', message: 'Hello', partner: 'acme' }],
      ['d', `${may}-19T11:59Z`, { utm_campaign: 'spring' }],
      ['e', `${may}-19T12:01Z`, { utm_campaign: 'Spring', partner: 'acme' }],
      ['f', `${may}-20T12:00Z`, { [HONEYPOT_FIELD]: 'filled', utm_campaign: 'spring' }],
    ] as const) {
      vi.setSystemTime(time);
      const id = await server.addLead(values);
      names.set(id, name);
      if (name === 'a') await server.json(`/api/leads/${id}`, 'PATCH', { status: 'closed' });
    }
    const named = (ids) => ids.map((id) => names.get(id)).join('');

    for (const [query, expected] of Object.entries({
      '': 'edcba',
      'status=new': 'edcb',
      'status=closed': 'a',
      'status=unanswered': 'edc',
      'status=overdue': 'dc',
      'status=overdue&partner=acme&q=grace': 'c',
      'campaign=spring': 'db',
      'campaign=spring&held=true': 'f',
      'kind=lead&partner=-': 'da',
      'formType=Old': 'a',
      [`from=${may}-19`]: 'edc',
      [`to=${may}-19T00:00:00.000Z`]: 'ba',
      [`from=${may}-19T05:30:00%2B05:30&to=${may}-19T12:01:00Z`]: 'dc',
      'from=0001-01-01&to=9999-12-31': 'edcba',
      [`from=${may}-20&to=${may}-01`]: '',
    })) {
      const { leads } = await server.json(`/api/leads?${query}`);
      const rows = parse(await (await server.api(`/api/leads.csv?${query}`)).text(), { columns: true });
      const { count } = await server.json(`/api/leads/count?${query}`);
      const stats = await server.json(`/api/stats?days=366&${query}`);
      expect(named(leads.map(({ id }) => id)), query).toBe(expected);
      expect(named(rows.map((row) => row['Lead ID'])), query).toBe(expected);
      expect([count, stats.total, sum(stats.days), sum(stats.forms)], query).toEqual(
        Array(4).fill(expected.length),
      );
    }

    expect(named((await server.leads()).filter(({ overdue }) => overdue).map(({ id }) => id))).toBe('dc');
    expect(await server.json('/api/stats?days=2&status=new')).toMatchObject({
      total: 4,
      days: [{ count: 3 }, { count: 0 }],
      partners: [{ name: 'acme', count: 2 }],
    });
    expect((await server.json(`/api/stats?days=1&from=${may}-17&to=${may}-19`)).days).toMatchObject([
      { date: `${may}-17`, count: 0 },
      { date: `${may}-18`, count: 1 },
    ]);
    const { forms, campaigns } = await server.json('/api/leads/choices');
    expect(forms).toContainEqual({ name: 'Old', count: 1 });
    expect(campaigns.map(({ name }) => name)).toEqual(['spring', 'Spring', 'winter']);
  });

  it("group an address's subscriptions on request, and find a person's other leads", async () => {
    const server = await deliveringServer(await newDatabase());
    await server.addPartner('acme');
    const subscribe = (values = {}) => server.addLead({ kind: 'newsletter', ...values });
    const first = await subscribe({ utm_campaign: 'spring' });
    const lead = await server.addLead();
    const partners = await subscribe({ partner: 'acme' });
    const stranger = await subscribe({ email: 'grace@example.com' });
    const second = await subscribe({ email: 'ADA@example.com' });
    await subscribe({ [HONEYPOT_FIELD]: 'filled' });
    const grouped = async (query = {}) =>
      (await server.list({ group: 'subscribers', ...query })).leads.map(({ id, repeats }) =>
        [id, repeats].filter(Boolean),
      );

    expect(await grouped()).toEqual([[second, [first]], [stranger], [partners], [lead]]);
    expect(await grouped({ campaign: 'spring' })).toEqual([[first]]);
    expect(await server.json('/api/leads/count?group=subscribers')).toEqual({ count: 4 });
    expect(await server.leads()).toHaveLength(5);
    expect(await (await server.api('/api/leads.csv?group=subscribers')).text()).toContain(first);
    expect((await server.json(`/api/leads/${lead}/related`)).leads.map(({ id }) => id)).toEqual([
      second,
      partners,
      first,
    ]);
  });

  it('say how many held leads a search finds', async () => {
    const server = await deliveringServer(await newDatabase());
    await server.addLead({ lastName: 'Müller', [HONEYPOT_FIELD]: 'filled' });
    expect(await server.list({ q: 'muller ada' })).toEqual({ leads: [], next: null, heldMatches: 1 });
    expect(await server.list({ q: 'nobody' })).toMatchObject({ heldMatches: 0 });
  });
});

it('names a filter that is wrong', async () => {
  const server = await deliveringServer();
  for (const path of ['leads', 'leads/count', 'leads.csv', 'leads.xlsx', 'stats']) {
    const response = await server.api(
      `/api/${path}?status=done&campaign=%00&from=2025-02-30&to=2025-05-20T08:00`,
    );
    expect(Object.keys((await response.json()).errors)).toEqual(['status', 'campaign', 'from', 'to']);
  }
});

it('refuses a blank or repeated filter, which would otherwise match more leads than was meant', async () => {
  const server = await testServer();
  for (const query of ['partner=', 'formType=', 'campaign=', 'to=', 'kind=lead&kind=contact']) {
    const response = await server.api(`/api/leads?${query}`);
    expect(response.status, query).toBe(422);
    expect(Object.keys((await response.json()).errors)).toEqual([query.split('=')[0]]);
  }
});
