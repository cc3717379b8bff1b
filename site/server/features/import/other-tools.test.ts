/** Files from other tools. LibreOffice Calc wrote those in `samples/`. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Libsql from 'libsql';
import { expect, it } from 'vitest';
import { deliveringServer } from '../../../tests/support/delivering-server';
import { describeOnBothEngines } from '../../../tests/support/engines';
import { upload, workbook } from '../../../tests/support/import';
import { testServer } from '../../../tests/support/test-server';

const sample = (name: string) => readFileSync(join(import.meta.dirname, 'samples', name));
const NEW_YORK = { timeZone: 'America/New_York' };
const ADA = 'ada@example.com';

async function previewer() {
  const server = await testServer();
  return (content, options = {}) => upload(server, content, { dryRun: 'true', ...options });
}
const timesIn = ({ sample }) => sample?.map(({ timestamp }) => timestamp.slice(0, 19));

it("takes a lead's time from the right column, in the zone that its heading names", async () => {
  const preview = await previewer();
  for (const [expected, file, options] of [
    ['10:00:00', `Email,Timestamp (UTC)\n${ADA},2025-03-04 10:00:00`, NEW_YORK],
    ['08:00:00', `Email,Date (GMT+2)\n${ADA},2025-03-04 10:00:00`, NEW_YORK],
    ['08:00:00', `Email,Timestamp (UTC +2)\n${ADA},2025-03-04 10:00:00`, NEW_YORK],
    ['13:30:00', `Email,Date (GMT − 03:30)\n${ADA},2025-03-04 10:00:00`, NEW_YORK],
    ['14:45:00', `Email,Created,Time\n${ADA},2025-03-04,14:45`],
    ['14:45:00', `Email,Create Date,Create Time\n${ADA},2025-03-04,14:45`],
    ['00:00:00', `Email,Create Date,Date,Time\n${ADA},2025-03-04,2025-06-01,14:45`],
    ['14:45:00', `Email,Time,Date\n${ADA},2:45 PM,2025-03-04`],
    ['14:45:00', `Email,Date,Time (UTC)\n${ADA},4 March 2025,14:45`, NEW_YORK],
    ['10:00:00', `Email,Date,Create Date\n${ADA},2025-06-01,2025-03-04 10:00`],
    [
      '14:45:00',
      `Mail;Zeit;Tag\n${ADA};14:45;04.03.2025`,
      { columns: { Tag: 'timestamp', Zeit: 'timestamp' } },
    ],
  ])
    expect(timesIn(await preview(file, options)), file).toEqual([`2025-03-04T${expected}`]);
  expect((await preview(`Email,Date,Time\n${ADA},2025-03-04,14h45`)).problems).toHaveLength(1);
  expect(timesIn(await preview(sample('1904.xlsx')))).toEqual(['2025-03-04T10:00:00']);
});

it('asks about a column, a date order or an encoding, and takes the answer', async () => {
  const preview = await previewer();
  const twoTimes = `Email,Created,Submitted\n${ADA},2025-01-01,2025-03-04`;
  expect(await preview(twoTimes)).toMatchObject({
    status: 422,
    errors: { columns: expect.stringContaining('“Submitted” and “Created”') },
    columns: [{ becomes: 'email' }, { heading: 'Created' }, { heading: 'Submitted' }],
  });
  expect(
    (await preview(twoTimes, { columns: { Submitted: 'timestamp', Created: 'custom.made' } })).sample,
  ).toMatchObject([{ timestamp: '2025-03-04T00:00:00.000Z', custom: { made: '2025-01-01' } }]);

  const columns = { 'Column A': 'timestamp', 'Column B': 'email' };
  expect(await preview(`2025-03-04;${ADA}\n2025-03-05;${ADA}`, { columns })).toMatchObject({ added: 2 });

  for (const mark of '-/.') {
    const short = `Email,Date\n${ADA},${['25', '03', '14'].join(mark)}\n${ADA},${['24', '12', '25'].join(mark)}`;
    expect((await preview(short)).errors.dateOrder).toContain('the day or the year');
    expect(timesIn(await preview(short, { dateOrder: 'year-first' }))).toEqual([
      '2025-03-14T00:00:00',
      '2024-12-25T00:00:00',
    ]);
  }

  const fromExcel = Buffer.from(`Name,Email,Date\nJ\xfcrgen \x80,${ADA},2025-03-04`, 'latin1');
  expect((await preview(fromExcel)).errors).toHaveProperty('encoding');
  expect((await preview(fromExcel, { encoding: 'windows-1252' })).sample[0].firstName).toBe('Jürgen €');
  const marked = `\ufeffName,Email,Date\nJürgen,${ADA},2025-03-04`;
  expect((await preview(marked, { encoding: 'shift_jis' })).sample[0].firstName).toBe('Jürgen');
});

it("reads other tools' exports as they are", async () => {
  const preview = await previewer();
  const company = { company: 'Engines' };
  for (const [file, more = {}] of [
    [
      `Record ID,Email,Last Activity Date,Create Date,Associated Company\n7,${ADA},2025-01-01 08:00,2022-06-22 12:07,Engines`,
      company,
    ],
    [
      `Email Address,OPTIN_TIME,CONFIRM_TIME,LAST_CHANGED\n${ADA},2022-06-22 12:07:00,2022-06-23 09:00:00,2025-01-01 08:00:00`,
    ],
    [`Email Address,OPTIN_TIME,CONFIRM_TIME,LAST_CHANGED\n${ADA},,2022-06-22 12:07:00,2025-01-01 08:00:00`],
    [`Company / Account,Email,Create Date\nEngines,${ADA},6/22/2022 12:07 PM`, company],
    [`EMAIL,CREATEDDATE\n${ADA},2022-06-22T16:07:00.000+0000`],
    [
      `Timestamp,Username,Your role\n2022/06/22 11:07:00 AM EST,${ADA},CISO`,
      { custom: { Your_role: 'CISO' } },
    ],
    [`Timestamp,Email Address\n2022/06/22 6:07:00 PM GMT+2,${ADA}`],
    [
      `#,Where can we reach you?,Start Date (UTC),Submit Date (UTC)\nx1,${ADA},2022-06-22 16:01:00,2022-06-22 16:07:00`,
    ],
  ]) {
    expect(await preview(file, NEW_YORK), file).toMatchObject({
      problems: [],
      sample: [{ email: ADA, timestamp: '2022-06-22T16:07:00.000Z', ...more }],
    });
  }
});

it("takes a workbook's cells as they are shown, and lists those that are lost", async () => {
  const preview = await previewer();
  const result = await preview(sample('cells.xlsx'));
  expect(result).toMatchObject({
    sample: [{ firstName: 'Jürgen Weiß', phone: '02079460958', timestamp: '2025-03-04T14:45:00.000Z' }],
    problems: [{ row: 3, detail: expect.stringContaining('“Message” holds the error “#NAME?”') }],
  });
  expect(result.sample[0]).not.toHaveProperty('custom');
  expect(await preview(sample('cells.xlsx'), { columns: { Message: null } })).toMatchObject({ added: 2 });
  const formula = await workbook({
    A: [
      ['Email', 'Date', 'Seats'],
      [ADA, '2025-03-04', { formula: '1+1' }],
    ],
  });
  expect((await preview(formula)).problems[0].detail).toContain('formula with no result');
  const saved = `Email,Date,Phone\n${ADA},2025-03-04,#NAME?\n${ADA},2025-03-04,4.42079E+11`;
  expect(await preview(saved)).toMatchObject({ added: 0, problemCount: 2 });
});

it('recognises the leads that 0.2.0 imported, however it read them', async () => {
  const server = await testServer();
  const database = new Libsql(join(server.dataDir, 'aura.db'));
  /** Each file, and a plain one with what 0.2.0 stored from it. */
  const files = [
    ['Email,Timestamp (UTC)\na@a.example,2025-03-04 10:00', 'Email,Date\na@a.example,2025-03-04 15:00'],
    ['Email,Date\nb@a.example,25-03-14', 'Email,Date\nb@a.example,2014-03-25'],
    [
      'Email,Date,Create Date,Associated Company\nc@a.example,2025-06-01,2025-03-04,Acme',
      'Email,Timestamp,Create Date,custom.Associated_Company\nc@a.example,2025-06-01,2025-03-04,Acme',
    ],
    [sample('1904.xlsx'), `Email,Date\n${ADA},2021-03-03 10:00`],
    [
      sample('cells.xlsx'),
      'Name,Email,Phone,Timestamp,Time,Message\nJürgen Weiß,jurgen@example.com,2079460958,2025-03-04,1899-12-30T14:45:00,Hello',
    ],
  ];
  for (const [, stored] of files) await upload(server, stored);
  database.exec("update leads set written_time = null, import_id = null, id = substr(id, 1, 30) || '000000'");
  database.close();
  for (const [file, stored] of files)
    expect(await upload(server, file, { dateOrder: 'year-first' }), stored).toMatchObject({
      added: 0,
      skipped: 1,
    });
  expect(await upload(server, 'Email,Date\na@a.example,2025-03-05 15:00')).toMatchObject({ added: 1 });
});

describeOnBothEngines('a file that comes again', (newDatabase) => {
  it('is skipped in another zone, date order or format, and no lead matches two rows', async () => {
    const server = await deliveringServer(await newDatabase());
    const counts = async (content, options?) => {
      const { added, skipped } = await upload(server, content, options);
      return [added, skipped];
    };
    const rows = (...times) => `Email,Date\n${times.map((time) => `b@example.com,${time}`).join('\n')}`;
    const file = rows('03/04/2025 10:00', '03/04/2025 14:00');
    expect(await counts(file, { dateOrder: 'day-first' })).toEqual([2, 0]);
    expect(await counts(file, { dateOrder: 'day-first', ...NEW_YORK })).toEqual([0, 2]);
    expect(await counts(file, { dateOrder: 'month-first' })).toEqual([0, 2]);
    expect(await counts(rows('04/03/2025 10:00'), { dateOrder: 'day-first' })).toEqual([1, 0]);
    expect(await counts(rows('2025-04-03 14:00:10', '2025-04-03 14:00:20'))).toEqual([1, 1]);

    expect(await counts(sample('seconds.xlsx'))).toEqual([3, 0]);
    expect(await counts(sample('seconds.csv'), NEW_YORK)).toEqual([0, 3]);
    expect(await counts(sample('seconds.xlsx'), { columns: { Share: 'company' } })).toEqual([0, 3]);

    const acme = await server.addPartner('acme');
    await upload(server, file, { dateOrder: 'day-first' }, acme.token);
    for (const format of ['csv', 'xlsx'])
      expect(await counts(await (await server.api(`/api/leads.${format}`)).arrayBuffer())).toEqual([0, 9]);
  });

  it('is previewed as it will be stored, and undone except for what was worked on', async () => {
    const server = await deliveringServer(await newDatabase());
    const [acme, rival] = [await server.addPartner('acme'), await server.addPartner('rival')];
    const file = `Email,Date,Job Title\n${[...'abcdd'].map((name) => `${name}@example.com,2025-03-04,CISO\n`).join('')}nobody`;
    const dry = await upload(server, file, { dryRun: 'true' }, acme.token);
    expect(dry).toMatchObject({ added: 4, skipped: 1, problemCount: 1 });
    expect(dry.columns).toEqual([
      { heading: 'Email', becomes: 'email' },
      { heading: 'Date', becomes: 'timestamp' },
      { heading: 'Job Title', becomes: 'custom.Job_Title' },
    ]);
    expect([await server.leads(), await server.json('/api/imports')]).toEqual([[], { imports: [] }]);

    const { importId, ...real } = await upload(server, file, {}, acme.token);
    expect(real).toEqual({ ...dry, examples: undefined });
    expect(await server.leads()).toEqual(expect.arrayContaining(dry.sample));
    await upload(server, 'Email,Date\nother@example.com,2025-03-04', {}, acme.token);
    const [noted, reopened] = dry.sample.map(({ id }) => `/api/leads/${id}`);
    await acme.api(noted, 'PATCH', { note: 'Called.' });
    for (const status of ['answered', 'closed']) await acme.api(reopened, 'PATCH', { status });

    const path = `/api/imports/${importId}`;
    expect((await rival.api(path, 'DELETE')).status).toBe(404);
    expect(await (await acme.api(path, 'DELETE')).json()).toEqual({ updated: 2, kept: 2 });
    expect((await server.leads()).map(({ email }) => email[0]).sort()).toEqual(['a', 'b', 'o']);
    expect((await server.json('/api/imports')).imports[1]).toMatchObject({
      state: 'undone',
      added: 4,
      kept: 2,
    });
    expect((await server.json('/api/activity')).entries[0].action).toBe('import.undone');
    expect(await upload(server, file, {}, acme.token)).toMatchObject({ added: 2 });
  });

  it('keeps on undo a lead that was assigned, handed over, marked as spam or released', async () => {
    const server = await deliveringServer(await newDatabase());
    await server.addPartner('acme');
    const key = await server.json('/api/keys', 'POST', { name: 'Sam' });
    const file = `Email,Date\n${[...'abcde'].map((name) => `${name}@example.com,2025-03-04\n`).join('')}`;
    const { importId, sample } = await upload(server, file);
    const [assigned, given, marked, released] = sample.map(({ id }) => id);
    await server.json(`/api/leads/${assigned}`, 'PATCH', { assignee: key.id });
    await server.json(`/api/leads/${given}/handover`, 'POST', { partner: 'acme' });
    await server.json('/api/leads/spam', 'POST', { ids: [marked, released] });
    await server.json('/api/leads/release', 'POST', { ids: [released] });
    expect(await server.json(`/api/imports/${importId}`, 'DELETE')).toEqual({ updated: 1, kept: 4 });
    expect(await upload(server, file)).toMatchObject({ added: 1, skipped: 4 });
  });
});
