import { afterAll, beforeAll, expect, test } from 'vitest';
import { useBrowser, widgetsAreLive } from './testing/browser';
import { startAura } from './testing/server';
import { visit } from './testing/site';

const PHONE = { width: 360, height: 740 };
const LAPTOP = { width: 1280, height: 800 };
const ZOOMED = { width: 640, height: 400 };

const newPage = useBrowser();
let aura;
beforeAll(async () => void (aura = await startAura()));
afterAll(() => aura.stop());

async function open(path, viewport, options = {}) {
  const page = await newPage({ viewport, reducedMotion: 'reduce', ...options });
  await visit(page, aura.url + path);
  return page;
}

const scrollTo = (page, top) =>
  page.evaluate((y) => new Promise((done) => (addEventListener('scroll', done), window.scrollTo(0, y))), top);
const hasFocus = (locator) => locator.evaluate((node) => node === document.activeElement);
const topOf = async (locator) => Math.round((await locator.boundingBox()).y);
const bottomOf = (locator) => locator.boundingBox().then(({ y, height }) => y + height);

test('tabbing through the header leaves the page where it is', async () => {
  const page = await open('/about', LAPTOP);
  await scrollTo(page, 1000);
  for (let stop = 0; stop < 8; stop++) await page.keyboard.press('Tab');
  expect(await hasFocus(page.getByRole('banner').locator('aura-lead-form'))).toBe(true);
  expect(await page.evaluate(() => scrollY)).toBe(1000);
});

test('"Watch it work" shows a whole case, and Back returns the focus to that link', async () => {
  const page = await open('/contact', LAPTOP);
  const link = page.getByRole('link', { name: 'Watch it work' });
  await link.press('Enter');
  await page.locator('#simulation:focus').waitFor();
  expect(await bottomOf(page.locator('aura-threat-sim [part=step]').last())).toBeLessThan(LAPTOP.height);
  await page.goBack();
  await page.getByRole('heading', { name: 'Talk to us' }).waitFor();
  expect(await hasFocus(link)).toBe(true);
});

test("zoomed in, the comparison's column names stay at the very top, and not among its rows", async () => {
  const page = await open('/why-nightjar', ZOOMED);
  await scrollTo(page, (await topOf(page.locator('.comparison'))) + 200);
  expect(await topOf(page.locator('.comparison thead'))).toBe(0);
});

test("on a phone the opening's drawing stays whole, and the menu's first link is no title", async () => {
  const page = await open('/aura-technology', PHONE, { reducedMotion: 'no-preference' });
  await scrollTo(page, 400);
  expect(await bottomOf(page.locator('.backdrop'))).toBeLessThan(await bottomOf(page.locator('.opening')));
  await page.getByRole('button', { name: 'Menu' }).click();
  const menu = page.getByRole('dialog', { name: 'Menu' });
  expect(await topOf(menu.getByRole('link').first())).toBeGreaterThanOrEqual(
    await bottomOf(menu.getByRole('button', { name: 'Close' })),
  );
});

test('in dark forced colours a log line can be read before its evidence is marked', async () => {
  const page = await open('/', LAPTOP, {
    forcedColors: 'active',
    colorScheme: 'dark',
    reducedMotion: 'no-preference',
  });
  const found = await page.waitForFunction(() => {
    const mark = document.querySelector('aura-threat-sim').shadowRoot?.querySelector('[data-stage="0"] mark');
    return mark && [mark, mark.parentElement].map((node) => getComputedStyle(node).color);
  });
  const [evidence, line] = await found.jsonValue();
  expect(evidence).toBe(line);
});

test('a half-written message and application are still there after a look at another page', async () => {
  const page = await open('/contact', LAPTOP);
  const [message, phone] = ['How can we help?', 'Phone'].map((name) => page.getByRole('textbox', { name }));
  await widgetsAreLive(page);
  await message.fill('We run two SIEMs.');
  await page.getByRole('contentinfo').getByRole('link', { name: 'Careers' }).click();
  await phone.fill('555 0100');
  await widgetsAreLive(page);
  // "Apply" leads past the list of roles, so the form's words cannot lean on it.
  expect(await page.locator('#apply .lede').textContent()).toBe(
    'If your position is not listed, choose Other.',
  );
  await page.goBack();
  await expect.poll(() => message.inputValue()).toBe('We run two SIEMs.');
  await page.goForward();
  await expect.poll(() => phone.inputValue()).toBe('555 0100');
});
