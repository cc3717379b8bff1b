// `form-id`: a stored form on a partner's page.
import { afterAll, expect, test } from 'vitest';
import { holdReact, useBrowser, usePartnerSite, widgetsAreLive } from '../support/browser';
import { fillIn, leadsFrom, send, SUCCESS, toast } from '../support/forms';
import { postJson, startAura } from '../support/server';

const newPage = useBrowser();
const publish = usePartnerSite();
const aura = await startAura();
afterAll(() => aura.stop());

const AWKWARD = 'Say "hi" </script><img src=x> ${x} `y` \\ é';
const UNAVAILABLE = 'This form is not available at the moment.';
const put = (path, body) => aura.api(path, { method: 'PUT', body: JSON.stringify(body) });

for (const id of ['acme', 'beta']) await postJson(aura, '/api/partners', { id, name: id });
await put('/api/partners/acme/widgets', {
  strings: { company: 'Acme firm', 'submit.lead': 'From the look' },
});

async function store(settings, rest = {}) {
  const body = JSON.stringify({ name: 'Trial', partner: 'acme', settings, ...rest });
  return (await (await aura.api('/api/forms', { method: 'POST', body })).json()).id;
}
const asking = (label, more = {}) => ({ fields: [{ name: 'size', label, required: true }], ...more });
const tag = (query = '', data = '') =>
  `<script src="${aura.url}/widgets/aura.js?${query}" ${data} async></script>`;
const element = (id, attributes = '') => `<aura-lead-form form-id="${id}" ${attributes}></aura-lead-form>`;

async function open(markup, prepare?) {
  const page = await newPage();
  const requests = [];
  page.on('request', (request) => {
    if (request.url().startsWith(aura.url) && request.method() === 'GET') requests.push(request.url());
  });
  const prepared = await prepare?.(page);
  await page.goto(publish(markup));
  return { page, requests, prepared };
}

async function answer(scope, label, values?) {
  const visitor = await fillIn(scope, values);
  await scope.getByLabel(label).fill('12');
  await send(scope);
  return visitor;
}

const expectLead = (visitor, lead) => expect.poll(() => leadsFrom(aura, visitor)).toMatchObject([lead]);

test.each([
  ['inside the script', (id) => `form=nonsense,${id}`, 1],
  ['in one more request', () => '', 2],
])('it arrives %s, with its language, and its text stays text', async (_, queryFor, count) => {
  const id = await store(asking(AWKWARD, { locale: 'de' }));
  const { page, requests } = await open(tag(queryFor(id), 'data-load="lazy"') + element(id));
  for (const label of [AWKWARD, 'Vorname', 'Acme firm']) await page.getByLabel(label).waitFor();
  expect(requests).toHaveLength(count);
  await expectLead(await answer(page, AWKWARD), {
    formId: id,
    partner: 'acme',
    formType: 'Trial',
    labels: { size: AWKWARD },
  });
  expect(page.problems).toEqual([]);
});

test('an embed follows an edit, and an open page sends the version that it showed', async () => {
  const id = await store(asking('Seats'));
  const markup = tag(`form=${id}`) + element(id);
  const { page: before } = await open(markup);
  await widgetsAreLive(before);
  const { page: early } = await open(markup, holdReact);
  await early.getByLabel('Seats').waitFor();
  const fields = [{ name: 'role', label: 'Role', required: true }];
  await put(`/api/forms/${id}`, { name: 'Trial', settings: { fields } });

  const { page: after } = await open(markup);
  await expectLead(await answer(after, 'Role'), { labels: { role: 'Role' } });
  await expectLead(await answer(before, 'Seats'), { labels: { size: 'Seats' } });
  const parting = await answer(early, 'Seats');
  await early.locator('aura-lead-form').evaluate((form) => form.remove());
  await expectLead(parting, { formId: id, labels: { size: 'Seats' } });
  for (const path of [`aura.js?form=${id}`, `forms/${id}`])
    expect((await fetch(`${aura.url}/widgets/${path}`)).headers.get('Cache-Control')).toBe(
      'public, max-age=60',
    );
});

test('attributes win, except those that would change the questions or the owner', async () => {
  const id = await store(asking('Seats', { heading: 'Stored', strings: { 'submit.lead': 'From the form' } }));
  const attributes = `heading="Own" fields='["phone"]' omit="company" consent="Yes" consent-required kind="resume" partner="beta"`;
  const { page } = await open(tag(`partner=acme&form=${id}`) + element(id, attributes));
  await page.getByRole('heading', { name: 'Own' }).waitFor();
  await page.getByRole('button', { name: 'From the form' }).waitFor();
  expect(await page.locator('[name=phone], [name=consent], [name=resume]').count()).toBe(0);
  await expectLead(await answer(page, 'Seats'), { partner: 'acme', kind: 'lead' });
  expect(page.problems).toEqual([
    expect.stringContaining('fields, omit, consent, consent-required, kind, partner'),
  ]);
});

test("two partners' forms on one page keep their own looks and leads", async () => {
  const [ours, theirs] = [await store(asking('Seats')), await store(asking('Sites'), { partner: 'beta' })];
  const tags = tag(`form=${theirs}`) + tag(`form=${ours}&partner=acme`, 'data-brand="Acme"');
  const { page } = await open(tags + element(ours) + element(theirs));
  await widgetsAreLive(page);
  const [first, second] = await page.locator('aura-lead-form').all();
  expect(await second.locator('form').textContent()).not.toContain('Acme');
  await expectLead(await answer(first, 'Seats'), { partner: 'acme' });
  await expectLead(await answer(second, 'Sites'), { partner: 'beta' });
});

test.each([
  ['the loader', tag()],
  ['the single file', `<script src="${aura.url}/widgets/aura.bundle.js"></script>`],
])('with %s, a changed id starts afresh, and updateComplete waits for it', async (_, script) => {
  const consent = 'Write to me';
  const [first, second] = [
    await store({ consent }),
    await store(asking('Sites', { consent }), { partner: 'beta' }),
  ];
  const { page } = await open(script + element(first));
  await page.getByLabel(consent).check();
  const shown = await page.locator('aura-lead-form').evaluate(async (form, id) => {
    form.formId = id;
    await form.updateComplete;
    const { elements } = form.shadowRoot.querySelector('form');
    return [form.partner, elements['custom.size'].required, elements.consent.checked];
  }, second);
  expect(shown).toEqual(['beta', true, false]);
  await expectLead(await answer(page, 'Sites'), { formId: second, partner: 'beta' });
});

test('the hero and the newsletter ask what the form asks', async () => {
  const contact = await store(asking('Seats', { kind: 'contact' }));
  const news = await store(asking('Sites'), { element: 'aura-newsletter' });
  const { page } = await open(
    `${tag(`form=${news}`)}<aura-newsletter form-id="${news}"></aura-newsletter><aura-hero form-id="${contact}"></aura-hero>`,
  );
  const [box, hero] = [page.locator('aura-newsletter'), page.locator('aura-hero')];
  const subscriber = await fillIn(box, { email: 'reader@company.example' });
  await box.getByLabel('Sites').fill('3');
  await send(box);
  await expectLead(subscriber, { formId: news, kind: 'newsletter', custom: { size: '3' } });
  await hero.locator('[part~=trigger]').click();
  const writer = { name: 'Zoë', email: 'writer@company.example', message: 'Hello' };
  await expectLead(await answer(hero, 'Seats', writer), { formId: contact, kind: 'contact' });
  expect(page.problems).toEqual([]);
});

test('an unknown or deleted form shows no inputs, and says why', async () => {
  const id = await store({});
  await aura.api(`/api/forms/${id}`, { method: 'DELETE' });
  const { page } = await open(tag(`form=${id}`) + element(id) + element('../nonsense'));
  await expect.poll(() => page.getByText(UNAVAILABLE).count()).toBe(2);
  expect(await page.locator('input').count()).toBe(0);
  await expect.poll(() => page.problems.join()).toMatch(/was deleted/);
  await expect.poll(() => page.problems.join()).toMatch(/No form has this id/);
});

test('a failed request says so, and is repeated', async () => {
  const id = await store(asking('Seats'));
  const { page } = await open(tag() + element(id), (page) =>
    page.route('**/widgets/forms/*', (route) => route.abort()),
  );
  await page.getByText(UNAVAILABLE).waitFor();
  expect(await page.locator('input').count()).toBe(0);
  await page.unrouteAll();
  await answer(page, 'Seats');
  await toast(page, SUCCESS);
});

test("an optimiser's copy of the script does not keep an old version", async () => {
  const id = await store(asking('Seats'));
  publish(await (await fetch(`${aura.url}/widgets/aura.js?form=${id}`)).text(), { path: '/cache/all.js' });
  await put(`/api/forms/${id}`, { name: 'Trial', settings: asking('Licences') });
  const { page } = await open(`<script src="/cache/all.js"></script>${element(id)}`);
  await expectLead(await answer(page, 'Licences'), { formId: id });
});

test("the server's refusal of an answer shows at its field", async () => {
  const id = await store(asking('Seats'));
  const withoutAnswers = (route) =>
    route.continue({ postData: { ...route.request().postDataJSON(), custom: {} } });
  const { page } = await open(tag(`form=${id}`) + element(id), (page) =>
    page.route('**/api/leads', withoutAnswers),
  );
  await answer(page, 'Seats');
  await page.locator('[name="custom.size"][aria-invalid=true]:focus').waitFor();
});
