import { afterEach, beforeEach, expect, test } from 'vitest';
import { SHEET_COLUMNS, sheetRow } from '../../../widgets/shared/lead/sheet-row';
import { startAppsScript } from '../../tests/fakes/apps-script';
import { CONVERTIBLE_TEXTS, newLead } from '../../tests/support/forms';
import { ANSWER_CASES, NEW_HEADINGS, newSheetRow } from '../../tests/support/sheets';

let script;
beforeEach(async () => void (script = await startAppsScript()));
afterEach(async () => {
  await script.close();
  expect(script.breaches).toEqual([]);
});

const send = (body) => fetch(script.url, { method: 'POST', body });
const post = async (json) => (await send(JSON.stringify(json))).json();

test('writes the same rows as the server does, each once, and text as text', async () => {
  const contact = newLead({ kind: 'contact', name: 'Zoë O’Neil', firstName: undefined, lastName: undefined });
  const leads = [contact, ...CONVERTIBLE_TEXTS.map((message) => newLead({ message }))];
  expect(await post(contact)).toEqual({ id: contact.id });
  expect(await post({ leads })).toEqual({ ids: leads.map(({ id }) => id) });
  expect(script.grid.read()).toEqual([NEW_HEADINGS, ...leads.map(newSheetRow)]);
});

test.each(ANSWER_CASES)('answers: $name', async ({ headings, lead, cells }) => {
  if (headings) script.grid.rows = [[...SHEET_COLUMNS, ...headings]];
  await post(lead);
  expect(script.grid.read()).toEqual([
    headings ? [...SHEET_COLUMNS, ...headings] : NEW_HEADINGS,
    [...sheetRow(lead), ...cells],
  ]);
});

test('keeps an answer that is at the limit in characters, and longer in UTF-16', async () => {
  await post(newLead({ custom: { mood: '😀'.repeat(2000) } }));
  expect(script.grid.column('Other Answers')).toEqual([`mood: ${'😀'.repeat(2000)}`]);
});

test('writes under the last lead when a formula is filled down, and overwrites nothing', async () => {
  const formula = { formula: '=LEN(C2)' };
  const filledDown = (...cells) => Object.assign([...SHEET_COLUMNS.map(() => ''), formula], cells);
  script.grid.rows = [[...SHEET_COLUMNS, 'Score'], filledDown('Typed in'), filledDown(), filledDown()];
  const leads = ['007', 'B', 'C'].map((firstName) => newLead({ firstName }));
  await post(leads[0]);
  await post({ leads });
  expect(script.grid.read().slice(1)).toEqual([
    filledDown('Typed in'),
    ...leads.map((lead, at) => [...sheetRow(lead), at < 2 ? formula : '']),
  ]);
});

test('a lead that fills the honeypot gets the usual answer, and one row on the Held tab', async () => {
  const lead = newLead();
  for (let times = 2; times > 0; times--)
    expect(await post({ ...lead, aura_hp: 'x' })).toEqual({ id: lead.id });
  await send(new URLSearchParams({ email: 'plain@company.example', aura_hp: 'x' }));
  expect(script.grid.height).toBe(0);
  expect(script.tabs.get('Held').column('Email')).toEqual([lead.email, 'plain@company.example']);
});

test.each([
  [false, { error: 'layout', detail: expect.stringContaining('run setUp') }, 'run setUp'],
  [true, { id: expect.any(String) }, 'ready for leads'],
])('with no setUp, and an active spreadsheet: %s', async (hasActiveSpreadsheet, reply, page) => {
  await script.close();
  script = await startAppsScript({ isSetUp: false, hasActiveSpreadsheet });
  expect(await post(newLead())).toEqual(reply);
  expect(await (await fetch(script.url)).text()).toContain(page);
});

test('finishes a batch that was cut short, after a sort', async () => {
  const leads = ['A', 'B', 'C'].map((firstName) => newLead({ firstName }));
  await post(leads[0]);
  script.failOnce('crash');
  expect(await (await send(JSON.stringify({ leads }))).text()).toContain('Exception');
  script.grid.sortBy(0);
  await post({ leads });
  expect(script.grid.column('First Name')).toEqual(['B', 'A', 'C']);
});

test('takes over a sheet with the seven columns and one of its own', async () => {
  const headings = [...SHEET_COLUMNS.slice(0, 7), 'Notes'];
  script.grid.rows = [[...headings]];
  const lead = newLead();
  await post(lead);
  expect(script.grid.read()).toEqual([
    [...headings, 'Lead ID'],
    [...sheetRow(lead).slice(0, 7), '', lead.id],
  ]);
});

test("writes nothing without the lock, or in someone else's sheet", async () => {
  script.grid.rows = [['Item', 'Price']];
  script.failOnce('locked');
  expect(await post(newLead())).toMatchObject({ error: 'busy' });
  expect(await post(newLead())).toMatchObject({ error: 'layout' });
  expect(script.grid.read()).toEqual([['Item', 'Price']]);
});

test.each([
  '',
  'null',
  '{',
  '{"leads":[null]}',
  { id: '7' },
  { email: '' },
  { message: ['=1'] },
  { phone: ['=1'] },
  { consent: 'maybe' },
  { custom: { a: {} } },
  { custom: { 'b: c': 'd' } },
])('refuses %j', async (body) => {
  const response = await send(typeof body === 'string' ? body : JSON.stringify(newLead(body)));
  expect(await response.json()).toMatchObject({ error: 'invalid' });
  expect(script.grid.height).toBe(0);
});

test('takes a form that was posted without JavaScript', async () => {
  const answers = { phone: '+1 555', consent: 'on', 'custom.seats': '007' };
  const form = new URLSearchParams({ email: 'zoe@company.example', aura_hp: '', ...answers });
  form.append('custom.seats', '8');
  const response = await send(form);
  expect(await response.text()).toContain('Thank you');
  expect(script.grid.column('Email')).toEqual(['zoe@company.example']);
  expect(script.grid.read()[1].slice(8)).toEqual(['+1 555', 'yes', 'seats: 007, 8']);
});
