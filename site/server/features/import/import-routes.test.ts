import { randomUUID } from 'node:crypto';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, it, onTestFinished } from 'vitest';
import { blankFields } from '../../../../widgets/testing/blank-fields';
import { deliveringServer, eventually } from '../../../tests/support/delivering-server';
import { describeOnBothEngines } from '../../../tests/support/engines';
import { csv, upload, workbook } from '../../../tests/support/import';
import { APPLICANT, formData, pdf, testServer, TOKEN } from '../../../tests/support/test-server';
import { parseOptions } from './import-schemas';
import { readLeads } from './read-leads';
import { ScratchFile } from './scratch-file';

const HEADER = ['First Name', 'Last Name', 'Email', 'Company', 'Message', 'Form Type', 'Timestamp'];
const JOSE = [
  'José',
  'Müller',
  'jose@example.com',
  'A; B',
  'One,\n"two"',
  'Demo',
  '2025-03-14T09:30:00.000Z',
];

async function read(content, options = {}) {
  const [file, spare] = [new ScratchFile(), new ScratchFile()];
  onTestFinished(() => [file, spare].forEach((one) => one.close()));
  file.append(Buffer.from(content));
  const [leads, problems] = [[], []];
  const { batches } = await readLeads(file, spare, parseOptions(options));
  for await (const batch of batches((problem) => problems.push(problem))) leads.push(...batch);
  return { leads, problems };
}
const withDates = (...dates) =>
  csv([['Email', 'Timestamp'], ...dates.map((date) => ['a@example.com', date])]);
const timesOf = async (content, options?) =>
  (await read(content, options)).leads.map(({ time }) => new Date(time).toISOString());

describeOnBothEngines('an import', (newDatabase) => {
  it('keeps the dates of a workbook, notifies nobody, and adds nothing the second time', async () => {
    const server = await deliveringServer(await newDatabase());
    const { receiver } = await server.addWebhook();
    const start = Date.UTC(2025, 0, 1);
    const rows = Array.from({ length: 2000 }, (_, n) => [
      ...JOSE.slice(0, 2),
      `${n}@example.com`,
      ...JOSE.slice(3, 6),
      new Date(start + n * 61_000),
    ]);
    const file = await workbook({ Sheet1: [HEADER, ...rows] });
    expect(await upload(server, file)).toMatchObject({ status: 200, added: 2000, skipped: 0, problems: [] });
    expect(await upload(server, file)).toMatchObject({ added: 0, skipped: 2000 });

    const leads = await server.leads();
    expect(leads.map(({ timestamp }) => timestamp)).toEqual(
      rows
        .slice(-500)
        .map((row) => row[6].toISOString())
        .reverse(),
    );
    expect(leads[0]).toMatchObject({ status: 'closed', partner: null, message: JOSE[4], kind: 'lead' });
    expect((await server.list({ q: 'muller 1999@' })).leads).toHaveLength(1);

    const later = await server.addWebhook({ includeEarlier: true });
    const id = await server.addLead();
    for (const { events } of [receiver, later.receiver])
      await eventually(() => expect(events.map(({ data }) => data.id)).toEqual([id]));
  });

  it("keeps a Lead ID, and gives a stable new one to another owner's", async () => {
    const server = await deliveringServer(await newDatabase());
    const acme = await server.addPartner('acme');
    const [taken, free] = [await server.addLead(), randomUUID()];
    const file = csv([
      [...HEADER, 'Lead ID'],
      [...JOSE, taken],
      [...JOSE, free.toUpperCase()],
      [...JOSE, free],
    ]);
    expect(await upload(server, file, {}, acme.token)).toMatchObject({ added: 2, skipped: 1 });
    const ids = (await server.list({ partner: 'acme' })).leads.map(({ id }) => id);
    expect(ids).toContain(free);
    expect(ids).not.toContain(taken);
    expect(await server.json(`/api/leads/${taken}`)).toMatchObject({ firstName: 'Ada', partner: null });

    await server.api(`/api/leads/${taken}`, 'DELETE');
    const edited = file.replaceAll('José', 'Jo');
    expect(await upload(server, edited, {}, acme.token)).toMatchObject({ added: 0, skipped: 3 });
  });
});

it.each(['csv', 'xlsx'])('reads our own %s export back whole', async (format) => {
  const [from, to] = [await deliveringServer(), await deliveringServer()];
  const more = {
    phone: '+49 30 1234',
    consent: 'yes',
    consentText: '=Yes',
    utm_campaign: 'spring',
    gclid: 'g',
  };
  const id = await from.addLead({
    ...more,
    message: ' -1\r\n_x0041_\u0007',
    custom: { seats: '@5', a: 'b\nc' },
  });
  await from.json(`/api/leads/${id}`, 'PATCH', { note: 'Called.' });
  await from.addLead({ kind: 'contact', name: '田中 太郎', message: 'Hello' });
  await from.addLead({ kind: 'newsletter' });
  await from.send(formData({ ...APPLICANT, resume: pdf() }));
  const file = await (await from.api(`/api/leads.${format}`)).arrayBuffer();

  expect(await upload(from, file)).toMatchObject({ added: 0, skipped: 4, problems: [] });
  expect(await upload(to, file)).toMatchObject({ added: 4, problems: [] });
  const byId = (leads) => Object.fromEntries(leads.map((lead) => [lead.id, lead]));
  const expected = (await from.leads()).map((lead) => ({
    ...lead,
    status: 'closed',
    ...(lead.resume && { resume: '' }),
  }));
  expect(byId(await to.leads())).toEqual(byId(expected));
});

it('knows a lead by its content, and tells apart rows that differ in a further column', async () => {
  const server = await deliveringServer();
  await server.addLead({ kind: 'contact', name: 'Ada L', message: 'a\r\nb', formType: 'Contact' });
  const [{ timestamp, email }] = await server.leads();
  const live = ['Ada L', '', email.toUpperCase(), 'Engines', 'a\nb', 'Contact', timestamp.slice(0, 19)];
  expect(await upload(server, csv([HEADER, live, JOSE, JOSE]))).toMatchObject({ added: 1, skipped: 2 });
  expect(
    await upload(
      server,
      csv([
        [...HEADER, 'Lead ID'],
        [...JOSE, randomUUID()],
      ]),
    ),
  ).toMatchObject({ added: 0 });
  expect(
    await upload(
      server,
      csv([
        [...HEADER, 'Seats'],
        [...JOSE, '5'],
      ]),
    ),
  ).toMatchObject({ added: 0 });
  const other = JOSE.with(0, 'Other');
  const twoProducts = csv([
    [...HEADER, 'Product'],
    [...other, 'A'],
    [...other, 'B'],
  ]);
  expect(await upload(server, twoProducts)).toMatchObject({ added: 2 });
  const together = await Promise.all([1, 2].map(() => upload(server, csv([HEADER, JOSE.with(0, 'Twice')]))));
  expect(together.map(({ added }) => added).sort()).toEqual([0, 1]);
});

it('keeps rows of one sheet that differ in consent, campaign or a blank cell, and adds none twice', async () => {
  const server = await deliveringServer();
  const further = [
    ['yes', '', ''],
    ['no', '', ''],
    ['no', 'spring', ''],
    ['no', 'spring', 'CTO'],
    ['no', 'spring', 'CTO'],
  ];
  const file = csv([
    [...HEADER, 'Consent', 'UTM Campaign', 'Job Title'],
    ...further.map((cells) => [...JOSE, ...cells]),
  ]);
  expect(await upload(server, file)).toMatchObject({ added: 4, skipped: 1 });
  expect(await upload(server, file)).toMatchObject({ added: 0, skipped: 5 });
});

it('says which leads the retention period will erase, and logs the import', async () => {
  const server = await deliveringServer({ AURA_TIME_SCALE: '1' });
  await server.json('/api/retention', 'PUT', { days: 30 });
  expect(await server.json('/api/import')).toMatchObject({ retentionDays: 30 });
  const result = await upload(server, withDates('2020-01-01', new Date().toISOString()));
  expect(result).toMatchObject({ added: 2, expired: 1, warning: expect.stringContaining('erase 1 of') });
  expect((await server.json('/api/activity')).entries[0]).toMatchObject({
    action: 'leads.imported',
    detail: 'Added: 2',
  });
});

describe('a file as people save it', () => {
  const shouted = HEADER.map((heading) => ` ${heading.toUpperCase().replace(' ', '_')} `);
  it.each<[string, () => unknown]>([
    ['semicolons, and a line that names them', () => `sep=;\n${csv([HEADER, JOSE], ';')}`],
    ['a byte order mark', () => `\ufeff${csv([HEADER, JOSE])}`],
    ['Unicode text', () => Buffer.from(`\ufeff${csv([HEADER, JOSE], '\t')}`, 'utf16le')],
    ['other letter case and spaces', () => csv([shouted, JOSE.map((cell) => ` ${cell} `)], ', ')],
    ['another order', () => csv([HEADER.toReversed(), JOSE.toReversed()])],
    [
      'a title and empty rows',
      () => `Leads, 2025; Email\n\n${csv([HEADER, ['', ''], HEADER, JOSE], ';')}\n;;\n`,
    ],
    [
      'a date cell',
      () => workbook({ A: [['Leads'], [], ['', ...HEADER], [], ['', ...JOSE.with(6, new Date(JOSE[6]))]] }),
    ],
    ['a title with an address', () => csv([['Exported', 'by', 'ops@example.com'], HEADER, JOSE])],
    ['a sheet of notes first', () => workbook({ Notes: [['Read me']], Leads: [HEADER, JOSE] })],
  ])('gives the same lead with %s', async (_, make) => {
    expect(await read(await make())).toEqual({
      leads: [
        expect.objectContaining({
          fields: {
            ...blankFields('lead'),
            firstName: 'José',
            lastName: 'Müller',
            email: JOSE[2],
            company: 'A; B',
            message: JOSE[4],
          },
          answers: {},
          formType: 'Demo',
          time: Date.parse(JOSE[6]),
        }),
      ],
      problems: [],
    });
  });

  it('names the leads that stand above a header, or in a sheet without one', async () => {
    const { leads, problems } = await read(
      await workbook({ A: [JOSE, HEADER, JOSE], B: [HEADER.with(6, 'Seen'), JOSE, JOSE], C: [JOSE] }),
    );
    expect(leads).toHaveLength(1);
    expect(problems).toEqual([
      { sheet: 'A', row: 1, detail: expect.stringContaining('above the header') },
      { sheet: 'B', row: 2, detail: expect.stringContaining('sheet was not read') },
      { sheet: 'C', row: 1, detail: expect.stringContaining('sheet was not read') },
    ]);
  });

  it('keeps a quotation mark that opens a message', async () => {
    const messages = async (file) => (await read(file)).leads.map(({ fields }) => fields.message);
    expect(await messages(csv([HEADER, JOSE.with(4, '"One"\ntwo')]))).toEqual(['"One"\ntwo']);
    expect(await messages('Email\tMessage\tTimestamp\na@x.example\t"One" two\t2025-03-14')).toEqual([
      '"One" two',
    ]);
  });

  it('turns further columns into answers', async () => {
    const more = {
      'Job Title': 'CISO',
      Position: 'Lead',
      Größe: '5',
      役職: '部長',
      '2025 budget': '1',
      'Lead ID': 'L-1',
      Consent: 'maybe',
      'Job-Title': 'x',
      'Other Answers': 'a: b\n  c\nd: e',
    };
    const { leads } = await read(
      csv([
        [...HEADER, ...Object.keys(more)],
        [...JOSE, ...Object.values(more), 'last'],
      ]),
    );
    expect(leads[0].answers.custom).toEqual({
      ...{ Job_Title: 'CISO', Position: 'Lead', Grosse: '5', Column_K: '部長', Column_2025_budget: '1' },
      ...{ Lead_ID: 'L-1', Consent: 'maybe', Job_Title_2: 'x', a: 'b\nc', d: 'e', Column_Q: 'last' },
    });
  });

  it('names each row that it cannot take, by its number in the sheet', async () => {
    const bad = [
      JOSE.with(2, 'jose'),
      JOSE.with(6, ''),
      JOSE.with(6, '2025-02-30'),
      JOSE.with(6, '2999-01-01'),
    ];
    const rows = [['Title'], HEADER, JOSE, [], ...bad, JOSE.with(3, 'x'.repeat(201))];
    for (const file of [csv(rows), await workbook({ A: rows })]) {
      const { leads, problems } = await read(file);
      expect(leads).toHaveLength(1);
      expect(problems.map(({ row, detail }) => `${row} ${detail}`)).toEqual([
        '5 “jose” is not an e-mail address.',
        '6 It has no timestamp.',
        '7 The timestamp “2025-02-30” cannot be read. Write it as 2025-12-31 14:30.',
        '8 The timestamp “2999-01-01” is in the future.',
        '9 Company: Use at most 200 characters.',
      ]);
    }
  });
});

describe('a timestamp', () => {
  it.each([
    '2025-03-14 15:30',
    '2025/3/14 15:30:00',
    '2025-03-14T21:00:00+05:30',
    '2025-03-14 10:30:00 -0500',
    '14/03/2025 15:30',
    '3/14/25 3:30 PM',
    '3/14/2025, 3:30:00\u202fPM',
    '14.03.2025 15:30',
    '14-Mar-25 15:30',
    '2025/03/14 10:30:00 AM EST',
    '2025/03/14 5:30:00 PM GMT+2',
    'Friday, March 14th, 2025 at 3:30 p.m.',
    'Fri Mar 14 2025 16:30:00 GMT+0100 (Central European Standard Time)',
    '2025年3月14日 15:30',
    '45730.6458333333',
  ])('is read from %s', async (text) => {
    expect(await timesOf(withDates(text))).toEqual(['2025-03-14T15:30:00.000Z']);
  });

  it('is in the given time zone, unless it names its own', async () => {
    const file = withDates('2025-07-01 12:00', '2025-01-01', '2025-07-01T12:00Z');
    expect(await timesOf(file, { timeZone: 'Europe/Berlin' })).toEqual([
      '2025-07-01T10:00:00.000Z',
      '2024-12-31T23:00:00.000Z',
      '2025-07-01T12:00:00.000Z',
    ]);
  });

  it('that is ambiguous refuses the file, until another row or the importer settles it', async () => {
    const server = await testServer();
    const refused = await upload(server, withDates('2025-01-01', '03/04/2025'));
    expect(refused).toMatchObject({
      status: 422,
      errors: { dateOrder: expect.stringContaining('“03/04/2025” in row 3') },
    });
    expect((await upload(server, withDates('13/04/2025', '04/13/2025'))).detail).toMatch(/day first.*month/);
    expect(await server.leads()).toEqual([]);

    await upload(server, withDates('03/04/2025'), { dateOrder: 'month-first' });
    expect((await server.leads())[0].timestamp).toBe('2025-03-04T00:00:00.000Z');
    expect((await timesOf(withDates('03/04/2025', '25/04/2025')))[0]).toBe('2025-04-03T00:00:00.000Z');
    expect((await timesOf(withDates('03/04/2025', '04/25/2025')))[0]).toBe('2025-03-04T00:00:00.000Z');
    expect((await timesOf(withDates('03.04.2025', '04/25/2025')))[0]).toBe('2025-04-03T00:00:00.000Z');
  });
});

it('refuses a file that it cannot import, names the cause, and goes on serving', async () => {
  const server = await testServer();
  const cases: [RegExp, unknown, object?][] = [
    [/empty/, ''],
    [/no header with an Email/, csv([JOSE])],
    [/no Timestamp column/, csv([HEADER.slice(0, 6), JOSE.slice(0, 6)])],
    [/not UTF-8/, Buffer.from(csv([HEADER, JOSE]), 'latin1')],
    [/Row 3 has a quotation mark/, `${csv([HEADER, JOSE])}\n"a,b\nc,d`],
    [
      /Row 2 has a quotation mark/,
      'Email\tMessage\tTimestamp\na@x.example\t"Urgent\t2025-03-14\nb@x.example\tsaid "ok"\t2025-03-15',
    ],
    [/\.xls/, Buffer.from('d0cf11e0a1b11ae1', 'hex')],
    [/damaged/, (await workbook({ A: [HEADER, JOSE] })).subarray(0, 900)],
    [/damaged/, zipSync({ 'word/document.xml': strToU8('<a/>') })],
    [/more than 200 columns/, `${HEADER}\n${'a,'.repeat(300)}`],
    [/time zone/, csv([HEADER, JOSE]), { timeZone: 'Mars' }],
    [/encoding/, csv([HEADER, JOSE]), { encoding: 'klingon' }],
    [/dryRun/, csv([HEADER, JOSE]), { dryRun: 'yes' }],
    [/JSON object/, csv([HEADER, JOSE]), { columns: ['email'] }],
    [/no column “Mail”/, csv([HEADER, JOSE]), { columns: { Mail: null } }],
    [/cannot become “partner”/, csv([HEADER, JOSE]), { columns: { Company: 'partner' } }],
    [/Only one column/, csv([HEADER, JOSE]), { columns: { Company: 'name', Message: 'name' } }],
  ];
  for (const [cause, content, options] of cases)
    expect(await upload(server, content, options)).toMatchObject({
      status: 422,
      detail: expect.stringMatching(cause),
    });

  const headers = { Authorization: `Bearer ${TOKEN}`, 'Content-Type': 'multipart/form-data; boundary=x' };
  const tooLarge = await server.raw('/api/import', {
    method: 'POST',
    headers: { ...headers, 'Content-Length': 2e8 },
  });
  expect([tooLarge.status, String(tooLarge.body)]).toEqual([
    422,
    expect.stringContaining('larger than 100 MB'),
  ]);
  expect((await server.api('/api/import', 'POST', {})).status).toBe(422);
  expect(await server.leads()).toEqual([]);
});
