import { afterAll, expect, test } from 'vitest';
import { embedBuilder } from '../../web/content/embed-builder';
import { useBrowser, usePartnerSite } from '../support/browser';
import { addField, CLIPBOARD, copy, previewOf, replaceText } from '../support/builder';
import { fillIn, leadsFrom, send, SUCCESS, toast } from '../support/forms';
import { postJson, startAura } from '../support/server';
import { axeViolations, press, visit } from '../support/site';

const newPage = useBrowser();
const publish = usePartnerSite();
const aura = await startAura();
afterAll(() => aura.stop());

async function openBuilder(query = '') {
  const page = await newPage(CLIPBOARD);
  await visit(page, `${aura.url}/partners/embed${query}`);
  return page;
}

const snippetOf = (builder) => builder.locator('#snippet code').first().textContent();
const choose = (builder, name) => builder.getByRole('radio', { name }).check();

test('the preview shows a first view, and starts React when a setting gets the focus', async () => {
  const builder = await openBuilder('?brand=Acme');
  const preview = previewOf(builder);
  // React removes a first view's hidden inputs.
  const hasReact = async () => (await preview.locator('[name=kind]').count()) === 0;
  await preview.getByLabel('First Name').waitFor();
  // Longer than a page that is not lazy waits before it fetches React.
  await builder.waitForTimeout(1500);
  expect(await hasReact()).toBe(false);
  await builder.getByLabel('Company name').focus();
  await expect.poll(hasReact).toBe(true);
});

test('the languages are listed by their English names', async () => {
  const builder = await openBuilder();
  const names = await builder.getByLabel('Language', { exact: true }).locator('option').allTextContents();
  expect(names.slice(1, 5)).toEqual([
    'The language of your page',
    'Arabic',
    'Chinese',
    'Chinese (Traditional)',
  ]);
  expect([names[0], names.length]).toEqual(['Not set: English', 15]);
});

test('fields are added, ordered, removed and left out, and the pasted form follows', async () => {
  const builder = await openBuilder();
  await builder.getByRole('checkbox', { name: 'Company' }).uncheck();
  await addField(builder, 'Number', { Label: 'Seats' });
  await addField(builder, 'Phone');
  await addField(builder, 'Tick box', { Label: 'Call me' });
  await addField(builder, 'Hidden value', { 'Fill from the address': 'offer' });
  await addField(builder, 'List', { Choices: '' });
  await builder.getByText('Left out. A list needs at least one choice.').waitFor();
  expect(await axeViolations(builder)).toEqual([]);
  await press(builder, 'Move Call me up');
  await builder.keyboard.press('Enter');
  await press(builder, 'Remove Seats');
  await builder.getByLabel('Consent box').fill('Ja, gern');
  await builder.getByLabel('The box must be ticked').check();
  await builder.getByLabel('Page to go to afterwards').fill('/thanks');
  await builder.getByLabel('Language', { exact: true }).selectOption('auto');
  await builder.getByLabel('Remember the campaign').selectOption('session');
  await builder.waitForURL(/attribution/);
  await visit(builder, builder.url());

  publish('Danke', { path: '/thanks' });
  const page = await newPage();
  await page.goto(`${publish(`<div lang="de">${await copy(builder, 'HTML snippet')}</div>`)}?offer=spring`);
  await page.getByLabel('Vorname').waitFor();
  expect(
    await page.locator('[part~=input]:visible').evaluateAll((inputs) => inputs.map(({ name }) => name)),
  ).toEqual(['firstName', 'lastName', 'email', 'custom.call_me', 'phone', 'message', 'consent']);
  expect(await page.getByLabel('Ja, gern').evaluate(({ required }) => required)).toBe(true);
  const visitor = await fillIn(page, { firstName: 'A', lastName: 'B', email: 'ab@company.example' });
  await page.getByLabel('Ja, gern').check();
  await send(page);
  await page.waitForURL('**/thanks');
  expect(await leadsFrom(aura, visitor)).toMatchObject([
    { custom: { call_me: 'no', offer: 'spring' }, consent: 'yes' },
  ]);
  expect(await page.evaluate(() => sessionStorage.length)).toBe(1);
  expect([...builder.problems, ...page.problems]).toEqual([]);
});

test('the preview shows the errors and the thank-you of each form, stays on its page, and sends nothing', async () => {
  const builder = await openBuilder('?redirect=/thanks&consent=Yes&consent-required=true');
  const posts = [];
  builder.on(
    'request',
    (request) => request.method() === 'POST' && request.frame().parentFrame() && posts.push(request.url()),
  );
  const preview = previewOf(builder);
  await press(builder, 'Errors');
  await preview.getByText('Tick this box to continue.').waitFor();
  await preview.getByRole('link', { name: 'privacy policy' }).click();
  await builder.getByText(`That link goes to ${aura.url}/privacy-policy.`).waitFor();
  await press(builder, 'Thank-you');
  await toast(preview, SUCCESS);
  await builder.getByText('A visitor would now go to /thanks.').waitFor();

  await builder.getByLabel('Kind of form').selectOption('resume');
  await builder.getByLabel('Shown').selectOption('dialog');
  await choose(builder, 'Phone');
  await press(builder, 'Thank-you');
  await preview.getByText('Thank You!').waitFor();
  const [frame, dialog] = [
    await builder.locator('iframe').boundingBox(),
    await preview.getByRole('dialog').boundingBox(),
  ];
  expect([frame.width, dialog.width, dialog.x - frame.x]).toEqual([360, 336, 12]);
  await builder.getByLabel('Success message').fill('Got it');
  await preview.getByRole('dialog').getByText('Got it').waitFor();

  for (const [widget, thanks] of [
    ['Newsletter', 'Thank you for subscribing!'],
    ['Hero', 'Demo request submitted!'],
  ]) {
    await choose(builder, widget);
    await press(builder, 'Thank-you');
    await toast(preview, thanks);
  }
  expect([...posts, ...builder.problems]).toEqual([]);
});

test('what is entered before the page is live is kept, beside what the address has', async () => {
  const builder = await newPage();
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await builder.route('**/assets/*.js', (route) => released.then(() => route.continue()));
  await builder.goto(`${aura.url}/partners/embed?heading=Hello&brand=Old`, { waitUntil: 'commit' });
  await builder.getByLabel('Partner id').fill('early');
  await builder.getByLabel('Company name').fill('New');
  await builder.getByLabel('Theme').selectOption('dark');
  await builder.getByRole('checkbox', { name: 'Company' }).uncheck();
  await choose(builder, 'Vue');
  release();
  await builder.waitForURL(/partner=early/);
  const snippet = await snippetOf(builder);
  for (const part of [
    '?partner=early',
    'heading="Hello"',
    'brand="New"',
    'theme="dark"',
    'omit="company"',
    '<template>',
  ])
    expect(snippet).toContain(part);
  expect(await builder.getByLabel('Partner id').inputValue()).toBe('early');
});

test("the builder's own link, and leaving and coming back, keep the settings", async () => {
  const builder = await openBuilder('?brand=Acme');
  const follow = (name) => builder.getByRole('contentinfo').getByRole('link', { name }).first().click();
  const entry = () => builder.evaluate(() => [history.length, location.search]);
  const [length] = await entry();
  await follow('Embed builder');
  await expect.poll(entry).toEqual([length + 1, '?brand=Acme']);
  await builder.getByLabel('Heading', { exact: true }).fill('Last');
  await follow('Privacy');
  await builder.locator('#settings').waitFor({ state: 'detached' });
  await builder.goBack();
  await expect.poll(() => snippetOf(builder)).toContain('heading="Last"');
  await builder.goBack();
  await expect.poll(() => snippetOf(builder)).not.toContain('heading');
});

test('each widget keeps its own settings and texts through a reload, and only the brand goes along', async () => {
  const builder = await openBuilder('?brand=Acme&heading=Talk&form-type=Pricing&consent=Yes&text.email=Mail');
  await builder.getByText('still say “AURA”').waitFor();
  await choose(builder, 'Hero');
  await builder.getByLabel('Typed phrases').pressSequentially('1,000 alerts\nSee, act');
  expect(await snippetOf(builder))
    .toBe(`<script src="${aura.url}/widgets/aura.js?widgets=hero" data-load="lazy" async></script>
<aura-hero brand="Acme" phrases='["1,000 alerts","See, act"]'></aura-hero>`);
  await builder.getByLabel('Agent name').fill('Falke');
  expect(await builder.getByText('still say “AURA”').count()).toBe(0);
  await builder.waitForURL(/Falke/);
  await visit(builder, builder.url());
  await choose(builder, 'Lead form');
  expect(await snippetOf(builder)).toMatch(/Falke.*heading="Talk".*Pricing.*consent="Yes".*"email":"Mail"/s);
});

test('a design too long for a query is still in the address, and the page stays where it is', async () => {
  const builder = await openBuilder('?heading=Hello');
  const consent = '同意します。'.repeat(330);
  for (const text of [consent, `${consent}!`]) {
    await builder.getByLabel('Consent box').fill(text);
    await builder.waitForURL((url) => new URLSearchParams(url.hash.slice(1)).get('consent') === text);
  }
  expect(await builder.locator(':focus').getAttribute('name')).toBe('consent');
  const bookmark = await newPage();
  expect((await visit(bookmark, builder.url())).status()).toBe(200);
  await bookmark.getByRole('link', { name: 'Skip to content' }).press('Enter');
  await bookmark.waitForURL(/heading=Hello/);
  expect(await snippetOf(bookmark)).toContain(`heading="Hello" consent="${consent}!"`);
});

test('leads are promised to an inbox only for a partner that exists and is not disabled', async () => {
  await postJson(aura, '/api/partners', { id: 'real', name: 'Real' });
  const builder = await openBuilder('?partner=Real');
  await builder
    .getByText('“Real” is not the id of an active partner, so its leads would be refused.')
    .waitFor();
  expect(await builder.getByText('arrive in your inbox').count()).toBe(0);
  await builder.getByLabel('Partner id').fill('real');
  await builder.getByText('Its leads arrive in your inbox.').waitFor();
  await aura.api('/api/partners/real', { method: 'PATCH', body: JSON.stringify({ disabled: true }) });
  await visit(builder, `${aura.url}/partners/embed?partner=real`);
  await builder.getByText('its leads would be refused').waitFor();
});

test('the texts on offer are those that the form shows, in its language', async () => {
  const builder = await openBuilder('?locale=de&omit=company');
  const offered = () =>
    builder.locator('optgroup option').evaluateAll((options) => options.map(({ value }) => value).join(' '));
  await builder.locator('option', { hasText: 'Vorname' }).waitFor({ state: 'attached' });
  expect(await offered()).not.toMatch(/resume|position|file|company|newsletter|contact/);
  await builder.getByLabel('Replace a text').selectOption('firstName');
  await press(builder, 'Replace');
  expect(await builder.locator(':focus').inputValue()).toBe('Vorname');
  await builder.getByLabel('Kind of form').selectOption('resume');
  expect(await offered()).toContain('submit.resume');
});

test('the pickers are grouped, and an arrow key adds nothing', async () => {
  const builder = await openBuilder('?widget=aura-newsletter');
  const before = await snippetOf(builder);
  for (const label of ['Replace a text', 'Add a field'])
    for (let presses = 0; presses < 3; presses++) await builder.getByLabel(label).press('ArrowDown');
  expect(await snippetOf(builder)).toBe(before);
  const groups = await builder.locator('optgroup').evaluateAll((all) => all.map(({ label }) => label));
  expect([groups.includes('Errors'), groups.includes('Simulation')]).toEqual([true, false]);
  await replaceText(builder, 'submit.newsletter', 'Join');
  await previewOf(builder).getByRole('button', { name: 'Join' }).waitFor();
  await press(builder, 'Restore Subscribe');
  expect(await snippetOf(builder)).toBe(before);
});

test("the self-hosted snippet passes its integrity check, with the stored look and the vendor's legal pages", async () => {
  await postJson(aura, '/api/partners', { id: 'pinned', name: 'Pinned' });
  const look = { strings: { 'success.lead': 'Pinned' }, termsUrl: 'https://pinned.example/terms' };
  await aura.api('/api/partners/pinned/widgets', { method: 'PUT', body: JSON.stringify(look) });
  const builder = await openBuilder('?partner=pinned');
  await builder.getByText('Your stored look applies.').waitFor();
  const download = await builder.getByRole('link', { name: 'Download aura.bundle.js' }).getAttribute('href');
  publish(await (await fetch(aura.url + download)).text(), { path: '/aura.bundle.js' });
  const snippet = await copy(builder, 'Self-hosted, with SRI');
  expect(snippet).toContain('integrity="sha384-');
  const page = await newPage();
  await page.goto(publish(snippet));
  const visitor = await fillIn(page);
  expect(await page.getByRole('link').evaluateAll((links) => links.map(({ href }) => href))).toEqual([
    `${aura.url}/privacy-policy`,
    look.termsUrl,
  ]);
  await send(page);
  await toast(page, 'Pinned');
  expect(await leadsFrom(aura, visitor)).toMatchObject([{ partner: 'pinned' }]);
});

test('an address with unknown or broken settings gets nothing harmful into a snippet', async () => {
  const builder = await openBuilder(
    '?widget=aura-newsletter&endpoint=https://other.example&onclick=x&privacy-url=javascript:x&brand=A&fields={',
  );
  for (const format of ['HTML', 'React', 'Vue']) {
    await choose(builder, format);
    expect(await copy(builder, `${format} snippet`)).toContain(
      '<aura-newsletter brand="A"></aura-newsletter>',
    );
  }
  await choose(builder, 'React');
  expect(await snippetOf(builder)).toContain("interface IntrinsicElements { 'aura-newsletter':");
});

test('on a phone, the preview and the snippet are one tap from any setting', async () => {
  const builder = await openBuilder();
  await builder.setViewportSize({ width: 360, height: 740 });
  const entries = await builder.evaluate(() => history.length);
  const isInView = (target) =>
    target.evaluate((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return element.contains(element.getRootNode().elementFromPoint(x + width / 2, y + height / 2));
    });
  const heading = builder.getByLabel('Heading', { exact: true });
  for (const [name, target] of [
    ['Preview', builder.getByRole('button', { name: 'Errors' })],
    ['Snippet', builder.getByRole('button', { name: 'Copy HTML snippet' })],
  ]) {
    await heading.fill('Hello');
    const jump = builder.getByRole('navigation', { name: 'Builder' }).getByRole('link', { name });
    expect([await isInView(heading), await isInView(jump), await isInView(target)]).toEqual([
      true,
      true,
      false,
    ]);
    await jump.click();
    await expect.poll(() => isInView(target)).toBe(true);
  }
  expect(await builder.evaluate(() => history.length)).toBe(entries);
});

test('the builder says what is wrong with a token, a name for an id or a bad address, and keeps none', async () => {
  const added = await postJson(aura, '/api/partners', { id: 'hasty', name: 'Hasty', origins: [] });
  const { token } = await added.json();
  const builder = await openBuilder();
  for (const [label, value, advice] of [
    ['Partner id', 'Hasty Security', 'An id has only letters'],
    ['Partner id', token, 'That is your secret token'],
    ['Terms address', 'hasty.example/terms', 'Start with https://'],
    ['Privacy policy address', 'not a url', 'Start with https://'],
    ['Document to link afterwards', 'https://a b.example', 'Start with https://'],
    ['Page to go to afterwards', 'thank you', 'Start with https://'],
  ]) {
    await builder.getByLabel(label).fill(value);
    expect(await builder.locator('.setting', { hasText: label }).textContent()).toContain(advice);
    const snippet = await builder.locator('#snippet').textContent();
    expect(snippet).not.toContain(value);
    expect(snippet).toContain('With no partner id');
  }
  await builder.waitForURL(/terms-url/);
  expect(builder.url()).not.toContain(token);
});

test('one more widget gets a name in the builder, and a place in the same row', async () => {
  expect(embedBuilder.widgetName('aura-trust-badge')).toBe('Trust badge');
  const builder = await openBuilder();
  const tops = await builder.getByRole('group', { name: 'Widget', exact: true }).evaluate((choices) => {
    choices.append(choices.lastElementChild.cloneNode(true));
    return [...choices.querySelectorAll('label')].map(({ offsetTop }) => offsetTop);
  });
  expect(new Set(tops).size).toBe(1);
});
