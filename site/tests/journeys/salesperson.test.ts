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
import { press } from '../support/site';

const { aura, newPage, newInbox, stored } = await useInboxes();

test("on a phone, a salesperson follows a notice's link, signs in with a key, answers the lead, goes back and finds the overdue ones", async () => {
  const { add, token } = await newInbox();
  const headers = { Authorization: `Bearer ${token}` };
  const key = await (await aura.api('/api/keys', { method: 'POST', headers, body: '{"name":"Sam"}' })).json();
  const email = 'jose@xn--mller-kva.example';
  await add('Late Larry', { daysOld: 3 });
  await add('', { kind: 'newsletter', email, daysOld: 2 });
  await add('Fresh Fran');
  await add('Spam', { [HONEYPOT_FIELD]: 'filled' });
  const id = await add('José Müller', {
    email,
    message: 'Price?\n&bcc=x@evil.example',
    custom: { Job_Title: 'CISO' },
    consent: 'yes',
    consentText: 'Send me the monthly notes.',
  });

  const page = await newPage(PHONE);
  await page.goto(`${aura.url}/inbox?lead=${id}`);
  await page.getByLabel('Key or token').fill(key.token);
  await press(page, 'Sign in');
  const lead = page.getByRole('dialog', { name: 'José Müller' });
  await lead.getByRole('link', { name: /^Newsletter/ }).waitFor();
  expect(await lead.innerText()).toMatch(
    /Price\?.*jose@müller\.example.*Job Title\s+CISO.*Given\s+Send me the/s,
  );
  const reply = new URL(await lead.getByRole('link', { name: 'Reply' }).getAttribute('href'));
  expect([reply.protocol, reply.pathname, Object.fromEntries(reply.searchParams)]).toEqual([
    'mailto:',
    email,
    { subject: 'Re: Contact Message', body: '\r\n\r\n> Price?\r\n> &bcc=x@evil.example' },
  ]);
  await expectAccessibleAndFitting(page);

  const answer = lead.getByRole('button', { name: 'Mark answered' });
  expect(await isOnScreen(answer)).toBe(true);
  await answer.tap();
  await lead.getByRole('button', { name: 'Next to answer' }).waitFor();
  await lead.getByLabel('Note').fill('Demo on Monday.');
  await page.goBack();
  await expectListed(page, ['Fresh Fran', 'Late Larry']);
  await expect.poll(() => stored(id)).toMatchObject({ status: 'answered', partnerNote: 'Demo on Monday.' });
  await page.getByText('1 lead is held as likely spam.').waitFor();
  expect(await isOnScreen(page.getByRole('row', { name: /Fresh Fran/ }))).toBe(true);
  await page.getByRole('row', { name: /Late Larry.*Overdue/ }).waitFor();
  await expectAccessibleAndFitting(page);

  await follow(page, 'Overdue 1');
  await expectListed(page, ['Late Larry']);
  await follow(page, 'Late Larry');
  await press(page, 'Mark closed');
  await press(page, 'Back to the list');
  await page.getByText('Nothing is overdue.').waitFor();
  expect(page.problems).toEqual([]);
});
