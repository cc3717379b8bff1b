// What a visitor meant is what is stored, whatever their language, their connection or the page does meanwhile.
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { holdReact, useBrowser, usePartnerSite, widgetsAreLive } from '../support/browser';
import { FAILURE, fillIn, leadsFrom, newVisitor, send, SUCCESS, toast } from '../support/forms';
import { startAura } from '../support/server';
import { axeViolations } from '../support/site';

const newPage = useBrowser();
const publish = usePartnerSite();
let aura;
beforeAll(async () => void (aura = await startAura()));
afterAll(() => aura.stop());

const script = (query = '') => `<script src="${aura.url}/widgets/aura.js${query}" async></script>`;
const form = (attributes = '', fields = []) =>
  `<aura-lead-form ${attributes} fields='${JSON.stringify(fields)}'></aura-lead-form>`;
const custom = (page, name) => page.locator(`[name="custom.${name}"]`);
const setOnForm = (page, properties) =>
  page
    .locator('aura-lead-form')
    .evaluate((element, values) => void Object.assign(element, values), properties);

async function open(markup, { query = '', lang = 'en' } = {}) {
  const page = await newPage.sameTab();
  await page.goto(
    publish(`<!doctype html><html lang="${lang}"><title>Acme</title><main><h1>Acme</h1>${markup}</main>`) +
      query,
  );
  return page;
}

/** Presses Submit, and resolves with the type and the detail of the event that ends the attempt. */
async function outcome(page) {
  await page.evaluate(() => {
    window.outcome = new Promise((resolve) => {
      for (const type of ['aura-success', 'aura-error', 'aura-invalid'])
        addEventListener(type, ({ detail }) => resolve({ type, ...detail }));
    });
  });
  await send(page);
  return page.evaluate(() => window.outcome);
}

async function storedLead(page) {
  const visitor = await fillIn(page);
  expect(await outcome(page)).toMatchObject({ type: 'aura-success' });
  return (await leadsFrom(aura, visitor))[0];
}

test('aura-invalid names the inputs that stopped a submit, in their order', async () => {
  const page = await open(script() + form('consent="OK" consent-required', [{ name: 'a', required: true }]));
  await fillIn(page, { ...newVisitor(), email: 'zoe@' });
  expect(await outcome(page)).toEqual({
    type: 'aura-invalid',
    kind: 'lead',
    formType: 'Contact Form',
    fields: ['email', 'custom.a', 'consent'],
  });
});

describe('a number', () => {
  const NUMBER = [{ name: 'n', type: 'number' }];

  test.each([
    ['de', 'en', '2,5', '2.5'],
    ['de', 'en', '1.500', '1500'],
    ['ar', 'en', '٢٥٠', '250'],
    ['es-MX', 'en', '1,500', '1500'],
    ['auto', 'es_MX', '1,500', '1500'],
    ['de-?', 'en', '1,125', '1.125'],
  ])('with the locale %s on a page in %s, %s is stored as %s', async (locale, lang, typed, stored) => {
    const page = await open(script() + form(`locale="${locale}"`, NUMBER), { lang });
    await custom(page, 'n').pressSequentially(typed);
    expect((await storedLead(page)).custom).toEqual({ n: stored });
  });

  test('that may mean two things gets an error at the field', async () => {
    const page = await open(script() + form('locale="de"', NUMBER));
    await fillIn(page);
    await custom(page, 'n').fill('1,000');
    expect(await outcome(page)).toMatchObject({ type: 'aura-invalid', fields: ['custom.n'] });
    expect(await page.locator('[part=error]').textContent()).toContain('Tausendertrennzeichen');
  });

  test('keeps its meaning when the page changes the language', async () => {
    const page = await open(script() + form('locale="de"', NUMBER));
    await widgetsAreLive(page);
    await custom(page, 'n').fill('1.500');
    await setOnForm(page, { locale: 'en' });
    await page.getByLabel('First Name').waitFor();
    expect((await storedLead(page)).custom).toEqual({ n: '1500' });
  });

  test('is not changed by the wheel or an arrow key, nor a starting value by the language', async () => {
    const page = await open(
      script() + form('locale="de"', [...NUMBER, { name: 'rate', type: 'number', value: 1.125 }]),
    );
    await widgetsAreLive(page);
    await custom(page, 'n').click();
    await page.keyboard.type('500');
    await page.mouse.wheel(0, 100);
    await page.keyboard.press('ArrowDown');
    expect((await storedLead(page)).custom).toEqual({ n: '500', rate: '1.125' });
  });
});

test.each([
  [['April', 'May', 'June'], 'June'],
  [['June', 'July', 'May'], 'June'],
  [['May', 'May', { value: 'June', label: 'Juni' }], 'June'],
  [['May', 'July'], undefined],
])('when the options become %j, a choice of June gives %s', async (options, stored) => {
  const month = { name: 'month', type: 'select' };
  const page = await open(script() + form('', [{ ...month, options: ['May', 'June'] }]));
  await widgetsAreLive(page);
  await custom(page, 'month').selectOption('June');
  await setOnForm(page, { fields: [{ name: 'first' }, { ...month, options }] });
  await custom(page, 'first').waitFor();
  expect((await storedLead(page)).custom?.month).toBe(stored);
});

describe('when', () => {
  const FIELDS = [
    { name: 'role', type: 'select', options: ['buyer', 'mssp'], param: 'role' },
    { name: 'soc', type: 'checkbox', when: { field: 'role', is: ['mssp'] } },
    { name: 'analysts', required: true, when: { field: 'soc', is: ['yes'] } },
    { name: 'team', type: 'hidden', value: 'channel', when: { field: 'role', is: ['mssp'] } },
  ];
  const shown = (page) =>
    page
      .locator('[name^="custom."]:visible')
      .evaluateAll((all) => all.map(({ name }) => name.slice(7)).join(' '));

  test('shows and requires a field only while it holds, from the first view on', async () => {
    const page = await newPage();
    const release = await holdReact(page);
    await page.goto(publish(script() + form('', FIELDS)));
    await custom(page, 'role').waitFor();
    expect(await shown(page)).toBe('role');
    await custom(page, 'role').selectOption('mssp');
    await custom(page, 'soc').check();
    expect(await shown(page)).toBe('role soc analysts');
    release();
    await widgetsAreLive(page);
    await fillIn(page);
    expect(await outcome(page)).toMatchObject({ fields: ['custom.analysts'] });
    await custom(page, 'analysts').fill('12');
    expect((await storedLead(page)).custom).toEqual({
      role: 'mssp',
      soc: 'yes',
      analysts: '12',
      team: 'channel',
    });
    await expect.poll(() => shown(page)).toBe('role');
  });

  test('sends nothing of a chain that was answered and then hidden', async () => {
    const page = await open(script() + form('', FIELDS), { query: '?role=mssp' });
    await custom(page, 'soc').check();
    await custom(page, 'analysts').fill('12');
    await custom(page, 'role').selectOption('buyer');
    expect(await shown(page)).toBe('role');
    expect((await storedLead(page)).custom).toEqual({ role: 'buyer' });
  });

  test('follows an answer in another form of the group, and a resume form’s position', async () => {
    const other = { name: 'other', when: { field: 'position', is: ['other'] } };
    const page = await open(script() + form('kind="resume" group="g"', [other]).repeat(2));
    await widgetsAreLive(page);
    expect(await shown(page)).toBe('');
    await page.getByLabel('Position').first().selectOption('other');
    expect(await shown(page)).toBe('other other');
  });
});

describe('redirect', () => {
  const framed = (attributes, markup) =>
    `<iframe height="800" ${attributes} srcdoc="${markup.replaceAll('"', '&quot;')}"></iframe>`;
  const SANDBOX = 'sandbox="allow-scripts allow-same-origin"';

  test.each([
    ['a srcdoc frame', 'the window', '', (markup) => framed('', markup)],
    [
      'another origin’s frame',
      'the window',
      '',
      (markup) => `<iframe height="800" src="${publish(markup)}"></iframe>`,
    ],
    ['a frame, with self', 'the frame', 'redirect-target="self"', (markup) => framed('', markup)],
    ['a sandbox', 'the frame', '', (markup) => framed(SANDBOX, markup)],
  ])('from %s takes %s', async (name, moved, attribute, wrap) => {
    publish('Thanks', { path: '/thanks' });
    const page = await newPage();
    const address = publish(wrap(script() + form(`redirect="/thanks" ${attribute}`)));
    await page.goto(
      name.startsWith('another')
        ? address.replace(/127\.0\.0\.1|localhost/, (host) =>
            host === 'localhost' ? '127.0.0.1' : 'localhost',
          )
        : address,
    );
    const frame = page.frames().at(-1);
    await fillIn(frame);
    await send(frame);
    await expect
      .poll(() => page.frames().map((each) => each.url().endsWith('/thanks')))
      .toEqual(moved === 'the window' ? [true] : [false, true]);
  });
});

test.each([
  ['zh-TW', 'zh-Hant', '姓氏'],
  ['zh_HK', 'zh-Hant', '姓氏'],
  ['zh-hant-CN', 'zh-Hant', '姓氏'],
  ['zh-Hans-HK', 'zh', '姓'],
  ['ja', 'ja', '姓'],
  ['ko', 'ko', '성'],
])('?locale=%s is %s, and asks for the family name first', async (locale, tag, label) => {
  const page = await newPage.sameTab();
  await page.goto(publish(script(`?locale=${locale}`) + form()));
  expect(await page.locator('label').first().textContent()).toBe(label);
  expect(await page.locator('[part=input]').first().getAttribute('name')).toBe('lastName');
  expect(await storedLead(page)).toMatchObject({ locale: tag, lastName: "O'Neil" });
});

test('the page’s own texts have {brand} and {agent} filled in, before React and after', async () => {
  const page = await newPage();
  const release = await holdReact(page);
  const texts = ['heading', 'description', 'submit-label', 'consent', 'success-message'].map(
    (name) => `${name}="{brand} {agent}"`,
  );
  const fields = [{ name: 'a', label: '{brand} {agent}', type: 'select', options: ['{brand} {agent}'] }];
  await page.goto(publish(script() + form(`brand="Acme" ${texts.join(' ')}`, fields)));
  await expect.poll(() => page.getByText('Acme AURA').count()).toBe(6);
  release();
  expect(await storedLead(page)).toMatchObject({ consentText: 'Acme AURA' });
  await expect.poll(() => page.getByText('Acme AURA').count()).toBe(7);
});

test('a session gives a field the landing page’s parameter, and pages keep p and page_id', async () => {
  const fields = ['offer', 'plan', 'email'].map((name) => ({ name, type: 'hidden', param: name }));
  const tag = script().replace('async', 'data-attribution="session"');
  const [first, second] = [publish(tag), publish(tag + form('', fields))];
  const page = await newPage();
  await page.goto(`${first}?offer=spring&plan=a&p=12&email=zoe@company.example`);
  await page.goto(`${second}?plan=b&page_id=7&app=1#p=3`);
  const lead = await storedLead(page);
  expect(lead).toMatchObject({ landingPage: `${first}?p=12`, page: `${second}?page_id=7` });
  expect(lead.custom).toEqual({ offer: 'spring', plan: 'b' });
});

test('a likely typo in an address is asked about once', async () => {
  const page = await open(script() + form());
  const visitor = await fillIn(page, { ...newVisitor(), email: 'zoe@gmail.con' });
  expect(await outcome(page)).toMatchObject({ fields: ['email'] });
  expect(await page.locator('[part=error]').textContent()).toContain('did you mean zoe@gmail.com?');
  await outcome(page);
  expect(await leadsFrom(aura, visitor)).toHaveLength(1);
});

describe('after a failure', () => {
  const FAULTS = {
    lost: (route) => route.fetch().then(() => route.abort()),
    offline: (route) => route.abort(),
    limited: (route) => route.fulfill({ status: 429, headers: { 'Access-Control-Allow-Origin': '*' } }),
  };

  async function attempt(page, fault) {
    if (fault) await page.route('**/api/leads', FAULTS[fault], { times: 1 });
    expect(await outcome(page)).toMatchObject({ type: fault ? 'aura-error' : 'aura-success' });
  }

  /** A visitor's leads, newest first. Each must correct the one before it. */
  async function linkedLeads(visitor) {
    const leads = await leadsFrom(aura, visitor);
    expect(leads.map(({ corrects }) => corrects)).toEqual(leads.map((_, at) => leads[at + 1]?.id));
    return leads;
  }

  test('consent that is ticked and unticked again ends as no', async () => {
    const page = await open(script() + form('consent="News"'));
    const visitor = await fillIn(page);
    for (const [ticked, fault] of [[false, 'lost'], [true, 'lost'], [false]]) {
      await page.getByLabel('News').setChecked(ticked);
      await attempt(page, fault);
    }
    expect((await linkedLeads(visitor)).map(({ consent }) => consent)).toEqual(['no', 'yes', 'no']);
  });

  test.each([
    ['A lost, B offline, C', 'C A'],
    ['A lost, B lost, C offline, D offline, E', 'E B A'],
    ['A offline, B lost, B offline, A', 'A B'],
    ['A lost, A limited, B', 'B A'],
    ['A lost, B limited, A', 'A'],
  ])('the attempts %s are stored as %s, linked', async (steps, stored) => {
    const page = await open(script() + form());
    const visitor = await fillIn(page);
    for (const [company, fault] of steps.split(', ').map((step) => step.split(' '))) {
      await fillIn(page, { company });
      await attempt(page, fault);
    }
    expect((await linkedLeads(visitor)).map(({ company }) => company).join(' ')).toBe(stored);
  });

  test('the form keeps a mark when the toast has gone, until it is sent', async () => {
    const page = await open(script() + form());
    const mark = page.locator('form').getByText(FAILURE);
    await fillIn(page);
    await attempt(page, 'offline');
    await toast(page, FAILURE);
    await page.getByLabel('Dismiss').click();
    await mark.waitFor();
    await attempt(page);
    expect(await mark.count()).toBe(0);
  });
});

describe('booking-url', () => {
  const BOOKING = 'booking-url="https://cal.example/acme?team=a%20b&name=x#week"';
  const link = (page) => page.locator('[part~=booking-link]');
  const addressFor = ({ email }) =>
    `https://cal.example/acme?team=a%20b&name=Zo%C3%AB%20O'Neil&email=${encodeURIComponent(email)}#week`;

  test.each([
    ['a form', form(BOOKING)],
    ['a dialog', form(`${BOOKING} mode="dialog" open`)],
    ['the hero', `<aura-hero ${BOOKING} open paused></aura-hero>`],
  ])(
    'in %s, the link has the name and address, and stays until the visitor leaves it',
    async (name, markup) => {
      const page = await newPage();
      await page.clock.install();
      await page.goto(
        publish(
          `<!doctype html><html lang="en"><title>Acme</title>${script()}<main><h1>Acme</h1>${markup}</main>`,
        ),
      );
      const visitor = await fillIn(page);
      expect(Object.keys(await outcome(page))).toEqual(['type', 'id', 'kind', 'formType']);
      await link(page).waitFor();
      await page.clock.fastForward(60_000);
      expect(await page.getByRole('link', { name: 'Book a meeting' }).getAttribute('href')).toBe(
        addressFor(visitor),
      );
      expect(await axeViolations(page)).toEqual([]);
      await page.getByRole('button', { name: name === 'a form' ? 'Send another' : 'Close' }).click();
      await link(page).waitFor({ state: 'detached' });
    },
  );

  test('if the dialog was closed while sending, a toast holds the link and stays', async () => {
    const page = await newPage();
    await page.clock.install();
    await page.goto(publish(script() + form(`${BOOKING} mode="dialog" open`)));
    const visitor = await fillIn(page);
    const request = new Promise((resolve) => page.route('**/api/leads', resolve));
    await send(page);
    await request;
    await page.keyboard.press('Escape');
    await (await request).continue();
    await toast(page, SUCCESS);
    await page.clock.runFor(20_000);
    expect(await link(page).getAttribute('href')).toBe(addressFor(visitor));
  });
});
