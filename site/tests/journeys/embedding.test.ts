import { readFileSync } from 'node:fs';
import ExcelJS from 'exceljs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { useBrowser, usePartnerSite, widgetsAreLive } from '../support/browser';
import { FAILURE, fillIn, leadsFrom, newVisitor, send, SUCCESS, toast, typeInto } from '../support/forms';
import { postJson, startAura } from '../support/server';

const newPage = useBrowser();
const publish = usePartnerSite();
let aura;
beforeAll(async () => void (aura = await startAura()));
afterAll(() => aura.stop());

async function embed(markup) {
  const page = await newPage();
  await page.goto(
    `${publish(`<script src="${aura.url}/widgets/aura.js" async></script>${markup}`)}?utm_source=ad`,
  );
  return page;
}

test('a lead typed on another origin is in the workbook after a crash', async () => {
  const page = await embed(
    '<aura-lead-form mode="dialog" label="Request Demo" form-type="Demo Request - Hero"></aura-lead-form>',
  );
  const visitor = newVisitor();
  await page.getByRole('button', { name: 'Request Demo' }).click();
  await typeInto(page, visitor);
  await send(page);
  await toast(page, SUCCESS);
  await aura.kill();
  await aura.restart();

  const [lead] = await leadsFrom(aura, visitor);
  const workbook = await new ExcelJS.Workbook().xlsx.load(
    await (await aura.api('/api/leads.xlsx')).arrayBuffer(),
  );
  const row = workbook.getWorksheet('Sheet1').getRow(2).values.slice(1, 9);
  expect(row).toEqual([...Object.values(visitor), 'Demo Request - Hero', lead.timestamp, lead.id]);
  expect(lead).toMatchObject({ page: page.url().split('?')[0], utm_source: 'ad' });
  expect(page.problems).toEqual([]);
  expect(aura.output()).not.toContain(visitor.email);
});

test.each([
  ['a lost reply', 1, (route) => route.fetch().then(() => route.abort('connectionreset'))],
  ['a 200 that is no acknowledgement', 0, (route) => route.fulfill({ body: '<h1>Wi-Fi sign-in</h1>' })],
])('after %s the visitor is told, and the retry makes one lead', async (_, storedAtFirst, fault) => {
  const page = await embed('<aura-lead-form></aura-lead-form>');
  const visitor = newVisitor();
  await page.route('**/api/leads', fault, { times: 1 });
  await fillIn(page, visitor);
  await send(page);
  await toast(page, FAILURE);
  expect(await leadsFrom(aura, visitor)).toHaveLength(storedAtFirst);
  await send(page);
  await toast(page, SUCCESS);
  expect(await leadsFrom(aura, visitor)).toMatchObject([visitor]);
});

test('a resume arrives byte for byte', async () => {
  const page = await embed('<aura-lead-form kind="resume"></aura-lead-form>');
  const applicant = { name: 'José Núñez', email: newVisitor().email, phone: '+91 40 5555 0100' };
  const buffer = Buffer.concat([Buffer.from('%PDF-1.7\n'), Buffer.alloc(300_000, '\0\xff\r\n', 'latin1')]);
  await fillIn(page, applicant);
  await page.getByLabel('Position').selectOption('AI/ML Engineer');
  await page
    .getByLabel('Resume')
    .setInputFiles({ name: 'José.v2.PDF', mimeType: 'application/octet-stream', buffer });
  await send(page);
  await page.getByText('Your resume has been successfully submitted.').waitFor();
  const [lead] = await leadsFrom(aura, applicant);
  expect(lead).toMatchObject({
    ...applicant,
    kind: 'resume',
    position: 'ai-engineer',
    resume: 'José.v2.PDF',
  });
  expect(
    buffer.equals(Buffer.from(await (await aura.api(`/api/leads/${lead.id}/resume`)).arrayBuffer())),
  ).toBe(true);
});

test('a copy of the single file brings all four widgets, and fetches nothing else', async () => {
  const script = publish(await (await fetch(`${aura.url}/widgets/aura.bundle.js`)).text(), {
    path: '/aura.bundle.js',
  });
  const address = publish(`<script src="${script}" data-endpoint="${aura.url}/api/leads"></script>
    <aura-hero></aura-hero><aura-threat-sim></aura-threat-sim><aura-lead-form></aura-lead-form><aura-newsletter></aura-newsletter>`);
  const page = await newPage();
  const requested = new Set();
  page.on('request', (request) => requested.add(request.url()));
  await page.goto(address);
  await page.getByRole('heading', { name: /Threat Detection/ }).waitFor();
  await page.getByRole('progressbar').waitFor();

  const visitor = newVisitor();
  await fillIn(page.locator('aura-lead-form'), visitor);
  await send(page.locator('aura-lead-form'));
  await toast(page, SUCCESS);
  await fillIn(page.locator('aura-newsletter'), { email: visitor.email });
  await send(page.locator('aura-newsletter'));
  await toast(page, 'Thank you for subscribing!');
  expect((await leadsFrom(aura, visitor)).map(({ kind }) => kind)).toEqual(['newsletter', 'lead']);
  expect([...requested]).toEqual([address, script, `${aura.url}/api/leads`]);
  expect(await page.locator('head style, head link').count()).toBe(0);
  expect(page.problems).toEqual([]);
});

test("each misspelt name gets one console line, and the page's own names get none", async () => {
  const page = await newPage();
  await page.goto(
    publish(`<script src="${aura.url}/widgets/aura.js" data-partner-id="acme" brand="Acme" data-theme="dark"
        data-cfasync="false" crossorigin async></script>
      <aura-lead-form parnter="acme" agentName="Talon" privacy="/privacy"></aura-lead-form>
      <aura-lead-form parnter="acme" data-partner="acme"></aura-lead-form>
      <aura-newsletter id="news" class="a" part="b" slot="c" title="d" role="group" aria-label="e" data-label="f"
        data-theme="g" data-v-7ba5bd90 _ngcontent-c1 x-data form-type="h"></aura-newsletter>
      <aura-threat-simulation></aura-threat-simulation><acme-hero></acme-hero>
      <button data-aura-open="#demo">Talk to us</button>`),
  );
  await widgetsAreLive(page);
  await page.getByRole('button', { name: 'Talk to us' }).click();
  await expect
    .poll(() => page.problems.toSorted())
    .toEqual([
      '<aura-lead-form>: agentname is ignored. Did you mean agent-name?',
      '<aura-lead-form>: data-partner is ignored. Did you mean partner?',
      '<aura-lead-form>: none has the id in data-aura-open="#demo".',
      '<aura-lead-form>: parnter is ignored. Did you mean partner?',
      '<aura-lead-form>: privacy is ignored. Did you mean privacy-url?',
      '<aura-threat-simulation>: this tag is ignored. Did you mean aura-threat-sim?',
      '<script>: brand is ignored. Did you mean data-brand?',
      '<script>: data-partner-id is ignored. Did you mean data-partner?',
    ]);
});

test('a wrong name for an address is pointed at endpoint or redirect, and at redirect-uri only for excel', async () => {
  const page = await newPage();
  await page.goto(
    publish(`<script src="${aura.url}/widgets/aura.js" data-api-url="/leads" data-redirect="/thanks" async></script>
      <aura-lead-form action="/leads" url="/leads" redirect-url="/thanks" redirect-uri="/thanks"></aura-lead-form>
      <aura-threat-sim redirect="/thanks"></aura-threat-sim>
      <aura-newsletter transport="excel" redirect-url="/back"></aura-newsletter>`),
  );
  await widgetsAreLive(page);
  await expect
    .poll(() => page.problems.toSorted())
    .toEqual([
      '<aura-lead-form>: action is ignored. Did you mean endpoint?',
      '<aura-lead-form>: redirect-uri is ignored. Did you mean redirect?',
      '<aura-lead-form>: redirect-url is ignored. Did you mean redirect?',
      '<aura-lead-form>: url is ignored. Did you mean endpoint?',
      '<aura-newsletter>: redirect-url is ignored. Did you mean redirect-uri?',
      '<script>: data-api-url is ignored. Did you mean data-endpoint?',
    ]);
});

test.each(['ltr', 'rtl'])("on a phone, a toast leaves the dialog's close button free, %s", async (dir) => {
  const page = await newPage({ reducedMotion: 'reduce' });
  await page.route('**/api/leads', (route) => route.abort());
  await page.goto(
    publish(`<script src="${aura.url}/widgets/aura.js" async></script>
      <aura-lead-form dir="${dir}" mode="dialog" open></aura-lead-form>`),
  );
  await widgetsAreLive(page);
  await fillIn(page);
  await send(page);
  // The pointer keeps the toast on show.
  await page.locator('[data-sonner-toast]').hover();
  for (const width of [280, 360, 480, 600, 620]) {
    await page.setViewportSize({ width, height: 600 });
    await page
      .locator('[data-sonner-toaster]')
      .evaluate((toaster) =>
        toaster.getAnimations({ subtree: true }).forEach((animation) => animation.finish()),
      );
    const toast = await page.locator('[data-sonner-toast]').boundingBox();
    const close = await page.locator('[part=close]').boundingBox();
    const gap = dir === 'ltr' ? close.x - toast.x - toast.width : toast.x - close.x - close.width;
    expect(gap, `at ${width} px`).toBeGreaterThanOrEqual(0);
    expect(toast.x >= 0 && toast.x + toast.width <= width, `at ${width} px`).toBe(true);
  }
});

test("the manual's snippets work as printed, under the policy that it prints", async () => {
  const manual = readFileSync('docs/partners/embedding.md', 'utf8').replaceAll(
    'https://vendor.example',
    aura.url,
  );
  const printed = (language, text = manual.slice(manual.indexOf('## Set everything in the page'))) =>
    [...text.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\n\`\`\``, 'gs'))]
      .map(([, code]) => code)
      .join('\n');
  await postJson(aura, '/api/partners', { id: 'acme', name: 'Acme', origins: [] });
  const files = `<link rel="stylesheet" href="${publish(printed('css'), { path: '/manual.css' })}">
    <script src="${publish(printed('js'), { path: '/manual.js' })}"></script>`;
  const page = await newPage({ reducedMotion: 'reduce' });
  await page.goto(
    publish(files + printed('html'), { headers: { 'Content-Security-Policy': printed('text') } }),
  );
  await page.getByText('Sentinel ended the session.').waitFor();
  await page.getByRole('button', { name: 'Talk to us' }).click();
  const backdrop = await page
    .getByRole('dialog')
    .evaluate((dialog) => getComputedStyle(dialog, '::backdrop').backgroundColor);
  expect(backdrop, "the page is dimmed, and not tinted in the vendor's colour").toMatch(
    /^rgba\(0, 0, 0, 0\.\d/,
  );
  const { message, ...visitor } = newVisitor();
  await fillIn(page.getByRole('dialog'), visitor);
  await send(page.getByRole('dialog'));
  await toast(page, SUCCESS);
  const [{ id, partner }] = await leadsFrom(aura, visitor);
  expect(partner).toBe('acme');
  expect(await page.evaluate(() => window.dataLayer)).toEqual([
    { event: 'lead', form: 'Demo - Pricing', id },
  ]);

  await aura.api('/api/partners/acme/widgets', {
    method: 'PUT',
    body: '{"strings": {"submit.lead": "Ours"}}',
  });
  await page.goto(
    publish(
      printed(
        'html',
        manual.slice(manual.indexOf('## Get the leads'), manual.indexOf('## Set everything in the page')),
      ),
    ),
  );
  await page.getByRole('button', { name: 'Ours' }).waitFor();
  expect(page.problems).toEqual([]);
});
