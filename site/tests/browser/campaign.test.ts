import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { useBrowser } from '../support/browser';
import { leadsFrom, newVisitor, send, typeInto } from '../support/forms';
import { startAura } from '../support/server';
import { press, serveFolder, visit } from '../support/site';

const CAMPAIGN = { utm_source: 'news', utm_campaign: 'Été "24" & <more>', gclid: 'Cj0-abc_1' };
const QUERY = `?${new URLSearchParams(CAMPAIGN)}`;
const ARTICLE = '/blogs/ransomware-as-a-service';

const newPage = useBrowser();
let aura;
beforeAll(async () => void (aura = await startAura()));
afterAll(() => aura.stop());

const footerLink = (page, name) => page.getByRole('contentinfo').getByRole('link', { name });
const heading = (page, name) => page.getByRole('heading', { level: 1, name }).waitFor();

async function arrive(path) {
  const page = await newPage({ reducedMotion: 'reduce' });
  await visit(page, aura.url + path + QUERY);
  return page;
}

async function expectCampaignInLead(page) {
  const visitor = newVisitor();
  await press(page.getByRole('banner'), 'Get Started');
  await typeInto(page.getByRole('dialog'), visitor);
  await send(page.getByRole('dialog'));
  await expect.poll(() => leadsFrom(aura, visitor), { timeout: 10_000 }).toMatchObject([CAMPAIGN]);
}

test('the campaign outlives links of every kind and a reload, with nothing stored', async () => {
  const page = await arrive(ARTICLE);
  await page.getByRole('navigation', { name: 'On this page' }).getByRole('link').first().click();
  await page.locator('.prose a[href^="/blogs/identity-based-attacks"]').first().click();
  await heading(page, /^Identity/);
  await page.getByRole('link', { name: /^Explore .* Technology/ }).click();
  await page.waitForURL(`${aura.url}/aura-technology${QUERY}`);
  await page.reload();
  await expectCampaignInLead(page);
  expect(await page.locator('[rel=canonical]').getAttribute('href')).toBe(`${aura.url}/aura-technology`);
  expect(await page.evaluate(() => sessionStorage.length + localStorage.length)).toBe(0);
  expect(await page.context().cookies()).toEqual([]);
  expect(page.problems).toEqual([]);
});

test.each([
  ['a card', (page) => page.locator('.article-card a').first()],
  ['the text', (page) => page.locator('.prose a[href^="/blogs/"]').first()],
  ['a redirect', (page) => page.getByRole('link', { name: /^Explore .* Technology/ })],
  [
    "a form's notice",
    async (page) => {
      await press(page.getByRole('main'), 'Request a Demo');
      return page.getByRole('dialog').getByRole('link', { name: 'privacy policy' });
    },
  ],
])('it reaches a new tab through %s, on a page that the browser drew', async (_, linkOn) => {
  const page = await arrive('/blogs');
  await page.locator(`a[href^="${ARTICLE}"]`).click();
  await heading(page, /^Ransomware/);
  const opened = page.context().waitForEvent('page');
  await (await linkOn(page)).click({ button: 'middle' });
  await expectCampaignInLead(await opened);
});

test('it outlives a tap before the scripts arrive', async () => {
  const page = await newPage({ reducedMotion: 'reduce' });
  await page.route('**/assets/*.js', () => undefined);
  await page.goto(aura.url + ARTICLE + QUERY, { waitUntil: 'commit' });
  await footerLink(page, 'Privacy Policy').click({ noWaitAfter: true });
  await heading(page, 'Privacy Policy');
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await page.reload();
  await expectCampaignInLead(page);
});

test('with JavaScript off it outlives a link, a redirect and a form', async () => {
  const page = await newPage({ javaScriptEnabled: false, reducedMotion: 'reduce' });
  await page.goto(aura.url + ARTICLE + QUERY);
  await page.getByRole('link', { name: /^Explore .* Technology/ }).click();
  await page.waitForURL(`${aura.url}/aura-technology${QUERY}`);
  await expectCampaignInLead(page);
  await page.waitForURL(`${aura.url}/thank-you${QUERY}`);
});

test('on a static host the scripts put it into the links', async () => {
  const host = await serveFolder('dist/site');
  onTestFinished(host.close);
  const page = await newPage();
  await visit(page, `${host.origin}/about${QUERY}`);
  expect(await footerLink(page, 'Contact').getAttribute('href')).toBe(`/contact${QUERY}`);
});

test('Back returns the focus to a link that carries it', async () => {
  const page = await arrive('/blogs');
  const link = page.locator(`a[href^="${ARTICLE}"]`);
  await link.press('Enter');
  await page.getByRole('link', { name: 'Back to Blog' }).click();
  await link.and(page.locator(':focus')).waitFor();
  expect(page.url()).toBe(`${aura.url}/blogs${QUERY}`);
});

test('the builder keeps its design beside it', async () => {
  const page = await newPage({ reducedMotion: 'reduce' });
  const address = `${aura.url}/partners/embed${QUERY}&brand=Acme`;
  await visit(page, address);
  await footerLink(page, 'Privacy Policy').click();
  await heading(page, 'Privacy Policy');
  expect(page.url()).toBe(`${aura.url}/privacy-policy${QUERY}`);
  await footerLink(page, 'Embed builder').click();
  await page.waitForURL(address);
});
