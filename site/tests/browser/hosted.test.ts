import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { brand } from '../../brand';
import { holdReact, useBrowser, usePartnerSite, widgetsAreLive } from '../support/browser';
import { postJson, startAura } from '../support/server';
import { ADA, LOGO } from '../support/test-server';

const newPage = useBrowser();
const publish = usePartnerSite();
const NO_SCRIPT = { javaScriptEnabled: false };

const SETTINGS = {
  heading: 'Talk to Acme',
  consent: 'Acme may write to me.',
  consentRequired: true,
  fields: [
    { name: 'size', label: 'Size', type: 'select', options: ['small', 'large "]'], required: true },
    {
      name: 'sites',
      label: 'Sites',
      type: 'number',
      required: true,
      when: { field: 'size', is: ['large "]'] },
    },
    { name: 'offer', type: 'hidden', param: 'offer' },
  ],
};

let aura;
beforeAll(async () => {
  aura = await startAura();
  await postJson(aura, '/api/partners', { id: 'acme', name: 'Acme', origins: [new URL(publish('')).origin] });
  await aura.api('/api/partners/acme/logo', { method: 'PUT', body: LOGO });
});
afterAll(() => aura.stop());

const store = async (settings: object = SETTINGS, more = {}, server = aura) =>
  (await postJson(server, '/api/forms', { name: 'Trial', partner: 'acme', settings, ...more })).json();
const leadsOf = async ({ id }) => (await aura.leads()).filter(({ formId }) => formId === id);

/** Fills in the form with a size that brings up the dependent question. `within` is a page or a frame. */
async function fillIn(within, values: object = {}) {
  const form = within.locator('#form');
  expect(await form.locator('[name="custom.sites"]').isVisible()).toBe(false);
  await form.locator('[name="custom.size"]').selectOption({ index: 2 });
  for (const [name, value] of Object.entries({ ...ADA, 'custom.sites': '12', ...values }))
    await form.locator(`[name="${name}"]`).fill(value);
  await form.locator('[name=consent]').check();
  return () => form.locator('[type=submit]').click();
}

describe.each([
  ['form', 'no script', NO_SCRIPT],
  ['landing', 'no script', NO_SCRIPT],
  ['form', 'its script', {}],
  ['landing', 'its script', {}],
])('the %s layout with %s', (layout, _, options) => {
  it('takes a lead with its labels and campaign, and shows no vendor', async () => {
    const form = await store(SETTINGS, { layout });
    const page = await newPage(options);
    const response = await page.goto(`${form.url}?utm_campaign=autumn&offer=trial`);
    expect(await response.text()).not.toMatch(new RegExp(`${brand.product}|privacy-policy`, 'i'));
    expect(await page.getByText(new RegExp(brand.agent)).count()).toBe(0);
    const served = await page.locator('#form [name=email]').elementHandle();
    if (options !== NO_SCRIPT) {
      await widgetsAreLive(page);
      expect(await served.isVisible(), 'React keeps the served form').toBe(true);
    }
    expect(await page.title()).toBe('Talk to Acme · Acme');
    expect(await page.getByRole('img', { name: 'Acme' }).getAttribute('src')).toContain('/logo');

    await (
      await fillIn(page)
    )();
    await page.getByText('Form submitted successfully').waitFor();
    expect(await leadsOf(form)).toMatchObject([
      {
        ...ADA,
        partner: 'acme',
        formType: 'Trial',
        page: form.url,
        utm_campaign: 'autumn',
        consentText: SETTINGS.consent,
        custom: { sites: '12', offer: 'trial' },
        labels: { size: 'Size', sites: 'Sites' },
      },
    ]);
    expect(page.problems).toEqual([]);
  });
});

describe('with no script', () => {
  it("an error keeps what was typed, and all is said in the form's language", async () => {
    const form = await store({ ...SETTINGS, locale: 'de' });
    const page = await newPage(NO_SCRIPT);
    await page.goto(`${form.url}?utm_campaign=autumn`);
    const message = '\n</textarea> "Grüße"';
    await (
      await fillIn(page, { 'custom.sites': '', message })
    )();
    expect(await page.locator('[id="custom.sites-error"]').textContent()).toMatch(/Feld/);
    expect(await page.locator('[name=message]').inputValue()).toBe(message);

    await page.locator('[name="custom.sites"]').fill('1.200,5');
    await page.locator('[type=submit]').click();
    expect(await page.getByRole('status').textContent()).toMatch(/Dank/);
    await page.reload();
    expect(await leadsOf(form)).toMatchObject([
      { ...ADA, locale: 'de', utm_campaign: 'autumn', consent: 'yes', custom: { sites: '1200.5' } },
    ]);
  });

  it('a hidden question is not required, and the redirect is followed', async () => {
    const redirect = publish('<h1>Welcome</h1>');
    const form = await store({ ...SETTINGS, redirect: new URL(redirect).pathname });
    const page = await newPage(NO_SCRIPT);
    await page.goto(form.url);
    const send = await fillIn(page, { 'custom.sites': '' });
    await page.locator('[name="custom.size"]').selectOption('small');
    await send();
    await page.waitForURL(redirect);
    expect(await leadsOf(form)).toHaveLength(1);
  });

  it('a second press makes no second lead, other values do, and a limit keeps what was typed', async () => {
    const server = await startAura({ env: { AURA_RATE_LIMIT: '3' } });
    onTestFinished(async () => void (await server.stop()));
    const { url } = await store({}, { element: 'aura-newsletter', partner: null }, server);
    const page = await newPage(NO_SCRIPT);
    await page.goto(url);
    const action = new URL(await page.locator('form').getAttribute('action'), url);
    const press = (email: string) => fetch(action, { method: 'POST', body: new URLSearchParams({ email }) });

    const replies = await Promise.all([ADA.email, ADA.email, 'bo@example.com'].map(press));
    for (const reply of replies) expect(await reply.text()).toContain('Thank you for subscribing');
    expect(await server.leads()).toHaveLength(2);
    const limited = await press('cy@example.com');
    expect(limited.status).toBe(429);
    expect(await limited.text()).toMatch(/wait a minute.*value="cy@example.com"/s);
  });
});

describe('a frame', () => {
  const heightOf = async (locator) => Math.round((await locator.boundingBox()).height);

  it("follows its content's height, and brings its thanks onto a phone's screen", async () => {
    const form = await store();
    const { html } = await (await fetch(`${aura.url}/oembed?url=${form.url}`)).json();
    const page = await newPage({ viewport: { width: 360, height: 500 } });
    await page.goto(publish(html));
    const frame = page.frameLocator('iframe');
    const gap = async () =>
      (await heightOf(page.locator('iframe'))) - (await heightOf(frame.locator('body')));
    await expect.poll(async () => Math.abs(await gap())).toBeLessThan(2);
    const send = await fillIn(frame);
    await expect.poll(async () => Math.abs(await gap())).toBeLessThan(2);
    await widgetsAreLive(frame);
    await send();
    const { y } = await frame.getByText('Form submitted successfully').boundingBox();
    expect(y).toBeGreaterThan(0);
    expect(y).toBeLessThan(500);
  });

  it("takes a lead in WordPress's sandbox, even before React, and reports its height with the secret", async () => {
    const form = await store();
    const page = await newPage();
    const releaseReact = await holdReact(page);
    await page.goto(
      publish(`<script>onmessage = ({ data }) => (window.heard = data)</script>
        <iframe sandbox="allow-scripts" src="${form.url}#?secret=Ab12" width="600" height="1000"></iframe>`),
    );
    const frame = page.frameLocator('iframe');
    const send = await fillIn(frame);
    await send();
    await send();
    releaseReact();
    await frame.getByText('Form submitted successfully').waitFor();
    expect(await leadsOf(form)).toHaveLength(1);
    expect(await page.evaluate('heard')).toEqual({
      message: 'height',
      value: expect.any(Number),
      secret: 'Ab12',
    });
  });

  it('reports its height from a frame that WordPress hides until then', async () => {
    const form = await store();
    const page = await newPage();
    await page.goto(
      publish(`<script>onmessage = ({ data }) => (window.heard = data)</script>
        <iframe sandbox="allow-scripts" src="${form.url}#?secret=Ab12" style="position: absolute; clip: rect(1px, 1px, 1px, 1px)"></iframe>`),
    );
    await expect.poll(() => page.evaluate('window.heard?.value')).toBeGreaterThan(200);
  });

  it("is for the owner's origins, or any if there are none", async () => {
    const policyOf = async ({ url }) => (await fetch(url)).headers.get('Content-Security-Policy');
    const policy = await policyOf(await store());
    expect(policy).toContain(`frame-ancestors 'self' ${new URL(publish('')).origin}`);
    expect(policy).not.toContain('unsafe');
    expect(await policyOf(await store({}, { partner: null }))).not.toContain('frame-ancestors');
  });
});

it('keeps a stored text as text, in the page and in oEmbed', async () => {
  const text = `"'></title></style></template></script><img src=x id=made>&amp;`;
  const form = await store(
    {
      ...Object.fromEntries(
        ['heading', 'description', 'brand', 'agentName', 'label'].map((name) => [name, text]),
      ),
      accent: 'var(--x, </style><img id=made>)',
      fields: [{ name: 'a', label: text, type: 'select', options: [text], value: text }],
    },
    { layout: 'landing' },
  );
  const page = await newPage(NO_SCRIPT);
  await page.goto(form.url);
  expect(await page.locator('#made').count()).toBe(0);
  expect(await page.locator('#form [part=heading]').textContent()).toBe(text);
  expect(await page.locator('#form select').inputValue()).toBe(text);
  expect(await page.locator('[property="og:description"]').getAttribute('content')).toBe(text);

  const address = await page.locator('[type="application/json+oembed"]').getAttribute('href');
  const reply = await (await fetch(`${address}&maxwidth=300`)).json();
  expect(reply).toMatchObject({ version: '1.0', type: 'rich', width: 300 });
  await page.goto(publish(reply.html));
  expect(await page.locator('iframe').getAttribute('title')).toBe(`${text} · ${text}`);
  expect((await fetch(address.replace('json', 'xml'))).status).toBe(501);
});

it('serves an edit at once, and says with no vendor that a form is gone', async () => {
  const form = await store();
  await aura.api(`/api/forms/${form.id}`, { method: 'PUT', body: '{"name": "Renamed"}' });
  expect(await (await fetch(form.url)).text()).toContain('Renamed');
  await aura.api(`/api/forms/${form.id}`, { method: 'DELETE' });
  for (const [url, status] of [
    [form.url, 410],
    [`${aura.url}/f/unknown`, 404],
    [`${form.url}/a/b`, 404],
    [`${aura.url}/oembed?url=${form.url}`, 404],
  ]) {
    const response = await fetch(url);
    expect(response.status).toBe(status);
    expect(await response.text()).not.toContain(brand.product);
  }
});
