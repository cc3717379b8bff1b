import { execFile } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import Color from 'colorjs.io';
import sharp from 'sharp';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { brand } from '../../brand';
import { goLiveProblems } from '../../server/cli/check';
import { startTagManager } from '../fakes/tag-manager';
import { useBrowser, usePartnerSite, widgetsAreLive } from '../support/browser';
import { leadsFrom, newVisitor, send, toast, typeInto } from '../support/forms';
import { neutralEnvironment, postJson, startAura } from '../support/server';
import { axeViolations, listedPaths, serveFolder, visit } from '../support/site';

// An operator's copy of the project: rebranded, given an article, and built for a static host.
const copy = mkdtempSync(join(tmpdir(), 'aura-copy-'));
const site = join(copy, 'dist/site');
const article = join(copy, 'site/web/content/articles/brand-new.md');
const newPage = useBrowser();
const publish = usePartnerSite();
const LOGO_COLOUR = '#d6336c';
let aura;
let own;
let tags;

const node = (args, env = {}, cwd = copy) =>
  promisify(execFile)(process.execPath, args, { cwd, env: { ...neutralEnvironment(), ...env } }).catch(
    (failure) => failure,
  );
const build = (...args) =>
  node(['--import', 'tsx', 'scripts/build/build.ts', ...args], {
    AURA_PUBLIC_URL: 'https://www.kestrel.example',
  });
async function runInCopy(script) {
  const { code, stderr } = await node(['--import', 'tsx', '--input-type=module', '-e', script], {
    NODE_ENV: 'production',
  });
  if (code) throw new Error(stderr);
}
const edit = (file, change) => writeFileSync(file, change(readFileSync(file, 'utf8')));

beforeAll(async () => {
  aura = await startAura();
  tags = await startTagManager();
  for (const name of [
    'widgets',
    'site',
    'scripts',
    'docs',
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
      .replace(/agent: .*/, "agent: 'Talon',")
      .replace(/accent: .*/, "accent: 'orange',")
      .replace(/logo: .*/, "logo: 'kestrel.svg',")
      .replace('isoBadge: true', 'isoBadge: false')
      .replace('confirmed: []', "confirmed: ['figures', 'legal', 'stories', 'promises']")
      .replace("attribution: 'page'", "attribution: 'session'")
      .replace(/analytics: .*/, `analytics: ${JSON.stringify(tags.setting)},`)
      .replace(brand.salesEmail, 'sales@example.org')
      .replaceAll(/(url): ''/gi, "$1: 'https://example.org/us'"),
  );
  cpSync(join(copy, 'site/web/content/articles/top-xdr-features.md'), article);
  writeFileSync(
    join(copy, 'kestrel.svg'),
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><path d="M0 8 4 0 8 8z" fill="${LOGO_COLOUR}"/></svg>`,
  );
  const { code, stderr } = await build('--static', '--endpoint', `${aura.url}/api/leads`);
  if (code) throw new Error(stderr);
  // A static build leaves these two out.
  await runInCopy(`
    await (await import('./scripts/build/build-inbox.ts')).buildInbox('dist/site');
    await (await import('./scripts/build/build-package.ts')).buildPackage('dist');`);
  own = await startAura({ cli: join(copy, 'dist/server/cli.js') });
}, 180_000);

afterAll(async () => {
  await aura.stop();
  await own?.stop();
  await tags.close();
  rmSync(copy, { recursive: true });
});

describe('with a new name, agent, logo and accent', () => {
  const ORANGE = 'rgb(255, 165, 0)';
  const fillOf = (locator) => locator.evaluate((node) => getComputedStyle(node).backgroundColor);

  /** Each built file in which `find` finds something, with the first thing found. */
  function search(find) {
    const files = readdirSync(join(copy, 'dist'), { recursive: true }).filter((name) =>
      /\.(html|js|ts|css|svg|xml|txt|json|gs)$/.test(name),
    );
    expect(files).toEqual(
      expect.arrayContaining([join('package', 'elements.js'), join('site', 'inbox', 'index.html')]),
    );
    return files.flatMap((name) => {
      const found = find(name + readFileSync(join(copy, 'dist', name), 'utf8'));
      return found ? `${name}: ${found}` : [];
    });
  }

  function isBlue(colour) {
    const [, chroma, hue] = new Color(colour).to('oklch').coords;
    // The greys and the console lean to blue by less than this.
    return chroma > 0.045 && hue > 230 && hue < 285;
  }

  test('no built file has the old names', () => {
    const product = new RegExp(`${brand.product}|\\{product\\}`, 'i');
    // The server also looks for misspelt AURA_ settings.
    const agent = new RegExp(`(?<!startsWith\\(.)\\b${brand.agent}\\b`);
    expect(search((text) => product.exec(text) ?? agent.exec(text))).toEqual([]);
    expect(readFileSync(join(site, 'why-kestrel-watch/index.html'), 'utf8')).toContain(
      '<title>Why Kestrel Watch</title>',
    );
  });

  test('no built file has a blue, or the badge that was turned off', () => {
    // Sonner's `--info-` colours are for a kind of toast that no widget shows.
    const hex = /(?<!&|--info-\w+:)#[\da-f]{6}(?=([\da-f]{2})?\b)/gi;
    expect(search((text) => text.match(hex)?.find(isBlue))).toEqual([]);
    expect(search((text) => /class="iso-badge"/.exec(text))).toEqual([]);
  });

  test('the widgets carry no fact about the vendor but the name of the agent', () => {
    const leaks = search((text) => /^(widgets|package).*Kestrel/s.test(text) && 'Kestrel');
    expect(leaks).toEqual([]);
  });

  test.each(['cards/home.png', 'apple-touch-icon.png'])(
    '%s shows the logo, and nothing blue',
    async (name) => {
      const pixels = await sharp(join(site, name)).removeAlpha().raw().toBuffer();
      const colours = [...new Set(pixels.toString('hex').match(/.{6}/g))].map((hex) => `#${hex}`);
      expect(colours).toContain(LOGO_COLOUR);
      expect(colours.filter(isBlue)).toEqual([]);
    },
  );

  test.each(['/', '/products', '/blogs/brand-new', '/inbox'])(
    '%s shows the logo, and passes axe',
    async (path) => {
      const page = await newPage();
      await page.goto(own.url + path);
      const logo = page.locator('.logo img').first();
      await logo.evaluate((image) => image.decode());
      expect(await (await fetch(own.url + (await logo.getAttribute('src')))).text()).toContain(LOGO_COLOUR);
      expect(await fillOf(page.getByRole('button', { name: /Get Started|Sign in/ }).first())).toBe(ORANGE);
      await page.emulateMedia({ reducedMotion: 'reduce' });
      expect(await axeViolations(page)).toEqual([]);
    },
  );

  test.each(['aura.js', 'aura.js?widgets=hero,threat-sim&locale=ja', 'aura.bundle.js'])(
    "with %s, a partner's widgets have them, unless the partner sets others",
    async (script) => {
      const page = await newPage();
      await page.goto(
        publish(`<script src="${own.url}/widgets/${script}"></script>
          <aura-hero></aura-hero><aura-threat-sim locale="de"></aura-threat-sim><aura-newsletter></aura-newsletter>
          <aura-hero agent-name="Sentinel" accent="green"></aura-hero>`),
      );
      await widgetsAreLive(page);
      for (const tag of ['aura-hero', 'aura-threat-sim'])
        await page.locator(tag).getByText('Talon').first().waitFor();
      expect(await fillOf(page.locator('aura-newsletter').getByRole('button'))).toBe(ORANGE);
      const theirs = page.locator('aura-hero').last();
      expect(await theirs.getByText('Talon').count()).toBe(0);
      expect(await fillOf(theirs.locator('.button').first())).toBe('rgb(0, 128, 0)');
    },
  );

  test("the vendor's hosted page has them, and a partner's has no name or picture of the vendor's", async () => {
    await postJson(own, '/api/partners', { id: 'acme', name: 'Acme' });
    const hosted = async (partner) => {
      const form = await postJson(own, '/api/forms', {
        name: 'Demo',
        layout: 'landing',
        settings: {},
        partner,
      });
      return (await fetch(`${own.url}/f/${(await form.json()).id}`)).text();
    };
    expect(await hosted()).toMatch(/apple-touch-icon.*Kestrel Watch.*Talon/s);
    expect(await hosted('acme')).toSatisfy(
      (text) => text.includes('Acme') && !/Kestrel|Talon|touch-icon/.test(text),
    );
  });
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

test("a static site's manual has its address, and where its leads go", async () => {
  const host = await serveFolder(site);
  onTestFinished(host.close);
  const page = await newPage();
  await visit(page, `${host.origin}/docs/`);
  expect(await page.getByRole('figure').first().innerText()).toContain(
    `<script src="https://www.kestrel.example/widgets/aura.js" data-endpoint="${aura.url}/api/leads" async>`,
  );
  expect(await page.getByRole('link', { name: '/inbox' }).getAttribute('href')).toBe(`${aura.url}/inbox`);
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

describe('with analytics', () => {
  const heard = (event) => tags.messages().filter((message) => message.event === event);
  const hasDataLayer = (page) => page.evaluate(() => 'dataLayer' in window);
  async function freshPage() {
    const page = await newPage();
    tags.requests.length = 0;
    return page;
  }

  test.each(['aura serve', 'a static host'])(
    'on %s, Tag Manager hears page changes and a lead, and nothing that the visitor typed',
    async (where) => {
      const host = await serveFolder(site);
      onTestFinished(host.close);
      const page = await freshPage();
      await page.addInitScript(() => (window.dataLayer = [{ event: 'earlier' }]));
      await visit(page, `${where === 'aura serve' ? own.url : host.origin}/blogs?q=secret#secret`);
      await widgetsAreLive(page);
      await page.getByRole('searchbox').fill('secret plans');
      await page.waitForURL(/plans/);
      const form = page.locator('aura-newsletter');
      await typeInto(form, { email: 'secret' });
      await send(form);
      await typeInto(form, { email: '@company.example' });
      // The answer comes when the visitor has moved on.
      let leave;
      const hasLeft = new Promise((resolve) => (leave = resolve));
      await page.route('**/api/leads', (route) => hasLeft.then(() => route.continue()));
      await send(form);
      await page.getByRole('contentinfo').getByRole('link', { name: 'Privacy Policy' }).click();
      await page.getByRole('heading', { level: 1, name: 'Privacy Policy' }).waitFor();
      leave();

      await expect.poll(() => heard('aura-success'), { timeout: 10_000 }).toHaveLength(1);
      const lead = { kind: 'newsletter', formType: 'Newsletter - Blog' };
      expect(heard('aura-success')).toEqual([
        { event: 'aura-success', id: (await aura.leads())[0].id, ...lead },
      ]);
      expect(heard('aura-invalid')).toEqual([{ event: 'aura-invalid', fields: 'email', ...lead }]);
      for (const event of ['earlier', 'gtm.js', 'aura-submit']) expect(heard(event)).toHaveLength(1);
      expect(
        heard('aura-page')
          .map(({ path }) => path)
          .sort(),
      ).toEqual(['/blogs', '/privacy-policy']);
      expect(tags.requests.map(({ path }) => path)).toEqual(expect.arrayContaining(['/pixel', '/frame']));
      expect(JSON.stringify(tags.requests)).not.toMatch(/secret|company\.example/);
      expect(await page.getByRole('main').innerText()).toSatisfy(
        (text) => /analytics scripts.*127\.0\.0\.1/.test(text) && !/Every script, font|\[\[|\{/.test(text),
      );
      expect(page.problems).toEqual([]);
    },
  );

  test('a mistyped address is not reported as typed', async () => {
    await visit(await freshPage(), `${own.url}/secret`);
    await expect.poll(() => heard('aura-page'), { timeout: 10_000 }).toMatchObject([{ path: '/404' }]);
  });

  test('the inbox, a hosted page and the sign-in callback keep their strict policy', async () => {
    const form = await (await postJson(own, '/api/forms', { name: 'Demo', settings: {} })).json();
    for (const path of ['/inbox', `/f/${form.id}`, '/auth/callback']) {
      const response = await fetch(own.url + path);
      const policy = response.headers.get('Content-Security-Policy');
      expect([response.status, policy]).toEqual([200, expect.stringContaining('default-src')]);
      const served = policy + (await response.text());
      for (const origin of tags.origins) expect(served).not.toContain(origin);
    }
  });

  test("the builder's preview has none", async () => {
    const page = await freshPage();
    await visit(page, `${own.url}/partners/embed`);
    const preview = page.frameLocator('iframe[title="Your page"]').locator('.page');
    expect([await hasDataLayer(preview), await hasDataLayer(page)]).toEqual([false, true]);
  });

  test('someone who is signed in gets no script that could read leads with their cookie', async () => {
    const page = await freshPage();
    await visit(page, `${own.url}/about`);
    expect(await hasDataLayer(page)).toBe(true);
    await page.request.post(`${own.url}/api/session`, { data: { token: own.token } });
    const response = await visit(page, `${own.url}/about`);
    expect(await hasDataLayer(page)).toBe(false);
    expect(response.headers()['content-security-policy']).not.toContain(tags.origins[0]);
  });
});

test('without analytics there is no dataLayer, no request to another origin, and the policy says so', async () => {
  const page = await newPage();
  const origins = new Set();
  page.on('request', (request) => origins.add(new URL(request.url()).origin));
  await visit(page, `${aura.url}/`);
  await page.getByRole('contentinfo').getByRole('link', { name: 'Privacy Policy' }).click();
  await page.getByText('Every script, font and picture comes from this site').waitFor();
  expect(await page.getByRole('main').innerText()).not.toContain('analytics scripts');
  expect(await page.evaluate(() => 'dataLayer' in window)).toBe(false);
  expect([...origins]).toEqual([aura.url]);
});

test('every demo form has the booking address', () => {
  const demoForms = readdirSync(site, { recursive: true })
    .filter((path) => path.endsWith('.html') && !path.startsWith('docs'))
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

test('aura check names each claim that is not confirmed, with files that exist, and still exits with 0', async () => {
  const file = join(copy, 'site/brand.ts');
  const before = readFileSync(file);
  onTestFinished(() => writeFileSync(file, before));
  edit(file, (text) =>
    text
      .replace('kestrel.svg', 'site/placeholder-logo.svg')
      .replace('isoBadge: false', 'isoBadge: true')
      .replace(/confirmed: \[.*?\]/, 'confirmed: []'),
  );
  await runInCopy("await (await import('./scripts/build/build-server.ts')).buildServer('unconfirmed');");
  const { code, stdout } = await node(['unconfirmed/cli.js', 'check'], {
    AURA_PUBLIC_URL: 'https://example.org',
  });
  expect(code).toBeUndefined();
  expect(stdout).toMatch(
    /logo: .*isoBadge: .*ISO 27001.*figures: .*legal: .*stories: .*promises: .*confirmed/s,
  );
  expect(stdout.match(/site\/[\w/-]+\.\w+/g).filter((file) => !existsSync(file))).toEqual([]);
});

test("a change to the logo's file starts a new build, which names a file that is no picture", async () => {
  const logo = join(copy, 'kestrel.svg');
  const before = readFileSync(logo);
  onTestFinished(() => writeFileSync(logo, before));
  writeFileSync(logo, 'Not yet drawn');
  expect(await build('--static', '--endpoint', `${aura.url}/api/leads`)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^site\/brand\.ts: logo must be .*"kestrel\.svg".*\n$/),
  });
});

test('bad front matter fails the build, and names the file and the field', async () => {
  edit(article, (text) => text.replace(/^date: .*/m, 'date: last Tuesday'));
  const { code, stderr } = await build('--out', 'broken');
  expect(code).toBe(1);
  expect(stderr).toMatch(/brand-new\.md: date: must be a date.*\n$/);
  expect(stderr.match(/brand-new\.md/g)).toHaveLength(1);
});

test('a bad analytics value fails the build, and is named', async () => {
  edit(join(copy, 'site/brand.ts'), (text) => text.replace(tags.setting.scripts[0], 'GTM-TEST'));
  expect(await build('--out', 'broken')).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^site\/brand\.ts: analytics\.scripts\[0\] must be .*"GTM-TEST"\.\n$/),
  });
});

test('a bad accent fails the build, and is named', async () => {
  edit(join(copy, 'site/brand.ts'), (text) => text.replace("'orange'", "'ornage'"));
  expect(await build('--out', 'broken')).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^site\/brand\.ts: accent must be .*"ornage"\.\n$/),
  });
});
