// Installs the served `aura-elements` in a Vite project and in a Next.js project, with the manual's own snippets.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { chromium, type Browser, type Locator } from 'playwright-core';
import { CHROMIUM_FLAGS, findChromium } from '../../site/tests/support/find-chromium.mjs';
import { freePort } from '../../site/tests/support/free-port.mjs';
import { postJson, startAura, type Aura } from '../../site/tests/support/server';
import { env, run } from './user-shell';

const MAX_LAYOUT_SHIFT = 0.05;
const SCREENS = [
  { width: 360, height: 740 },
  { width: 412, height: 915 },
  { width: 768, height: 1024 },
  { width: 1440, height: 900 },
  { width: 1920, height: 1080 },
];

/** The manual's snippet that starts with `start`, with our server in place of the example's. */
function printed(aura: Aura, start: string) {
  const snippet = readFileSync('docs/partners/package.md', 'utf8')
    .split(/```\w*\n/)
    .find((text) => text.startsWith(start));
  assert(snippet, `The manual has no snippet that starts with ${start}`);
  return snippet.replaceAll('https://vendor.example', aura.url);
}

function createProject(aura: Aura, folder: string, packages: string[], files: Record<string, string>) {
  for (const [path, text] of Object.entries({ 'package.json': '{"type":"module"}', ...files })) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  const install = (...names: string[]) =>
    JSON.parse(
      run(folder, 'npm', 'install', '--json', '--loglevel=warn', '--no-audit', '--no-fund', ...names),
    );
  install(...packages);
  assert.equal(install(`${aura.url}/widgets/aura-elements.tgz`).added, 1, 'It must add one package.');
}

/** Runs a project's own server for as long as `use` takes. */
async function whileServing(folder: string, args: string[], use: (url: string) => Promise<void>) {
  const port = await freePort();
  const server = spawn(process.execPath, [...args, '--port', String(port)], {
    cwd: folder,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const closed = once(server, 'close');
  try {
    await new Promise((resolve, reject) => {
      server.stdout.on('data', (text) => String(text).includes(String(port)) && resolve(undefined));
      void closed.then(() => reject(new Error(`${args.join(' ')} did not start.`)));
    });
    await use(`http://127.0.0.1:${port}`);
  } finally {
    server.kill();
    await closed;
  }
}

async function expectLead(aura: Aura, form: Locator, partner: string) {
  const visitor = {
    firstName: 'Zoë',
    lastName: "O'Neil",
    email: `${randomUUID()}@company.example`,
    company: 'Acme',
  };
  for (const [name, value] of Object.entries(visitor)) await form.locator(`[name=${name}]`).fill(value);
  await form.getByRole('button', { name: 'Submit' }).click();
  await form.getByText('Form submitted successfully!').waitFor();
  const [newest] = await aura.leads();
  assert.deepEqual(newest, { ...newest, ...visitor, partner });
}

/** Holds the scripts back until the server's HTML is on the screen, as a slow network does, and sums every shift. */
async function layoutShift(browser: Browser, url: string, viewport: { width: number; height: number }) {
  const page = await browser.newPage({ viewport });
  const painted = () =>
    page.evaluate('new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))');
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/*.js', (route) => released.then(() => route.continue()));
  await page.addInitScript(`window.shift = 0;
    new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (shift += value)))
      .observe({ type: 'layout-shift' });`);
  await page.goto(url, { waitUntil: 'commit' });
  await page.locator('footer').waitFor();
  await painted();
  release();
  await page.locator('aura-newsletter form').waitFor();
  await page.waitForLoadState('networkidle');
  await painted();
  const shift = await page.evaluate<number>('shift');
  await page.close();
  return shift;
}

async function tryVite(aura: Aura, browser: Browser, folder: string) {
  createProject(aura, folder, ['vite'], {
    'index.html':
      '<!doctype html><script type="module" src="/main.js"></script><aura-lead-form></aura-lead-form>',
    'main.js': printed(aura, 'import { configure }'),
  });
  const vite = 'node_modules/vite/bin/vite.js';
  run(folder, 'node', vite, 'build');
  for (const command of ['preview', 'dev']) {
    await whileServing(folder, [vite, command, '--host', '127.0.0.1'], async (url) => {
      const page = await browser.newPage();
      await page.goto(url);
      await expectLead(aura, page.locator('aura-lead-form'), 'harbor');
    });
  }
  console.log('In Vite, aura-elements added one package and took a lead.');
}

const FIRST_WIDGETS = { hero: '<Hero />', sim: '<ThreatSim />', form: '<LeadForm heading="Talk to us" />' };

const pageThatStartsWith = (first: string) => `
  import { Hero, LeadForm, Newsletter, ThreatSim } from 'aura-elements';
  export default function Page() {
    return <>
      ${[first, ...Object.values(FIRST_WIDGETS).filter((widget) => widget !== first)]
        .map((widget) => `${widget}<p style={{ height: 300 }}>The page's own text</p>`)
        .join('')}
      <Newsletter /><footer>The end</footer>
    </>;
  }`;

/** Three root layouts: the manual's, one that calls `configure()` at the top of its module, and one with no settings. */
function nextFiles(aura: Aura) {
  const layout = printed(aura, '// app/layout.tsx');
  const bareLayout = layout.replace(/<AuraConfig.*/, '').replace(/^import.*/m, '');
  return {
    'app/(manual)/layout.tsx': layout,
    'app/(manual)/page.tsx': printed(aura, '// app/page.tsx'),
    'app/(manual)/client/page.tsx': `'use client';
      import Link from 'next/link';
      import { LeadForm } from 'aura-elements';
      export default function Page() {
        return <><Link href="/">Home</Link><LeadForm id="client" onAuraSuccess={({ detail }) => console.log(detail.id)} /></>;
      }`,
    ...Object.fromEntries(
      Object.entries(FIRST_WIDGETS).map(([name, first]) => [
        `app/(manual)/${name}/page.tsx`,
        pageThatStartsWith(first),
      ]),
    ),
    'app/(module)/layout.tsx': `import { configure } from 'aura-elements';
      configure({ origin: '${aura.url}', partner: 'harbor' });
      ${bareLayout}`,
    'app/(module)/module/page.tsx': printed(aura, '// app/page.tsx'),
    'app/(request)/layout.tsx': bareLayout,
    'app/(request)/partners/[partner]/page.tsx': `import { configure, LeadForm } from 'aura-elements';
      export default async function Page({ params }: { params: Promise<{ partner: string }> }) {
        configure({ origin: '${aura.url}', partner: (await params).partner });
        await new Promise((resolve) => setTimeout(resolve, 200));
        return <LeadForm />;
      }`,
  };
}

async function tryNext(aura: Aura, browser: Browser, folder: string) {
  const packages = ['next', 'react', 'react-dom', 'typescript@5', '@types/react', '@types/node'];
  createProject(aura, folder, packages, nextFiles(aura));
  const next = 'node_modules/next/dist/bin/next';
  console.log(run(folder, 'node', next, 'build'));
  await whileServing(folder, [next, 'start', '--hostname', '127.0.0.1'], async (url) => {
    const page = await browser.newPage();
    const errors: string[] = [];
    page.on('pageerror', ({ message }) => errors.push(message));
    await page.goto(`${url}/client`);
    await expectLead(aura, page.locator('#client'), 'harbor');
    await page.getByRole('link', { name: 'Home' }).click();
    await expectLead(aura, page.locator('main aura-lead-form'), 'harbor');
    for (const [path, partner] of Object.entries({
      '/': 'harbor',
      '/partners/quay': 'quay',
      '/module': 'harbor',
    })) {
      await page.goto(url + path);
      await expectLead(aura, page.locator('aura-lead-form'), partner);
    }
    assert.deepEqual(errors, []);

    await Promise.all(
      ['harbor', 'quay'].map(async (partner) => {
        const html = await (await fetch(`${url}/partners/${partner}`)).text();
        assert.equal(/<aura-lead-form[^>]* partner="(\w+)"/.exec(html)?.[1], partner);
      }),
    );

    for (const name of Object.keys(FIRST_WIDGETS)) {
      for (const screen of SCREENS) {
        const shift = await layoutShift(browser, `${url}/${name}`, screen);
        console.log(`Layout shift with the ${name} first, at ${screen.width} px: ${shift.toFixed(3)}`);
        assert(shift < MAX_LAYOUT_SHIFT);
      }
    }
  });
  console.log('In Next.js, aura-elements added one package and took leads.');
}

export async function tryElements(scratch: string) {
  const aura = await startAura();
  const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS });
  try {
    for (const id of ['harbor', 'quay']) await postJson(aura, '/api/partners', { id, name: id });
    await tryVite(aura, browser, join(scratch, 'vite'));
    await tryNext(aura, browser, join(scratch, 'next'));
  } finally {
    await Promise.all([browser.close(), aura.stop()]);
  }
}
