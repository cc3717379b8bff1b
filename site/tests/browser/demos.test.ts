import { afterAll, beforeAll, expect, test } from 'vitest';
import { WHY_PATH } from '../../web/app/routes';
import { brand } from '../../brand';
import { useBrowser, widgetsAreLive } from '../support/browser';
import { fillIn, leadsFrom, send, SUCCESS, toast } from '../support/forms';
import { startAura } from '../support/server';
import { axeViolations, listedPaths, scrollsSideways, visit } from '../support/site';

const PHONE = { viewport: { width: 320, height: 640 }, reducedMotion: 'reduce' };

/** Each demo's page, its root element, and a text that only its script contains. */
const DEMOS = [
  ['/products', '.case-console', 'Close the payee database'],
  [WHY_PATH, '.calculator', 'Minutes an alert'],
  ['/partners/mssp', '.white-label', 'Continue in the Builder'],
];

const newPage = useBrowser();
let aura;
beforeAll(async () => void (aura = await startAura()));
afterAll(() => aura.stop());

async function open(path) {
  const page = await newPage(PHONE);
  await visit(page, aura.url + path);
  await widgetsAreLive(page);
  return page;
}

async function pressKeys(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Tab selects the next input's text, so each value replaces what was there. */
async function typeAndTab(page, ...values) {
  for (const value of values) {
    await page.keyboard.type(value);
    await page.keyboard.press('Tab');
  }
}

async function expectUsable(page, selector) {
  expect(await scrollsSideways(page)).toBe(false);
  const scope = await page.evaluateHandle((root) => [document.querySelector(root)], selector);
  expect(await axeViolations(page, scope)).toEqual([]);
  expect(page.problems).toEqual([]);
}

const textOf = (locator) => expect.poll(async () => (await locator.innerText()).replace(/\s+/g, ' '));

test('a case is worked by keyboard: evidence, autonomy, approval and undo', async () => {
  const page = await open('/products');
  const [finding, decision, outcome] = ['.finding', '.case-decision', '.case-outcome'].map((selector) =>
    page.locator(selector),
  );
  const states = () => page.locator('.case-actions .state').allInnerTexts();

  await page.getByRole('radio', { name: /An invoice arrives/ }).focus();
  await pressKeys(page, 'ArrowDown');
  await textOf(finding).toMatch(/powershell.*Medium$/);
  // Next is pressed once more than there are signals left.
  await pressKeys(page, 'Tab', 'Tab', 'Enter', 'Enter', 'Enter', 'Enter');
  await textOf(finding).toMatch(/^host=pay-db-01.*Critical$/);

  await pressKeys(page, 'Tab', 'ArrowLeft');
  await textOf(decision).toContain('changes nothing');
  expect(await page.locator('.case-actions button').count()).toBe(0);
  await pressKeys(page, 'ArrowRight', 'ArrowRight');
  await textOf(decision).toContain('takes two steps once');
  expect(await states()).toEqual([`Done by ${brand.agent}`, `Done by ${brand.agent}`, 'Waiting for you']);

  await pressKeys(page, 'Tab', 'Tab', 'Tab', 'Enter');
  await textOf(outcome).toBe('Contained');
  await pressKeys(page, 'Enter');
  await textOf(outcome).toBe('Partly contained');
  expect((await states())[2]).toBe('Undone by you');
  await expectUsable(page, '.case-console');
});

test('no step is taken or offered before its evidence has been seen', async () => {
  const page = await open('/products');
  const states = () => expect.poll(() => page.locator('.case-actions .state').allInnerTexts());
  const [early, done] = ['No evidence for it yet', `Done by ${brand.agent}`];
  expect(await page.locator('.case-actions button').count()).toBe(0);
  await page.getByText('Act', { exact: true }).click();
  await states().toEqual([early, early, early]);
  await page.getByRole('radio', { name: /The laptop calls out/ }).check();
  await states().toEqual([done, early, early]);
  await page.getByRole('button', { name: 'Next' }).click();
  await states().toEqual([done, done, early]);
});

test("an overloaded team sees the alerts it would cover, and the page's last button sends its numbers", async () => {
  const page = await open(WHY_PATH);
  async function closingRequest() {
    await page.getByRole('button', { name: 'Request a Demo' }).last().click();
    const visitor = await fillIn(page.getByRole('dialog'));
    await send(page.getByRole('dialog'));
    await expect.poll(() => leadsFrom(aura, visitor)).toHaveLength(1);
    await page.getByRole('dialog').waitFor({ state: 'hidden' });
    return (await leadsFrom(aura, visitor))[0].custom ?? {};
  }
  // The example's numbers are not the visitor's.
  expect(await closingRequest()).toEqual({});

  await page.getByLabel('Alerts a day').fill('10.000');
  await textOf(page.locator('.hours-saved')).toBe('5,472 more alerts a day covered');
  const analysts = page.getByLabel('Analysts', { exact: true });
  await analysts.fill('1.200');
  await page.getByText('The point could mark decimals or thousands. Enter 1.2 or 1200.').waitFor();
  await analysts.fill('1');
  await textOf(page.locator('.formula')).toMatch(/1 analyst × 8 h.*10,000 alerts × 8 h ÷ 83.3 h = 960/);
  expect(await closingRequest()).toMatchObject({ alertsPerDay: '10000', analysts: '1' });
  await expectUsable(page, '.calculator');
});

test('a colour is taken without its #, and the palette follows any colour', async () => {
  for (const [path, label] of [
    ['/partners/mssp', 'Your colour'],
    ['/partners/embed', 'Accent colour'],
  ]) {
    const page = await open(path);
    const input = page.getByLabel(label, { exact: true });
    const colours = { ff6600: '#ff6600', teal: '#008080', F60: '#ff6600', 'rgb(1 2 3)': '#010203' };
    for (const [typed, code] of Object.entries(colours)) {
      await input.fill(typed);
      await expect.poll(() => page.getByLabel('Pick from a palette').inputValue()).toBe(code);
      expect(await input.getAttribute('aria-invalid')).toBe('false');
    }
  }
});

test("the calculator shows its working, and each demo request stores the visitor's numbers", async () => {
  const page = await open(WHY_PATH);
  await page.getByLabel('Alerts a day').selectText();
  await typeAndTab(page, '1,200', '4.5', '12');
  await textOf(page.locator('.hours-saved')).toBe('85.5 hours a day given back');
  await textOf(page.locator('.formula')).toMatch(
    /1,200 alerts × 4.5 minutes ÷ 60 = 90 h.*12 analysts × 8 h = 96 h.*90 h × \(100% − 95%\) = 4.5 h.*90 h − 4.5 h/,
  );
  await pressKeys(page, 'ArrowRight');
  await textOf(page.locator('.hours-saved')).toBe('60 hours a day given back');

  async function request() {
    const visitor = await fillIn(page.getByRole('dialog'));
    await send(page.getByRole('dialog'));
    await expect.poll(() => leadsFrom(aura, visitor)).toHaveLength(1);
    return (await leadsFrom(aura, visitor))[0];
  }
  await pressKeys(page, 'Tab', 'Enter');
  const custom = {
    alertsPerDay: '1200',
    minutesPerAlert: '4.5',
    analysts: '12',
    claim: '3X analyst efficiency',
  };
  expect(await request()).toMatchObject({ formType: 'Demo Request - Calculator', custom });
  await toast(page, SUCCESS);

  await page.getByLabel('Analysts', { exact: true }).fill('about ten');
  await page.getByText('Enter a number from 0.5 to 10,000.').waitFor();
  await textOf(page.locator('.hours-saved')).toBe('– hours a day given back');
  await expectUsable(page, '.calculator');
  await page.getByRole('button', { name: 'Get a Demo on These Numbers' }).press('Enter');
  expect((await request()).custom).toEqual({ ...custom, analysts: 'about ten' });
});

test('numbers entered before the script arrives are the ones that are used and sent', async () => {
  const page = await newPage(PHONE);
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/assets/*.js', (route) => held.then(() => route.continue()));
  await page.goto(aura.url + WHY_PATH, { waitUntil: 'commit' });
  await page.getByLabel('Alerts a day').fill('120');
  await page.getByRole('button', { name: 'Get a Demo on These Numbers' }).click();
  const visitor = await fillIn(page.getByRole('dialog'));
  release();
  await textOf(page.locator('.hours-saved')).toBe('19 hours a day given back');
  await widgetsAreLive(page);
  await send(page.getByRole('dialog'));
  await expect.poll(() => leadsFrom(aura, visitor)).toMatchObject([{ custom: { alertsPerDay: '120' } }]);
});

test("an MSSP's names and colour change the preview, reach the builder, and are there after Back", async () => {
  const page = await open('/partners/mssp');
  const preview = page.getByRole('group', { name: 'Preview under your name' });
  const company = '<b>Müller</b> & Co #1';
  await page.getByLabel('Your company').focus();
  await typeAndTab(page, company, 'Falke', '#b00040');
  await preview.getByRole('heading', { name: `Talk to ${company}` }).waitFor();
  await preview.getByText('Falke threat simulation').waitFor();
  await expect
    .poll(() =>
      preview.locator('[part~=submit]').evaluate((button) => getComputedStyle(button).backgroundColor),
    )
    .toBe('rgb(176, 0, 64)');
  await expectUsable(page, '.white-label');

  const visitor = await fillIn(preview);
  await send(preview);
  await preview.getByText('Nothing was sent.').waitFor();
  expect(await leadsFrom(aura, visitor)).toEqual([]);

  await page.getByRole('link', { name: 'Continue in the Builder' }).press('Enter');
  await page.waitForURL('**/partners/embed?*');
  await expect
    .poll(() => page.locator('main input').evaluateAll((inputs) => inputs.map(({ value }) => value)))
    .toEqual(expect.arrayContaining([company, 'Falke', '#b00040']));
  await preview.waitFor({ state: 'detached' });
  await page.goBack();
  await preview.getByText('Falke threat simulation').waitFor();
});

test('without JavaScript each demo is shown as illustrative, and none can send a misleading lead', async () => {
  const page = await newPage({ ...PHONE, javaScriptEnabled: false });
  for (const [path, selector, text] of DEMOS) {
    await page.goto(aura.url + path);
    const shown = await page.locator(selector).innerText();
    for (const expected of [text, 'Illustrative', 'JavaScript']) expect(shown, path).toContain(expected);
    for (const button of await page.locator(`${selector} aura-lead-form button`).all()) {
      await button.focus();
      expect(await button.evaluate((element) => element.matches(':focus')), path).toBe(false);
    }
  }
});

const download = async (path) => (await fetch(aura.url + path)).text();

test("a demo's script is loaded by its own page and by no other", async () => {
  const scripts = new Map();
  const loadedBy = DEMOS.map(() => []);
  for (const path of listedPaths()) {
    const files = (await download(path)).match(/\/assets\/[^"]+\.js/g);
    for (const file of files) if (!scripts.has(file)) scripts.set(file, await download(file));
    DEMOS.forEach(([, , text], index) => {
      if (files.some((file) => scripts.get(file).includes(text))) loadedBy[index].push(path);
    });
  }
  expect(loadedBy).toEqual(DEMOS.map(([path]) => [path]));
});

test('every main page offers a demo near its top and at its end', async () => {
  const notMain = /^\/(blogs\/|docs|privacy-policy|terms-of-service|partners\/embed)/;
  const paths = listedPaths().filter((path) => !notMain.test(path) && path !== brand.dataSheet.path);
  const page = await newPage({ ...PHONE, javaScriptEnabled: false });
  const twoScreens = 2 * PHONE.viewport.height;
  for (const path of paths) {
    await page.goto(aura.url + path);
    const main = page.getByRole('main');
    const demos = main.getByRole('button', { name: /demo/i });
    const [first, last, whole] = await Promise.all(
      [demos.first(), demos.last(), main].map((each) => each.boundingBox()),
    );
    expect(first.y + first.height, path).toBeLessThan(twoScreens);
    expect(whole.y + whole.height - last.y, path).toBeLessThan(twoScreens);
  }
});
