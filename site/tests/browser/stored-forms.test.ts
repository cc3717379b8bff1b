import { afterAll, expect, test } from 'vitest';
import { useBrowser } from '../support/browser';
import { addField, previewOf } from '../support/builder';
import { postJson, startAura } from '../support/server';
import { axeViolations, press, scrollsSideways, signIn, visit } from '../support/site';
import { LOGO } from '../support/test-server';

const newPage = useBrowser();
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

async function save(page) {
  await press(page, 'Save');
  await page.getByText('Saved. Pages follow').waitFor();
}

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
  await follow(page, 'Save as a form');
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
