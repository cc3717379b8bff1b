import { afterAll, expect, test } from 'vitest';
import { useBrowser, usePartnerSite } from '../support/browser';
import { addField, CLIPBOARD, copy, previewOf } from '../support/builder';
import { fillIn, send, SUCCESS } from '../support/forms';
import { postJson, startAura } from '../support/server';
import { axeViolations, press, scrollsSideways, signIn, visit } from '../support/site';
import { LOGO } from '../support/test-server';

const newPage = useBrowser();
const publish = usePartnerSite();
const aura = await startAura();
afterAll(() => aura.stop());

const PHONE = { viewport: { width: 360, height: 740 }, reducedMotion: 'reduce' };
const SIZE = { name: 'size', label: 'Size', type: 'select', options: ['Small', 'Large'] };

const addPartner = async (id) =>
  (await (await postJson(aura, '/api/partners', { id, name: id })).json()).token;
const addForm = async (form) => (await postJson(aura, '/api/forms', form)).json();
const read = async (path) => (await aura.api(path)).json();
const formsOf = async (id) => (await read('/api/forms')).forms.filter(({ partner }) => partner === id);

const follow = (scope, name) => scope.getByRole('link', { name, exact: true }).click();
const field = (page, label) => page.locator('#settings').getByLabel(label, { exact: true });
const openField = (page, label) => page.locator('.added-field > [aria-expanded]', { hasText: label }).click();

async function save(page) {
  await press(page, 'Save');
  await page.getByText('Saved. Pages follow').waitFor();
}

test('a partner makes a form, gets a lead from its link on a phone, and changes a question everywhere', async () => {
  const inbox = await signIn(await newPage(CLIPBOARD), aura, await addPartner('acme'), '#forms');
  await follow(inbox, 'New form');
  await field(inbox, 'Name').fill('Demo request');
  await addField(inbox, 'List', { Label: 'Endpoints', Choices: 'Up to 50\n> 50' });
  await field(inbox, 'Required').check();
  await addField(inbox, 'Short text', { Label: 'Which EDR do you run?' });
  await field(inbox, 'Required').check();
  await field(inbox, 'Depends on').selectOption('Endpoints');
  await field(inbox, '> 50').check();
  await field(inbox, 'Up to 50').uncheck();
  await field(inbox, 'Consent box').fill('Acme may write to me.');
  await field(inbox, 'The box must be ticked').check();
  await press(inbox, 'Thank-you');
  await inbox.getByText('The preview sends nothing.').waitFor();
  expect(await axeViolations(inbox)).toEqual([]);
  await press(inbox, 'Save');
  const [link, tag] = [await copy(inbox, 'Link'), await copy(inbox, 'Tag')];
  expect(await axeViolations(inbox)).toEqual([]);

  const phone = await newPage(PHONE);
  await phone.goto(link);
  const visitor = await fillIn(phone);
  expect(await phone.getByLabel('Which EDR').isVisible()).toBe(false);
  await phone.getByLabel('Endpoints').selectOption('> 50');
  await phone.getByLabel('Which EDR').fill('None yet');
  await phone.getByLabel('Acme may write to me.').check();
  await send(phone);
  await phone.getByText(SUCCESS).waitFor();

  await press(inbox, 'Close');
  await follow(inbox, 'Leads');
  await inbox.locator('tbody').getByRole('link', { name: visitor.lastName }).click();
  for (const text of ['Demo request', 'Which EDR do you run?', 'None yet', 'Acme may write to me.'])
    await inbox.getByRole('dialog').getByText(text).first().waitFor();
  await inbox.keyboard.press('Escape');

  await follow(inbox, 'Forms');
  await follow(inbox, 'Edit');
  await openField(inbox, 'Endpoints');
  await field(inbox, 'Label').fill('How many devices?');
  expect(await field(inbox, 'Stored as').isEditable()).toBe(false);
  await save(inbox);
  const [{ settings }] = await formsOf('acme');
  expect(settings.fields).toMatchObject([
    { name: 'endpoints' },
    { when: { field: 'endpoints', is: ['> 50'] } },
  ]);
  for (const address of [link, publish(tag)]) {
    // Another visitor, because a browser may keep the form for a minute.
    const later = await newPage(PHONE);
    await later.goto(address);
    await later.getByLabel('How many devices?').waitFor();
  }
  expect([...inbox.problems, ...phone.problems]).toEqual([]);
}, 120_000);

test('one press makes a form and its link, for a partner or by the operator, and it can be copied and deleted', async () => {
  const partner = await signIn(await newPage(PHONE), aura, await addPartner('quick'));
  await press(partner, 'Make a form and its link');
  const link = await partner.getByRole('link', { name: 'Open the page' }).getAttribute('href');
  expect(await formsOf('quick')).toMatchObject([{ url: link }]);
  for (const way of ['Frame', 'React', 'Vue']) {
    await partner.getByRole('radio', { name: way }).check();
    expect(await partner.getByRole('figure', { name: way }).textContent()).toContain(link.split('/').pop());
  }
  await press(partner, 'Close');
  await press(partner, 'Copy');
  await partner.getByRole('heading', { name: 'Copy of Contact form' }).waitFor();
  expect(await scrollsSideways(partner)).toBe(false);
  await partner.goBack();
  const row = partner.getByRole('listitem', { name: 'Contact form', exact: true });
  await press(row, 'Delete');
  await press(row, 'Yes, delete');
  await row.waitFor({ state: 'detached' });
  expect(await axeViolations(partner)).toEqual([]);

  const operator = await signIn(await newPage(), aura, aura.token, '#partners');
  await press(operator.getByRole('region', { name: 'quick' }), 'Make a form and its link');
  await operator.getByRole('dialog', { name: 'Share Contact form' }).waitFor();
  expect((await formsOf('quick')).map(({ name }) => name)).toEqual(['Copy of Contact form', 'Contact form']);
});

test("the builder's design survives the sign-in and a reload, and the vendor's own needs no partner", async () => {
  const page = await newPage();
  const consent = '同意します。'.repeat(330);
  await visit(page, `${aura.url}/partners/embed?widget=aura-newsletter&endpoint=https://other.example`);
  await field(page, 'Consent box').fill(consent);
  await press(page, 'Save as a form');
  await page.getByLabel('Token').fill(aura.token);
  await press(page, 'Sign in');
  await field(page, 'Name').fill('Threat notes');
  await page.reload();
  await press(page, 'Save');
  await page.getByRole('dialog', { name: 'Share Threat notes' }).waitFor();
  const [{ element, settings }] = await formsOf(null);
  expect([element, settings]).toEqual(['aura-newsletter', { consent }]);
});

test("two people who save one look keep each other's changes, and are asked about a clash", async () => {
  const token = await addPartner('pair');
  const path = '/api/partners/pair/widgets';
  const [first, second] = [
    await signIn(await newPage(), aura, token, '#look'),
    await signIn(await newPage(), aura, token, '#look'),
  ];
  await field(second, 'Company name').fill('Pair');
  await field(first, 'Accent colour').fill('#0b7a5b');
  await save(first);
  await save(second);
  expect(await read(path)).toEqual({ brand: 'Pair', accent: '#0b7a5b' });

  await field(first, 'Company name').fill('Pair Ltd');
  await press(first, 'Save');
  await first.getByText('someone else has also changed Company name').waitFor();
  await field(first, 'Agent name').fill('Falke');
  await press(first, 'Save');
  expect((await read(path)).brand).toBe('Pair');
  await press(first, 'Use theirs');
  await save(first);
  expect(await read(path)).toEqual({ brand: 'Pair', agentName: 'Falke', accent: '#0b7a5b' });
});

test("unsaved work on a form outlasts Back, a reload, a colleague's save and the form's deletion", async () => {
  const token = await addPartner('busy');
  const form = await addForm({ name: 'Busy', partner: 'busy', settings: { fields: [SIZE] } });
  const path = `/api/forms/${form.id}`;
  const page = await signIn(await newPage(), aura, token, '#forms');
  await follow(page, 'Edit');
  await field(page, 'Heading').fill('Mine');
  await addField(page, 'Number', { Label: 'Seats' });
  await page.goBack();
  await page.getByText('Has changes that are not saved').waitFor();
  await page.goForward();
  await page.reload();
  await previewOf(page).getByLabel('Seats').waitFor();

  const theirs = { heading: 'Theirs', fields: [{ ...SIZE, label: 'Team size' }] };
  await aura.api(path, { method: 'PUT', body: JSON.stringify({ ...form, settings: theirs }) });
  await press(page, 'Save');
  await page.getByText('someone else has also changed Heading.').waitFor();
  expect((await read(path)).settings).toEqual(theirs);
  await press(page, 'Keep mine');
  await save(page);
  expect((await read(path)).settings).toMatchObject({
    heading: 'Mine',
    fields: [{ label: 'Team size' }, { name: 'seats' }],
  });

  await field(page, 'Heading').fill('Rescued');
  await aura.api(path, { method: 'DELETE' });
  await press(page, 'Save');
  await follow(page, 'Keep my work as a new form');
  await press(page, 'Save');
  await page.getByRole('dialog', { name: 'Share Busy' }).waitFor();
  expect(await formsOf('busy')).toMatchObject([{ settings: { heading: 'Rescued', fields: [{}, {}] } }]);
});

test('what is typed during a slow save stays, and the question keeps the name that was saved', async () => {
  const token = await addPartner('slow');
  const { id } = await addForm({ name: 'Slow', partner: 'slow' });
  const page = await signIn(await newPage(), aura, token, `#forms/${id}`);
  await addField(page, 'Number', { Label: 'Seats' });
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(`**/api/forms/${id}`, (route) => released.then(() => route.continue()));
  await press(page, 'Save');
  await field(page, 'Label').fill('Licences');
  release();
  await page.getByText('Not saved yet.').waitFor();
  await save(page);
  expect((await formsOf('slow'))[0].settings.fields).toEqual([
    { name: 'seats', type: 'number', label: 'Licences' },
  ]);
});

test('a form with no name or a broken question is not saved, and the focus goes to the fault', async () => {
  const page = await signIn(await newPage(PHONE), aura, await addPartner('hasty'), '#forms/new');
  await field(page, 'Name').fill('');
  await addField(page, 'List', { Label: 'Size', Choices: '' });
  await press(page, 'Save');
  expect(await page.locator(':focus').textContent()).toContain('Size');
  await press(page, 'Remove Size');
  await press(page, 'Save');
  await expect.poll(() => field(page, 'Name').getAttribute('aria-invalid')).toBe('true');
  expect(await formsOf('hasty')).toEqual([]);
});

test('a logo is uploaded with the look, and a file that will not do is refused in words', async () => {
  const page = await signIn(await newPage(), aura, await addPartner('marked'), '#look');
  const png = Buffer.from(await LOGO.arrayBuffer());
  const upload = (buffer) =>
    field(page, 'Logo').setInputFiles({ name: 'logo.png', mimeType: 'image/png', buffer });
  await upload(Buffer.from('<svg/>'));
  await page.getByText('must be a PNG, JPEG or WebP').waitFor();
  await upload(Buffer.concat([png, Buffer.alloc(3_000_000)]));
  await page.getByText('The logo is too large.').waitFor();
  await upload(png);
  await page.getByRole('img', { name: 'The logo' }).waitFor();
  await page.reload();
  await press(page, 'Remove the logo');
  await page.getByRole('img', { name: 'The logo' }).waitFor({ state: 'hidden' });
});
