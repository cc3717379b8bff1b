import { cpSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { strFromU8, unzipSync } from 'fflate';
import { expect, it } from 'vitest';
import { HONEYPOT_FIELD } from '../../../../widgets/shared/lead/fields';
import { RELEASES } from '../../../tests/packaging/released-answers';
import { deliveringServer, eventually, testMailbox } from '../../../tests/support/delivering-server';
import { describeOnBothEngines } from '../../../tests/support/engines';
import { scratchFolder } from '../../../tests/support/scratch-folder';
import { ADA } from '../../../tests/support/test-server';

const NOTE = 'Rang Zebedee.\nCall again on Monday.';

describeOnBothEngines("a lead's status and note", (newDatabase) => {
  it('change apart from each other, and survive a retry of the lead', async () => {
    const server = await deliveringServer(await newDatabase());
    const id = await server.addLead();
    const change = (body) => server.json(`/api/leads/${id}`, 'PATCH', body);

    expect(await change({})).toMatchObject({ ...ADA, status: 'new' });
    expect(await change({ note: NOTE })).toMatchObject({ status: 'new', note: NOTE });
    expect(await change({ status: 'answered' })).toMatchObject({ status: 'answered', note: NOTE });
    expect((await server.post({ ...ADA, id, status: 'new', note: 'Mine' })).status).toBe(200);
    expect(await server.leads()).toMatchObject([{ status: 'answered', note: NOTE }]);
    for (const note of ['', null]) {
      await change({ note: NOTE });
      expect(await change({ note })).not.toHaveProperty('note');
    }
  });

  it('are set for many leads, by their ids or their age', async () => {
    const server = await deliveringServer(await newDatabase());
    await server.addPartner('acme');
    const ids = [await server.addLead(), await server.addLead()];
    await server.addLead({ partner: 'acme' });
    await server.addLead({ [HONEYPOT_FIELD]: 'filled' });
    await Promise.all(Array.from({ length: 3 }, () => server.addLead()));
    const close = (before, query = '') => server.json(`/api/leads/close?${query}`, 'POST', { before });
    const mark = (ids) => server.json('/api/leads/status', 'POST', { ids, status: 'answered' });

    expect(await mark([])).toEqual({ updated: 0 });
    expect(await mark([ids[0], ids[1].toUpperCase(), randomUUID()])).toEqual({ updated: 2 });
    expect(await close((await server.leads()).at(-1).timestamp)).toEqual({ updated: 0 });
    expect(await close('2200-01-01', 'partner=-')).toEqual({ updated: 3 });
    expect((await server.leads()).map(({ status }) => status).join()).toBe(
      'closed,closed,closed,new,answered,answered',
    );
    expect((await server.list({ held: 'true' })).leads).toMatchObject([{ status: 'new' }]);
  });
});

it('refuses a change with a bad value whole, and names the value', async () => {
  const server = await deliveringServer();
  const id = await server.addLead();
  for (const [path, body, name] of [
    [id, { status: 'overdue', note: NOTE }, 'status'],
    [id, { status: 'closed', note: 5 }, 'note'],
    [id, { note: 'a\0' }, 'note'],
    [id, { note: 'a'.repeat(10_001) }, 'note'],
    ['status', { ids: [id, 'x'], status: 'closed' }, 'ids'],
    ['status', { ids: Array(1001).fill(id), status: 'closed' }, 'ids'],
    ['status', { ids: [id] }, 'status'],
    ['close', {}, 'before'],
  ] as const) {
    const response = await server.api(`/api/leads/${path}`, path === id ? 'PATCH' : 'POST', body);
    expect([response.status, Object.keys((await response.json()).errors)]).toEqual([422, [name]]);
  }
  expect((await server.leads())[0]).toEqual(expect.not.objectContaining({ note: NOTE }));
  expect(await server.leads()).toMatchObject([{ status: 'new' }]);
  expect((await server.api(`/api/leads/${randomUUID()}`, 'PATCH', {})).status).toBe(404);
});

it('exports a note, sends it to no destination, and erases it with its lead', async () => {
  const mailbox = await testMailbox();
  const server = await deliveringServer({ SMTP_URL: mailbox.url });
  const id = await server.addLead();
  await server.json(`/api/leads/${id}`, 'PATCH', { status: 'closed', note: NOTE });

  const csv = await (await server.api('/api/leads.csv')).text();
  expect(parse(csv, { columns: true })).toMatchObject([{ Status: 'closed', Note: NOTE }]);
  const archive = await (await server.api('/api/subject/export', 'POST', ADA)).arrayBuffer();
  expect(JSON.parse(strFromU8(unzipSync(new Uint8Array(archive))['leads.json']))).toMatchObject([
    { note: NOTE },
  ]);

  const { receiver } = await server.addWebhook({ includeEarlier: true });
  await server.add({ type: 'mail', to: 'team@vendor.example', includeEarlier: true });
  await eventually(() => expect([receiver.events.length, mailbox.mails.length]).toEqual([1, 1]));
  expect(mailbox.mails[0].text).toContain(`${server.url}/inbox?lead=${id}`);
  expect(JSON.stringify(receiver.events) + mailbox.mails[0].text).not.toContain('Zebedee');

  const isOnDisk = async () => {
    const files = (await readdir(server.dataDir)).map((name) => readFile(join(server.dataDir, name)));
    return (await Promise.all(files)).some((bytes) => bytes.includes('Zebedee'));
  };
  expect(await isOnDisk()).toBe(true);
  await server.api(`/api/leads/${id}`, 'DELETE');
  expect(await isOnDisk()).toBe(false);
});

it('offers to close the leads of release 0.1.0, and no later one', async () => {
  const folder = await scratchFolder();
  cpSync(join(RELEASES, '0.1.0/data'), folder, { recursive: true });
  const server = await deliveringServer({ AURA_DATA_DIR: folder });
  const id = await server.addLead();

  const { count, before } = await server.json('/api/leads/old');
  expect(count).toBe(5);
  expect(await server.json('/api/leads/close', 'POST', { before })).toEqual({ updated: 5 });
  expect(await server.json('/api/leads/old')).toEqual({ count: 0, before: null });
  expect((await server.list({ status: 'new' })).leads).toMatchObject([{ id }]);
});

it('refuses a change to what a lead cannot change, but takes the lead back as it was read', async () => {
  const server = await deliveringServer();
  const path = `/api/leads/${await server.addLead({ custom: { seats: '4' } })}`;
  const lead = await server.json(`${path}?include=deliveries`);
  for (const fixed of [
    { partner: 'acme' },
    { custom: {} },
    { phone: '1' },
    { held: true },
    { state: 'closed' },
  ]) {
    const response = await server.api(path, 'PATCH', { ...lead, status: 'closed', ...fixed });
    expect([response.status, Object.keys((await response.json()).errors)]).toEqual([422, Object.keys(fixed)]);
  }
  expect(await server.json(path)).toMatchObject({ status: 'new' });
  expect(await server.json(path, 'PATCH', { ...lead, status: 'closed' })).toMatchObject({ status: 'closed' });
});
