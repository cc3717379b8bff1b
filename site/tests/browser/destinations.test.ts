import { afterAll, afterEach, expect, test } from 'vitest';
import { brand } from '../../brand';
import { startAppsScript } from '../fakes/apps-script';
import { startHubSpot } from '../fakes/hubspot';
import { startSalesforce } from '../fakes/salesforce';
import { startSlack } from '../fakes/slack';
import { REPLIES, startSmtpServer } from '../fakes/smtp-server';
import { startTeams } from '../fakes/teams';
import { startWebhookReceiver } from '../fakes/webhook-receiver';
import { useBrowser } from '../support/browser';
import { destinationsOf } from '../support/destinations';
import { newVisitor } from '../support/forms';
import { postJson, startAura } from '../support/server';
import { axeViolations, isOnScreen, press, scrollsSideways, signIn } from '../support/site';

const fakes = await Promise.all([
  startWebhookReceiver(),
  startAppsScript(),
  startSmtpServer(),
  startSlack(),
  startTeams(),
  startHubSpot(),
  startSalesforce(),
]);
const [receiver, script, mailbox, slack, teams, hubspot, salesforce] = fakes;
mailbox.refuseRecipient = (address) =>
  address.startsWith('slaes@') ? REPLIES.unknownMailbox(address) : undefined;
const aura = await startAura({
  env: { ...hubspot.env, SMTP_URL: mailbox.url, AURA_ALLOW_PRIVATE_DESTINATIONS: '1' },
});
const addLead = (fields = {}) => postJson(aura, '/api/leads', { ...newVisitor(), ...fields });
await Promise.all([addLead(), addLead(), postJson(aura, '/api/partners', { id: 'acme', name: 'Acme Ltd' })]);

const added = async () => (await destinationsOf(aura)).filter(({ builtIn }) => !builtIn);
const remove = ({ id }) => aura.api(`/api/destinations/${id}`, { method: 'DELETE' });
afterEach(async () => void (await Promise.all((await added()).map(remove))));
afterAll(() => aura.stop().then(() => Promise.all(fakes.map(({ close }) => close()))));

const newPage = useBrowser();
const PHONE = { viewport: { width: 360, height: 640 }, reducedMotion: 'reduce' };
const open = async () => signIn(await newPage(PHONE), aura, aura.token, '#destinations');
const choose = (page, title) => press(page.locator('.type-choices'), new RegExp(`^${title}`));

async function fill(page, fields) {
  for (const [label, value] of Object.entries(fields))
    await page.getByRole('dialog').getByLabel(label, { exact: true }).fill(value);
}

async function takeSecret(page) {
  const secret = page.getByText(/^whsec_/);
  receiver.secret = await secret.textContent();
  expect(await isOnScreen(secret)).toBe(true);
  await press(page, 'Done');
}

/** One row for each type that has a form. `fields` are right, and `typo` replaces one of them at first. */
const TYPES = [
  {
    title: 'Google Sheets',
    fields: { 'Web app address': script.url },
    typo: { 'Web app address': script.url.replace('deployment', 'deploymnet') },
    reason: 'Google has no web app at this address.',
    arrived: () => script.grid.read().slice(1).length,
  },
  {
    title: 'Webhook',
    fields: { Address: receiver.url, Headers: 'X-Api-Key: 12345' },
    typo: { Headers: 'X-Api-Key: 12354' },
    afterAdding(page) {
      receiver.answer = () =>
        receiver.attempts.at(-1).headers['x-api-key'] === '12345' ? 'ok' : { status: 401 };
      return takeSecret(page);
    },
    reason: 'The receiver answered 401.',
    arrived: () => receiver.leadIds().size,
  },
  {
    title: 'Mail',
    fields: { Recipients: 'sales@example.com' },
    typo: { Recipients: 'slaes@example.com' },
    reason: /The mail server refused/,
    arrived: () => mailbox.to('sales@example.com').length,
  },
  {
    title: 'Slack',
    fields: { 'Webhook URL': slack.url },
    typo: { 'Webhook URL': slack.url.slice(0, -1) },
    reason: 'The last part of the address is wrong',
    arrived: () => slack.state.messages.length,
  },
  {
    title: 'Microsoft Teams',
    fields: { 'Workflow address': teams.url },
    typo: { 'Workflow address': teams.url.slice(0, -1) },
    reason: 'The workflow does not accept this address.',
    arrived: () => teams.state.messages.length,
  },
  {
    title: 'HubSpot',
    fields: { 'Service key': hubspot.token },
    typo: { 'Service key': hubspot.token.slice(0, -1) },
    reason: 'HubSpot does not accept the service key.',
    arrived: () => hubspot.state.notes.length,
  },
  {
    title: 'Salesforce',
    fields: {
      'My Domain address': salesforce.settings.url,
      'Consumer key': salesforce.settings.clientId,
      'Consumer secret': salesforce.settings.clientSecret,
      'External ID field': salesforce.settings.idField,
    },
    typo: { 'Consumer key': salesforce.settings.clientId.slice(0, -1) },
    reason: 'Check the consumer key',
    arrived: () => salesforce.state.leads.size,
  },
];

test('every type that has a form and takes earlier leads has a row', async () => {
  const { types } = await (await aura.api('/api/destination-types')).json();
  const titlesOf = (list) => new Set(list.map(({ title }) => title));
  expect(titlesOf(TYPES)).toEqual(
    titlesOf(types.filter(({ settings, mailsVisitors }) => settings.length > 0 && !mailsVisitors)),
  );
});

test.each(TYPES)(
  '$title is mistyped, says why it fails, is corrected, and gets its backlog',
  async ({ title, fields, typo, afterAdding, reason, arrived }) => {
    const page = await open();
    await choose(page, title);
    await fill(page, { ...fields, ...typo, Name: 'Sales' });
    await page.getByLabel('Send it the earlier leads too').check();
    await press(page, 'Add destination');
    await afterAdding?.(page);

    const card = page.getByRole('region', { name: 'Sales' });
    await card.getByRole('alert').getByText(reason).waitFor();
    await card.getByText('2 leads', { exact: true }).waitFor();
    expect(arrived()).toBe(0);

    await press(card, 'Edit');
    await fill(page, Object.fromEntries(Object.keys(typo).map((label) => [label, fields[label]])));
    expect(await scrollsSideways(page)).toBe(false);
    await press(page, 'Save');
    await card.getByText('Healthy').waitFor();
    await card.getByText('0 leads', { exact: true }).waitFor();
    expect([arrived(), await card.getByRole('alert').count(), page.problems]).toEqual([2, 0, []]);
  },
);

test('an acknowledgement is written and edited, and waits for the public address', async () => {
  const page = await open();
  await choose(page, 'Acknowledgement');
  await fill(page, { Subject: 'Thank you', Text: 'We have it.\n\nThe team' });
  expect([await page.getByRole('dialog').getByRole('checkbox').count(), await axeViolations(page)]).toEqual([
    2,
    [],
  ]);
  await press(page, 'Add destination');
  const card = page.getByRole('region', { name: 'Acknowledgement' });
  await press(card, 'Edit');
  expect(await page.getByLabel('Text', { exact: true }).inputValue()).toBe('We have it.\n\nThe team');
  await fill(page, { Text: 'It is here.' });
  await press(page, 'Save');
  await expect.poll(added).toMatchObject([{ settings: { subject: 'Thank you', text: 'It is here.' } }]);
  await press(card, 'Send test');
  await card.getByText(/waits, because AURA_PUBLIC_URL/).waitFor();
});

test('a partner is told whom to ask for mail', async () => {
  const { token } = await (await postJson(aura, '/api/partners', { id: 'asks', name: 'Asks Ltd' })).json();
  const page = await signIn(await newPage(PHONE), aura, token, '#destinations');
  await page.getByRole('link', { name: brand.salesEmail }).waitFor();
  expect(await page.getByRole('button', { name: /^(Mail|Acknowledgement)/ }).count()).toBe(0);
});

test('many earlier leads go to a channel only after a warning that counts them', async () => {
  await postJson(aura, '/api/partners', { id: 'busy', name: 'Busy Ltd' });
  await Promise.all(Array.from({ length: 51 }, () => addLead({ partner: 'busy' })));
  const page = await open();
  await choose(page, 'Slack');
  await fill(page, { 'Webhook URL': `${slack.url}x` });
  await page.getByLabel('Send it the earlier leads too').check();
  await page.getByLabel("Send it every partner's leads too").check();
  await press(page, 'Add destination');
  await page.getByText('That is 53 messages in the channel.').waitFor();

  await page.getByLabel('Whose leads').selectOption('Busy Ltd');
  await page.getByRole('button', { name: 'Add destination' }).dblclick();
  const warning = page.getByText('That is 51 messages in the channel.');
  await warning.waitFor();
  await press(page, 'Add destination');
  expect([await isOnScreen(warning), await axeViolations(page), await added()]).toEqual([true, [], []]);

  await page.getByLabel('Yes, post all 51').check();
  await press(page, 'Add destination');
  await expect.poll(added).toMatchObject([{ partner: 'busy', backlog: 51 }]);
});

test('a double click adds one webhook, whose secrets are not shown again and do not follow it elsewhere', async () => {
  receiver.answer = () => 'ok';
  const page = await open();
  await choose(page, 'Webhook');
  await fill(page, { Address: receiver.url, Headers: 'X-Api-Key: hunter2' });
  expect(await axeViolations(page)).toEqual([]);
  await page.getByRole('button', { name: 'Add destination' }).dblclick();
  await takeSecret(page);
  expect(await added()).toHaveLength(1);

  await press(page, 'Edit');
  expect(await page.getByLabel('Address').inputValue()).toBe('');
  expect(await page.content()).not.toMatch(/hunter2|whsec_/);
  await fill(page, { Address: script.url });
  await press(page, 'Save');
  await page.getByText('Enter this again, because the address has moved to another site.').waitFor();
  expect(await isOnScreen(page.locator('textarea:focus'))).toBe(true);

  await press(page, 'Replace the secret');
  const confirm = page.getByRole('button', { name: 'Yes, replace the secret' });
  expect([await isOnScreen(confirm), await axeViolations(page)]).toEqual([true, []]);
  await confirm.click();
  const first = receiver.secret;
  await takeSecret(page);
  expect(receiver.secret).not.toBe(first);
  await press(page, 'Close');
  await press(page.getByRole('region', { name: 'Webhook' }), 'Send test');
  await page.getByText('The receiver took a test event').waitFor();
});

test("a partner's failing webhook is named, and no old result contradicts its health", async () => {
  const webhook = { type: 'webhook', url: receiver.url, name: 'CRM', partner: 'acme' };
  const { id, secret } = await (await postJson(aura, '/api/destinations', webhook)).json();
  Object.assign(receiver, { secret, answer: () => 'ok' });
  const page = await open();
  const card = page.getByRole('region', { name: 'CRM, for Acme Ltd' });
  const passed = card.getByText('The receiver took a test event');
  await press(card, 'Send test');
  await passed.waitFor();
  expect(await isOnScreen(passed)).toBe(true);

  receiver.answer = () => ({ status: 404 });
  await postJson(aura, `/api/destinations/${id}/test`);
  await card.getByText('Failing').waitFor();
  expect(await passed.count()).toBe(0);
  await page.goto(`${aura.url}/inbox#leads`);
  await page.getByText('CRM, for Acme Ltd, is not taking leads.').waitFor();
  await page.getByRole('link', { name: 'See what to do' }).click();

  await press(card, 'Send test');
  await card.getByText('The test failed, for the reason above.').waitFor();
  await press(card, 'Retry');
  await card.getByText('Healthy').waitFor();
  expect(await card.getByRole('alert').count()).toBe(0);

  await press(card, 'Remove');
  expect(await isOnScreen(card.getByRole('button', { name: 'Yes, remove' }))).toBe(true);
});

test("errors are on the screen, and in the form's words", async () => {
  const { id } = await (
    await postJson(aura, '/api/destinations', { type: 'webhook', url: receiver.url })
  ).json();
  const page = await open();
  await press(page, 'Edit');
  // The list stands still, as it does between two refreshes.
  await page.route('**/api/destinations', () => undefined);
  async function refusal(text) {
    await press(page, 'Save');
    const note = page.getByRole('dialog').getByText(text);
    await note.waitFor();
    await expect.poll(() => isOnScreen(note)).toBe(true);
  }
  await fill(page, { Headers: 'hunter2' });
  await refusal('Write each header once, on its own line');
  await fill(page, { Headers: '' });
  const kinds = await page.getByRole('group', { name: 'What it takes' }).getByRole('checkbox').all();
  for (const kind of kinds) await kind.uncheck();
  await refusal('Tick at least one');
  await kinds[0].check();
  await remove({ id });
  await refusal('Someone may have removed it.');
});

test('a lead that a CRM refuses is named as that, with the reason, and not as an outage', async () => {
  await postJson(aura, '/api/destinations', { type: 'hubspot', token: hubspot.token });
  await addLead({ email: 'ada@engines.test' });
  await addLead();
  await expect.poll(added).toMatchObject([{ backlog: 0, failed: 1 }]);
  const page = await signIn(await newPage(PHONE), aura);
  await page.getByText(/HubSpot has refused 1 lead\..*INVALID_EMAIL/).waitFor();
});
