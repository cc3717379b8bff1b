import { readdirSync } from 'node:fs';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { postJson, startAura } from '../support/server';
import { ADA, APPLICANT, formData, pdf } from '../support/test-server';

let aura;
beforeAll(async () => {
  aura = await startAura({ env: { AURA_ALLOWED_ORIGINS: 'https://vendor.example' } });
  await postJson(aura, '/api/partners', { id: 'acme', name: 'Acme' });
});
afterAll(() => aura.stop());

const store = async (settings = {}, partner: string | null = 'acme') =>
  (await postJson(aura, '/api/forms', { name: 'Trial', partner, settings })).json();

it("lets only the operator's origins frame the operator's own form", async () => {
  const policyOf = async ({ url }) => (await fetch(url)).headers.get('Content-Security-Policy');
  expect(await policyOf(await store({}, null))).toMatch(/frame-ancestors 'self' https:\/\/vendor.example$/);
  expect(await policyOf(await store())).not.toContain('frame-ancestors');
});

it("gives a notice in the form's language, or else in the browser's", async () => {
  async function read(url: string, language: string) {
    const response = await fetch(url, { headers: { 'Accept-Language': language } });
    return `${response.status} ${await response.text()}`;
  }
  const [german, closed] = [await store({ locale: 'de-AT' }), await store({ locale: 'auto' })];
  for (const { id } of [german, closed]) await aura.api(`/api/forms/${id}`, { method: 'DELETE' });
  expect(await read(german.url, 'fr')).toMatch(/^410.*lang="de".*gibt es nicht mehr/s);
  expect(await read(closed.url, 'tlh, ar;q=0.8')).toMatch(/^410.*lang="ar" dir="rtl"/s);
  expect(await read(`${aura.url}/f/none`, 'tlh')).toMatch(/^404.*lang="en".*the whole link/s);

  const languages = readdirSync('widgets/translations').flatMap(
    (name) => /^([a-z]{2}(?:-\w+)?)\.ts$/.exec(name)?.[1] ?? [],
  );
  expect(languages).toContain('zh-Hant');
  for (const tag of languages) expect(await read(`${aura.url}/f/none`, tag)).toContain(`lang="${tag}"`);
});

it('tells an applicant with no script that the file is too large', async () => {
  const { url } = await store({ kind: 'resume' });
  for (const size of [5_500_000, 7_000_000]) {
    const response = await fetch(url, {
      method: 'POST',
      body: formData({ ...APPLICANT, resume: pdf(size) }),
    });
    expect(await response.text()).toMatch(/class="error"[^<]*5 ?MB|too large.*5 MB.*Back button/s);
  }
});

it('fills in the booking link with no script, and a reload makes no second lead', async () => {
  const { id, url } = await store({ bookingUrl: 'https://cal.example/acme?month=1' });
  const body = new URLSearchParams({ ...ADA, lastName: '"><b>' });
  const press = () => fetch(`${url}?visit=1`, { method: 'POST', body });
  for (const response of [await press(), await press()]) {
    expect(response.url).not.toContain('Ada');
    expect(await response.text()).toContain(
      'href="https://cal.example/acme?month=1&amp;name=Ada%20%22%3E%3Cb%3E&amp;email=ada%40example.com"',
    );
  }
  expect((await aura.leads()).filter(({ formId }) => formId === id)).toHaveLength(1);
});
