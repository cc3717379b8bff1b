import { afterAll, expect, onTestFinished, test } from 'vitest';
import { startSmtpServer } from '../fakes/smtp-server';
import { startWebhookReceiver } from '../fakes/webhook-receiver';
import { useBrowser, usePartnerSite } from '../support/browser';
import { fillIn, newVisitor, send } from '../support/forms';
import { postJson, startAura } from '../support/server';
import { axeViolations, press, scrollsSideways, signIn } from '../support/site';

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, reducedMotion: 'reduce' };
const SOON = { timeout: 15_000 };

const mailbox = await startSmtpServer();
const aura = await startAura({
  env: { SMTP_URL: mailbox.url, AURA_PUBLIC_URL: 'http://127.0.0.1', AURA_ALLOW_PRIVATE_DESTINATIONS: '1' },
});
afterAll(() => Promise.all([aura.stop(), mailbox.close()]));
const newPage = useBrowser();
const publish = usePartnerSite();

const post = async (path, body) => (await postJson(aura, `/api/${path}`, body)).json();
const stored = async (id) => (await aura.api(`/api/leads/${id}`)).json();
const patch = (id, body) => aura.api(`/api/leads/${id}`, { method: 'PATCH', body: JSON.stringify(body) });
const addLead = async (more = {}) => (await post('leads', { ...newVisitor(), ...more })).id;
const open = async ({ token }, query, options = PHONE) => signIn(await newPage(options), aura, token, query);
const noteOf = (page) => page.getByRole('textbox', { name: 'Note' });
const listed = (page) => page.locator('tbody tr').count();
async function write(page, text) {
  await noteOf(page).fill(text);
  await noteOf(page).blur();
}

const [sam, kim] = [await post('keys', { name: 'Sam' }), await post('keys', { name: 'Kim' })];
const acme = await post('partners', { id: 'acme', name: 'Acme Security' });

test('two colleagues work on one lead, one of them offline, and nothing is lost unseen', async () => {
  const id = await addLead();
  const [first, second] = [await open(sam, `?lead=${id}`), await open(kim, `?lead=${id}`)];
  await second.getByRole('button', { name: 'Take' }).waitFor();
  await second.context().setOffline(true);
  await write(second, 'Wants a price for 400 seats.');
  await second.getByText('The note was not saved.').waitFor();
  await press(second, 'Mark answered');
  await second.locator('.lead-actions').getByText('The status was not saved.').waitFor();
  await write(first, 'Rang her. Demo on Monday.');
  await first.getByText('Saved', { exact: true }).waitFor();

  await second.context().setOffline(false);
  await second.getByText('Rang her. Demo on Monday.').click();
  await write(second, 'Wants a price for 500 seats.');
  expect([await axeViolations(second), await scrollsSideways(second)]).toEqual([[], false]);
  expect(await stored(id)).toMatchObject({ status: 'new', note: 'Rang her. Demo on Monday.' });
  await press(second, 'Keep both');
  const both = 'Rang her. Demo on Monday.\n\nWants a price for 500 seats.';
  await expect.poll(() => stored(id)).toMatchObject({ note: both });

  // The second screen stays as it is until its own change is sent.
  await second.getByText('Saved', { exact: true }).waitFor();
  await second.route(`**/api/leads/${id}*`, (route) =>
    route.request().method() === 'PATCH'
      ? patch(id, { status: 'closed' }).then(() => route.continue())
      : route.continue(),
  );
  await press(second, 'Mark answered');
  await second.getByText('Someone else has just changed the status').waitFor();
  expect(await stored(id)).toMatchObject({ status: 'closed' });
});

test('a status that fails after its drawer has closed is reported above the list', async () => {
  const id = await addLead();
  const page = await open(sam, `?lead=${id}`);
  const sent = new Promise((resolve) => page.route(`**/api/leads/${id}`, resolve, { times: 1 }));
  await press(page, 'Mark answered');
  const request = await sent;
  await page.getByRole('button', { name: 'Close', exact: true }).click();
  await request.abort();

  const notice = page.getByText("A lead's status was not saved.");
  await notice.waitFor();
  await press(page, 'Open the lead');
  await press(page, 'Mark answered');
  await expect.poll(() => stored(id)).toMatchObject({ status: 'answered' });
  await page.getByRole('button', { name: 'Close', exact: true }).click();
  expect(await notice.count()).toBe(0);
});

test('an unsaved note outlasts a reload, waits for its writer, and reaches nobody else', async () => {
  const id = await addLead({ partner: 'acme', firstName: 'Unsaved' });
  const page = await open(sam, `?lead=${id}`);
  await page.getByText('Only your team sees this, not acme.').waitFor();
  await page.route(`**/api/leads/${id}`, (route) => route.abort());
  await write(page, 'Their margin is too high.');
  await page.getByText('The note was not saved.').waitFor();
  const questions = [];
  page.on('dialog', (dialog) => (questions.push(dialog.type()), dialog.accept()));
  await page.reload();
  expect([questions, await noteOf(page).inputValue()]).toEqual([
    ['beforeunload'],
    'Their margin is too high.',
  ]);
  await page.getByText('The note was not saved.').waitFor();

  async function changeTo({ token }) {
    await page.getByRole('button', { name: 'Close', exact: true }).click();
    await press(page, 'Sign out');
    await page.getByLabel('Token').fill(token);
    await page.unrouteAll();
    await press(page, 'Sign in');
  }
  await changeTo(acme);
  await page.getByRole('link', { name: /Unsaved/ }).click();
  await page.getByText('and so can the team at').waitFor();
  expect(await noteOf(page).inputValue()).toBe('');
  expect(await page.evaluate(() => document.body.innerText + JSON.stringify(sessionStorage))).not.toMatch(
    /margin|not saved/,
  );
  await write(page, 'Ours to call.');
  await page.getByText('Saved', { exact: true }).waitFor();

  await changeTo(sam);
  await expect
    .poll(() => stored(id), SOON)
    .toMatchObject({ note: 'Their margin is too high.', partnerNote: 'Ours to call.' });
});

test("Undo leaves a colleague's status, and a reload keeps the place in a long list", async () => {
  const ids = await Promise.all(Array.from({ length: 55 }, () => addLead({ formType: 'Many' })));
  const page = await open(sam, '?formType=Many&status=all');
  await press(page, 'Show older');
  await expect.poll(() => listed(page)).toBe(55);
  await page.locator('tbody tr').last().scrollIntoViewIfNeeded();
  const top = await page.evaluate(() => scrollY);
  await page.reload();
  await expect
    .poll(async () => [await listed(page), await page.evaluate(() => scrollY)], SOON)
    .toEqual([55, top]);

  await page.getByLabel('Select all').check();
  await press(page, 'Mark closed');
  await page.getByText('55 leads closed.').waitFor();
  await patch(ids[0], { status: 'answered' });
  await press(page, 'Undo');
  await page.getByText('Undone, except for 1 lead').waitFor();
  expect([await stored(ids[0]), await stored(ids[1])]).toMatchObject([
    { status: 'answered' },
    { status: 'new' },
  ]);
});

test('a bulk change leaves a status that a colleague set after the list loaded, and says so', async () => {
  const ids = await Promise.all(Array.from({ length: 3 }, () => addLead({ formType: 'Stale' })));
  const page = await open(sam, '?formType=Stale&status=all');
  await expect.poll(() => listed(page)).toBe(3);
  await page.getByLabel('Select all').check();
  await patch(ids[0], { status: 'answered' });
  await press(page, 'Mark closed');
  await page.getByText('2 leads closed, but not 1 lead that someone has changed since.').waitFor();
  expect(await Promise.all(ids.map(stored))).toMatchObject(
    ['answered', 'closed', 'closed'].map((status) => ({ status })),
  );
});

test("on a phone, a buyer books and gets a mail, and the team hands the lead to a partner's webhook", async () => {
  const receiver = await startWebhookReceiver();
  onTestFinished(receiver.close);
  receiver.secret = (
    await post('destinations', { type: 'webhook', url: receiver.url, partner: 'acme' })
  ).secret;
  await post('destinations', {
    type: 'acknowledgement',
    subject: 'Thank you',
    text: 'We answer within a day.',
  });

  const buyer = await newPage(PHONE);
  const calendar = publish('<h1>Choose a time</h1>');
  await buyer.goto(
    publish(
      `<script src="${aura.url}/widgets/aura.js"></script><aura-lead-form booking-url="${calendar}"></aura-lead-form>`,
    ),
  );
  const { email } = await fillIn(buyer, { ...newVisitor(), firstName: 'Bea', lastName: 'Buyer' });
  await send(buyer);
  const opened = buyer.context().waitForEvent('page');
  await buyer.getByRole('link', { name: 'Book a meeting' }).tap();
  const booking = await opened;
  await booking.getByText('Choose a time').waitFor();
  expect(Object.fromEntries(new URL(booking.url()).searchParams)).toEqual({ name: 'Bea Buyer', email });
  await expect
    .poll(() => mailbox.to(email), SOON)
    .toMatchObject([{ subject: 'Thank you', text: expect.stringContaining('within a day') }]);

  const seller = await open(sam, '');
  await seller.getByRole('link', { name: 'Bea Buyer' }).click();
  await press(seller, 'Take');
  await write(seller, 'Too small for us.');
  await press(seller, 'Mark answered');
  await seller.getByText(/by Sam, /).waitFor();
  await seller.goBack();
  await seller.getByRole('link', { name: 'Mine' }).click();
  await seller.getByRole('link', { name: 'Answered', exact: true }).click();
  await expect
    .poll(() => seller.locator('tbody tr').allInnerTexts())
    .toEqual([expect.stringMatching(/Bea Buyer.*For Sam/s)]);

  const { id } = (await aura.leads()).find((lead) => lead.email === email);
  const operator = await open(aura, `?lead=${id}`);
  await operator.getByLabel('Partner to hand over to').selectOption('Acme Security');
  await press(operator, 'Hand over');
  await press(operator, 'Yes, hand over');
  await operator.getByText('Handed over to Acme Security.').waitFor();

  const partner = await open(acme, `?lead=${id}`);
  const drawer = partner.getByRole('dialog');
  await drawer.getByText('Delivered').waitFor();
  expect(await drawer.innerText()).toMatch(/Waiting for.*Handed over\s+By /s);
  expect((await drawer.innerText()) + (await noteOf(partner).inputValue())).not.toMatch(
    /Sam|Too small|Acknowledgement/,
  );
  expect(receiver.events.map(({ data }) => data)).toMatchObject([{ id, email, partner: 'acme' }]);
  expect(mailbox.to(email)).toHaveLength(1);
});
