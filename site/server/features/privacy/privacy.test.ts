import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { sql } from 'kysely';
import { expect, it, onTestFinished, vi } from 'vitest';
import { HONEYPOT_FIELD } from '../../../../widgets/shared/lead/fields';
import { deliveringServer, eventually } from '../../../tests/support/delivering-server';
import { describeOnBothEngines } from '../../../tests/support/engines';
import { ADA, APPLICANT, formData, pdf, testServer } from '../../../tests/support/test-server';
import { parseSettings } from '../../config/settings';
import { DAY } from '../../config/time';
import { openDatabase } from '../../db/open-database';

describeOnBothEngines('spam and privacy', (newDatabase) => {
  it('holds a lead that fills the honeypot, without telling, until it is released', async () => {
    const server = await deliveringServer(await newDatabase());
    const early = await server.addWebhook();
    const response = await server.post({ ...ADA, [HONEYPOT_FIELD]: ['any', 'value'] });
    const answer = await response.json();
    expect([response.status, Object.keys(answer)]).toEqual([201, ['id']]);
    const ordinary = await server.addLead({ [HONEYPOT_FIELD]: '' });
    const late = await server.addWebhook({ includeEarlier: true });

    expect(await server.leads()).toMatchObject([{ id: ordinary }]);
    expect(await (await server.api('/api/leads.csv')).text()).not.toContain(answer.id);
    expect(await server.json('/api/stats')).toMatchObject({ total: 1, forms: [{ count: 1 }] });
    expect((await server.list({ held: 'true' })).leads).toMatchObject([{ ...answer, ...ADA, held: true }]);
    expect([await server.json('/api/held'), await server.deliveries(answer.id)]).toEqual([{ count: 1 }, []]);

    for (const id of [answer.id, answer.id, ordinary])
      expect((await server.api(`/api/leads/${id}/release`, 'POST')).status).toBe(204);
    for (const { receiver } of [early, late])
      await eventually(() => expect(receiver.leadIds()).toEqual(new Set([ordinary, answer.id])));
    expect([await server.json('/api/held'), (await server.leads()).length]).toEqual([{ count: 0 }, 2]);
  });

  it('exports and erases all that is kept for one address, in any spelling, and nothing else', async () => {
    const server = await deliveringServer(await newDatabase());
    const { id: webhook } = await server.addWebhook();
    await server.press(webhook, 'pause');
    await server.addPartner('acme');
    const email = 'ada@bücher.example';
    const resume = pdf(5000, '../Lebenslauf.PDF');
    const { id: applied } = await (await server.send(formData({ ...APPLICANT, email, resume }))).json();
    const ids = [
      applied,
      await server.addLead({ email: 'ADA@xn--bcher-kva.example', notice: 'We keep this.' }),
      await server.addLead({ email, partner: 'acme' }),
      await server.addLead({ email, [HONEYPOT_FIELD]: 'x' }),
    ];
    const other = await server.addLead({ email: `n${email}` });
    const subject = { email: ' Ada@Bücher.example ' };
    const summary = { leads: 4, resumes: 1, waiting: 2 };
    expect(await server.json('/api/subject/find', 'POST', subject)).toEqual(summary);

    const archive = await server.api('/api/subject/export', 'POST', subject);
    const { 'leads.json': json, ...resumes } = unzipSync(new Uint8Array(await archive.arrayBuffer()));
    const leads = JSON.parse(Buffer.from(json).toString()).reverse();
    expect(leads.map(({ id }) => id)).toEqual(ids);
    expect(leads[1]).toMatchObject({ notice: 'We keep this.', deliveries: [{ state: 'pending' }] });
    expect(resumes).toEqual({ [`resumes/${applied}.PDF`]: new Uint8Array(await resume.arrayBuffer()) });

    for (const email of ['', '%', 7])
      expect((await server.api('/api/subject/erase', 'POST', { email })).status).toBe(422);
    expect(await server.json('/api/subject/erase', 'POST', subject)).toEqual(summary);
    expect(await server.json('/api/subject/find', 'POST', subject)).toEqual({
      leads: 0,
      resumes: 0,
      waiting: 0,
    });
    expect(await server.leads()).toMatchObject([{ id: other }]);
    expect((await server.destination(webhook)).backlog).toBe(1);
    expect((await server.api(`/api/leads/${applied}/resume`)).status).toBe(404);
  });

  it("erases the attempts that a person corrected, but not a colleague's on the same device", async () => {
    const server = await deliveringServer(await newDatabase());
    const colleague = await server.addLead({ firstName: 'Bob', lastName: 'Stone', email: 'bob@example.com' });
    const nameless = { kind: 'newsletter', email: 'ada@exmaple.com' };
    const mistyped = await server.addLead({ ...nameless, corrects: colleague });
    const atHome = await server.addLead({ email: 'countess@home.example', corrects: mistyped });
    const last = await server.addLead({ corrects: atHome });
    const subject = { email: ADA.email };

    const found = await server.json('/api/subject/find', 'POST', subject);
    expect(found).toMatchObject({
      leads: 3,
      attempts: [{ id: atHome }, { id: mistyped, email: nameless.email }],
    });
    const archive = await server.api('/api/subject/export', 'POST', subject);
    const exported = unzipSync(new Uint8Array(await archive.arrayBuffer()))['leads.json'];
    expect(JSON.parse(Buffer.from(exported).toString())).toMatchObject([{ id: last }]);

    await server.api(`/api/leads/${await server.addLead({ corrects: atHome })}`, 'DELETE');
    expect(await server.json('/api/subject/erase', 'POST', subject)).toEqual(found);
    expect(await server.leads()).toMatchObject([{ id: colleague }]);
  });

  it('erases leads past the retention period, when it is set and as they age', async () => {
    const env = await newDatabase();
    const server = await deliveringServer({ ...env, AURA_TIME_SCALE: '0.00002' });
    const { db, close } = await openDatabase(parseSettings(env));
    onTestFinished(close);
    const age = (id: string, days: number) =>
      db
        .transaction()
        .execute((trx) =>
          sql`update leads set arrival = arrival - ${days * DAY * 1000} where id = ${id}`.execute(trx),
        );
    const [old, young] = [await server.addLead(), await server.addLead()];
    await age(old, 31);
    await age(young, 29);

    expect(await server.json('/api/retention?days=30')).toEqual({ days: null, older: 1 });
    for (const days of [0, 1.5, '30', undefined])
      expect((await server.api('/api/retention', 'PUT', { days })).status).toBe(422);
    expect(await server.leads()).toHaveLength(2);

    expect(await server.json('/api/retention', 'PUT', { days: 30 })).toEqual({ days: 30, older: 1 });
    await eventually(async () => expect(await server.leads()).toMatchObject([{ id: young }]));
    await age(young, 2);
    await eventually(async () => expect(await server.leads()).toEqual([]));
    await server.json('/api/retention', 'PUT', { days: null });
    expect(await server.json('/api/retention')).toEqual({ days: null, older: 0 });
  });
});

it("counts a lead's age from the corrected clock, after the clock was a year ahead", async () => {
  const server = await deliveringServer();
  const today = Date.now();
  vi.useFakeTimers({ toFake: ['Date'], shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  for (const time of [today + 365 * DAY, today - 31 * DAY]) {
    vi.setSystemTime(time);
    await server.addLead();
  }
  vi.setSystemTime(today);
  expect(await server.json('/api/retention?days=30')).toEqual({ days: null, older: 1 });
});

it('leaves nothing of an erased address in the data folder', async () => {
  const server = await testServer();
  const resume = new File([`%PDF-1.7 ${'zenobia '.repeat(5000)}`], 'cv.pdf');
  await server.send(formData({ ...APPLICANT, email: 'zenobia@example.com', resume }));
  async function onDisk() {
    const names = await readdir(server.dataDir);
    return (await Promise.all(names.map((name) => readFile(join(server.dataDir, name), 'latin1')))).join();
  }
  expect(/zenobia/i.test(await onDisk())).toBe(true);
  await server.api('/api/subject/erase', 'POST', { email: 'zenobia@example.com' });
  expect(/zenobia/i.test(await onDisk())).toBe(false);
});

it('logs an export once, although the inbox asks with HEAD first', async () => {
  const server = await deliveringServer();
  for (const path of ['/api/leads.csv', '/api/leads.xlsx'])
    for (const method of ['HEAD', 'GET']) await (await server.api(path, method)).arrayBuffer();
  const { entries } = await server.json('/api/activity');
  expect(entries.map(({ detail }) => detail)).toEqual(['Workbook, all leads', 'CSV, all leads']);
});
