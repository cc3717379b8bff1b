import { expect, test } from 'vitest';
import { HONEYPOT_FIELD } from '../../../widgets/shared/lead/fields';
import {
  expectAccessibleAndFitting,
  expectListed,
  follow,
  isOnScreen,
  PHONE,
  useInboxes,
} from '../support/partner-inbox';
import { postJson } from '../support/server';
import { press, scrollsSideways, signIn } from '../support/site';

const DAY = 86_400_000;

const { aura, database, newPage, newInbox, stored } = await useInboxes();

test('the list, count, chart and export follow the filters, which survive a reload and Back', async () => {
  const { add, partner } = await newInbox();
  await add('Ancient', { daysOld: 400, formType: 'Old Form', utm_campaign: 'spring' });
  await add('Recent', { daysOld: 10, utm_campaign: 'spring', page: 'https://xn--mller-kva.example/price' });
  await add('Today');
  const key = await (await postJson(aura, '/api/keys', { name: 'Kim' })).json();
  const page = await signIn(await newPage({ reducedMotion: 'reduce' }), aura, key.token);
  const sources = page.getByRole('region', { name: 'Sources' });
  async function expectEverywhere(names) {
    await expectListed(page, names);
    await page.getByRole('heading', { name: `${names.length} lead` }).waitFor();
    await sources.getByRole('heading', { name: new RegExp(`^${names.length} `) }).waitFor();
    const href = await page.getByRole('link', { name: 'Export CSV' }).getAttribute('href');
    const [, ...rows] = (await (await aura.api(href)).text()).trim().split('\r\n');
    expect(rows.map((row) => /\w+/.exec(row)[0])).toEqual(names);
  }

  await page.getByLabel('Partner', { exact: true }).selectOption(partner);
  await expectEverywhere(['Today', 'Recent', 'Ancient']);
  await sources.getByText('müller.example/price').waitFor();
  await follow(sources, 'spring');
  await expectEverywhere(['Recent', 'Ancient']);
  await page.getByLabel('Period').selectOption('Last 30 days');
  await follow(page, 'Recent');
  await page.reload();
  await page.getByRole('dialog', { name: 'Recent' }).waitFor();
  await page.keyboard.press('Escape');
  await page.waitForFunction(() => !location.search.includes('lead='));
  await expectEverywhere(['Recent']);
  await expectAccessibleAndFitting(page);
  await page.goBack();
  await expectEverywhere(['Recent', 'Ancient']);
  await page.getByLabel('Form', { exact: true }).selectOption('Old Form');
  await expectEverywhere(['Ancient']);

  await page.getByLabel('Form', { exact: true }).selectOption('All forms');
  await page.getByLabel('Period').selectOption('Choose dates');
  const itsDay = await page.evaluate(
    (time) => new Date(time).toLocaleDateString('sv'),
    Date.now() - 400 * DAY,
  );
  for (const field of ['First day', 'Last day']) await page.getByLabel(field).fill(itsDay);
  await expectEverywhere(['Ancient']);

  await page.goto(
    `${aura.url}/inbox?partner=${partner}&status=toString&from=soon&days=-1&kind=x&lead=../count`,
  );
  await page.getByText('This lead is not here.').waitFor();
  await press(page.getByRole('dialog'), 'Close');
  await expectEverywhere(['Today', 'Recent', 'Ancient']);
  expect(page.problems).toEqual([]);
});

test('many leads are marked at once and put back, and old ones are closed in one step', async () => {
  const { add, open } = await newInbox();
  const old = await add('Old', { daysOld: 200 });
  database.prepare('update leads set before_status = 1 where id = ?').run(old);
  for (const name of ['A', 'B', 'C']) await add(name);
  const page = await open('', PHONE);

  await press(page, 'Close old leads');
  await expectListed(page, ['C', 'B', 'A']);
  expect(await stored(old)).toMatchObject({ status: 'closed' });
  await page.getByLabel('Select all').check();
  await page.getByLabel('Select B').uncheck();
  await expectAccessibleAndFitting(page);
  await press(page, 'Mark answered');
  await expectListed(page, ['B']);
  await press(page, 'Undo');
  await expectListed(page, ['C', 'B', 'A']);
});

test('a search looks at every status, and says when a held lead matches', async () => {
  const { add, open } = await newInbox();
  const ids = [await add('José Müller')];
  await postJson(aura, '/api/leads/status', { ids, status: 'closed' });
  await add('Jose Muller', { [HONEYPOT_FIELD]: 'filled' });
  await add('Other');
  const page = await open();

  await page.getByLabel('Search leads').fill('muller jose');
  await expectListed(page, ['José Müller']);
  await follow(page.getByText('1 held lead matches this search.'), 'Show it');
  await expectListed(page, ['Jose Muller']);
  await page.goBack();
  await page.goBack();
  await expectListed(page, ['Other']);
  expect(await page.getByLabel('Search leads').inputValue()).toBe('');
});

test('a subscriber is listed once, a correction is linked, and each text keeps its direction', async () => {
  const { add, open } = await newInbox();
  const first = await add('Typo');
  await add('ليلى حسن', { corrects: first, company: 'شركة النور 2', email: '7@nour.example' });
  const subscriptions = [];
  for (const email of ['Ada@example.com', 'ada@example.com'])
    subscriptions.push(await add('', { kind: 'newsletter', email }));
  const page = await open('?status=all');

  await expectListed(page, ['ada@example.com', 'ليلى حسن', 'Typo']);
  await page.getByRole('heading', { name: '3 leads and 1 repeat' }).waitFor();
  const [company, address] = await Promise.all(
    ['شركة النور 2', '7@nour.example'].map((text) => page.getByText(text).boundingBox()),
  );
  expect(company.x + company.width).toBeLessThan(address.x);
  await page
    .getByRole('row', { name: /Subscribed 2 times/ })
    .getByRole('checkbox')
    .check();
  await press(page, 'Mark closed');
  for (const id of subscriptions) await expect.poll(() => stored(id)).toMatchObject({ status: 'closed' });

  await follow(page, 'Typo');
  await follow(page, 'Open the correction');
  await page.getByRole('dialog', { name: 'ليلى حسن' }).waitFor();
  await page.goBack();
  await page.getByRole('dialog', { name: 'Typo' }).waitFor();
});

test('a failed load does not look like an empty inbox, and a note that was not saved is kept', async () => {
  const { add, open } = await newInbox();
  const id = await add('Ada');
  const page = await open();
  await follow(page, 'Ada');
  await page.getByLabel('Note').fill('Ring back.');
  await page.route('**/api/leads**', (route) => route.abort());
  await page.route('**/api/leads/*', (route) => route.abort());
  await page.goBack();
  await follow(page, 'Closed');
  await page.getByText('The leads could not be loaded. The server cannot be reached.').waitFor();
  await expectListed(page, []);
  expect(await page.getByText(/No lead|Nothing/).count()).toBe(0);

  await follow(page, 'Open its lead');
  await page.unrouteAll();
  await expect.poll(() => stored(id)).toMatchObject({ partnerNote: 'Ring back.' });
});

test('a second tab drops an erased person, and follows a change of who is signed in', async () => {
  const [mine, theirs] = [await newInbox(), await newInbox()];
  await mine.add('Grace', { email: 'grace@example.com' });
  await theirs.add('Their lead');
  const page = await mine.open('#privacy');
  const second = await page.context().newPage();
  // Without intervals, the second tab cannot learn of anything by its own refresh.
  await second.addInitScript(() => (window.setInterval = () => 0));
  await second.goto(`${aura.url}/inbox`);
  await follow(second, 'Grace');

  await page.getByLabel('Their email address').fill('grace@example.com');
  for (const button of ['Find', 'Erase all', 'Yes, erase all']) await press(page, button);
  await second.getByText('This lead is not here.').waitFor();
  expect(await second.locator('body').innerText()).not.toMatch(/grace/i);
  await expect.poll(() => page.getByLabel('Their email address').inputValue()).toBe('');

  await press(page, 'Sign out');
  await second.getByLabel('Token').waitFor();
  await page.getByLabel('Token').fill(theirs.token);
  await press(page, 'Sign in');
  await expectListed(second, ['Their lead']);
  expect(await second.getByRole('banner').innerText()).toContain(theirs.firm);
});

test('with large text on a phone every tab fits, a confirmation comes into view, and Back closes a panel', async () => {
  await (await newInbox()).add('Old', { daysOld: 50 });
  const page = await signIn(await newPage(PHONE), aura);
  await page.locator('tbody tr').first().waitFor();
  await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  for (const row of ['Inbox', 'Settings'])
    for (const tab of await page.getByRole('navigation', { name: row }).getByRole('link').all()) {
      await tab.click();
      await expect.poll(() => tab.getAttribute('aria-current')).toBe('page');
      await page.getByText('Loading...').first().waitFor({ state: 'detached' });
      expect([await tab.innerText(), await scrollsSideways(page)]).toEqual([await tab.innerText(), false]);
    }

  await follow(page, 'Privacy');
  await page.getByLabel('Days to keep a lead').fill('40');
  await page.keyboard.press('Enter');
  await page.getByText('Not saved yet.').waitFor();
  expect(await isOnScreen(page.getByRole('button', { name: 'Yes, erase and save' }))).toBe(true);

  await follow(page.getByRole('banner'), 'Partners');
  await press(page, 'Add a partner');
  await page.getByRole('dialog').waitFor();
  await page.goBack();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  expect(new URL(page.url()).hash).toBe('#partners');
});
