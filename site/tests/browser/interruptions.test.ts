import { afterAll, beforeAll, expect, test } from 'vitest';
import { useBrowser, widgetsAreLive } from '../support/browser';
import { FAILURE, fillIn, leadsFrom, newVisitor, send, SUCCESS, toast } from '../support/forms';
import { startAura } from '../support/server';
import { axeViolations, press, visit } from '../support/site';

const newPage = useBrowser();
let aura;
beforeAll(async () => void (aura = await startAura()));
afterAll(() => aura.stop());

async function open(path, options = undefined) {
  const page = await (options ? newPage(options) : newPage.sameTab());
  await visit(page, aura.url + path);
  await widgetsAreLive(page);
  return page;
}

const heading = (page, name) => page.getByRole('heading', { level: 1, name });
const footerLink = (page, name) => page.getByRole('contentinfo').getByRole('link', { name });
const notice = (page) => page.locator('.left-form');

/** Fills and sends a form, and goes to another page while the request hangs. Resolves with that request. */
async function sendAndLeave(page, selector, values) {
  const widget = page.locator(selector).first();
  const trigger = widget.locator('[part~=trigger]');
  const isDialog = (await trigger.count()) > 0;
  if (isDialog) await trigger.click();
  await fillIn(widget, values);
  const request = new Promise((resolve) => page.route('**/api/leads', resolve, { times: 1 }));
  await send(widget);
  await request;
  if (isDialog) await page.keyboard.press('Escape');
  await footerLink(page, 'Privacy Policy').click();
  await heading(page, 'Privacy Policy').waitFor();
  return request;
}

const FORMS = [
  ['a dialog', '/aura-technology', 'main aura-lead-form', newVisitor, SUCCESS],
  ['the hero', '/', 'aura-hero', newVisitor, 'Demo request submitted!'],
  [
    'the contact form',
    '/contact',
    'aura-lead-form[kind=contact]',
    () => ({ name: 'Zoë', email: newVisitor().email, message: 'A long\nmessage' }),
    'Your message has been sent successfully.',
  ],
  ['the newsletter', '/blogs', 'aura-newsletter', () => ({ email: newVisitor().email }), 'Thank you for'],
];

test.each(FORMS)(
  'when %s fails after its page was left, it can be sent again and is stored once',
  async (_, path, selector, newValues, thanks) => {
    const page = await open(path);
    const values = newValues();
    const request = await sendAndLeave(page, selector, values);
    // The lead is stored and only the reply is lost, so a second id would show as a second lead.
    await request.fetch();
    await request.abort();
    await page.getByRole('alert').getByText(FAILURE).waitFor();
    await press(page, 'Send again');
    await notice(page).getByText(thanks).waitFor();
    expect(await page.getByRole('dialog').count()).toBe(0);
    expect(await leadsFrom(aura, values)).toMatchObject([values]);
    await press(notice(page), 'Dismiss');
    await notice(page).waitFor({ state: 'detached' });
  },
);

test('a form that fails again shows its text, which can be changed and sent', async () => {
  const page = await open('/');
  const visitor = newVisitor();
  await (await sendAndLeave(page, 'aura-hero', visitor)).abort();
  await notice(page).waitFor();
  expect(await axeViolations(page, await notice(page).evaluateHandle((node) => [node]))).toEqual([]);
  await page.route('**/api/leads', (route) => route.abort(), { times: 1 });
  await press(page, 'Send again');
  await toast(page, FAILURE);
  expect(await page.getByRole('dialog').getByLabel('Company').inputValue()).toBe(visitor.company);
  await page.getByRole('dialog').getByLabel('Company').fill('Changed Ltd');
  await page.keyboard.press('Escape');
  await page.locator('aura-hero').waitFor({ state: 'detached' });
  await page.keyboard.press('Enter');
  await notice(page).getByText('Demo request submitted!').waitFor();
  expect(await leadsFrom(aura, visitor)).toMatchObject([{ ...visitor, company: 'Changed Ltd' }]);
});

test.each([
  ['/contact', 'aura-lead-form[kind=contact]', 'before'],
  ['/aura-technology', 'main aura-lead-form', 'before'],
  ['/aura-technology', 'main aura-lead-form', 'after'],
])(
  '%s, sent again after Back, leaves no notice of a failure (%s, failing %s)',
  async (path, selector, when) => {
    const page = await open(path);
    const values = FORMS.find((each) => each[1] === path)[3]();
    const request = await sendAndLeave(page, selector, values);
    await request.fetch();
    if (when === 'before') await request.abort().then(() => notice(page).waitFor());
    await page.goBack();
    const widget = page.locator(selector).first();
    if (path !== '/contact') await widget.locator('[part~=trigger]').click();
    await expect.poll(() => widget.locator('[name=email]').inputValue()).toBe(values.email);
    await send(widget);
    await widget.getByText('successfully').waitFor();
    if (when === 'after') {
      const reported = page.waitForEvent('console', (line) => line.text().includes('was not sent'));
      await Promise.all([request.abort(), reported]);
      await page.evaluate(() => new Promise(requestAnimationFrame));
    }
    expect(await notice(page).count()).toBe(0);
    expect(await leadsFrom(aura, values)).toHaveLength(1);
  },
);

test('a 429 after the page was left says to wait', async () => {
  const page = await open('/');
  await (await sendAndLeave(page, 'aura-hero', newVisitor())).fulfill({ status: 429 });
  await notice(page).getByText('Please wait a minute').waitFor();
});

test.each(['before', 'after'])('a success %s the return is told, and empties the form', async (when) => {
  const page = await open('/aura-technology');
  const request = await sendAndLeave(page, 'main aura-lead-form', newVisitor());
  const succeed = () => request.continue().then(() => notice(page).getByText(SUCCESS).waitFor());
  if (when === 'before') await succeed();
  await page.goBack();
  await page.locator('main aura-lead-form [part~=trigger]').first().click();
  await page.getByRole('dialog').waitFor();
  if (when === 'after') await succeed();
  expect(await page.getByRole('dialog').getByLabel('Company').inputValue()).toBe('');
});

test('a form that is sent again after the return, while it is still sending, makes one lead', async () => {
  const [page, values] = [await open('/aura-technology'), newVisitor()];
  const request = await sendAndLeave(page, 'main aura-lead-form', values);
  await page.goBack();
  const widget = page.locator('main aura-lead-form').first();
  await widget.locator('[part~=trigger]').click();
  await send(widget);
  await toast(page, SUCCESS);
  await request.continue();
  await notice(page).waitFor();
  expect(await leadsFrom(aura, values)).toHaveLength(1);
});

test.each([
  ['Get Started', 1280],
  ['Menu', 360],
])('Back closes the dialog behind %s', async (button, width) => {
  const page = await open('/privacy-policy', { viewport: { width, height: 740 }, reducedMotion: 'reduce' });
  await footerLink(page, 'Terms of Service').click();
  await heading(page, 'Terms of Service').waitFor();
  await press(page.getByRole('banner'), button);
  await page.getByRole('dialog').waitFor();
  await page.goBack();
  await heading(page, 'Privacy Policy').waitFor();
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
  await expect.poll(() => page.evaluate(() => document.activeElement.textContent)).toBe('Terms of Service');
});

test('a link followed offline says so on screen, and opens by itself once online', async () => {
  const page = await open('/about', { viewport: { width: 360, height: 740 } });
  const loadedAt = await page.evaluate(() => performance.timeOrigin);
  const error = heading(page, 'You are offline');
  await page.context().setOffline(true);
  await footerLink(page, 'Privacy Policy').scrollIntoViewIfNeeded();
  const position = await page.evaluate(() => scrollY);
  await footerLink(page, 'Privacy Policy').click();
  await error.waitFor();
  expect(await page.getByText('Unexpected Application Error!').count()).toBe(0);
  expect((await error.boundingBox()).y).toSatisfy((top) => top > 0 && top < 400);
  await press(page, 'Try again');
  await page.getByRole('status').getByText('There is still no connection.').waitFor();
  await press(page, 'Go back');
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(position);
  await footerLink(page, 'Terms of Service').click();
  await error.waitFor();

  await page.context().setOffline(false);
  await heading(page, 'Terms of Service').waitFor();
  await footerLink(page, 'Privacy Policy').click();
  await heading(page, 'Privacy Policy').waitFor();
  expect(await page.evaluate(() => performance.timeOrigin)).toBe(loadedAt);
});

test('on a network that leads nowhere the connection is blamed, and Try again opens the page', async () => {
  const page = await open('/about', {});
  await page.route('**/*', (route) => route.abort());
  await footerLink(page, 'Careers').click();
  await heading(page, 'No connection').waitFor();
  expect(await axeViolations(page)).toEqual([]);
  await page.unrouteAll();
  await press(page, 'Try again');
  await page.getByLabel('Resume').first().waitFor();
});

test('a page that failed on a bad connection opens with Try again', async () => {
  const page = await open('/about', {});
  await page.route('**/assets/careers-*', (route) => route.abort());
  await footerLink(page, 'Careers').click();
  await heading(page, 'Unexpected Application Error!').waitFor();
  await page.unrouteAll();
  await press(page, 'Try again');
  await page.getByLabel('Resume').first().waitFor();
});

test('offline, the search says that it reads only summaries, and reads the texts once online', async () => {
  const page = await open('/blogs', {});
  await page.context().setOffline(true);
  await page.getByRole('searchbox').fill('unc5537');
  await page.getByText('The full texts could not be loaded').waitFor();
  await page.context().setOffline(false);
  await page.locator('.article-card').first().waitFor();
});
