import ExcelJS from 'exceljs';
import { formData, TOKEN } from './test-server';

export const csv = (rows, separator = ',') =>
  rows.map((row) => row.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(separator)).join('\r\n');

export async function workbook(sheets: Record<string, unknown[][]>) {
  const book = new ExcelJS.Workbook();
  for (const [name, rows] of Object.entries(sheets)) book.addWorksheet(name).addRows(rows);
  return Buffer.from(await book.xlsx.writeBuffer());
}

/** Imports a file. Resolves with the reply, and its `status`. */
export async function upload(
  server,
  content,
  { columns, ...options }: Record<string, unknown> = {},
  token = server.token ?? TOKEN,
) {
  const response = await fetch(`${server.url}/api/import`, {
    method: 'POST',
    headers: { Authorization: `Bearer ${token}` },
    body: formData({
      file: new File([content], 'leads'),
      columns: JSON.stringify(columns ?? {}),
      ...options,
    }),
  });
  return { status: response.status, ...(await response.json()) };
}
