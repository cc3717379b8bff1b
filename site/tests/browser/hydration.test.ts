// Only React's development build reports a mismatch in an attribute, so these tests use `npm run dev`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { serveFake } from '../fakes/loopback';
import { holdReact, useBrowser, usePartnerSite, widgetsAreLive } from '../support/browser';
import { neutralEnvironment } from '../support/server';

const newPage = useBrowser();
const publish = usePartnerSite();
let dev, data, url;

beforeAll(async () => {
  const free = await serveFake(() => undefined);
  url = `http://127.0.0.1:${new URL(free.origin).port}`;
  await free.close();
  data = mkdtempSync(join(tmpdir(), 'aura-data-'));
  dev = spawn(process.execPath, ['--import', 'tsx', 'scripts/dev/dev.ts'], {
    env: { ...neutralEnvironment(), PORT: new URL(url).port, AURA_DATA_DIR: data },
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  // The API is another process, and the home page counts its views there.
  await vi.waitFor(async () => {
    for (const path of ['/widgets/aura.js', '/healthz']) expect((await fetch(url + path)).ok).toBe(true);
  }, 110_000);
}, 120_000);

afterAll(async () => {
  dev.kill();
  await once(dev, 'exit');
  rmSync(data, { recursive: true, force: true, maxRetries: 5 });
});

const FIELDS = JSON.stringify([
  'phone',
  ...['textarea', 'url', 'number', 'checkbox', 'hidden'].map((type) => ({ name: type, type })),
  { name: 'size', type: 'select', options: ['S', 'L'], required: true },
]);
const WIDGETS = `<aura-hero></aura-hero><aura-threat-sim></aura-threat-sim><aura-newsletter></aura-newsletter>
  <aura-lead-form fields='${FIELDS}' consent="Write to me"></aura-lead-form>
  <aura-lead-form kind="contact" mode="dialog" heading="H"></aura-lead-form><aura-lead-form kind="resume"></aura-lead-form>`;

/** Returns the console's errors, once React has taken over the first views. */
async function hydrateFirstViews(query, change = () => undefined) {
  const page = await newPage();
  const releaseReact = await holdReact(page);
  await page.goto(publish(`<script src="${url}/widgets/aura.js${query}"></script>${WIDGETS}`));
  await page.getByRole('progressbar').waitFor();
  await page.locator('[part=title]').waitFor();
  await page.locator('aura-newsletter label').evaluate(change);
  releaseReact();
  await widgetsAreLive(page);
  return page.problems;
}

/** The same for the home page, whose HTML goes through `change` if there is one. */
async function hydrateHome(change?) {
  const page = await newPage();
  page.setDefaultTimeout(50_000);
  if (change)
    await page.route(`${url}/`, async (route) =>
      route.fulfill({ contentType: 'text/html', body: change(await (await fetch(url)).text()) }),
    );
  await page.goto(url);
  await widgetsAreLive(page);
  // React marks each node that it has taken over.
  await page.waitForFunction(() => Object.keys(document.querySelector('footer a')).length > 0);
  return page.problems;
}

test.each(['', '?widgets=hero,threat-sim&locale=de'])(
  'every first view hydrates cleanly, with "%s"',
  async (query) => {
    expect(await hydrateFirstViews(query)).toEqual([]);
  },
);

test.each([
  ['a text', (label) => (label.textContent = 'Planted')],
  ['an attribute', (label) => (label.htmlFor = 'Planted')],
])('a mismatch in %s of a first view is reported', async (_, change) => {
  expect((await hydrateFirstViews('', change)).join()).toMatch(/hydrat[^]*Planted/i);
});

test('the home page and its widgets hydrate cleanly', async () => {
  expect(await hydrateHome()).toEqual([]);
});

test.each([
  ['the site', /(?<=<footer[^>]*>)/],
  ['a prerendered widget', /(?<=<form[^>]*>)/],
])('a mismatch in %s is reported', async (_, place) => {
  const problems = await hydrateHome((html) => html.replace(place, '<i>Planted</i>'));
  await expect.poll(() => problems.join()).toMatch(/hydration failed/i);
});
