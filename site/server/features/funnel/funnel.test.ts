import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { HONEYPOT_FIELD } from '../../../../widgets/shared/lead/fields';
import { describeOnBothEngines, describeOnPostgres } from '../../../tests/support/engines';
import { sendStep } from '../../../tests/support/funnel';
import { upload } from '../../../tests/support/import';
import { scratchFolder } from '../../../tests/support/scratch-folder';
import { ADA, testServer } from '../../../tests/support/test-server';
import { DAY } from '../../config/time';
import { MAX_ROWS_A_DAY } from './count-keys';

const read = async ({ api }, path: string) => (await api(`/api/funnel${path}`)).json();
const rowsOf = async (caller, query: string) =>
  (await read(caller, `?${query}`)).rows.map(({ key, views, starts, leads }) => [key, views, starts, leads]);
const times = (count: number, act: (at: number) => Promise<unknown>) =>
  Promise.all(Array.from({ length: count }, (_, at) => act(at)));

/** Starts a server, and again on the same store. Stopping it writes what it has counted. */
async function restartable(database: object, env = {}) {
  const settings = { AURA_DATA_DIR: join(await scratchFolder(), 'data'), ...database, ...env };
  let server = await testServer(settings);
  const restart = async () => (await server.close(), (server = await testServer(settings)));
  return [server, restart] as const;
}

describeOnBothEngines('the funnel', (newDatabase) => {
  it('adds up a month over three partners, and gives notice of the broken forms alone', async () => {
    const MONDAY = Date.UTC(2030, 3, 1, 12);
    vi.useFakeTimers({ toFake: ['Date'], now: MONDAY });
    onTestFinished(() => void vi.useRealTimers());
    const [server, restart] = await restartable(await newDatabase());
    const { token } = await server.addPartner('north');
    for (const id of ['south', 'west']) await server.addPartner(id);

    async function visits(
      partner: string,
      formType: string,
      [views, starts, leads]: number[],
      campaign = '',
    ) {
      const from = { partner, formType, page: `https://${partner}.example/${formType}?token=secret` };
      await times(views, () => sendStep(server, { ...from, campaign }));
      await times(starts, () => sendStep(server, { ...from, campaign, step: 'start' }));
      await times(leads, () => server.post({ ...ADA, ...from, utm_campaign: campaign }));
    }
    // Four weeks with nobody at the weekends. In the last, one form loses its leads and one its page.
    for (let day = 0; day < 28; day++) {
      vi.setSystemTime(MONDAY + day * DAY);
      if (day % 7 > 4) continue;
      await visits('north', 'Demo', [6, 2, 1], day < 7 ? 'spring' : '');
      await visits('south', 'Demo', [5, 4, day < 21 ? 2 : 0]);
      if (day < 21) await visits('west', 'Trial', [5, 1, 0]);
      await visits('west', 'Uncounted', [0, 0, 1]);
    }
    await server.post({ ...ADA, partner: 'north', formType: 'Demo', [HONEYPOT_FIELD]: 'held' });
    await upload(server, 'Email,Date\nimported@example.com,2030-04-02', {}, token);
    vi.setSystemTime(MONDAY + 28 * DAY);
    const operator = await restart();
    const north = { api: operator.apiWith(token) };

    expect(await read(operator, '?by=partner')).toEqual({
      rows: [
        { key: 'north', views: 120, starts: 40, leads: 20 },
        { key: 'south', views: 100, starts: 80, leads: 30 },
        { key: 'west', views: 75, starts: 15, leads: 20 },
      ],
    });
    expect(await rowsOf(operator, 'by=form')).toEqual([
      ['Demo', 220, 120, 50],
      ['Trial', 75, 15, 0],
      ['Uncounted', 0, 0, 20],
    ]);
    expect(await rowsOf(north, 'by=campaign')).toEqual([
      [null, 90, 30, 15],
      ['spring', 30, 10, 5],
    ]);
    expect(await rowsOf(operator, 'by=page&partner=south&from=2030-04-19&to=2030-04-23')).toEqual([
      ['https://south.example/Demo', 10, 8, 2],
    ]);
    expect(await rowsOf(north, 'partner=south')).toEqual([]);
    const report = await read(operator, '/report?by=partner');
    expect(report.rows.map(({ uncounted }) => uncounted)).toEqual([0, 0, 20]);
    expect(report.days[0]).toEqual({ date: '2030-04-01', views: 16, starts: 7, leads: 4 });

    expect((await read(operator, '/health')).notices).toEqual([
      {
        problem: 'no-leads',
        partner: 'south',
        formType: 'Demo',
        formId: null,
        since: '2030-04-22',
        count: 20,
      },
      {
        problem: 'no-views',
        partner: 'west',
        formType: 'Trial',
        formId: null,
        since: '2030-04-19',
        count: 5,
      },
    ]);
    // After a weekend and two holidays, the sound form has still raised nothing.
    vi.setSystemTime(MONDAY + 30 * DAY);
    expect(await read(north, '/health')).toEqual({
      sites: [{ partner: 'north', site: 'https://north.example', views: 120, lastSeen: '2030-04-26' }],
      notices: [],
    });
  }, 60_000);

  it('loses detail, but no view, to invented pages and forms', async () => {
    const [server, restart] = await restartable(await newDatabase());
    for (let at = 0; at < 1300; at += 50)
      await times(50, (more) => sendStep(server, { formType: `F${at + more}`, page: `/${at + more}` }));
    const again = await restart();
    await sendStep(again, { formType: 'F0', page: '/0' });
    await sendStep(again, { formType: 'New', page: '/new' });
    const operator = await restart();
    const pages = await rowsOf(operator, 'by=page');
    expect(pages.slice(0, 2)).toEqual([
      ['(other)', 301, 0, 0],
      ['/0', 2, 0, 0],
    ]);
    expect(pages.length).toBeLessThan(MAX_ROWS_A_DAY);
    expect((await rowsOf(operator, 'by=form')).reduce((sum, [, views]) => sum + views, 0)).toBe(1302);
  }, 60_000);
});

describeOnPostgres('two servers', (newDatabase) => {
  it('add to the same totals within ten seconds', async () => {
    const env = { ...(await newDatabase()), AURA_SECRET_KEY: 'one key for both of the servers' };
    const servers = [await testServer(env), await testServer(env)];
    await times(40, (at) => sendStep(servers[at % 2], {}));
    await expect.poll(() => rowsOf(servers[0], ''), { timeout: 10_000 }).toEqual([['Demo', 40, 0, 0]]);
  });
});

it("counts only what could become a lead, and leaves the visitor's limit on leads alone", async () => {
  const [server, restart] = await restartable({}, { AURA_RATE_LIMIT: '1' });
  await server.addPartner('acme', ['https://acme.example']);
  const { id } = await (await server.api('/api/forms', 'POST', { name: 'Stored', partner: 'acme' })).json();

  await sendStep(server, { partner: 'acme' }, { Origin: 'https://acme.example' });
  await sendStep(server, { formType: 'Stored', formId: id }, { Origin: server.url });
  await sendStep(server, { partner: 'acme' }, { Origin: 'https://other.example' });
  await sendStep(server, { partner: 'nobody' });
  await sendStep(server, { formId: 'f'.repeat(24) });
  await sendStep(server, {}, { 'User-Agent': 'Mozilla/5.0 (compatible; Googlebot/2.1)' });
  expect((await sendStep(server, { step: 'jump' })).status).toBe(422);
  expect((await sendStep(server, { page: 'x'.repeat(17_000) })).status).toBe(413);
  expect((await server.post({ ...ADA, formId: id })).status).toBe(201);

  const operator = await restart();
  expect(await rowsOf(operator, 'by=partner')).toEqual([['acme', 2, 0, 1]]);
  expect(await rowsOf(operator, `formId=${id}`)).toEqual([['Stored', 1, 0, 1]]);
  expect((await operator.api('/api/funnel?by=visitor')).status).toBe(422);
});
