import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { brand } from '../../brand';
import { goLiveProblems } from '../../server/cli/check';
import { useBrowser, widgetsAreLive } from '../support/browser';
import { leadsFrom, newVisitor, send, toast, typeInto } from '../support/forms';
import { neutralEnvironment, startAura } from '../support/server';
import { listedPaths, serveFolder, visit } from '../support/site';

// An operator's copy of the project: renamed, given an article, and built for a static host.
const copy = mkdtempSync(join(tmpdir(), 'aura-copy-'));
const site = join(copy, 'dist/site');
const article = join(copy, 'site/web/content/articles/brand-new.md');
const newPage = useBrowser();
let aura;

const node = (args, env = {}, cwd = copy) =>
  promisify(execFile)(process.execPath, args, { cwd, env: { ...neutralEnvironment(), ...env } }).catch(
    (failure) => failure,
  );
const build = (...args) =>
  node(['--import', 'tsx', 'scripts/build/build.ts', ...args], {
    AURA_PUBLIC_URL: 'https://www.kestrel.example',
  });
const edit = (file, change) => writeFileSync(file, change(readFileSync(file, 'utf8')));

beforeAll(async () => {
  aura = await startAura();
  for (const name of [
    'widgets',
    'site',
    'scripts',
    'package.json',
    'package-lock.json',
    'vite.config.ts',
    'tsconfig.json',
  ]) {
    cpSync(name, join(copy, name), { recursive: true });
  }
  symlinkSync(resolve('node_modules'), join(copy, 'node_modules'), 'junction');
  edit(join(copy, 'site/brand.ts'), (text) =>
    text
      .replace(/product: .*/, "product: 'Kestrel Watch',")
      .replace("attribution: 'page'", "attribution: 'session'")
      .replace(brand.salesEmail, 'sales@example.org')
      .replaceAll(/(url): ''/gi, "$1: 'https://example.org/us'"),
  );
  cpSync(join(copy, 'site/web/content/articles/top-xdr-features.md'), article);
  const { code, stderr } = await build('--static', '--endpoint', `${aura.url}/api/leads`);
  if (code) throw new Error(stderr);
}, 180_000);

afterAll(async () => {
  await aura.stop();
  rmSync(copy, { recursive: true });
});

test("the product's name changes everywhere with one line", () => {
  const files = readdirSync(join(copy, 'dist'), { recursive: true }).filter((name) =>
    /\.(html|js|xml|txt|json|gs)$/.test(name),
  );
  expect(files.length).toBeGreaterThan(60);
  expect(
    files.filter((name) =>
      new RegExp(`${brand.product}|\\{product\\}`, 'i').test(
        name + readFileSync(join(copy, 'dist', name), 'utf8'),
      ),
    ),
  ).toEqual([]);
  expect(readFileSync(join(site, 'why-kestrel-watch/index.html'), 'utf8')).toContain(
    '<title>Why Kestrel Watch</title>',
  );
});

test('one more file is one more article, listed and in the feed', () => {
  expect(listedPaths(site)).toContain('/blogs/brand-new');
  expect(readFileSync(join(site, 'blogs/index.html'), 'utf8')).toContain('href="/blogs/brand-new"');
  expect(readFileSync(join(site, 'rss.xml'), 'utf8')).toContain(
    'https://www.kestrel.example/blogs/brand-new',
  );
});

test('every page names its icon, or a browser would ask for a favicon.ico that is not there', () => {
  const pages = readdirSync(site, { recursive: true }).filter((name) => name.endsWith('.html'));
  expect(pages).toContain(join('agent-k9-technology', 'index.html'));
  expect(
    pages.filter((name) => !readFileSync(join(site, name), 'utf8').includes('<link rel="icon"')),
  ).toEqual([]);
});

test('the site works on a static host, and its forms reach an endpoint elsewhere', async () => {
  const host = await serveFolder(site);
  onTestFinished(host.close);
  const page = await newPage();
  await page.goto(`${host.origin}/agent-k9-technology/`);
  await page.waitForURL('**/aura-technology');
  await visit(page, `${host.origin}/blogs/`);
  await widgetsAreLive(page);
  const { email } = newVisitor();
  await typeInto(page.locator('aura-newsletter'), { email });
  await send(page.locator('aura-newsletter'));
  await toast(page, 'Thank you for subscribing!');
  expect(await leadsFrom(aura, { email })).toHaveLength(1);
  expect(page.problems).toEqual([]);
});

test('with session attribution a campaign outlives a page load, and the privacy policy says so', async () => {
  const host = await serveFolder(site);
  onTestFinished(host.close);
  const page = await newPage();
  await visit(page, `${host.origin}/privacy-policy/?utm_source=news`);
  await widgetsAreLive(page);
  const policy = await page.getByRole('main').innerText();
  expect(policy).toContain(await page.evaluate(() => sessionStorage.key(0)));
  expect(policy).not.toMatch(/We put nothing|\[\[/);
  expect(await (await fetch(`${aura.url}/privacy-policy`)).text()).toSatisfy(
    (text) => text.includes('We put nothing') && !text.includes('aura_visit'),
  );
  await visit(page, `${host.origin}/blogs/`);
  await widgetsAreLive(page);
  const { email } = newVisitor();
  await typeInto(page.locator('aura-newsletter'), { email });
  await send(page.locator('aura-newsletter'));
  await toast(page, 'Thank you for subscribing!');
  expect(await leadsFrom(aura, { email })).toMatchObject([
    { utm_source: 'news', landingPage: `${host.origin}/privacy-policy/` },
  ]);
});

test('every demo form has the booking address', () => {
  const demoForms = readdirSync(site, { recursive: true })
    .filter((path) => path.endsWith('.html'))
    .flatMap((path) => readFileSync(join(site, path), 'utf8').match(/<aura-(hero|lead-form)[^>]*>/g) ?? [])
    .filter((tag) => /^<aura-hero|form-type="Demo Request/.test(tag));
  expect(demoForms.length).toBeGreaterThan(10);
  expect(demoForms.filter((tag) => !tag.includes('booking-url="https://example.org/us"'))).toEqual([]);
});

test('the booking button and the social links lead to the addresses that were set', async () => {
  const host = await serveFolder(site);
  onTestFinished(host.close);
  const page = await newPage();
  await page.context().route('https://example.org/us', (route) => route.fulfill({ body: 'Pick a time' }));
  await visit(page, `${host.origin}/`);
  const [tab] = await Promise.all([
    page.context().waitForEvent('page'),
    page.getByRole('link', { name: 'Book a Walkthrough' }).click(),
  ]);
  await tab.getByText('Pick a time').waitFor();
  expect(await tab.evaluate(() => window.opener)).toBe(null);
  expect(brand.social).not.toEqual([]);
  for (const { name } of brand.social) {
    expect(await page.getByRole('link', { name, exact: true }).getAttribute('href')).toBe(
      'https://example.org/us',
    );
  }
});

test('aura check lists what is unset, and passes once nothing is', async () => {
  const blanks = {
    salesEmail: 'sales@vendor.example',
    bookingUrl: '',
    social: [{ name: 'LinkedIn', url: '' }],
  };
  expect(goLiveProblems({ ...brand, ...blanks }).join()).toMatch(
    /sales@vendor\.example.*bookingUrl.*LinkedIn.*AURA_PUBLIC_URL/s,
  );
  expect(goLiveProblems({ ...brand, bookingUrl: 'example.org/us' }, 'https://localhost').join()).toMatch(
    /example\.org\/us, must start with https:.*https:\/\/localhost, is not one that visitors can reach/,
  );
  const check = (AURA_PUBLIC_URL) => node(['dist/server/cli.js', 'check'], { AURA_PUBLIC_URL });
  expect(await check('http://localhost:4173')).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('AURA_PUBLIC_URL'),
  });
  expect(await check('https://example.org')).toEqual({
    stdout: expect.stringMatching(/^SMTP_URL is not set.*data sheet.*\nReady to go live\.\n$/),
    stderr: '',
  });
});

test('bad front matter fails the build, and names the file and the field', async () => {
  edit(article, (text) => text.replace(/^date: .*/m, 'date: last Tuesday'));
  const { code, stderr } = await build('--out', 'broken');
  expect(code).toBe(1);
  expect(stderr).toMatch(/brand-new\.md: date: must be a date.*\n$/);
  expect(stderr.match(/brand-new\.md/g)).toHaveLength(1);
});
