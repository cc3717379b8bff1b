import { afterAll, beforeAll, expect, test } from 'vitest';
import { brand } from '../../brand';
import { useBrowser } from '../support/browser';
import { startAura } from '../support/server';
import { axeViolations, isOnScreen, scrollsSideways, visit } from '../support/site';

const newPage = useBrowser();
let aura;
beforeAll(async () => void (aura = await startAura()));
afterAll(() => aura.stop());

const WITH_MOTION = { reducedMotion: 'no-preference' };

/** Tests that pass no browser options share one tab. */
async function open(path, options = undefined) {
  const page = await (options ? newPage(options) : newPage.sameTab());
  await visit(page, aura.url + path);
  return page;
}

const scrolled = (page) => page.evaluate(() => Math.round(scrollY));
const focusedId = (page) => page.evaluate(() => document.activeElement.id);
const heading = (page, name) => page.getByRole('heading', { level: 1, name }).waitFor();

test('a header menu opens by hover, by keyboard and by touch', async () => {
  const page = await open('/about', { hasTouch: true });
  const menu = page.getByRole('button', { name: 'Solutions' });
  const link = page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name: /^Enterprise/ });
  await menu.hover();
  await link.waitFor();
  await page.mouse.move(5, 500);
  await link.waitFor({ state: 'hidden' });
  await menu.press('Enter');
  await link.focus();
  await page.keyboard.press('Escape');
  await link.waitFor({ state: 'hidden' });
  expect(await menu.evaluate((button) => button === document.activeElement)).toBe(true);
  await menu.tap();
  await link.tap();
  await heading(page, 'One queue for the whole estate');
});

test('on a phone the side panel comes from the right and holds the navigation', async () => {
  const page = await open('/about', { viewport: { width: 360, height: 740 }, reducedMotion: 'reduce' });
  await page.getByRole('button', { name: 'Menu' }).click();
  const panel = page.getByRole('dialog', { name: 'Menu' });
  const { x, width } = await panel.boundingBox();
  expect(Math.round(x + width)).toBe(360);
  expect(await axeViolations(page)).toEqual([]);
  await panel.getByRole('link', { name: 'Reseller' }).click();
  await heading(page, /Bring the account/);
  expect([await panel.isVisible(), await focusedId(page)]).toEqual([false, 'main']);
});

test('the skip link is the first stop, and leads to the content', async () => {
  const page = await open('/about');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect.poll(() => focusedId(page)).toBe('main');
});

test('navigating scrolls to the top and moves focus, and Back restores the position', async () => {
  const page = await open('/products', WITH_MOTION);
  const link = page.getByRole('contentinfo').getByRole('link', { name: 'About' });
  await link.scrollIntoViewIfNeeded();
  const position = await scrolled(page);
  await link.click();
  await heading(page, /defenders can check/);
  expect([await scrolled(page), await focusedId(page)]).toEqual([0, 'main']);
  await expect.poll(() => page.title()).toBe(`About ${brand.product}`);
  await page.goBack();
  await expect.poll(() => scrolled(page)).toBe(position);
  expect(position).toBeGreaterThan(2000);
  expect(page.problems).toEqual([]);
});

test.each(['real-time-detection', 'automated-hunting', 'threat-investigation'])(
  '#%s is scrolled to',
  async (id) => {
    const page = await open(`/aura-technology#${id}`, WITH_MOTION);
    const top = () =>
      page.locator(`#${id}`).evaluate((section) => Math.abs(section.getBoundingClientRect().top));
    await expect.poll(top).toBeLessThan(100);
  },
);

test("a card on the home page leads to its section of the agent's page", async () => {
  const page = await open('/', WITH_MOTION);
  await page.getByRole('link', { name: 'Unified security' }).click();
  await expect.poll(() => focusedId(page)).toBe('unified-security');
});

test.each([
  ['/aura-technology', 'no-preference', 60],
  ['/solutions/enterprise', 'no-preference', 100],
  ['/aura-technology', 'reduce', 0],
])(
  'scrolling %s by 200 px, with motion %s, moves its backdrop by %i px',
  async (path, reducedMotion, distance) => {
    const page = await open(path, { reducedMotion });
    await page.evaluate(() => new Promise((done) => (addEventListener('scroll', done), scrollTo(0, 200))));
    const moved = await page
      .locator('.backdrop')
      .evaluate((backdrop) => new DOMMatrix(getComputedStyle(backdrop).transform).m42);
    expect(moved).toBe(distance);
  },
);

test.each(['/', '/products', '/blogs/ai-in-xdr-platforms'])(
  'the accordion on %s has one item open, or none',
  async (path) => {
    const page = await open(path);
    const openAfterClicking = async (index) => {
      await page.locator('summary').nth(index).click();
      return page.locator('details').evaluateAll((all) => all.flatMap(({ open }, at) => (open ? [at] : [])));
    };
    expect([await openAfterClicking(0), await openAfterClicking(2), await openAfterClicking(2)]).toEqual([
      [0],
      [2],
      [],
    ]);
  },
);

test("the guide's tabs change on click and on focus", async () => {
  const page = await open('/blogs/ultimate-guide-ai-xdr');
  await page.getByRole('link', { name: 'Start Reading' }).click();
  await expect.poll(() => focusedId(page)).toBe('introduction');
  const shown = () => page.getByRole('tabpanel').getAttribute('id');
  expect(await shown()).toBe('panel-zero-day');
  await page.getByRole('tab', { name: 'Cloud' }).click();
  expect(await shown()).toBe('panel-cloud');
  await page.getByRole('tab', { name: 'Insider' }).focus();
  await expect.poll(shown).toBe('panel-insider');
  await page.keyboard.press('ArrowRight');
  await expect.poll(shown).toBe('panel-remote');
});

test.each(['/no-such-page', '/blogs/no-such-article'])('%s is a logged 404 with a way home', async (path) => {
  const page = await newPage.sameTab();
  expect((await visit(page, aura.url + path)).status()).toBe(404);
  await heading(page, 'Oops! Page not found');
  await page.getByRole('link', { name: 'Return to Home' }).click();
  await heading(page, /Threat Detection/);
  expect(page.problems.filter((line) => !line.startsWith('Failed to load'))).toEqual([
    `404 Error: User attempted to access non-existent route: ${path}`,
  ]);
  expect(aura.output()).toContain(path);
});

test('the old address of the agent page redirects for good', async () => {
  const response = await fetch(`${aura.url}/agent-k9-technology`, { redirect: 'manual' });
  expect([response.status, response.headers.get('Location')]).toEqual([301, '/aura-technology']);
});

test('a page that cannot be fetched shows the error screen, with a way home', async () => {
  const page = await open('/about');
  await page.route('**/assets/careers-*', (route) => route.abort());
  await page.getByRole('link', { name: 'See Careers' }).click();
  await heading(page, 'Unexpected Application Error!');
  await page.getByRole('link', { name: 'Return to Home' }).click();
  await heading(page, /Threat Detection/);
});

test("on a phone the agent's page leads to the comparison, and to a simulation that can be paused while it is read", async () => {
  const page = await open('/aura-technology', {
    viewport: { width: 360, height: 700 },
    reducedMotion: 'reduce',
  });
  const comparison = await page.getByRole('link', { name: 'Compare with SIEM and EDR' }).getAttribute('href');
  expect(await (await fetch(aura.url + comparison)).text()).toContain(`id="${comparison.split('#')[1]}"`);
  await page.getByRole('link', { name: 'Watch it work' }).click();
  await expect.poll(() => focusedId(page)).toBe('simulation');
  const sim = page.locator('aura-threat-sim');
  await sim
    .locator('[part=step]')
    .last()
    .evaluate((step) => step.scrollIntoView({ block: 'end' }));
  const [header, pause] = await Promise.all(
    [page.getByRole('banner'), sim.locator('[part=pause]')].map((each) => each.boundingBox()),
  );
  expect((await sim.boundingBox()).y).toBeLessThan(0);
  expect(pause.y).toBeGreaterThanOrEqual(header.height);
});

test('in forced colours the logo has a plate, and the ticks and the trace take the colours of the system', async () => {
  const page = await open('/aura-technology', { forcedColors: 'active', colorScheme: 'dark' });
  const style = (selector, property) =>
    page
      .locator(selector)
      .first()
      .evaluate((node, name) => getComputedStyle(node)[name], property);
  expect(await style('.logo img', 'backgroundColor')).toBe('rgb(255, 255, 255)');
  expect(await style('.checklist svg', 'color')).toBe(await style('.checklist', 'color'));
  await page.goto(aura.url);
  const highlight = await style('aura-threat-sim [aria-current=true]', 'borderTopColor');
  expect(await style('aura-threat-sim .lit', 'stroke')).toBe(highlight);
});

test('an article that shares no tag with another still suggests its own subject', async () => {
  const html = await (await fetch(`${aura.url}/blogs/ransomware-as-a-service`)).text();
  expect(html).toMatch(/Keep reading<\/h2>.*href="\/blogs\/identity-based-attacks"/s);
});

test('the footer links to each social network that has an address, and leaves out the others', async () => {
  const footer = (await open('/about')).getByRole('contentinfo');
  for (const { name, url } of brand.social) {
    const shown = footer.getByText(name, { exact: true });
    expect(await shown.evaluateAll((all) => all.map(({ href }) => href))).toEqual(url ? [url] : []);
  }
});

test.each(['About', 'Contact'])('the narrowest desktop header leads to %s', async (name) => {
  const page = await open('/products', { viewport: { width: 1000, height: 700 } });
  const header = page.getByRole('banner');
  await header.getByRole('button', { name: 'Company' }).hover();
  const link = header.getByRole('link', { name });
  await link.waitFor();
  expect(await scrollsSideways(page)).toBe(false);
  await link.click();
  await page.waitForURL(`${aura.url}/${name.toLowerCase()}`);
});

test('on a phone the guide has its contents, which lead to a section', async () => {
  const page = await open('/blogs/ultimate-guide-ai-xdr', { viewport: { width: 360, height: 740 } });
  const links = page.getByRole('navigation', { name: 'On this page' }).getByRole('link');
  const headings = page.locator('.prose h2');
  expect(await links.allTextContents()).toEqual(await headings.allTextContents());
  await links.last().click();
  await expect.poll(() => isOnScreen(headings.last())).toBe(true);
});

test('the Partners menu and the footer lead to the manual', async () => {
  const page = await open('/about');
  const linkIn = (role) => page.getByRole(role).getByRole('link', { name: 'Documentation' });
  expect(await linkIn('contentinfo').getAttribute('href')).toBe('/docs');
  await page.getByRole('button', { name: 'Partners' }).hover();
  await linkIn('banner').click();
  await page.waitForURL(`${aura.url}/docs`);
});
