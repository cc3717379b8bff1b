import { afterAll, beforeAll, expect, test } from 'vitest';
import { TEXTS as ARABIC } from '../../../widgets/translations/ar';
import { TEXTS as ENGLISH } from '../../../widgets/translations/en';
import { ANALYTICS_MARK } from '../../brand';
import { exhibits } from '../../web/content/gallery';
import { useBrowser, widgetsAreLive } from '../support/browser';
import { fillIn, leadsFrom, send, SUCCESS, toast } from '../support/forms';
import { startAura } from '../support/server';
import { axeViolations, press, scrollsSideways, visit } from '../support/site';

const newPage = useBrowser();
let aura;
beforeAll(async () => void (aura = await startAura()));
afterAll(() => aura.stop());

const STATES = exhibits.flatMap((exhibit) =>
  exhibit.states.map((state) => ({ id: `${exhibit.id}-${state.id}`, exhibit, state })),
);

const allAreSetUp = (page) =>
  expect
    .poll(() => page.locator('.specimen-stage:not([inert])').count(), { timeout: 30_000 })
    .toBe(STATES.length);

async function openGallery(page, query = '') {
  await visit(page, `${aura.url}/docs/gallery${query}`);
  await allAreSetUp(page);
  return page;
}

/** Runs in the page. What a visitor sees of each specimen. */
function readSpecimens(specimens) {
  const read = ({ shadowRoot }) => {
    const shown = (selector) =>
      [...shadowRoot.querySelectorAll(selector)].filter((each) => each.checkVisibility());
    const text = (selector) => shown(selector).map((each) => each.textContent);
    return {
      dialog: shown('dialog').length > 0,
      email: shown('[name=email]')[0]?.value,
      errors: text('[part=error]'),
      busy: text('[type=submit]:disabled'),
      toast: text('[data-sonner-toast] :is([data-title], [data-description])'),
      fields: shown('[part=input]').map(({ name }) => name),
      buttons: text('[part~=trigger], [part=pause], [part=booking-link]'),
      progress: shown('[role=progressbar]')[0]?.ariaValueNow,
    };
  };
  return Object.fromEntries(specimens.map((each) => [each.id, read(each.querySelector('[data-specimen]'))]));
}

/** What each state must show. A state that is not named here fails. */
function expected({ exhibit, state }, texts) {
  const inDialog = exhibit.id === 'dialog' || exhibit.id === 'hero';
  const atRest = { dialog: inDialog, errors: [], busy: [], toast: [] };
  const kept = { ...atRest, email: 'visitor@company.example' };
  const closed = { ...atRest, dialog: false, buttons: [texts.open] };
  const thanks = {
    newsletter: [texts['success.newsletter'], texts.subscribed],
    hero: [texts['success.demo']],
  }[exhibit.id] ?? [texts['success.lead']];
  const playing = { dialog: false, buttons: expect.arrayContaining([texts.pause]) };
  const paused = { dialog: false, buttons: expect.arrayContaining([texts.play]) };
  return {
    empty: { ...atRest, email: '' },
    invalid: { ...atRest, errors: expect.arrayContaining([texts['error.email']]) },
    sending: { ...kept, busy: [texts.submitting] },
    failed: { ...kept, toast: [texts.failure] },
    'asked-to-wait': { ...kept, toast: [texts.failure, texts.rateLimited] },
    thanked: { ...atRest, dialog: false, email: inDialog ? undefined : '', toast: thanks },
    'asked-to-check': { ...atRest, errors: [expect.stringContaining(texts['error.unusualEmail'])] },
    booking: { fields: [], buttons: [texts.bookingLink] },
    contact: { fields: expect.arrayContaining(['name', 'message']) },
    resume: { fields: expect.arrayContaining(['resume']) },
    closed,
    outline: closed,
    typing: playing,
    running: playing,
    paused,
    finished: { ...paused, progress: '100' },
  }[state.id];
}

const expectEveryState = async (page, texts = ENGLISH) =>
  expect(await page.locator('.specimen').evaluateAll(readSpecimens)).toMatchObject(
    Object.fromEntries(STATES.map((each) => [each.id, expected(each, texts)])),
  );

test.each([
  ['light', '', 1440, ENGLISH],
  ['dark', '?theme=dark', 1440, ENGLISH],
  ['Arabic on a phone', '?locale=ar', 360, ARABIC],
])('in %s, each specimen is in its state, and axe finds nothing', async (_, query, width, texts) => {
  const page = await openGallery(await newPage({ viewport: { width, height: 800 } }), query);
  await expectEveryState(page, texts);
  const disturbance = () => [document.activeElement.localName, scrollY];
  expect(await page.evaluate(disturbance)).toEqual(['body', 0]);
  expect(await page.locator(':modal, :popover-open').count()).toBe(0);
  expect(await scrollsSideways(page)).toBe(false);
  // What is fading in has no settled contrast.
  for (const id of ['hero-typing', 'simulation-running']) await press(page.locator(`#${id}`), texts.pause);
  expect(await axeViolations(page)).toEqual([]);
  expect(page.problems).toEqual([]);
});

test('the states outlast the toasts and the deadline of a request', async () => {
  const page = await newPage();
  await page.clock.install();
  await openGallery(page);
  // The second step lets a toast that has timed out leave.
  for (const time of ['01:00', '00:05']) await page.clock.fastForward(time);
  await expectEveryState(page);
});

test('the switches are in the address, leave the focus and the scroll alone, and follow Back', async () => {
  const page = await openGallery(await newPage(), '?theme=purple&accent=nonsense&locale=constructor');
  await expectEveryState(page);
  await openGallery(page, '?width=280px');
  const form = page.locator('#newsletter-empty aura-newsletter');
  expect((await form.boundingBox()).width).toBeLessThanOrEqual(280);
  await form.scrollIntoViewIfNeeded();

  const accent = page.getByRole('textbox', { name: 'Accent' });
  await page.getByRole('radio', { name: 'Dark' }).check();
  await accent.fill('ff6600');
  await page.waitForURL(/accent/);
  await page.getByLabel('Language', { exact: true }).selectOption('ar');
  await form.getByRole('button', { name: ARABIC['submit.newsletter'] }).waitFor();
  await allAreSetUp(page);
  expect(new URL(page.url()).search).toBe('?width=280px&theme=dark&accent=%23ff6600&locale=ar');
  expect(await accent.evaluate((input) => input.matches(':focus') && scrollY > 0)).toBe(true);
  const look = () =>
    form.getByRole('button').evaluate((button) => {
      const { backgroundColor, colorScheme, direction } = getComputedStyle(button);
      return [backgroundColor === 'rgb(255, 102, 0)', colorScheme, direction];
    });
  expect(await look()).toEqual([true, 'dark', 'rtl']);

  await page.goBack();
  await expect.poll(look).toEqual([true, 'dark', 'ltr']);
  await allAreSetUp(page);
  await page.goBack();
  await expect.poll(look).toEqual([false, 'dark', 'ltr']);
  expect(await accent.inputValue()).toBe('');
  await expectEveryState(page);

  await accent.fill('no colour');
  await accent.press('Enter');
  await page.getByText('This is not a CSS colour.').waitFor();
});

test("a specimen sends nothing, and the site's own forms still do", async () => {
  const page = await newPage();
  await page.route('**/docs/gallery', async (route) => {
    const response = await route.fetch();
    const body = (await response.text()).replace('</body>', `<script ${ANALYTICS_MARK}></script>`);
    await route.fulfill({ response, body });
  });
  const posts = [];
  page.on('request', (request) => request.method() === 'POST' && posts.push(request.url()));
  const formEvents = () =>
    page.evaluate(() => dataLayer.filter(({ kind }) => kind).map(({ event }) => event));
  await openGallery(page);

  const specimen = page.locator('#lead-form-empty');
  await fillIn(specimen);
  await send(specimen);
  await toast(specimen, SUCCESS);
  await press(specimen, 'Reset');
  await allAreSetUp(page);
  await expectEveryState(page);
  expect([posts, await formEvents()]).toEqual([[], []]);

  const header = page.getByRole('banner');
  await header.locator('[part~=trigger]').click();
  const first = await fillIn(header);
  await send(header);
  await header.locator('[data-sonner-toast]').waitFor();
  expect(await leadsFrom(aura, first)).toHaveLength(1);
  expect(await formEvents()).toContain('aura-success');

  // Four specimens are still sending.
  await page.getByRole('contentinfo').getByRole('link', { name: 'Contact' }).click();
  await page.waitForURL('**/contact');
  await page.locator('.gallery').waitFor({ state: 'detached' });
  await widgetsAreLive(page);
  const main = page.getByRole('main');
  await fillIn(main, { name: 'Zoë', email: 'zoe@company.example', message: 'Hello' });
  await send(main);
  await main.getByText(ENGLISH.thankYou).waitFor();
  expect(await aura.leads()).toHaveLength(2);
  expect(page.problems).toEqual([]);
});

test('without JavaScript it lists the states, and has no form to send', async () => {
  const page = await newPage({ javaScriptEnabled: false });
  await page.goto(`${aura.url}/docs/gallery`);
  const main = page.getByRole('main');
  expect(await main.getByRole('heading', { level: 3 }).allTextContents()).toEqual(
    STATES.map(({ state }) => state.title),
  );
  expect(await main.innerText()).toContain('needs JavaScript');
  expect(await main.locator('form').count()).toBe(0);
});
