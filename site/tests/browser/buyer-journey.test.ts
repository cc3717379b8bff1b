import { afterAll, beforeAll, expect, test } from 'vitest';
import { useBrowser, widgetsAreLive } from '../support/browser';
import { fillIn, newVisitor, send, SUCCESS, toast } from '../support/forms';
import { startAura } from '../support/server';
import { visit } from '../support/site';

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
  for (let stop = 0; stop < 9; stop++) await page.keyboard.press('Tab');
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
  // The "Apply" link jumps past the list of roles, so the form's text must not refer to that list.
  expect(await page.locator('#apply .lede').textContent()).toBe(
    'If your position is not listed, choose Other.',
  );
  await page.goBack();
  await expect.poll(() => message.inputValue()).toBe('We run two SIEMs.');
  await page.goForward();
  await expect.poll(() => phone.inputValue()).toBe('555 0100');
});

test('Tab passes through a toast, which shows the focus, and dismissing it returns to the button', async () => {
  const page = await open('/solutions/enterprise', LAPTOP);
  await widgetsAreLive(page);
  const trigger = page.getByRole('button', { name: 'Request Enterprise Demo' });
  await trigger.press('Enter');
  await fillIn(page, newVisitor());
  await send(page);
  await toast(page, SUCCESS);
  // A toast waits while it is pointed at.
  await page.locator('[data-sonner-toast]').hover();
  expect(await topOf(page.locator('[data-sonner-toast]'))).toBeGreaterThan(
    await bottomOf(page.getByRole('banner')),
  );
  const focused = page.locator('main aura-lead-form :focus');

  await page.keyboard.press('Tab');
  expect(await focused.evaluate((node) => [node.localName, getComputedStyle(node).outlineStyle])).toEqual([
    'li',
    'solid',
  ]);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Tab');
  expect(await hasFocus(page.locator('main summary').first())).toBe(true);

  await trigger.focus();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await page.locator('[data-sonner-toast]').waitFor({ state: 'detached' });
  expect(await focused.allTextContents()).toEqual(['Request Enterprise Demo']);
});

test('zoomed in, an invalid field is shown with its label', async () => {
  const page = await open('/about', ZOOMED);
  await widgetsAreLive(page);
  await page.getByRole('button', { name: 'Get Started' }).click();
  await fillIn(page, { ...newVisitor(), email: 'zoe@' });
  await send(page);
  await page.locator('[name=email]:focus').waitFor();
  expect(await topOf(page.getByRole('dialog').getByText('Work Email'))).toBeGreaterThanOrEqual(
    await topOf(page.getByRole('dialog')),
  );
});

test("on a phone an applicant's thank-you panel is not cut by the header", async () => {
  const page = await open('/careers', PHONE);
  await widgetsAreLive(page);
  const form = page.locator('aura-lead-form[kind=resume]');
  await fillIn(form, { name: 'Zoë', email: newVisitor().email, phone: '555 0100' });
  await form.getByLabel('Position').selectOption('other');
  await form
    .getByLabel('Resume')
    .setInputFiles({ name: 'cv.pdf', mimeType: 'application/pdf', buffer: Buffer.from('%PDF-1.4') });
  const submit = form.getByRole('button', { name: 'Submit Resume' });
  await scrollTo(page, (await page.evaluate(() => scrollY)) + (await topOf(submit)) - 500);
  await submit.click();
  await form.locator('[role=status]:focus').waitFor();
  expect(await topOf(form.locator('[part=thanks]'))).toBeGreaterThanOrEqual(
    await bottomOf(page.getByRole('banner')),
  );
});

test.each([PHONE, ZOOMED])(
  'at $width px the lit lane starts under the log that was picked',
  async (viewport) => {
    const page = await open('/', viewport);
    await widgetsAreLive(page);
    const logs = page.locator('aura-threat-sim [part=log]');
    await logs.nth(1).waitFor();
    for (const log of await logs.all()) {
      await log.click();
      await log.and(page.locator('[aria-current=true]')).waitFor();
      const { x, width } = await log.boundingBox();
      const start = await page
        .locator('aura-threat-sim .lit:visible')
        .evaluate((lane) => lane.getPointAtLength(0).matrixTransform(lane.getScreenCTM()).x);
      expect(start).toBeGreaterThan(x);
      expect(start).toBeLessThan(x + width);
    }
  },
);
