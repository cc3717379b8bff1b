import { expect, it, onTestFinished, vi } from 'vitest';
import { deliveringServer } from '../../../tests/support/delivering-server';
import { describeOnBothEngines } from '../../../tests/support/engines';
import type { Stats } from './lead-schemas';

/** Arrival times never go back within a process, so each engine has a later year. */
let year = 2124;

describeOnBothEngines('The stats', (newDatabase) => {
  it("count leads by the viewer's day, by form and by source, and list those of one form", async () => {
    year++;
    const database = await newDatabase();
    vi.useFakeTimers({ toFake: ['Date'] });
    onTestFinished(() => void vi.useRealTimers());
    const server = await deliveringServer(database);
    const page = 'https://vendor.example/smb';
    for (const [time, values] of [
      [`${year}-04-01T12:00Z`, { formType: 'Old' }],
      [
        `${year}-05-19T18:29Z`,
        { formType: 'Demo', page: `${page}?a=1`, referrer: 'https://search.example/?q=x' },
      ],
      [`${year}-05-19T18:31Z`, { formType: 'Demo', page: `${page}#b`, referrer: 'https://vendor.example/' }],
      [`${year}-05-20T09:00Z`, { formType: 'Guide', utm_campaign: 'spring', page: `${page}?a=1&p=12` }],
    ] as const) {
      vi.setSystemTime(time);
      await server.addLead(values);
    }

    const counts = async (offset: number) =>
      (await server.json<Stats>(`/api/stats?days=3&utcOffset=${offset}`)).days.map(
        ({ date, count }) => `${date} ${count}`,
      );
    expect(await counts(330)).toEqual([`${year}-05-18 0`, `${year}-05-19 1`, `${year}-05-20 2`]);
    expect(await counts(-600)).toEqual([`${year}-05-17 0`, `${year}-05-18 0`, `${year}-05-19 3`]);
    expect(await server.json('/api/stats')).toMatchObject({
      total: 4,
      forms: [
        { name: 'Demo', count: 2 },
        { name: 'Guide', count: 1 },
      ],
      pages: [
        { name: page, count: 2 },
        { name: `${page}?p=12`, count: 1 },
      ],
      referrers: [{ name: 'search.example', count: 1 }],
      campaigns: [{ name: 'spring', count: 1 }],
    });
    expect((await server.list({ formType: 'Demo' })).leads).toHaveLength(2);
    expect((await server.api('/api/stats?days=0')).status).toBe(422);
  });
});
