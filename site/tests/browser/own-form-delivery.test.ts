import { readFileSync } from 'node:fs';
import ExcelJS from 'exceljs';
import { afterAll, expect, test } from 'vitest';
import { startAppsScript } from '../fakes/apps-script';
import { startMicrosoft } from '../fakes/microsoft';
import { CLIENT_ID } from '../fakes/microsoft-sign-in';
import { startWebhookReceiver } from '../fakes/webhook-receiver';
import { useBrowser, usePartnerSite } from '../support/browser';
import { eventually } from '../support/delivering-server';
import { connectExcel } from '../support/destinations';
import { fillIn, leadsFrom, newVisitor, send } from '../support/forms';
import { postJson, startAura } from '../support/server';

const [microsoft, sheet, webhook] = await Promise.all([
  startMicrosoft(),
  startAppsScript(),
  startWebhookReceiver(),
]);
const aura = await startAura({ env: { ...microsoft.env, AURA_ALLOW_PRIVATE_DESTINATIONS: '1' } });
const newPage = useBrowser(microsoft.browserFlags);
const publish = usePartnerSite();
afterAll(() => Promise.all([aura.stop(), microsoft.close(), sheet.close(), webhook.close()]));

const [, EXAMPLE] = /```html\n(.*?)```/s.exec(readFileSync('docs/partners/forms.md', 'utf8'));
const WORDING = 'Acme may send me its monthly threat notes.';
const PHONE = '+49 30 0123';
/** The cells after Lead ID. */
const SHEET_CELLS = [PHONE, 'yes', 'endpoints: 1-100\noffer: =1+1'];

/** Fills in and sends the manual's example, with more attributes. */
async function sendExample(attributes = '') {
  const markup = EXAMPLE.replace('https://vendor.example', aura.url).replace('omit=', `${attributes} omit=`);
  publish('Thanks', { path: '/thanks' });
  const page = await newPage();
  // It is the home page, because a Microsoft sign-in ends there.
  await page.goto(`${publish(markup, { path: '/' })}?offer=${encodeURIComponent('=1+1')}`);
  const { company: _company, ...visitor } = newVisitor();
  await fillIn(page, { ...visitor, phone: PHONE });
  await page.getByLabel('Endpoints').selectOption('1-100');
  await page.getByLabel(WORDING).check();
  await send(page);
  return { page, visitor };
}

const cellsOf = (rows, { email }) => rows.filter((row) => row[2] === email).map((row) => row.slice(8));

test('the answers reach the inbox, the workbook, a webhook and both sheets', async () => {
  await connectExcel(aura, microsoft);
  await postJson(aura, '/api/destinations', { type: 'google-sheets', url: sheet.url });
  const made = await postJson(aura, '/api/destinations', { type: 'webhook', url: webhook.url });
  webhook.secret = (await made.json()).secret;
  const { page, visitor } = await sendExample();
  await page.waitForURL('**/thanks');

  const answers = {
    phone: PHONE,
    custom: { endpoints: '1-100', offer: '=1+1' },
    consent: 'yes',
    consentText: WORDING,
  };
  expect(await leadsFrom(aura, visitor)).toMatchObject([answers]);
  await eventually(() => expect(webhook.events).toMatchObject([{ data: answers }]));
  await eventually(() => expect(cellsOf(sheet.grid.read(), visitor)).toEqual([SHEET_CELLS]));
  await eventually(() => expect(cellsOf(microsoft.rows(), visitor)).toEqual([SHEET_CELLS]));

  const workbook = await new ExcelJS.Workbook().xlsx.load(
    await (await aura.api('/api/leads.xlsx')).arrayBuffer(),
  );
  const [, headings, cells] = workbook.getWorksheet('Sheet1').getSheetValues();
  expect(Object.fromEntries(headings.flatMap((heading, at) => [[heading, cells[at]]]))).toMatchObject({
    Phone: PHONE,
    Consent: 'yes',
    'custom.endpoints': '1-100',
    'custom.offer': '=1+1',
  });
});

test('with no server, the answers reach a Google sheet', async () => {
  const { page, visitor } = await sendExample(`transport="apps-script" endpoint="${sheet.url}"`);
  await page.waitForURL('**/thanks');
  expect(cellsOf(sheet.grid.read(), visitor)).toEqual([SHEET_CELLS]);
});

test('with no server, the answers and the redirect outlast a Microsoft sign-in', async () => {
  publish(`<script src="${aura.url}/widgets/aura.js"></script>`, { path: '/auth/callback' });
  const { page, visitor } = await sendExample(
    `transport="excel" client-id="${CLIENT_ID}" authority="${microsoft.signIn.authority}"`,
  );
  await page.getByRole('link', { name: 'Accept' }).click();
  await page.waitForURL('**/thanks');
  expect(cellsOf(microsoft.rows(), visitor)).toEqual([SHEET_CELLS]);
});
