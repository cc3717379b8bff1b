import { readdirSync } from 'node:fs';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { ENTRIES } from '../../web/docs/contents';
import { useBrowser, usePartnerSite, widgetsAreLive } from '../support/browser';
import { fillIn, leadsFrom, send, SUCCESS, toast } from '../support/forms';
import { startAura } from '../support/server';
import { isOnScreen, listedPaths, visit } from '../support/site';

const newPage = useBrowser();
const publish = usePartnerSite();
let aura;
beforeAll(async () => void (aura = await startAura()));
afterAll(() => aura.stop());

test('every page for partners is on the site, and in its sitemap', () => {
  const files = readdirSync('docs/partners').map((name) => `partners/${name}`);
  expect(ENTRIES.map(({ source }) => source?.file)).toEqual(expect.arrayContaining(files));
  expect(listedPaths()).toEqual(expect.arrayContaining(ENTRIES.map(({ path }) => path)));
});

test("the first snippet, as its button copies it, takes a lead on another origin's page", async () => {
  const page = await newPage({ permissions: ['clipboard-read', 'clipboard-write'] });
  await visit(page, `${aura.url}/docs`);
  const snippet = page.getByRole('figure').first();
  await snippet.getByRole('button', { name: 'Copy' }).click();
  await snippet.getByRole('button', { name: 'Copied' }).waitFor();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toBe(await snippet.getByRole('code').innerText());

  await page.goto(publish(copied));
  const visitor = await fillIn(page);
  await send(page);
  await toast(page, SUCCESS);
  expect(await leadsFrom(aura, visitor)).toHaveLength(1);
});

test('snippets have the public address, in the HTML and after a navigation', async () => {
  const site = 'https://www.kestrel.example';
  const own = await startAura({ env: { AURA_PUBLIC_URL: site } });
  onTestFinished(async () => void (await own.stop()));
  for (const path of [...ENTRIES.map(({ path }) => path), '/docs/openapi.yaml']) {
    const text = await (await fetch(own.url + path)).text();
    expect(text, path).not.toMatch(/vendor\.example|public-url\.invalid|127\.0\.0\.1:4173|[Tt]he vendor\b/);
  }
  const page = await newPage();
  await visit(page, `${own.url}/docs`);
  await page.getByRole('link', { name: 'npm, React and Vue' }).click();
  await page.getByText(`--remote-name ${site}/widgets/aura-elements.tgz`).waitFor();
});

test('an example has the settings of its snippet, thanks its visitor, and sends nothing', async () => {
  const page = await newPage();
  const posts = [];
  page.on('request', (request) => request.method() === 'POST' && posts.push(request.url()));
  await visit(page, `${aura.url}/docs/forms`);
  await widgetsAreLive(page);
  const example = page.locator('.live-example');
  await fillIn(example, { firstName: 'Ada', lastName: 'King', email: 'ada@company.example' });
  await example.getByLabel('Endpoints').selectOption('1-100');
  await send(example);
  await toast(page, SUCCESS);
  await example.getByText('A visitor would now go to /thanks.').waitFor();
  expect(page.url()).toBe(`${aura.url}/docs/forms`);

  await page.getByRole('link', { name: /^Next/ }).click();
  await example.first().getByRole('button', { name: 'Abonnieren' }).waitFor();
  // The header's form may be counted, but nothing here has opened it.
  expect(posts).toEqual([]);
  expect(page.problems).toEqual([]);
});

test('Back returns to where the reader was, below the examples', async () => {
  const page = await newPage({ reducedMotion: 'reduce' });
  await visit(page, `${aura.url}/docs`);
  await page
    .getByRole('navigation', { name: 'On this page' })
    .getByRole('link', { name: 'Analytics' })
    .click();
  const heading = page.getByRole('heading', { name: 'Analytics' });
  await expect.poll(() => isOnScreen(heading)).toBe(true);
  const left = await heading.boundingBox();
  await page.getByRole('link', { name: 'Spam' }).click();
  await page.getByRole('heading', { name: 'Block a sender' }).waitFor();
  await page.goBack();
  await widgetsAreLive(page);
  await expect.poll(() => heading.boundingBox()).toEqual(left);
});

test('on a phone with no JavaScript, the menus lead to a page and a heading, and the example is drawn', async () => {
  const page = await newPage({ javaScriptEnabled: false, viewport: { width: 360, height: 740 } });
  await page.goto(`${aura.url}/docs`);
  await page.locator('summary', { hasText: 'All pages' }).click();
  await page.getByRole('main').getByRole('link', { name: 'Newsletter' }).click();
  await page.locator('.live-example').getByText('Our threat notes').waitFor();
  await page.locator('summary', { hasText: 'On this page' }).click();
  await page.getByRole('navigation', { name: 'On this page' }).getByRole('link', { name: 'Slots' }).click();
  expect(await isOnScreen(page.getByRole('heading', { name: 'Slots' }))).toBe(true);
});
