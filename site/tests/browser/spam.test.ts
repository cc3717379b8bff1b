import { expect, onTestFinished, test } from 'vitest';
import { startTeams } from '../fakes/teams';
import { useBrowser } from '../support/browser';
import { junkLead, postFlood, postLead, REAL_LEAD } from '../support/flood';
import { postJson, startAura } from '../support/server';
import { axeViolations, press, scrollsSideways, signIn } from '../support/site';

const newPage = useBrowser();

async function start(env, width) {
  const aura = await startAura({ env: { AURA_ALLOW_PRIVATE_DESTINATIONS: '1', ...env } });
  onTestFinished(aura.stop);
  const open = async (hash = '') =>
    signIn(
      await newPage({ reducedMotion: 'reduce', viewport: { width, height: 780 } }),
      aura,
      aura.token,
      hash,
    );
  return { aura, open };
}

async function expectToSee(page, text) {
  await page.getByText(text).first().waitFor();
  expect([await axeViolations(page), await scrollsSideways(page)]).toEqual([[], false]);
}

test.each([360, 1440])(
  'a flood that was not held is marked and erased at %i px, and a later lead is spared',
  async (width) => {
    const { aura, open } = await start({}, width);
    const teams = await startTeams();
    onTestFinished(teams.close);
    await postJson(aura, '/api/destinations', { type: 'teams', url: teams.url });
    await postLead(aura.url, REAL_LEAD, 'browser');
    await postFlood(aura.url, 2000);
    const page = await open();
    await expectToSee(page, 'about 10 hours behind');

    await page.getByLabel('Search leads').fill('rank boost');
    await page.getByRole('heading', { name: '2,000 leads' }).waitFor();
    await page.getByLabel('Select all that are shown').check();
    await expectToSee(page, '50 selected');
    await press(page, 'Select all 2,000');
    await postLead(aura.url, { ...REAL_LEAD, message: 'We need to boost our rank in audits.' }, 'browser');
    await press(page, 'Mark as spam');
    await expectToSee(page, '2,000 leads will be held');
    await press(page, 'Yes, mark as spam');
    await page.getByText('2,000 leads marked as spam.').waitFor();
    await page.getByText('hours behind').waitFor({ state: 'detached' });

    await press(page, 'Review');
    await page.getByText('It was marked as spam.').first().waitFor();
    await page.getByLabel('Select all that are shown').check();
    await press(page, 'Select all 2,000');
    await press(page, 'Erase');
    await expectToSee(page, '2,000 leads will be erased');
    await press(page, 'Yes, erase');
    await expectToSee(page, '2,000 leads erased.');
    expect(await aura.leads()).toMatchObject([{ email: REAL_LEAD.email }, { email: REAL_LEAD.email }]);
  },
);

test.each([360, 1440])(
  'held leads show their reasons, a mistake is undone, and a blocklist warns first, at %i px',
  async (width) => {
    const { aura, open } = await start({ AURA_SPAM_FILTER: '1' }, width);
    await postFlood(aura.url, 60);
    const id = await postLead(aura.url, { ...REAL_LEAD, email: 'priya@mailinator.com' }, 'program');
    const page = await open();
    await press(page, 'Review');
    await page.getByLabel('Select Priya Raman').check();
    await expectToSee(page, 'No browser sent it. Its address is at a throwaway mail service.');
    await press(page, 'Not spam');
    await page.getByText('1 lead released.').waitFor();

    await press(page, 'Back to the inbox');
    const tick = page.getByLabel('Select Priya Raman');
    await tick.check();
    await press(page, 'Mark as spam');
    await tick.waitFor({ state: 'detached' });
    await press(page, 'Undo');
    await tick.waitFor();
    await postJson(aura, '/api/leads/status', { ids: [id], status: 'answered' });

    await page.goto(`${aura.url}/inbox#blocklist`);
    const saved = async () => (await (await aura.api('/api/blocklist')).json()).entries;
    await page.getByLabel('Addresses, domains and phrases').fill('rank boost\n\n@mailinator.com ');
    await press(page, 'Save');
    await expectToSee(page, 'This would have held 61 leads. You answered 1 of them.');
    expect(await saved()).toEqual([]);
    await press(page, 'Save anyway');
    await expect.poll(saved).toEqual(['rank boost', '@mailinator.com']);

    await page.goto(`${aura.url}/inbox?lead=${await postLead(aura.url, junkLead(61), 'browser')}`);
    await expectToSee(page, 'which is on the blocklist. It goes to no destination');
  },
);
