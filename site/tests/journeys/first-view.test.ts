import { afterAll, beforeAll, expect, test } from 'vitest';
import { holdReact, useBrowser, usePartnerSite, widgetsAreLive } from '../support/browser';
import { FAILURE, fillIn, leadsFrom, newVisitor, send, SUCCESS, toast } from '../support/forms';
import { startAura } from '../support/server';

const newPage = useBrowser();
const publish = usePartnerSite();
let aura;
beforeAll(async () => void (aura = await startAura()));
afterAll(() => aura.stop());

const embed = (markup, data = '') =>
  publish(
    `<script src="${aura.url}/widgets/aura.js" ${data} async></script>${markup}<p id="after">After</p>`,
  );

async function openFirstView(markup, { data, views, ...options } = {}) {
  const page = await newPage(options);
  const releaseReact = await holdReact(page);
  if (views) await page.route('**/widgets/views/*', (route) => views.then(() => route.continue()));
  await page.goto(embed(markup, data));
  return Object.assign(page, {
    async loadReact() {
      releaseReact();
      await widgetsAreLive(page);
    },
  });
}

test('React takes over every first view as it stands: the same nodes, the same picture', async () => {
  const forms = ['lead', 'contact', 'resume'].flatMap((kind) => [
    `<aura-lead-form kind="${kind}" heading="<b>Hé</b>" description="D" submit-label="Go" accent="#c00"></aura-lead-form>`,
    `<aura-lead-form kind="${kind}" mode="dialog" theme="dark" variant="outline"></aura-lead-form>`,
  ]);
  const page = await openFirstView(`${forms.join('')}<aura-newsletter heading="News"></aura-newsletter>`, {
    data: 'data-brand="Acme" data-terms-url="/terms"',
  });
  const nodes = await page
    .locator('.root *:not([type=hidden])')
    .evaluateAll((all) => (window.painted = all).length);
  const picture = await page.screenshot({ fullPage: true });
  await page.loadReact();
  expect(nodes).toBeGreaterThan(150);
  expect(await page.evaluate(() => window.painted.filter((node) => !node.isConnected).length)).toBe(0);
  expect((await page.screenshot({ fullPage: true })).equals(picture)).toBe(true);
  expect(await page.locator('h2').allTextContents()).toEqual([
    ...Array(3).fill(['<b>Hé</b>', 'Get Started']).flat(),
    'News',
  ]);
  expect(page.problems).toEqual([]);
});

test.each([296, 360, 768, 1280])(
  'at %i px, nothing moves when the hero, the simulation and replaced texts arrive',
  async (width) => {
    let releaseViews;
    const views = new Promise((resolve) => (releaseViews = resolve));
    const page = await openFirstView(
      `<style>body { font-family: Arial }</style><aura-hero></aura-hero><aura-threat-sim></aura-threat-sim><aura-newsletter strings='{"personalEmail":"Courriel"}'></aura-newsletter>`,
      { viewport: { width, height: 800 }, views },
    );
    const top = () => page.locator('#after').evaluate(({ offsetTop }) => offsetTop);
    const before = await top();
    await page.getByLabel('Courriel').waitFor();
    expect(await page.getByRole('progressbar').count()).toBe(0);
    releaseViews();
    await page.getByRole('progressbar').waitFor();
    expect(await top()).toBe(before);
    await page.loadReact();
    expect(await top()).toBe(before);
  },
);

test('an open dialog, the focus, a changed attribute and a bad one all carry over, once', async () => {
  const page = await openFirstView('<aura-lead-form mode="dialog" theme="pink"></aura-lead-form>');
  const form = page.locator('aura-lead-form');
  await form.evaluate((element) => {
    window.opens = 0;
    element.addEventListener('aura-open', () => window.opens++);
    element.show();
    element.setAttribute('heading', 'Changed');
  });
  await page.keyboard.type('Ad');
  await page.loadReact();
  await page.keyboard.type('a');
  await page.getByRole('dialog', { name: 'Changed' }).waitFor();
  expect(await page.getByLabel('First Name').inputValue()).toBe('Ada');
  expect(await page.evaluate(() => window.opens)).toBe(1);
  expect(page.problems).toEqual([
    '<aura-lead-form>: theme must be one of light, dark, auto. The default is used.',
  ]);
});

test('theme="auto" follows the system', async () => {
  const page = await openFirstView(
    '<aura-newsletter></aura-newsletter><aura-newsletter theme="light"></aura-newsletter><aura-newsletter theme="dark"></aura-newsletter>',
    { data: 'data-theme="auto"' },
  );
  await page.locator('.panel').nth(2).waitFor();
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    const [auto, light, dark] = await page
      .locator('.panel')
      .evaluateAll((panels) => panels.map((panel) => getComputedStyle(panel).backgroundColor));
    expect(light).not.toBe(dark);
    expect(auto, colorScheme).toBe({ light, dark }[colorScheme]);
  }
});

test('a dialog that was closed again stays closed', async () => {
  const page = await openFirstView('<aura-lead-form mode="dialog" open></aura-lead-form>');
  await page.getByRole('button', { name: 'Close' }).click();
  await page.loadReact();
  expect(
    await page
      .locator('aura-lead-form')
      .evaluate((form) => [form.open, form.shadowRoot.querySelector('dialog').open]),
  ).toEqual([false, false]);
});

test('an early submit with a field missing gets its error once React is there', async () => {
  const page = await openFirstView('<aura-lead-form></aura-lead-form>');
  await fillIn(page, { ...newVisitor(), company: '' });
  await send(page);
  expect(await page.getByRole('button', { name: 'Submitting...' }).isDisabled()).toBe(true);
  await page.loadReact();
  await page.locator('#company[aria-invalid]:focus').waitFor();
});

test('if React cannot be fetched the visitor is told, keeps the values, and can try again', async () => {
  const page = await newPage();
  const react = /\/widgets\/(chunks|aura\.bundle)/;
  await page.route(react, (route) => route.abort());
  await page.goto(embed('<aura-lead-form></aura-lead-form>'));
  const visitor = await fillIn(page);
  await send(page);
  await page.getByRole('alert').getByText(FAILURE).waitFor();
  await page.unroute(react);
  await send(page);
  await toast(page, SUCCESS);
  expect(await leadsFrom(aura, visitor)).toMatchObject([visitor]);
});

test('a page whose loader is from before a new release still sends its lead, with its own settings', async () => {
  const page = await newPage();
  await page.route('**/widgets/chunks/*', (route) => route.fulfill({ status: 404 }));
  await page.goto(embed('<aura-lead-form></aura-lead-form>', `data-strings='{"success.lead":"Merci"}'`));
  const visitor = await fillIn(page);
  await send(page);
  await toast(page, 'Merci');
  expect(await leadsFrom(aura, visitor)).toHaveLength(1);
});
