import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { afterAll, afterEach, beforeEach, expect, onTestFinished, test } from 'vitest';
import { HONEYPOT_FIELD } from '../../../widgets/shared/lead/fields';
import { SHEET_COLUMNS } from '../../../widgets/shared/lead/sheet-row';
import { startMicrosoft } from '../fakes/microsoft';
import { startSmtpServer } from '../fakes/smtp-server';
import { startWebhookReceiver } from '../fakes/webhook-receiver';
import { useBrowser } from '../support/browser';
import { destinationsOf } from '../support/destinations';
import { postLead } from '../support/flood';
import { newVisitor } from '../support/forms';
import { postJson, startAura } from '../support/server';
import { axeViolations, press, scrollsSideways, signIn } from '../support/site';

const [microsoft, mailbox] = await Promise.all([startMicrosoft(), startSmtpServer()]);
const env = { ...microsoft.env, SMTP_URL: mailbox.url, AURA_ALLOW_PRIVATE_DESTINATIONS: '1' };
const newPage = useBrowser(microsoft.browserFlags);
let aura;
beforeEach(async () => void (aura = await startAura({ env })));
afterEach(() => aura.stop());
afterAll(() => Promise.all([microsoft.close(), mailbox.close()]));

const addLead = async (fields = {}) => ({
  id: await postLead(aura.url, { ...newVisitor(), ...fields }, 'browser'),
});
const open = async (hash, options = {}) =>
  signIn(
    await newPage({ reducedMotion: 'reduce', ignoreHTTPSErrors: true, ...options }),
    aura,
    aura.token,
    hash,
  );

async function downloadFrom(page, target) {
  const [download] = await Promise.all([page.waitForEvent('download'), target.click()]);
  return readFileSync(await download.path(), 'utf8');
}

test('a wrong token is refused, an empty inbox shows the snippet, and signing out ends the session', async () => {
  const page = await newPage();
  await page.goto(`${aura.url}/inbox`);
  await page.getByLabel('Token').fill('wrong');
  await press(page, 'Sign in');
  await page.getByRole('alert').waitFor();
  expect(await axeViolations(page)).toEqual([]);
  await signIn(page, aura);
  await page.getByText(`<script src="${aura.url}/widgets/aura.js" async>`).waitFor();
  expect(await page.context().cookies()).toMatchObject([{ httpOnly: true }]);
  await press(page, 'Sign out');
  await page.getByLabel('Token').waitFor();
  expect((await page.request.get(`${aura.url}/api/leads`)).status()).toBe(401);
});

test('a workbook is downloaded, and a refusal is shown on the page', async () => {
  await addLead();
  const page = await open('');
  const link = page.getByRole('link', { name: 'Export XLSX' });
  expect(await downloadFrom(page, link)).toMatch(/^PK/);

  const json = { status: 422, detail: 'Too many leads match.' };
  await page.route('**/api/leads.xlsx*', (route) => route.fulfill({ status: 422, json }));
  await link.click();
  expect(await page.getByRole('alert').innerText()).toBe(json.detail);
});

test('leads are searched, filtered, read as text, exported and erased', async () => {
  await addLead({
    company: '<img src=x onerror=alert(1)>',
    utm_campaign: 'autumn',
    page: 'javascript:alert(1)',
  });
  await addLead({ kind: 'newsletter' });
  const resume = new FormData();
  for (const field of Object.entries({
    kind: 'resume',
    name: 'Applicant',
    email: 'a@b.example',
    phone: '1',
    position: 'ai-engineer',
  }))
    resume.set(...field);
  resume.set('resume', new File(['%PDF-1.4 mine'], 'cv.pdf'));
  await aura.api('/api/leads', { method: 'POST', body: resume });

  const page = await open('?status=all');
  const rows = () => page.locator('tbody tr').count();
  await page.getByRole('img', { name: /^Leads by day\. .*: 3$/ }).waitFor();
  await page.getByLabel('Kind').selectOption('Resumes');
  await expect.poll(rows).toBe(1);
  await page.getByRole('link', { name: 'Applicant' }).click();
  await page.getByRole('dialog').getByText('AI/ML Engineer').waitFor();
  expect(await downloadFrom(page, page.getByRole('link', { name: 'cv.pdf' }))).toBe('%PDF-1.4 mine');
  await page.keyboard.press('Escape');

  await page.getByLabel('Kind').selectOption('All kinds');
  await expect.poll(rows).toBe(3);
  await page.getByLabel('Search leads').fill('ONERROR');
  await expect.poll(rows).toBe(1);
  expect(
    (await downloadFrom(page, page.getByRole('link', { name: 'Export CSV' }))).trim().split('\r\n'),
  ).toHaveLength(2);
  await page.getByRole('link', { name: "Zoë O'Neil" }).click();
  expect(await page.getByRole('dialog').innerText()).toMatch(/<img src=x.*javascript:alert\(1\).*autumn/s);
  expect(await page.locator('img[src=x], a[href^=javascript]').count()).toBe(0);
  await press(page, 'Erase');
  await press(page, 'Yes, erase');
  await page.getByText('No lead matches.').waitFor();
  expect(await aura.leads()).toHaveLength(2);
  expect(page.problems).toEqual([]);
});

test('a search that is refused, or made offline, says so and can be changed', async () => {
  await addLead();
  const page = await open();
  const search = page.getByLabel('Search leads');
  await search.fill('x'.repeat(501));
  await page.getByRole('alert').getByText('Use at most 500 characters.').waitFor();
  await search.fill('nobody');
  await page.getByText('No lead matches.').waitFor();

  await page.context().setOffline(true);
  await page.waitForFunction(() => !navigator.onLine);
  await search.fill('Zoë');
  await page.getByRole('alert').getByText('The server cannot be reached.').waitFor();
  await press(page, 'Sign out');
  await expect.poll(() => page.getByText('The server cannot be reached.').count()).toBe(2);
  await page.context().setOffline(false);
  await page.locator('tbody tr').waitFor();
});

test('the count keeps step with the list, and a proxy with no server behind it is named', async () => {
  await addLead();
  const page = await open();
  await page.getByRole('heading', { name: '1 lead' }).waitFor();
  await addLead();
  await expect.poll(() => page.getByRole('heading', { name: '2 leads' }).count()).toBe(1);

  await page.route('**/api/leads?*', (route) => route.fulfill({ status: 502, body: '<h1>Bad Gateway</h1>' }));
  await page.getByLabel('Search leads').fill('Zoë');
  await page.getByRole('alert').getByText('The server cannot be reached. Its proxy answered 502.').waitFor();
});

test('the operator adds a mail destination for a partner', async () => {
  await postJson(aura, '/api/partners', { id: 'acme', name: 'Acme' });
  const page = await open('#destinations');
  await press(page, /^Mail/);
  await page.getByLabel('Recipients').fill('sales');
  await press(page, 'Add destination');
  await page.getByRole('alert').getByText('Correct what is marked above.').waitFor();
  await page.getByLabel('Recipients').fill('sales@acme.example');
  await page.getByLabel('Whose leads').selectOption('Acme');
  await press(page, 'Add destination');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  expect(await destinationsOf(aura)).toContainEqual(
    expect.objectContaining({ type: 'mail', partner: 'acme' }),
  );
});

test('a failing webhook is plain on the first screen, and can be retried, paused and removed', async () => {
  const receiver = await startWebhookReceiver();
  onTestFinished(() => receiver.close());
  const page = await open('#destinations', { viewport: { width: 360, height: 740 } });
  await press(page, /^Webhook/);
  await page.getByLabel('Address').fill('ftp://receiver.example');
  await press(page, 'Add destination');
  expect(await page.getByRole('dialog').getByRole('alert').textContent()).toBe(
    'Nothing was saved. Correct what is marked above.',
  );
  expect(await page.getByLabel('Address').getAttribute('aria-invalid')).toBe('true');
  await page.getByLabel('Address').fill(receiver.url);
  await page.getByLabel('Name').fill('CRM');
  await press(page, 'Add destination');
  receiver.secret = await page.getByText(/^whsec_/).textContent();
  expect(await page.locator(':focus').textContent()).toContain('Give the receiver this secret');
  await page.locator('section[aria-label=CRM]').waitFor();
  await press(page, 'Done');
  await page.locator('section[aria-label=CRM]:focus').getByText('Added.').waitFor();
  receiver.answer = () => ({ status: 410 });
  const { id } = await addLead();

  await page.getByRole('link', { name: 'Leads' }).click();
  await page.getByRole('alert').getByText('CRM is not taking leads.').waitFor();
  await page.locator('tbody tr').waitFor();
  expect([await axeViolations(page), await scrollsSideways(page)]).toEqual([[], false]);
  await page.getByRole('link', { name: 'See what to do' }).click();
  const card = page.getByRole('region', { name: 'CRM' });
  await card.getByText('Stopped').waitFor();
  expect([await axeViolations(page), await scrollsSideways(page)]).toEqual([[], false]);

  await press(card, 'Send test');
  await card.getByText('The test failed, for the reason above.').waitFor();

  await press(card, 'Edit');
  await page
    .getByRole('dialog')
    .getByText('1 lead waits, and will be sent when you save a correction')
    .waitFor();
  await page.keyboard.press('Escape');
  expect(await page.getByRole('region', { name: 'Data sheet' }).innerText()).not.toContain('Everything');

  receiver.answer = () => 'ok';
  await press(card, 'Retry');
  await expect.poll(() => [...receiver.leadIds()]).toEqual([id]);
  await press(card, 'Send test');
  await card.getByRole('status').waitFor();
  await card.getByText('Healthy').waitFor();
  await press(card, 'Pause');
  await card.getByText('Paused').waitFor();
  await press(card, 'Remove');
  await press(card, 'Yes, remove');
  await card.waitFor({ state: 'detached' });
});

test('Excel is connected by signing in to Microsoft, and takes the earlier leads', async () => {
  const { id } = await addLead();
  const page = await open('#destinations');
  for (const [choice, outcome] of [
    ['Cancel', 'Excel was not connected. The sign-in was cancelled.'],
    ['Accept', 'Excel is connected.'],
  ]) {
    await press(page, /^Excel in OneDrive/);
    await page.getByLabel('Send it the earlier leads too').check();
    await press(page, 'Connect');
    await page.getByRole('link', { name: choice }).click();
    await page.getByText(outcome).waitFor();
  }
  await expect.poll(() => microsoft.rows().map((row) => row[7])).toEqual([SHEET_COLUMNS[7], id]);
  await page.getByRole('link', { name: 'Leads' }).click();
  await page.getByRole('cell', { name: 'Delivered' }).waitFor();
});

test('a held lead is released, one person is erased, and a retention period is set', async () => {
  const released = await addLead({ email: 'held@example.com', [HONEYPOT_FIELD]: 'filled' });
  await addLead({ email: 'grace@example.com' });
  const old = await addLead();
  await postJson(aura, '/api/partners', { id: 'acme', name: 'Acme', origins: ['https://www.acme.example'] });
  const database = new Database(join(aura.dataDir, 'aura.db'), { timeout: 10_000 });
  const fortyDaysInMicroseconds = 40 * 86_400e6;
  database
    .prepare('update leads set arrival = arrival - ? where id = ?')
    .run(fortyDaysInMicroseconds, old.id);
  database.close();
  const page = await open('', { viewport: { width: 360, height: 740 } });
  const expectAccessibleAndFitting = async () =>
    expect([await axeViolations(page), await scrollsSideways(page)]).toEqual([[], false]);

  await page.getByLabel('Search leads').fill('grace');
  await press(page, 'Review');
  const row = page.getByRole('row', { name: /held@example.com/ });
  await row.waitFor();
  expect((await row.boundingBox()).y).toBeLessThan(700);
  await row.getByRole('link').click();
  await press(page, 'Release');
  await page.getByText('No held lead is left to review.').waitFor();

  await page.getByRole('link', { name: 'Partners' }).click();
  expect((await page.getByText('https://www.acme.example').boundingBox()).height).toBeLessThan(40);
  await expectAccessibleAndFitting();

  await page.getByRole('link', { name: 'Settings' }).click();
  await page.getByRole('link', { name: 'Privacy' }).click();
  const address = page.getByLabel('Their email address');
  const find = (email) => address.fill(email).then(() => press(page, 'Find'));
  await find('grace');
  await page.getByText('Enter an address like').waitFor();
  await find('held@example.com');
  await press(page, 'Erase all');
  await address.fill('someone@example.com');
  await page.getByRole('button', { name: 'Yes, erase all' }).waitFor({ state: 'detached' });
  await find('Grace@example.com');
  await page.getByText('Found 1 lead for Grace@example.com.').waitFor();
  expect(await downloadFrom(page, page.getByRole('button', { name: 'Export all' }))).toContain('leads.json');
  await press(page, 'Erase all');
  await press(page, 'Yes, erase all');
  await page.getByText('Erased 1 lead.').waitFor();

  const days = page.getByLabel('Days to keep a lead');
  const propose = (period) => days.fill(period).then(() => press(page, 'Save'));
  await propose('99999');
  await page.getByText('from 1 to 36,500').waitFor();
  await propose('3');
  await page.getByText('1 lead is older than 3 days').waitFor();
  await expectAccessibleAndFitting();
  await days.fill('300');
  await page.getByRole('button', { name: 'Yes, erase and save' }).waitFor({ state: 'detached' });
  await propose('30');
  await press(page, 'Yes, erase and save');
  await page.getByText('Leads are erased after 30 days').waitFor();
  await expect.poll(() => aura.leads()).toMatchObject([released]);
});
