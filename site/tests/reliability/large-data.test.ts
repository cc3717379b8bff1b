import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { unzipSync, Zip, ZipDeflate, zipSync } from 'fflate';
import Libsql from 'libsql';
import { expect, onTestFinished, test } from 'vitest';
import { upload, workbook } from '../support/import';
import { startAura } from '../support/server';
import { ADA, formData, testServer } from '../support/test-server';

test("a workbook is refused once its header and leads pass Excel's 1,048,576 rows, and a CSV is not", async () => {
  const server = await testServer();
  const database = new Libsql(join(server.dataDir, 'aura.db'));
  // The indexes that this test does not use would take most of its time to fill.
  for (const by of ['kind', 'form', 'partner', 'address']) database.exec(`drop index leads_by_${by}`);
  database.exec(`
    with recursive n(at) as (select 1 union all select at + 1 from n where at < 1048575)
    insert into leads (id, arrival, received_at, kind, form_type, fingerprint, search_text, fields, context)
    select printf('%07d', at), at, '', 'lead', '', '', '', '{}', '{}' from n`);
  database.close();
  const statusOf = async (path: string) => (await server.api(`/api/leads.${path}`, 'HEAD')).status;
  expect(await statusOf('xlsx')).toBe(200);

  await server.post(ADA);
  const refused = await server.api('/api/leads.xlsx');
  expect(refused.headers.get('Content-Type')).toBe('application/problem+json');
  expect(await refused.json()).toMatchObject({ status: 422, detail: expect.stringMatching(/CSV.*filter/) });
  expect([await statusOf('xlsx?q=ada'), await statusOf('csv')]).toEqual([200, 200]);
});

function inflatingWorkbook() {
  const chunks = [];
  const zip = new Zip((_, chunk) => chunks.push(chunk));
  const part = new ZipDeflate('xl/sharedStrings.xml', { level: 1 });
  zip.add(part);
  const spaces = Buffer.alloc(1 << 20, ' ');
  for (let megabytes = 1; megabytes <= 310; megabytes++) part.push(spaces, megabytes === 310);
  zip.end();
  return Buffer.concat(chunks);
}

const HEADER =
  '<row><c t="str"><v>Email</v></c><c t="str"><v>Timestamp</v></c><c t="str"><v>Message</v></c></row>';
const leadRow = (number: number, more = '') =>
  `<row><c t="str"><v>${number}@example.com</v></c><c><v>45000</v></c>${more}</row>`;
const shared = (index: number) => `<c t="s"><v>${index}</v></c>`;
const repeated = (count: number, make: (number: number) => string) =>
  Array.from({ length: count }, (_, number) => make(number)).join('');

async function withSheet(rows: string, strings = '') {
  const parts = unzipSync(await workbook({ A: [['Email']] }));
  parts['xl/worksheets/sheet1.xml'] = Buffer.from(
    `<worksheet><sheetData>${HEADER}${rows}</sheetData></worksheet>`,
  );
  parts['xl/sharedStrings.xml'] = Buffer.from(`<sst>${strings}</sst>`);
  return zipSync(parts, { level: 1 });
}

test('whatever a file holds, a server with a 256 MB heap takes leads and stays under 400 MB', async () => {
  const aura = await startAura({ env: { NODE_OPTIONS: '--max-old-space-size=256' } });
  onTestFinished(() => aura.stop());
  const refused = (cause: RegExp) => ({ status: 422, detail: expect.stringMatching(cause) });
  const top = 'Email,Timestamp,Message\n';
  const text = (length: number) => `<si><t>${'ж'.repeat(length)}</t></si>`;
  const cases = [
    [refused(/more than 120,000 rows/), top + 'a@b.example,2025-01-01\n'.repeat(121_000)],
    [refused(/more than 120,000 rows/), await withSheet(leadRow(1).repeat(121_000))],
    [refused(/unpacks to more than 300 MB/), inflatingWorkbook()],
    [refused(/over 1 MB long/), `${top}a@b.example,2025-01-01,${'x'.repeat(50e6)}`],
    [refused(/over 1 MB long/), top + ' '.repeat(50e6)],
    [refused(/over 1 MB long/), await withSheet(leadRow(1, shared(0)), text(30e6))],
    [refused(/over 1 MB long/), await withSheet(leadRow(1, shared(0).repeat(1e6)), text(100))],
    [refused(/unpacks to more than/), await withSheet(leadRow(1, shared(0)).repeat(9000), text(500_000))],
    [refused(/damaged/), await withSheet('<a>'.repeat(5e6))],
    [{ added: 5000 }, top + repeated(5000, (n) => `${n}@a.example,2025-01-01,${'word '.repeat(1920)}\n`)],
    [{ added: 1 }, await withSheet(leadRow(1, shared(29_999)), text(4000).repeat(30_000))],
  ];

  const imports = Promise.all(cases.map(([, content]) => upload(aura, content)));
  const statuses = new Set();
  while (!(await Promise.race([imports, sleep(200)])))
    statuses.add((await fetch(`${aura.url}/api/leads`, { method: 'POST', body: formData(ADA) })).status);
  expect(await imports).toMatchObject(cases.map(([expected]) => expected));
  expect([...statuses]).toEqual([201]);
  if (process.platform !== 'linux') return;
  const [, peakKb] = /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${aura.pid()}/status`, 'utf8'));
  expect(peakKb * 1024).toBeLessThan(400e6);
}, 300_000);

test('an import that is killed halfway is in the activity log, and can be finished or undone', async () => {
  const aura = await startAura();
  onTestFinished(() => aura.stop());
  const ask = async (path: string, method = 'GET') =>
    (
      await fetch(`${aura.url}/api/${path}`, { method, headers: { Authorization: `Bearer ${aura.token}` } })
    ).json();
  const file = `Email,Timestamp\n${repeated(10_000, (n) => `${n}@example.com,2025-01-01\n`)}`;
  const killed = upload(aura, file).catch(() => undefined);
  await expect.poll(async () => (await ask('imports')).imports, { timeout: 30_000 }).toHaveLength(1);
  await aura.kill();
  await killed;
  await aura.restart();

  const [{ id, state, added }] = (await ask('imports')).imports;
  expect([state, await ask('leads/count')]).toEqual(['unfinished', { count: added }]);
  expect((await ask('activity')).entries).toMatchObject([
    { action: 'leads.imported', detail: 'Not finished' },
  ]);
  expect(await upload(aura, file)).toMatchObject({ added: 10_000 - added, skipped: added });
  expect((await ask('imports')).imports).toMatchObject([{ state: 'finished' }, { id, state: 'finished' }]);
  expect(await ask(`imports/${id}`, 'DELETE')).toEqual({ updated: added, kept: 0 });
  expect(await ask('leads/count')).toEqual({ count: 10_000 - added });
}, 120_000);
