import { join } from 'node:path';
import ExcelJS from 'exceljs';
import { strToU8, unzipSync, Zip, ZipDeflate, zipSync } from 'fflate';
import Libsql from 'libsql';
import { expect, test } from 'vitest';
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

/** A ZIP file that does not say how large its part is. */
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

async function withSheet(rows: string) {
  const book = new ExcelJS.Workbook();
  book.addWorksheet('A').addRow(['Email', 'Timestamp']);
  const parts = unzipSync(Buffer.from(await book.xlsx.writeBuffer()));
  const sheet = strToU8(`<worksheet><sheetData>${rows}</sheetData></worksheet>`);
  return zipSync({ ...parts, 'xl/worksheets/sheet1.xml': sheet }, { level: 1 });
}

test('an import past the limits is refused with its cause, and the server goes on serving', async () => {
  const server = await testServer();
  for (const [cause, content] of [
    [/more than 120,000 rows/, `Email,Timestamp\n${'a@b.example,2025-01-01\n'.repeat(121_000)}`],
    [/more than 120,000 rows/, await withSheet('<row><c><v>1</v></c></row>'.repeat(121_000))],
    [/unpacks to more than 300 MB/, inflatingWorkbook()],
  ]) {
    const response = await server.api(
      '/api/import',
      'POST',
      formData({ file: new File([content], 'leads') }),
    );
    expect(await response.json()).toMatchObject({ status: 422, detail: expect.stringMatching(cause) });
  }
  expect(await server.leads()).toEqual([]);
}, 120_000);
