import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import sharp from 'sharp';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { brand } from '../../brand';
import { useBrowser } from '../support/browser';
import { neutralEnvironment, startAura } from '../support/server';
import { axeViolations, listedPaths, scrollsSideways, visit } from '../support/site';

// An operator's copy of the project, with articles of their own.
const copy = mkdtempSync(join(tmpdir(), 'aura-articles-'));
const articles = join(copy, 'site/web/content/articles');
const newPage = useBrowser();
let aura;

const build = (...args) =>
  promisify(execFile)(process.execPath, ['--import', 'tsx', 'scripts/build/build.ts', ...args], {
    cwd: copy,
    env: neutralEnvironment(),
  }).catch((failure) => failure);
const article = (title, fields = '', body = '') =>
  `---\ntitle: ${title}\nsummary: What is new.\ndate: 2030-03-02\n${fields}\n---\n${body}`;
const write = (slug, content) => writeFileSync(join(articles, `${slug}.md`), content);
const picture = (width, height, background) => sharp({ create: { width, height, channels: 3, background } });

const LONG = 'x'.repeat(150);
const WIDE_TEXT = `# Notes

![Wide](/wide.png) ![Upright](<./from a phone.jpg>) ![Small](small.webp) ![Drawn](drawn.svg)

## Notes

https://example.org/${LONG} and \`${LONG}\`

- ${LONG}

| ${'Column | '.repeat(12)}
| ${'--- | '.repeat(12)}
| ${'Value | '.repeat(12)}

\`\`\`
${LONG}
\`\`\`
`;

beforeAll(async () => {
  for (const name of [
    'widgets',
    'site',
    'scripts',
    'docs',
    'LICENSE',
    'package.json',
    'package-lock.json',
    'vite.config.ts',
    'tsconfig.json',
  ])
    cpSync(name, join(copy, name), { recursive: true });
  symlinkSync(resolve('node_modules'), join(copy, 'node_modules'), 'junction');
  await picture(1440, 900, 'red').toFile(join(copy, 'site/web/public/wide.png'));
  await picture(120, 60, 'blue').toFile(join(articles, 'small.webp'));
  // A phone saves an upright photo on its side, with a note that says so.
  await picture(2000, 1000, 'lime')
    .withMetadata({ orientation: 6 })
    .toFile(join(articles, 'from a phone.jpg'));
  writeFileSync(
    join(articles, 'drawn.svg'),
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 900 300"/>',
  );
  write('short', article('Our zeppelin has landed'));
  write('short-guide', article('A short guide', 'layout: guide\ncover: /wide.png'));
  const fields = 'cover: ./from a phone.jpg\nfaq: [{ question: Why?, answer: Because. }]';
  write('pictured', article(`Pictured at example.org/${LONG}`, fields, WIDE_TEXT));
  const { code, stderr } = await build();
  if (code) throw new Error(stderr);
  aura = await startAura({ cli: join(copy, 'dist/server/cli.js') });
}, 180_000);

afterAll(async () => {
  await aura?.stop();
  rmSync(copy, { recursive: true });
});

const built = (path) => readFileSync(join(copy, 'dist/site', path), 'utf8');
const structuredData = async (page) =>
  (await page.locator('[type="application/ld+json"]').allTextContents()).map((json) => JSON.parse(json));

async function openOnPhone(path) {
  const page = await newPage({ viewport: { width: 360, height: 740 } });
  await visit(page, aura.url + path);
  return page;
}

test.each(['/blogs', '/blogs/short', '/blogs/short-guide', '/blogs/pictured'])(
  '%s fits a phone, is accessible, and shows nothing that is empty or undefined',
  async (path) => {
    const page = await openOnPhone(path);
    expect(await scrollsSideways(page)).toBe(false);
    expect(await axeViolations(page)).toEqual([]);
    expect(built(`${path}/index.html`)).not.toContain('undefined');
    expect(await page.locator('article :is(li, ul, ol, strong, h2, .byline):empty').count()).toBe(0);
    expect(await page.locator('h1').count()).toBe(1);
    expect(page.problems).toEqual([]);
  },
);

test('an article with three fields has no questions or byline, and is in the feeds and the search', async () => {
  const page = await openOnPhone('/blogs/short');
  expect(await page.getByText('Frequently asked questions').or(page.locator('.byline')).count()).toBe(0);
  expect((await structuredData(page)).slice(1)).toMatchObject([
    { '@type': 'Article', author: { name: brand.product } },
  ]);
  expect(listedPaths(join(copy, 'dist/site'))).toContain('/blogs/short');
  expect(built('rss.xml')).toSatisfy(
    (feed) => feed.includes('zeppelin') && !/undefined|<category><\//.test(feed),
  );
  await visit(page, `${aura.url}/blogs?q=zeppelin`);
  await page.getByRole('heading', { name: '1 article matches' }).waitFor();
});

test('pictures fit their column, keep their proportions, and have their place before they load', async () => {
  const page = await newPage({ viewport: { width: 360, height: 740 } });
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/assets/*.{webp,svg}', (route) => held.then(() => route.continue()));
  await page.goto(`${aura.url}/blogs/pictured`, { waitUntil: 'domcontentloaded' });
  const pictures = page.locator('main > article img');
  const sizes = () => pictures.evaluateAll((all) => all.map(({ width, height }) => [width, height]));
  const expected = [
    [320, 480],
    [320, 200],
    [320, 640],
    [120, 60],
    [320, 107],
  ];
  await expect.poll(sizes).toEqual(expected);
  release();
  for (const each of await pictures.all()) {
    await each.scrollIntoViewIfNeeded();
    await each.evaluate((image) => image.decode());
  }
  expect(await sizes()).toEqual(expected);
});

test('a cover picture is on its card in the list, and is the social card', async () => {
  const page = await openOnPhone('/blogs/pictured');
  const address = await page.locator('[property="og:image"]').getAttribute('content');
  expect((await structuredData(page)).slice(1)).toMatchObject([
    { image: address },
    { mainEntity: { length: 1 } },
  ]);
  const card = sharp(await (await fetch(address)).arrayBuffer());
  expect(await card.metadata()).toMatchObject({ width: 1200, height: 630 });
  expect((await card.stats()).dominant).toEqual({ r: 8, g: 248, b: 8 });
  await page.getByRole('link', { name: 'Back to Blog' }).click();
  await page.getByRole('searchbox').waitFor();
  const cover = page.getByRole('article').filter({ hasText: 'Pictured' }).locator('img');
  await cover.scrollIntoViewIfNeeded();
  await cover.evaluate((image) => image.decode());
});

test('a picture or a file that cannot be used fails the build, and is named', async () => {
  writeFileSync(join(articles, 'text.png'), 'Not a picture');
  write('no-cover', article('A', 'cover: /gone.png'));
  write('no-picture', article('B', '', '![](./lost.png)'));
  write('elsewhere', article('C', '', '![](https://example.org/a.png)'));
  write('unreadable', article('D', 'cover: text.png'));
  write('notepad', Buffer.from(`\uFEFF${article('E')}`, 'utf16le'));
  const { code, stderr } = await build('--out', 'broken');
  expect(code).toBe(1);
  for (const message of [
    /no-cover\.md: the picture \/gone\.png is missing: there is no site.web.public.gone\.png/,
    /no-picture\.md: the picture \.\/lost\.png is missing/,
    /elsewhere\.md: the picture https:\/\/example\.org\/a\.png is on another site/,
    /unreadable\.md: the picture text\.png cannot be read/,
    /notepad\.md: must be saved as UTF-8/,
  ])
    expect(stderr).toMatch(message);
}, 120_000);
