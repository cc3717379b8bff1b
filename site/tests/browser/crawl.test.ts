import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { lexer, walkTokens } from 'marked';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { WHY_PATH } from '../../web/app/routes';
import { useBrowser, widgetsAreLive } from '../support/browser';
import { startAura } from '../support/server';
import { axeViolations, listedPaths, scrollsSideways, visit } from '../support/site';

const PUBLIC_URL = 'https://www.vendor.example';
const newPage = useBrowser();
const paths = listedPaths();
let aura;
beforeAll(async () => void (aura = await startAura({ env: { AURA_PUBLIC_URL: PUBLIC_URL } })));
afterAll(() => aura.stop());

const fetched = new Map();
function load(path) {
  if (!fetched.has(path)) {
    fetched.set(
      path,
      fetch(aura.url + path).then(async (response) => ({
        status: response.status,
        type: response.headers.get('Content-Type'),
        text: await response.text(),
      })),
    );
  }
  return fetched.get(path);
}

const OUTSIDE_LINKS = ['https://api.slack.com/apps'];

async function deadLinks(page) {
  const links = await page.locator('a[href]').evaluateAll((anchors) => anchors.map(({ href }) => href));
  const dead = [];
  for (const { origin, protocol, pathname, hash, href } of [...new Set(links)].map((link) => new URL(link))) {
    if (protocol === 'mailto:' || OUTSIDE_LINKS.includes(href)) continue;
    const { status, text } = origin === aura.url ? await load(pathname) : {};
    if (status !== 200 || (hash && !text.includes(` id="${hash.slice(1)}"`))) dead.push(href);
  }
  return dead;
}

/** Runs in the page. Lists the elements that are not displayed, including those in shadow roots. */
function hiddenElements() {
  const within = (root) =>
    [...root.querySelectorAll('*')].flatMap((element) => [
      element,
      ...(element.shadowRoot ? within(element.shadowRoot) : []),
    ]);
  return within(document.body).filter((element) => !element.checkVisibility({ visibilityProperty: true }));
}

/** Runs in the page. Lists the words that run over two lines, other than at a hyphen or another punctuation mark. */
function brokenWords() {
  const textsIn = (node) =>
    node instanceof Text
      ? [node]
      : [...node.childNodes, ...(node.shadowRoot?.childNodes ?? [])].flatMap(textsIn);
  // Code may wrap anywhere, because an address or a hash can be wider than a phone.
  const texts = textsIn(document.body).filter((text) => !text.parentElement?.closest('pre, code'));
  const range = new Range();
  return texts.flatMap((text) =>
    [...text.data.matchAll(/[\p{L}\p{N}]{2,}/gu)].flatMap(({ 0: word, index }) => {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      return new Set([...range.getClientRects()].map(({ top }) => top)).size > 1 ? [word] : [];
    }),
  );
}

/** Axe is slow, so at 1440 px it checks only these pages whole. On the others it checks what 320 px did not show. */
const CHECKED_WHOLE_WHEN_WIDE = ['/', '/partners/embed', '/blogs/ultimate-guide-ai-xdr'];

test.each([...paths, '/thank-you'])(
  '%s is accessible, fits 320 and 1440 px, and has no dead link',
  async (path) => {
    const page = await newPage.sameTab();
    await page.setViewportSize({ width: 320, height: 800 });
    const requested = [];
    const note = (request) => requested.push(new URL(request.url()));
    page.on('request', note);
    onTestFinished(() => void page.off('request', note));
    expect((await visit(page, aura.url + path)).status()).toBe(200);
    await widgetsAreLive(page);
    expect(await scrollsSideways(page), 'sideways scroll at 320').toBe(false);
    expect(await page.evaluate(brokenWords), 'broken words at 320').toEqual([]);
    expect(await axeViolations(page), 'axe at 320').toEqual([]);

    const hidden = await page.evaluateHandle(hiddenElements);
    await page.setViewportSize({ width: 1440, height: 800 });
    const revealed = await hidden.evaluateHandle((all) =>
      all.filter((element) => element.checkVisibility({ visibilityProperty: true })),
    );
    const scope = CHECKED_WHOLE_WHEN_WIDE.includes(path) ? undefined : revealed;
    expect(await scrollsSideways(page), 'sideways scroll at 1440').toBe(false);
    expect(await axeViolations(page, scope), 'axe at 1440').toEqual([]);

    expect(await page.locator('h1').count()).toBe(1);
    expect(await deadLinks(page)).toEqual([]);
    expect([...new Set(requested.map(({ origin }) => origin))]).toEqual([aura.url]);
    const wholeFonts = requested.filter(({ pathname }) => /\/(?!subset-)[^/]+\.woff2$/.test(pathname));
    expect(wholeFonts.map(String), 'a character is outside the subsets in fonts.css').toEqual([]);
    expect(await page.context().cookies()).toEqual([]);
    expect(page.problems).toEqual([]);
  },
);

test('a character outside the font subset is still shown in that font', async () => {
  const page = await newPage();
  await visit(page, `${aura.url}/contact`);
  const font = page.waitForResponse(/assets\/schibsted-grotesk-latin-wght/);
  await page.getByRole('textbox', { name: 'Name', exact: true }).fill('Zoë');
  expect((await font).status()).toBe(200);
});

test('a page asks for the styles that block its first paint before any font or script', async () => {
  for (const path of paths) {
    const [head] = (await load(path)).text.split('</head>');
    const files = head.match(/(?<=href="\/assets\/[^"]+\.)(css|woff2|js)(?=")/g);
    expect([...new Set(files)], path).toEqual(['css', 'woff2', 'js']);
    expect(files.lastIndexOf('css'), path).toBeLessThan(files.indexOf('woff2'));
  }
});

test('the sitemap lists the routes that are promised', () => {
  const promised = `/ ${WHY_PATH} /products /solutions /solutions/enterprise /solutions/smb /solutions/government /about
    /careers /partners /partners/mssp /partners/reseller /partners/technology /contact /privacy-policy /terms-of-service
    /blogs /case-studies /aura-technology /blogs/ai-in-xdr-platforms /blogs/siems-failing-enterprises
    /blogs/automating-incident-response /blogs/future-of-xdr-2024 /blogs/ultimate-guide-ai-xdr /blogs/ai-xdr-multi-cloud
    /blogs/ransomware-as-a-service /blogs/identity-based-attacks /blogs/ai-xdr-vs-traditional-tools
    /blogs/xdr-siem-soar-comparison /blogs/top-xdr-features`;
  expect(paths).toEqual(expect.arrayContaining(promised.split(/\s+/)));
});

test('each page has its own title, description, address and social card', async () => {
  const heads = [];
  for (const path of paths) {
    const { text } = await load(path);
    const [title, description, canonical, card] = [
      /<title>(.+?)</,
      /name="description" content="(.+?)"/,
      /rel="canonical" href="(.+?)"/,
      /"og:image" content="(.+?)"/,
    ].map((pattern) => pattern.exec(text)[1]);
    expect(canonical).toBe(PUBLIC_URL + path);
    const picture = await load(card.replace(PUBLIC_URL, ''));
    expect(picture.type).toMatch(/^image\/(png|jpeg)$/);
    heads.push(title, description, picture.text);
  }
  expect(new Set(heads).size).toBe(paths.length * 3);
});

test('feeds and structured data follow the public address', async () => {
  expect((await load('/robots.txt')).text).toContain(`Sitemap: ${PUBLIC_URL}/sitemap.xml`);
  const page = await newPage();
  const linksInFeed = await page.evaluate(
    (xml) =>
      [...new DOMParser().parseFromString(xml, 'text/xml').querySelectorAll('item link')].map(
        (link) => link.textContent,
      ),
    (await load('/rss.xml')).text,
  );
  expect(linksInFeed.sort()).toEqual(
    paths
      .filter((path) => path.startsWith('/blogs/'))
      .map((path) => PUBLIC_URL + path)
      .sort(),
  );
  await page.goto(`${aura.url}/blogs/ransomware-as-a-service`);
  const data = (await page.locator('[type="application/ld+json"]').allTextContents()).map((json) =>
    JSON.parse(json),
  );
  expect(data).toMatchObject([
    { '@type': 'Organization', url: `${PUBLIC_URL}/` },
    { '@type': 'Article', datePublished: '2023-05-25' },
    { '@type': 'FAQPage', mainEntity: { length: 5 } },
  ]);
});

const normalise = (text) => text.toLowerCase().replace(/\s+/g, ' ').trim();

/** Every piece of text in an article's Markdown: its headings, sentences, table cells and trace steps. */
function textsOf(slug) {
  const source = readFileSync(`site/web/content/articles/${slug}.md`, 'utf8')
    .replace(/^.*?---.*?\n---/s, '')
    .replace(/!\[.*?\]\(.*?\)/g, '');
  const texts = [];
  walkTokens(lexer(source), ({ type, lang, text, tokens }) => {
    if (lang === 'trace') texts.push(...text.replace(/^\w+ *\|/gm, '').split(/[|\n]/));
    else if (text && !tokens && type !== 'list_item') texts.push(text);
  });
  // The build replaces placeholders such as {product} and [[use-cases]].
  return texts.flatMap((text) => text.split(/\{\w+\}|\[\[[\w-]+\]\]/)).map(normalise);
}

test('every article shows all of its text without JavaScript', async () => {
  const page = await newPage({ javaScriptEnabled: false });
  const articles = paths.filter((path) => path.startsWith('/blogs/'));
  expect(articles).not.toEqual([]);
  expect(articles.flatMap((path) => textsOf(basename(path)))).not.toEqual([]);
  for (const path of articles) {
    await page.goto(aura.url + path);
    const shown = normalise(await page.getByRole('main').innerText());
    const texts = textsOf(basename(path));
    expect(
      texts.filter((text) => !shown.includes(text)),
      path,
    ).toEqual([]);
  }
});
