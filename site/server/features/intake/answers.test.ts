import { randomUUID } from 'node:crypto';
import { parse } from 'csv-parse/sync';
import ExcelJS from 'exceljs';
import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { CLICK_ID_KEYS, CONTEXT_KEYS } from '../../../../widgets/shared/lead/fields';
import { brand } from '../../../brand';
import { awkwardText } from '../../../tests/support/awkward-text';
import { deliveringServer, eventually, testMailbox } from '../../../tests/support/delivering-server';
import { describeOnBothEngines } from '../../../tests/support/engines';
import { ADA, formData, pdf, testServer } from '../../../tests/support/test-server';

const WORDING = 'Acme may send me its monthly threat notes.';
const bytesOf = async (response) => Buffer.from(await (await response).arrayBuffer());
const replyOf = async (sent) => {
  const response = await sent;
  return { status: response.status, ...(await response.json()) };
};

async function refusedIn(sent) {
  const { status, errors } = await replyOf(sent);
  expect(status).toBe(422);
  return Object.keys(errors).sort();
}

/** The rows of both exports, by heading. */
async function readExports(server, query = '') {
  const workbook = await new ExcelJS.Workbook().xlsx.load(
    await bytesOf(server.api(`/api/leads.xlsx${query}`)),
  );
  const [header, ...rows] = workbook.worksheets[0].getSheetValues().slice(1);
  return {
    xlsx: rows.map((row) => Object.fromEntries(header.map((title, at) => [title, row[at] ?? '']).slice(1))),
    csv: parse(await bytesOf(server.api(`/api/leads.csv${query}`)), { bom: true, columns: true }),
  };
}

describeOnBothEngines("a partner's own form", (newDatabase) => {
  it('has its answers everywhere that the lead goes', async () => {
    const mailbox = await testMailbox();
    const server = await deliveringServer({ ...(await newDatabase()), SMTP_URL: mailbox.url });
    const { receiver } = await server.addWebhook();
    await server.add({ type: 'mail', to: 'team@vendor.example' });
    const answers = {
      phone: '030 1234',
      custom: { endpoints: '101-1000', offer: '=1+1\nEmail: forged@example.com' },
      consent: 'yes',
      consentText: WORDING,
      locale: 'de',
      landingPage: 'https://acme.example/ad',
      gclid: 'Cj0K',
    };
    const sent = { ...ADA, company: undefined, omit: 'company', redirect: '/thanks', ...answers };
    expect(await replyOf(server.post(sent))).toEqual({ status: 201, id: expect.any(String) });

    const [lead] = await server.leads();
    expect(lead).toMatchObject({ ...answers, company: '' });
    expect(Object.keys(lead).filter((name) => ['omit', 'redirect'].includes(name))).toEqual([]);
    for (const q of ['101-1000', '030 12']) expect((await server.list({ q })).leads).toEqual([lead]);

    const cells = {
      Phone: '030 1234',
      Consent: 'yes',
      'Consent Text': WORDING,
      Locale: 'de',
      gclid: 'Cj0K',
      'custom.endpoints': '101-1000',
      'Other Answers': '',
    };
    expect(await readExports(server)).toMatchObject({
      xlsx: [{ ...cells, 'custom.offer': answers.custom.offer }],
      csv: [{ ...cells, 'custom.offer': `'${answers.custom.offer}` }],
    });

    const archive = unzipSync(await bytesOf(server.api('/api/subject/export', 'POST', { email: ADA.email })));
    expect(JSON.parse(strFromU8(archive['leads.json']))).toMatchObject([answers]);

    await eventually(() => expect(receiver.events).toMatchObject([{ data: answers }]));
    await eventually(() => expect(mailbox.mails).toHaveLength(1));
    expect(mailbox.mails[0].text).toContain(
      'Phone: 030 1234\ncustom.endpoints: 101-1000\ncustom.offer: =1+1\n    Email: forged@example.com\n' +
        `Consent: yes\nConsent Text: ${WORDING}\n`,
    );

    await server.addLead({ corrects: lead.id });
    await eventually(() => expect(mailbox.mails[1]?.text).toContain(`corrected an earlier lead, ${lead.id}`));

    const settings = { fields: [{ name: 'size', label: 'Größe' }] };
    const form = await (await server.api('/api/forms', 'POST', { name: 'Demo', settings })).json();
    await server.addLead({ formId: form.id, custom: { size: '50' } });
    await eventually(() => expect(mailbox.mails[2]?.text).toContain('\nGröße: 50\n'));
  });

  it('links a correction both ways, but never across owners or to an erased lead', async () => {
    const server = await deliveringServer(await newDatabase());
    await Promise.all([server.addPartner('acme'), server.addPartner('other')]);
    const read = (id) => server.json(`/api/leads/${id}`);
    const first = await server.addLead({ partner: 'acme' });
    const second = await server.addLead({ partner: 'acme', corrects: first.toUpperCase() });
    await server.addLead({ partner: 'acme', corrects: first, aura_hp: 'spam' });

    const own = randomUUID();
    for (const stray of [
      { partner: 'other', corrects: first },
      { corrects: first },
      { partner: 'acme', corrects: randomUUID() },
      { id: own, corrects: own },
    ]) {
      const { id, ...reply } = await replyOf(server.post({ ...ADA, ...stray }));
      expect(reply).toEqual({ status: 201 });
      expect(await read(id)).not.toHaveProperty('corrects');
    }
    expect(await read(first)).toMatchObject({ correctedBy: second });
    expect((await server.list({ partner: 'acme' })).leads.slice(-2)).toMatchObject([
      { id: second, corrects: first },
      { id: first, correctedBy: second },
    ]);

    const unsent = { partner: 'acme', corrects: randomUUID() };
    const third = await server.addLead({ ...unsent, earlierAttempts: `${randomUUID()} ${second} ${first}` });
    expect(await read(third)).toMatchObject({ corrects: second });

    await server.api(`/api/leads/${first}`, 'DELETE');
    expect(await read(second)).not.toHaveProperty('corrects');
  });
});

describe('the optional values', () => {
  it.each([
    ['URL-encoded', (values) => new URLSearchParams(values)],
    ['multipart', formData],
  ])('are read from a %s form', async (_, encode) => {
    const server = await testServer();
    const form = { ...ADA, 'custom.seats': '40', 'custom.constructor': 'Bob', consentText: WORDING };
    await server.send(encode({ ...form, consent: 'on' }));
    await server.send(encode(form));
    const repeated = encode({ ...ADA, 'custom.interest': 'XDR', 'custom.other': '' });
    for (const value of ['', 'MDR', 'MDR']) repeated.append('custom.interest', value);
    await server.send(repeated);
    for (const name of ['phone', 'consent']) for (const value of ['yes', 'no']) repeated.append(name, value);
    repeated.append('custom.interest', 'a'.repeat(1990));
    expect(await refusedIn(server.send(repeated))).toEqual(['consent', 'custom.interest', 'phone']);

    const [group, unticked, ticked] = await server.leads();
    expect([ticked.consent, unticked.consent]).toEqual(['yes', 'no']);
    expect(Object.entries(ticked.custom)).toEqual([
      ['seats', '40'],
      ['constructor', 'Bob'],
    ]);
    expect(group.custom).toEqual({ interest: 'XDR, MDR, MDR', other: '' });
  });

  const ANSWERS = ['consent', 'consentText', 'custom', 'custom.a', 'phone'];
  const CONTEXT = ['omit', 'locale', 'landingPage', ...CLICK_ID_KEYS, 'redirect', 'corrects'];

  it.each([
    ['a number', 7],
    ['a nested list', [[[[['a']]]]]],
    ['too long', 'a'.repeat(2001)],
    ['text with a NUL', 'a\0'],
    ['a file', pdf()],
  ])(
    'are refused if they are answers, and left out if they are context, when each is %s',
    async (_, value) => {
      const server = await testServer();
      function sendAs(names) {
        const values = { ...ADA, ...Object.fromEntries(names.map((name) => [name, value])) };
        return value instanceof File ? server.send(formData(values)) : server.post(values);
      }
      expect(await refusedIn(sendAs([...ANSWERS, ...CONTEXT]))).toEqual(ANSWERS);
      const reply = await replyOf(sendAs(CONTEXT));
      expect([reply.status, reply.ignored.sort()]).toEqual([201, [...CONTEXT].sort()]);
      const [lead, ...others] = await server.leads();
      expect([CONTEXT.filter((name) => name in lead), others]).toEqual([[], []]);
    },
  );

  it("hold 30 answers of 2,000 characters, blank ones aside, and a subscriber's phone", async () => {
    const server = await testServer();
    const full = Object.fromEntries(Array.from({ length: 30 }, (_, at) => [`q${at}`, '😀'.repeat(2000)]));
    await server.post({ kind: 'newsletter', email: ADA.email, phone: '030', custom: { blank: '', ...full } });
    expect((await server.leads())[0].custom).toEqual({ ...full, phone: '030' });

    expect(await refusedIn(server.post({ ...ADA, custom: { ...full, extra: 'a' } }))).toEqual([
      'custom.extra',
    ]);
    for (const name of ['__proto__', '1st', 'a'.repeat(41)])
      expect(await refusedIn(server.post({ ...ADA, custom: { [name]: 'a' } }))).toEqual([`custom.${name}`]);
  });

  it('never cause a refusal if they are context', async () => {
    const server = await testServer();
    const value = fc.oneof(fc.jsonValue({ maxDepth: 3 }), awkwardText);
    const name = fc.constantFrom(...CONTEXT, ...CONTEXT_KEYS);
    const property = fc.asyncProperty(fc.dictionary(name, value), async (values) => {
      expect((await server.post({ ...ADA, ...values })).status).toBe(201);
    });
    await fc.assert(property, { seed: 14, numRuns: 100 });
  });
});

describe('a repeated id', () => {
  it('is compared with its answers and consent, in any order, and without its context', async () => {
    const server = await testServer();
    const plain = { ...ADA, id: randomUUID() };
    const lead = { ...ADA, id: randomUUID(), phone: '1', custom: { a: '1', b: '2' }, consent: 'yes' };
    await Promise.all([server.post(plain), server.post(lead)]);
    const same = { ...lead, custom: { b: '2', a: '1', c: '' }, consent: 'on', gclid: 'x' };
    expect((await server.post(same)).status).toBe(200);
    for (const change of [{ phone: '2' }, { custom: { a: '1' } }, { consent: 'no' }, { consentText: 'x' }])
      for (const stored of [plain, lead])
        expect((await server.post({ ...stored, ...change })).status).toBe(409);
  });
});

it('exports the 50 most used names of the matching leads as columns, and the rest as Other Answers', async () => {
  const server = await testServer();
  const answers = (prefix, text) =>
    Object.fromEntries(Array.from({ length: 30 }, (_, at) => [prefix + at, text]));
  await server.post({ ...ADA, custom: answers('long', 'a'.repeat(2000)) });
  for (const prefix of ['a', 'a', 'b', 'b']) await server.post({ ...ADA, custom: answers(prefix, prefix) });
  await server.post({ kind: 'newsletter', email: ADA.email, custom: { once: 'x' } });

  const { csv, xlsx } = await readExports(server);
  const columnsOf = (row) => Object.keys(row).filter((title) => title.startsWith('custom.'));
  for (const rows of [csv, xlsx]) {
    expect(columnsOf(rows[0])).toHaveLength(50);
    expect(rows[0]['Other Answers']).toBe('once: x');
    expect(rows[3]).toMatchObject({ 'custom.a19': 'a', 'custom.b0': '' });
    expect(rows[3]['Other Answers'].split('\n')).toEqual(Array.from({ length: 10 }, (_, at) => `a2${at}: a`));
  }
  expect(csv[5]['Other Answers'].split('\n')).toHaveLength(30);
  expect(xlsx[5]['Other Answers']).toHaveLength(32_767);
  expect(columnsOf((await readExports(server, '?kind=newsletter')).csv[0])).toEqual(['custom.once']);
});

describe("a partner's plain form", () => {
  const ORIGIN = 'https://acme.example';
  async function partnerForm() {
    const server = await testServer({}, { 'site/thank-you/index.html': brand.product });
    await server.addPartner('acme');
    const submit = (values, headers = { Origin: ORIGIN }) =>
      server.send(new URLSearchParams({ ...ADA, partner: 'acme', ...values }), {
        Accept: 'text/html',
        ...headers,
      });
    return { server, submit };
  }

  it("is redirected only within the posting page's origin", async () => {
    const { submit } = await partnerForm();
    const targetOf = async (redirect, headers) =>
      (await submit({ redirect }, headers)).headers.get('Location');
    expect(await targetOf('/danke schön?a=1')).toBe(`${ORIGIN}/danke%20sch%C3%B6n?a=1`);
    expect(await targetOf(`${ORIGIN}/thanks`)).toBe(`${ORIGIN}/thanks`);
    expect(await targetOf('thanks', { Referer: `${ORIGIN}/de/form` })).toBe(`${ORIGIN}/de/thanks`);

    for (const redirect of [
      'https://other.example/',
      '//other.example',
      '/\\other.example',
      `${ORIGIN}.other.example/`,
      `${ORIGIN}@other.example/`,
      `${ORIGIN}:8443/`,
      'http://acme.example/',
      `blob:${ORIGIN}/a`,
      'javascript:alert(1)',
      `/${'ü'.repeat(1000)}`,
    ])
      expect(await targetOf(redirect), redirect).toBe('/thank-you?plain');
    for (const headers of [
      {},
      { Origin: 'null' },
      { Origin: 'https://other.example', Referer: `${ORIGIN}/` },
    ])
      expect(await targetOf(`${ORIGIN}/thanks`, headers)).toBe('/thank-you?plain');
  });

  it('tells the visitor which answer is too long', async () => {
    const { submit } = await partnerForm();
    const response = await submit({ 'custom.job_title': 'a'.repeat(2001) });
    expect(response.status).toBe(422);
    expect(await response.text()).toMatch(/Job Title:<\/strong>\s+Use at most 2,000 characters/);
  });

  it('ends on pages that show no vendor', async () => {
    const { server, submit } = await partnerForm();
    const thanks = await fetch(server.url + (await submit({})).headers.get('Location'));
    for (const [response, title] of [
      [thanks, 'Thank you'],
      [await submit({ email: '' }), 'Your form was not sent'],
    ]) {
      const page = await response.text();
      expect(page).toContain(`<title>${title}</title>`);
      expect(page).not.toContain(brand.product);
      expect(page.match(/(?<=(href|src)=")[^"]*/g)).toEqual(['data:,', '/plain.css']);
    }
    expect(await (await fetch(`${server.url}/thank-you`)).text()).toBe(brand.product);
  });
});
