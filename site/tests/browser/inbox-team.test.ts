import { afterAll, expect, test } from 'vitest';
import { useBrowser } from '../support/browser';
import { startAura } from '../support/server';
import { axeViolations, press, scrollsSideways, signIn } from '../support/site';

const aura = await startAura();
afterAll(() => aura.stop());
const newPage = useBrowser();
const onPhone = { viewport: { width: 360, height: 740 }, reducedMotion: 'reduce', timezoneId: 'Asia/Tokyo' };

async function expectSound(page, name) {
  expect(await axeViolations(page), name).toEqual([]);
  expect(await scrollsSideways(page), name).toBe(false);
}

test('an import is previewed, corrected, undone and made again', async () => {
  const page = await signIn(await newPage(onPhone), aura, aura.token, '#import');
  const text = 'Vorname;Email;Timestamp;Score\nJürgen;ada@example.com;03/04/2025 09:00;7\n;ada;05/04/2025;';
  const file = { name: 'old.csv', mimeType: 'text/csv', buffer: Buffer.from(text, 'latin1') };
  const stored = async () => (await (await page.request.get(`${aura.url}/api/leads`)).json()).leads;
  async function choose() {
    await page.getByLabel('Workbook or CSV file').setInputFiles(file);
    await page.getByRole('alert').getByText('Choose its encoding').waitFor();
    await page.getByLabel('Encoding').selectOption('windows-1252');
    await page.getByRole('alert').getByText('“03/04/2025” in row 2').waitFor();
    await page.getByLabel('Date order').selectOption('day-first');
    await page.getByLabel('Vorname').selectOption('First Name');
    await page.getByLabel('Score').selectOption('Leave out');
    await page.locator('strong', { hasText: 'Jürgen' }).waitFor();
  }
  async function importIt() {
    await press(page, 'Import');
    await page.getByText('1 lead was added.').waitFor();
  }

  await choose();
  await page.getByText('Row 3. “ada” is not an e-mail address.').waitFor();
  await expectSound(page, 'preview');
  expect(await stored()).toEqual([]);
  await importIt();
  expect(await stored()).toMatchObject([{ firstName: 'Jürgen', timestamp: '2025-04-03T00:00:00.000Z' }]);

  await press(page, 'Undo');
  await expectSound(page, 'past imports');
  await press(page, 'Yes, undo');
  await page.getByText('Undone.').waitFor();
  expect(await stored()).toEqual([]);

  await choose();
  await page.getByLabel('Time zone').selectOption('UTC');
  await importIt();
  const [lead] = await stored();
  expect([lead.timestamp, lead.custom]).toEqual(['2025-04-03T09:00:00.000Z', undefined]);
  await page.getByRole('link', { name: 'See closed leads' }).click();
  await page.getByText('ada@example.com').first().waitFor();
});

test('a key signs a colleague in to the leads alone, is named in the activity, and is revoked', async () => {
  const page = await signIn(await newPage(onPhone), aura, aura.token, '#keys');
  await page.getByLabel('Name').fill('Sam <b>');
  await press(page, 'Make a key');
  const token = await page.getByRole('dialog').locator('code').innerText();
  await press(page, 'Close');

  const colleague = await newPage(onPhone);
  const refused = [];
  colleague.on('response', (response) => response.status() === 403 && refused.push(response.url()));
  await signIn(colleague, aura, token, '#destinations');
  await colleague.getByRole('banner').getByText('Sam <b>').waitFor();
  await expect.poll(() => colleague.title()).toMatch(/^Leads/);
  await colleague.request.get(`${aura.url}/api/leads.csv`);

  await press(page, 'Revoke');
  await expectSound(page, 'keys');
  await press(page, 'Yes, revoke');
  await colleague.getByLabel('Token').waitFor();

  await page.getByRole('link', { name: 'Activity' }).click();
  await page.getByText('Sam <b> exported leads').waitFor();
  await expectSound(page, 'activity');
  expect(refused).toEqual([]);
});
