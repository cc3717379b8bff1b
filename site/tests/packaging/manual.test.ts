import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { slug } from 'github-slugger';
import { lexer, walkTokens } from 'marked';
import { build } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { startAppsScript } from '../fakes/apps-script';
import { startMicrosoft } from '../fakes/microsoft';
import { CLIENT_ID } from '../fakes/microsoft-sign-in';
import { useBrowser, usePartnerSite } from '../support/browser';
import { fillIn, leadsFrom, newVisitor, send, SUCCESS, toast } from '../support/forms';
import { partnerProject, REACT } from '../support/partner-project';
import { postJson, startAura } from '../support/server';

const microsoft = await startMicrosoft();
const newPage = useBrowser(microsoft.browserFlags);
const publish = usePartnerSite();
let aura;
beforeAll(async () => {
  aura = await startAura();
  await postJson(aura, '/api/partners', { id: 'harbor', name: 'Harbor' });
});
afterAll(() => Promise.all([aura.stop(), microsoft.close()]));

const PAGES = ['README.md', ...readdirSync('docs', { recursive: true }).map((name) => `docs/${name}`)].filter(
  (page) => page.endsWith('.md'),
);

function tokensOf(file: string, type: string) {
  const found = [];
  walkTokens(lexer(readFileSync(file, 'utf8')), (token) => void (token.type === type && found.push(token)));
  return found;
}

/** A page's snippets in one language, with our server in place of the example's. */
const printed = (file: string, language: string): string[] =>
  tokensOf(file, 'code')
    .filter(({ lang }) => lang === language)
    .map(({ text }) =>
      text.replace(/http:\/\/127\.0\.0\.1:4173|https:\/\/(vendor\.example|www\.example\.com)/g, aura.url),
    );

async function visit(address: string) {
  const page = await newPage();
  await page.goto(address);
  return page;
}

async function sendLead(page) {
  const visitor = await fillIn(page);
  await send(page);
  return visitor;
}

async function sendFromDialog(page, button: string) {
  await page.getByRole('button', { name: button }).click();
  const visitor = await sendLead(page);
  await toast(page, SUCCESS);
  return (await leadsFrom(aura, visitor))[0];
}

async function visitApp(packages: Record<string, string>, main: string) {
  const { root, remove } = partnerProject(packages, { 'main.tsx': main });
  onTestFinished(remove);
  const { output } = await build({
    root,
    configFile: false,
    logLevel: 'error',
    resolve: { dedupe: Object.keys(packages) },
    build: { write: false, minify: false, rolldownOptions: { input: join(root, 'main.tsx') } },
  });
  const [script] = output.map(({ fileName, code }) => publish(code, { path: `/${fileName}` }));
  return visit(publish(`<div id="app"></div><script type="module" src="${script}"></script>`));
}

test('every link in the manual reaches a file, and a heading if it names one', () => {
  const anchorsOf = (file: string) => tokensOf(file, 'heading').map(({ text }) => slug(text));
  const links = PAGES.flatMap((page) =>
    [...tokensOf(page, 'link'), ...tokensOf(page, 'image')].map(({ href }) => [page, href]),
  ).filter(([, href]) => !/^\w+:/.test(href));
  const broken = links.filter(([page, href]) => {
    const [path, anchor] = href.split('#');
    const file = path ? join(dirname(page), path) : page;
    return !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor));
  });
  expect(links).toContainEqual(['README.md', 'docs/operator/running.md']);
  expect(broken).toEqual([]);
});

test('every source path that the manual names exists', () => {
  const toBeWrittenByTheReader = ['site/web/content/articles/my-topic.md'];
  const sources = ['widgets', 'site', 'scripts', 'docs', '.ci'].flatMap((folder) => [
    folder,
    ...readdirSync(folder, { recursive: true }).map((path) => `${folder}/${path.replaceAll('\\', '/')}`),
  ]);
  const isFromRoot = (path: string) => /^(widgets|site|scripts|docs|\.ci)\//.test(path);
  const named = PAGES.flatMap((page) =>
    [...tokensOf(page, 'codespan'), ...tokensOf(page, 'code').filter(({ lang }) => lang === 'sh')]
      .flatMap(({ text }) => text.split(/\s+/))
      .filter((word) => isFromRoot(word) || /^[\w*][\w./*-]*\.tsx?$/.test(word))
      .map((path) => [page, path]),
  );
  // A short name such as `api.ts` may be in any folder, and `*` or `<name>` stands for any part of one name.
  const missing = named.filter(([, path]) => {
    const pattern = path
      .replace(/\/$/, '')
      .replace(/<\w+>/g, '*')
      .replace(/[^\w/*-]/g, '\\$&')
      .replaceAll('*', '[^/]*');
    const matcher = new RegExp(`${isFromRoot(path) ? '^' : '/'}${pattern}$`);
    return !toBeWrittenByTheReader.includes(path) && !sources.some((source) => matcher.test(source));
  });
  expect(named).toContainEqual(['docs/contributing/architecture.md', 'site/server/api.ts']);
  expect(missing).toEqual([]);
});

test("the README's snippet takes a lead", async () => {
  const page = await visit(publish(printed('README.md', 'html')[0]));
  expect(await sendFromDialog(page, 'Request Demo')).toMatchObject({ formType: 'Demo Request - Hero' });
  expect(page.problems).toEqual([]);
});

test('the plain form ends on the thanks', async () => {
  const page = await visit(publish(printed('docs/partners/http-api.md', 'html')[0]));
  const { email } = newVisitor();
  await page.getByLabel('Email').fill(email);
  await page.getByRole('button', { name: 'Subscribe' }).click();
  await page.waitForURL(`${aura.url}/thank-you`);
  expect(await leadsFrom(aura, { email })).toMatchObject([{ kind: 'newsletter' }]);
});

test('the Apps Script snippet makes a row', async () => {
  const script = await startAppsScript();
  onTestFinished(script.close);
  const form = printed('docs/operator/spreadsheets.md', 'html')[0].replace(/https:[^"]+/, script.url);
  const page = await visit(publish(`<script src="${aura.url}/widgets/aura.js" async></script>${form}`));
  const { email } = await sendLead(page);
  await toast(page, SUCCESS);
  expect(script.grid.read().map((row) => row[2])).toEqual(['Email', email]);
});

test('the Excel snippet makes a row, through a redirect page with only the script tag', async () => {
  const markup = printed('docs/operator/spreadsheets.md', 'html')[1]
    .replace('client-id="…"', `client-id="${CLIENT_ID}"`)
    .replace('authority="…"', `authority="${microsoft.signIn.authority}"`);
  publish(markup.split('\n')[0], { path: '/signed-in.html' });
  const page = await visit(publish(markup, { path: '/' }));
  const { email } = await sendLead(page);
  await page.getByRole('link', { name: 'Accept' }).click();
  await toast(page, SUCCESS);
  expect(microsoft.rows().map((row) => row[2])).toEqual(['Email', email]);
});

test("the package's React snippet takes a lead, under the printed defaults", async () => {
  const page = await visitApp(
    REACT[19],
    `import { createRoot } from 'react-dom/client';
    ${printed('docs/partners/package.md', 'js')[0]}
    ${printed('docs/partners/package.md', 'tsx')[0].replace('<LeadForm', 'const form = <LeadForm')}
    createRoot(document.getElementById('app')).render(form);`,
  );
  const logged = page.waitForEvent('console', (message) => message.type() === 'log');
  const lead = await sendFromDialog(page, 'Request Demo');
  expect(lead).toMatchObject({ partner: 'harbor', id: (await logged).text() });
});

test("the package's React form takes added fields and consent, and imports only its own language", async () => {
  const page = await visitApp(
    REACT[19],
    `import { createRoot } from 'react-dom/client';
    import { configure, LeadForm } from 'aura-elements';
    configure({ origin: '${aura.url}', locale: 'de', attribution: 'session' });
    createRoot(document.getElementById('app')).render(
      <LeadForm fields={[{ name: 'seats' }]} values={{ 'custom.seats': 7 }} consent="Ja" />,
    );`,
  );
  await page.getByLabel('Ja', { exact: true }).check();
  const visitor = await sendLead(page);
  await toast(page, 'Ihre Anfrage ist eingegangen');
  expect(await leadsFrom(aura, visitor)).toMatchObject([
    { custom: { seats: '7' }, consent: 'yes', locale: 'de' },
  ]);
  const fetched = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  expect(fetched.flatMap((name) => /\/([a-z]{2})-[^/]+\.js$/.exec(name)?.[1] ?? [])).toEqual(['de']);
  expect(await page.evaluate(() => Object.keys(sessionStorage))).toEqual(['aura_visit']);
});

test("the package's Vue snippet takes a lead, under the printed compiler option", async () => {
  const option = tokensOf('docs/partners/package.md', 'codespan').find(({ text }) =>
    text.startsWith('compilerOptions'),
  );
  const page = await visitApp(
    { vue: 'vue' },
    `import { createApp } from 'vue/dist/vue.esm-bundler.js';
    ${printed('docs/partners/package.md', 'js')[0]}
    createApp({
      ${option.text},
      template: ${JSON.stringify(printed('docs/partners/package.md', 'vue')[0])},
      setup: () => ({ track: ({ detail }) => (document.title = detail.id) }),
    }).mount('#app');`,
  );
  const { id } = await sendFromDialog(page, 'Get Started');
  expect(await page.title()).toBe(id);
});

test('the script in the page on loading opens the dialog with its heading', async () => {
  const markup = printed('docs/partners/host-pages.md', 'html').find((text) => text.includes('data-load'));
  const [script] = printed('docs/partners/host-pages.md', 'js');
  const page = await visit(publish(`${markup}<script>${script}</script>`));
  await page.getByRole('dialog', { name: 'Talk to us' }).waitFor();
  expect(page.problems).toEqual([]);
});
