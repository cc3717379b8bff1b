import { afterAll, beforeAll, expect, it } from 'vitest';
import { useBrowser, usePartnerSite } from '../support/browser';
import { postJson, startAura } from '../support/server';
import { axeViolations, scrollsSideways, signIn } from '../support/site';
import { ADA } from '../support/test-server';

const newPage = useBrowser();
const publish = usePartnerSite();
let aura;
beforeAll(async () => {
  aura = await startAura();
  await postJson(aura, '/api/partners', { id: 'acme', name: 'Acme' });
});
afterAll(() => aura.stop());

const expectRows = (query: string) =>
  expect.poll(async () => (await (await aura.api(`/api/funnel?${query}`)).json()).rows, { timeout: 10_000 });

async function open(address: string) {
  const page = await newPage({ reducedMotion: 'reduce' });
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.addInitScript(() => {
    window.heard = [];
    for (const type of ['aura-view', 'aura-start'])
      addEventListener(type, ({ detail }) => window.heard.push(`${type} ${detail.formType}`));
  });
  await page.goto(address);
  return { page, requests, heard: () => expect.poll(() => page.evaluate(() => window.heard)) };
}

it('counts each form once, without React, under the keys of its lead', async () => {
  const address = publish(`
    <script src="${aura.url}/widgets/aura.js" data-load="lazy" data-partner="acme" data-count="on"></script>
    <aura-newsletter count="off"></aura-newsletter>
    <aura-lead-form mode="dialog" label="Open" form-type="Dialog"></aura-lead-form>
    <aura-lead-form id="below" style="margin-top: 200vh"></aura-lead-form>`);
  const { page, requests, heard } = await open(`${address}?utm_campaign=spring&token=secret`);
  await heard().toEqual(['aura-view Newsletter']);
  const form = page.locator('#below');
  await form.scrollIntoViewIfNeeded();
  await heard().toHaveLength(2);
  await expectRows('by=form').toEqual([{ key: 'Contact Form', views: 1, starts: 0, leads: 0 }]);
  expect(requests.filter((url) => url.includes('/chunks/'))).toEqual([]);

  await page.getByRole('button', { name: 'Open' }).click();
  await page.keyboard.press('Escape');
  for (const [name, value] of Object.entries(ADA)) await form.locator(`[name=${name}]`).fill(value);
  await form.locator('[type=submit]').click();
  await heard().toEqual([
    'aura-view Newsletter',
    'aura-view Contact Form',
    'aura-view Dialog',
    'aura-start Contact Form',
  ]);
  for (const [by, key] of Object.entries({ page: address, campaign: 'spring', partner: 'acme' }))
    await expectRows(`by=${by}`).toEqual([{ key, views: 2, starts: 1, leads: 1 }]);
  expect(await page.evaluate(() => [document.cookie, localStorage.length])).toEqual(['', 0]);
  expect(page.problems).toEqual([]);
}, 60_000);

it("counts a stored form, embedded or hosted, unless its owner's look says off", async () => {
  const form = await (await postJson(aura, '/api/forms', { name: 'Trial', partner: 'acme' })).json();
  const embed = publish(
    `<script src="${aura.url}/widgets/aura.js"></script><aura-lead-form form-id="${form.id}"></aura-lead-form>`,
  );
  for (const count of [undefined, 'off']) {
    await aura.api('/api/partners/acme/widgets', { method: 'PUT', body: JSON.stringify({ count }) });
    for (const address of [embed, form.url]) {
      const { heard, requests } = await open(address);
      await heard().toEqual(['aura-view Trial']);
      if (count) expect(requests.join()).not.toContain('/api/counts');
    }
    await expectRows(`formId=${form.id}`).toEqual([{ key: 'Trial', views: 2, starts: 0, leads: 0 }]);
  }
}, 60_000);

it("counts the site's hero as its dialog opens, and shows no rate for a form that is not counted", async () => {
  const { page } = await open(aura.url);
  await page
    .locator('aura-hero')
    .evaluate((hero) => customElements.whenDefined('aura-hero').then(() => hero.updateComplete));
  await page.locator('aura-hero [part~=trigger]').click();
  await expectRows('partner=-').toEqual([{ key: 'Demo Request - Hero', views: 1, starts: 0, leads: 0 }]);
  await postJson(aura, '/api/leads', { ...ADA, formType: 'By hand' });

  await page.setViewportSize({ width: 360, height: 740 });
  await signIn(page, aura, aura.token, '#funnel');
  const row = (name) => page.getByRole('row').filter({ hasText: name }).innerText();
  expect(await row('By hand')).toContain('Views not counted');
  expect(await row('Demo Request')).toContain('0%');
  expect(await scrollsSideways(page)).toBe(false);
  expect(await axeViolations(page)).toEqual([]);
}, 60_000);
