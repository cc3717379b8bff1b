import { afterAll, beforeAll, expect, test } from 'vitest';
import { useBrowser } from '../support/browser';
import { leadsFrom, newVisitor, send, typeInto } from '../support/forms';
import { startAura } from '../support/server';
import { listedPaths, press, visit } from '../support/site';

const newPage = useBrowser();
let aura;
beforeAll(async () => void (aura = await startAura()));
afterAll(() => aura.stop());

async function open(path) {
  const page = await newPage.sameTab();
  await page.setViewportSize({ width: 360, height: 740 });
  await visit(page, aura.url + path);
  return page;
}

const titles = (page) => page.locator('.article-card a').allTextContents();
const backToBlog = (page) => page.getByRole('link', { name: 'Back to Blog' });
const viewOf = (page) =>
  page.evaluate(() => ({
    query: document.querySelector('[type=search]')?.value,
    top: Math.round(scrollY),
    focus: document.activeElement.textContent.slice(0, 80),
  }));

test('the search is fetched on first use, and keeps its query beside a campaign in the address', async () => {
  const page = await open('/blogs?utm_source=news');
  const fetchedSearch = () =>
    page.evaluate(() => performance.getEntriesByType('resource').some(({ name }) => /\/search-/.test(name)));
  const articles = listedPaths().filter((path) => path.startsWith('/blogs/'));
  expect(await titles(page)).toHaveLength(articles.length);
  expect(await fetchedSearch()).toBe(false);
  const box = page.getByRole('searchbox');
  await box.pressSequentially('SIEMs fail');
  for (const [query, first] of [
    ['SIEMs fail', /^Why SIEMs fail/],
    ['ransomware?', /^Ransomware/],
    ['XDR vs SIEM', /^XDR, SIEM and SOAR/],
    ['"incident response"', /^Automating/],
    ['multicloud', /several clouds/],
    ['Threat Research', /^Ransomware|^Identity|several clouds/],
  ]) {
    if (query !== 'SIEMs fail') await box.fill(query);
    await page.getByRole('heading', { name: `“${query}”` }).waitFor();
    expect((await titles(page))[0]).toMatch(first);
  }
  expect(await fetchedSearch()).toBe(true);
  await box.fill('unc5537');
  await page.waitForURL('**/blogs?utm_source=news&q=unc5537');
  await page.reload();
  await page.getByRole('heading', { name: /match(es)? “unc5537”/ }).waitFor();
  expect((await titles(page)).length).toSatisfy((count) => count > 0 && count < 4);
  await box.fill('<zebra>');
  await page.getByRole('heading', { name: 'No articles match “<zebra>”' }).waitFor();
  await page.getByRole('link', { name: 'see all articles' }).click();
  await expect.poll(() => titles(page)).toHaveLength(articles.length);
  expect(await box.inputValue()).toBe('');
  expect(page.problems).toEqual([]);
});

const reload = async (page) => {
  await page.reload();
  await page.waitForFunction(() => history.scrollRestoration === 'manual');
};

const WAYS_BACK = {
  Back: (page) => page.goBack(),
  'Back to Blog': (page) => backToBlog(page).click(),
  'a reload and Back': (page) => reload(page).then(() => page.goBack()),
  'a reload and Back to Blog': (page) => reload(page).then(() => backToBlog(page).click()),
  'another article, a reload and Back to Blog': async (page) => {
    const title = await page.locator('.article-card a').first().textContent();
    await page.locator('.article-card a').first().click();
    await page.getByRole('heading', { level: 1, name: title }).waitFor();
    await reload(page);
    await backToBlog(page).click();
  },
};

test.each(Object.keys(WAYS_BACK))('%s returns to the search, its position and its focus', async (way) => {
  const page = await open('/blogs');
  await page.getByRole('searchbox').fill('identity');
  await page.getByRole('heading', { name: /match “identity”/ }).waitFor();
  const result = page.locator('.article-card a').nth(3);
  await result.focus();
  const left = await viewOf(page);
  expect(left.top).toBeGreaterThan(1000);
  await page.keyboard.press('Enter');
  await backToBlog(page).waitFor();
  await WAYS_BACK[way](page);
  await expect.poll(() => viewOf(page)).toEqual(left);
  await page.reload();
  await expect.poll(() => viewOf(page)).toEqual(left);
  expect(await page.evaluate(() => sessionStorage.length + localStorage.length)).toBe(0);
  expect(page.problems).toEqual([]);
});

test.each([true, false])(
  "an article's closing box has a demo button (JavaScript: %s)",
  async (javaScriptEnabled) => {
    const page = await newPage({ javaScriptEnabled, reducedMotion: 'reduce' });
    await page.goto(`${aura.url}/blogs/ransomware-as-a-service`);
    await press(page.getByRole('article').first(), 'Request a Demo');
    const visitor = newVisitor();
    await typeInto(page.getByRole('dialog'), visitor);
    await send(page.getByRole('dialog'));
    await expect.poll(() => leadsFrom(aura, visitor)).toMatchObject([{ formType: 'Demo Request - Article' }]);
  },
);

test('a link in an article still opens in a new tab', async () => {
  const page = await newPage();
  await visit(page, `${aura.url}/blogs/ransomware-as-a-service`);
  const opened = page.context().waitForEvent('page');
  await page
    .locator('.prose a[href^="/blogs/"]')
    .first()
    .click({ modifiers: ['ControlOrMeta'] });
  await opened;
  expect(page.url()).toBe(`${aura.url}/blogs/ransomware-as-a-service`);
});
