import { afterAll, beforeAll, expect, test } from 'vitest';
import { useBrowser, widgetsAreLive } from '../support/browser';
import { leadsFrom, newVisitor, send, toast, typeInto } from '../support/forms';
import { startAura } from '../support/server';

const newPage = useBrowser();
let aura;
beforeAll(async () => void (aura = await startAura()));
afterAll(() => aura.stop());

test('with JavaScript off, the home page reads whole and its newsletter stores a lead', async () => {
  const page = await newPage({ javaScriptEnabled: false });
  const response = await page.goto(aura.url);
  expect(response.headers()['content-security-policy']).toMatch(/^(?!.*unsafe-).*default-src 'self'/);
  for (const text of [
    'Three signals, one intrusion',
    'Simplify',
    '1,234,567',
    'Faster response',
    'Unified security',
  ]) {
    expect(await page.getByText(text).isVisible(), text).toBe(true);
  }
  const { email } = newVisitor();
  await typeInto(page.locator('aura-newsletter'), { email });
  await send(page.locator('aura-newsletter'));
  await page.getByRole('heading', { name: 'Thank you' }).waitFor();
  expect(await leadsFrom(aura, { email })).toMatchObject([
    { kind: 'newsletter', formType: 'Newsletter - Home' },
  ]);
});

test('with JavaScript off, a dialog opens and stores a lead', async () => {
  const page = await newPage({ javaScriptEnabled: false, reducedMotion: 'reduce' });
  await page.goto(aura.url);
  const visitor = newVisitor();
  await page.getByRole('button', { name: 'Request Demo' }).click();
  await typeInto(page.getByRole('dialog'), visitor);
  await send(page.getByRole('dialog'));
  await page.getByRole('heading', { name: 'Thank you' }).waitFor();
  expect(await leadsFrom(aura, visitor)).toMatchObject([{ ...visitor, formType: 'Demo Request - Hero' }]);
});

test('a dialog opened and filled in before the script arrives is taken over as it is', async () => {
  const page = await newPage();
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/assets/*.js', (route) => held.then(() => route.continue()));
  await page.goto(aura.url, { waitUntil: 'commit' });
  const visitor = newVisitor();
  await page.getByRole('button', { name: 'Request Demo' }).click();
  await typeInto(page.getByRole('dialog'), visitor);
  const input = await page.getByRole('dialog').getByLabel('Company').elementHandle();
  release();
  await widgetsAreLive(page);
  expect(await input.evaluate((node) => node.isConnected)).toBe(true);
  await send(page.getByRole('dialog'));
  await toast(page, 'Demo request submitted! Our team will contact you shortly.');
  expect(await leadsFrom(aura, visitor)).toMatchObject([visitor]);
  expect(page.problems).toEqual([]);
});
