import { afterAll, beforeAll, expect, test } from 'vitest';
import { useBrowser, usePartnerSite } from '../support/browser';
import { addField, CLIPBOARD, copy, previewOf, replaceText } from '../support/builder';
import { FAILURE, fillIn, leadsFrom, newVisitor, send, SUCCESS, toast } from '../support/forms';
import { postJson, startAura } from '../support/server';
import { axeViolations, press, scrollsSideways, signIn, visit } from '../support/site';

const newPage = useBrowser();
const publish = usePartnerSite();
let aura;
beforeAll(async () => void (aura = await startAura()));
afterAll(() => aura.stop());

const HEADING = `Acme's "best" <offer> & more`;

const AWKWARD = 'Say "hi" </script> ${there}';

const buttonOf = (scope) =>
  scope
    .locator('[part~=submit]')
    .evaluate((button) => [button.textContent, getComputedStyle(button).backgroundColor]);

async function saveLook(page) {
  await press(page, 'Save');
  await page.getByText('Saved. Pages follow').waitFor();
}

async function sendFrom(address, outcome) {
  const page = await newPage();
  await page.goto(address);
  const { message, ...visitor } = newVisitor();
  await fillIn(page, visitor);
  await send(page);
  await toast(page, outcome);
  return { page, visitor };
}

test("the builder's snippet, pasted on another origin, sends a lead to that partner's inbox alone", async () => {
  const operator = await signIn(await newPage({ reducedMotion: 'reduce' }), aura, aura.token, '#partners');
  await press(operator, 'Add a partner');
  await operator.getByLabel('Name').fill('Acme Security');
  await operator.getByLabel('Partner id').fill('acme');
  await operator.getByLabel('Origins').fill(new URL(publish('')).origin);
  await press(operator, 'Save');
  const token = await operator
    .getByRole('dialog', { name: 'The token of acme' })
    .locator('code')
    .textContent();
  await operator.keyboard.press('Escape');
  expect(await axeViolations(operator)).toEqual([]);
  await postJson(aura, '/api/leads', newVisitor());

  const builder = await newPage(CLIPBOARD);
  await visit(builder, `${aura.url}/partners/embed`);
  for (const [label, value] of Object.entries({
    'Partner id': 'acme',
    'Company name': 'Acme',
    'Accent colour': '#c00',
    Heading: HEADING,
    'Success message': 'Danke',
  })) {
    await builder.getByLabel(label, { exact: true }).first().fill(value);
  }
  await replaceText(builder, 'firstName', 'Vorname');
  await builder.waitForURL(/Vorname/);
  await visit(builder, builder.url());
  await previewOf(builder).getByLabel('Vorname').waitFor();

  const headers = {
    'Content-Security-Policy': `default-src 'self'; ${(await copy(builder, 'CSP lines')).replace('\n', ' ')}`,
  };
  const { page, visitor } = await sendFrom(
    publish(await copy(builder, 'HTML snippet'), { headers }),
    'Danke',
  );
  expect(await page.getByRole('heading').textContent()).toBe(HEADING);
  expect([...page.problems, ...builder.problems]).toEqual([]);

  const inbox = await signIn(await newPage(), aura, token);
  await inbox.getByText(visitor.email).waitFor();
  expect(await inbox.locator('tbody tr').count()).toBe(1);
  expect(await inbox.getByRole('navigation').getByRole('link').allTextContents()).not.toContain('Partners');
  expect(inbox.problems).toEqual([]);
});

test('a new partner sets a brand, builds a form, gets a lead, and changes the accent with no new snippet', async () => {
  const origins = [new URL(publish('')).origin];
  const { token } = await (
    await postJson(aura, '/api/partners', { id: 'fresh', name: 'Fresh', origins })
  ).json();
  const inbox = await signIn(await newPage(CLIPBOARD), aura, token);
  await inbox.getByRole('navigation').getByRole('link', { name: 'Look' }).click();
  await inbox.getByLabel('Company name').fill('Fresh Security');
  await inbox.getByLabel('Accent colour').fill('#0b7a5b');
  await inbox.getByLabel('Privacy policy address').fill('/privacy');
  await replaceText(inbox, 'submit.lead', AWKWARD);
  await expect.poll(() => buttonOf(previewOf(inbox))).toEqual([AWKWARD, 'rgb(11, 122, 91)']);
  await saveLook(inbox);
  expect(await copy(inbox, 'One line')).toBe(
    `<script src="${aura.url}/widgets/aura.js?partner=fresh" async></script>`,
  );
  expect(await axeViolations(inbox)).toEqual([]);

  await visit(inbox, `${aura.url}/partners/embed?partner=fresh`);
  await expect.poll(() => buttonOf(previewOf(inbox))).toEqual([AWKWARD, 'rgb(11, 122, 91)']);
  await addField(inbox, 'List', { Label: 'Endpoints', Choices: 'Up to 1,000\nMore' });
  await inbox.getByLabel('Consent box').fill('Fresh may write to me.');
  const snippet = await copy(inbox, 'HTML snippet');
  expect(snippet).not.toMatch(/brand|accent|strings/);

  const address = publish(snippet);
  const page = await newPage();
  await page.goto(address);
  expect(await buttonOf(page)).toEqual([AWKWARD, 'rgb(11, 122, 91)']);
  expect(await page.getByRole('link').evaluate(({ href }) => href)).toBe(`${origins[0]}/privacy`);
  const visitor = await fillIn(page);
  await page.getByLabel('Endpoints').selectOption('Up to 1,000');
  await page.getByLabel('Fresh may write to me.').check();
  await send(page);
  await toast(page, SUCCESS);

  await inbox.goto(`${aura.url}/inbox`);
  await inbox.locator('tbody').getByRole('link', { name: visitor.lastName }).click();
  for (const text of ['Up to 1,000', 'Fresh may write to me.']) await inbox.getByText(text).first().waitFor();

  await inbox.goto(`${aura.url}/inbox#look`);
  expect(await inbox.getByLabel('Submit', { exact: true }).inputValue()).toBe(AWKWARD);
  await inbox.getByLabel('Accent colour').fill('#b00020');
  await saveLook(inbox);
  // Another visitor, because this one's browser may keep the script for a minute.
  const later = await newPage();
  await later.goto(address);
  expect(await buttonOf(later)).toEqual([AWKWARD, 'rgb(176, 0, 32)']);
  expect([inbox, page, later].flatMap(({ problems }) => problems)).toEqual([]);
}, 120_000);

test("the operator edits a partner's look, and loses neither an unsaved edit nor what the API stored", async () => {
  const path = '/api/partners/second/widgets';
  const stored = { locale: 'de-AT', strings: { unheardOf: 'Kept' } };
  for (const id of ['first', 'second']) await postJson(aura, '/api/partners', { id, name: id });
  await aura.api(path, { method: 'PUT', body: JSON.stringify(stored) });
  const page = await signIn(
    await newPage({ viewport: { width: 360, height: 740 } }),
    aura,
    aura.token,
    '#partners',
  );
  await page.getByRole('region', { name: 'second' }).getByRole('link', { name: 'Change the look' }).click();
  await page.getByLabel('Company name').fill('Second');
  await page.getByText('still say “AURA”').waitFor();
  await page.getByLabel('Terms address').fill('not a url');
  await press(page, 'Save');
  await page.getByText('Nothing was saved.').waitFor();
  expect(await page.locator(':focus').inputValue()).toBe('not a url');
  expect(await scrollsSideways(page)).toBe(false);

  const partner = page.getByRole('combobox', { name: 'Partner' });
  await partner.selectOption('first');
  expect(await page.getByLabel('Company name').inputValue()).toBe('');
  await partner.selectOption('second');
  await page.getByLabel('Terms address').fill('/terms');
  await page.route(`**${path}`, (route) => route.abort(), { times: 1 });
  await press(page, 'Save');
  await page.getByText('Nothing was saved. The server cannot be reached.').waitFor();
  await saveLook(page);
  expect(await (await aura.api(path)).json()).toEqual({ ...stored, brand: 'Second', termsUrl: '/terms' });
  await page.getByLabel('Company name').fill('Third');
  await press(page, 'Discard');
  expect(await page.getByLabel('Company name').inputValue()).toBe('Second');
});

test('a lead from an unlisted origin fails visibly, and both the console and the inbox say what to change', async () => {
  const added = await postJson(aura, '/api/partners', {
    id: 'strict',
    name: 'Strict',
    origins: ['https://www.strict.example'],
  });
  const { token } = await added.json();
  const address = publish(
    `<script src="${aura.url}/widgets/aura.js" data-partner="strict"></script><aura-lead-form></aura-lead-form>`,
  );
  const { origin } = new URL(address);
  const { page, visitor } = await sendFrom(address, FAILURE);
  expect(await leadsFrom(aura, visitor)).toEqual([]);
  expect(page.problems.find((line) => line.startsWith('<aura-lead-form>'))).toContain(origin);
  const inbox = await signIn(await newPage(), aura, token);
  await inbox.getByText(`1 lead was refused. The latest came from ${origin}.`).waitFor();
});
