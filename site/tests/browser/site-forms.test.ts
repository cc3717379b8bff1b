import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { WHY_PATH } from '../../web/app/routes';
import { brand } from '../../brand';
import { useBrowser, widgetsAreLive } from '../support/browser';
import { testMailbox } from '../support/delivering-server';
import { leadsFrom, newVisitor, send, SUCCESS } from '../support/forms';
import { startAura } from '../support/server';
import { listedPaths, visit } from '../support/site';

const DEMO = 'Demo request submitted! Our team will contact you shortly.';
const SUBSCRIBED = "We'll keep you updated with exclusive threat alerts and cyber intelligence.";
const CLOSING_DEMO = { 'Demo Request - CTA': SUCCESS };
const demosOf = (page) => ({ [`Demo Request - ${page}`]: SUCCESS, ...CLOSING_DEMO });
const CLOSING = { ...CLOSING_DEMO, 'Contact Sales - CTA': SUCCESS };

/** Each page's forms below the header, in order: the form type that is stored, and what the visitor is told. */
const FORMS = {
  '/': {
    'Demo Request - Hero': DEMO,
    'Demo Request - AURA': SUCCESS,
    ...CLOSING,
    'Newsletter - Home': SUBSCRIBED,
  },
  [WHY_PATH]: { 'Demo Request - Why': SUCCESS, 'Demo Request - Calculator': SUCCESS, ...CLOSING },
  '/products': { 'Demo Request - Products': DEMO, ...CLOSING },
  '/aura-technology': {
    'Demo Request - AURA Technology': SUCCESS,
    'Demo Request - AURA': SUCCESS,
    'Experience Security - AURA': SUCCESS,
    '24/7 Security - AURA': SUCCESS,
  },
  '/solutions': demosOf('Solutions'),
  '/solutions/enterprise': {
    'Demo Request - Enterprise': SUCCESS,
    'Consultation - Enterprise': SUCCESS,
    ...CLOSING_DEMO,
  },
  '/solutions/smb': { 'Demo Request - SMB': SUCCESS, 'Get Started - SMB': SUCCESS, ...CLOSING_DEMO },
  '/solutions/government': demosOf('Government'),
  '/partners': { 'Demo Request - Partners': SUCCESS, 'Partner Enquiry - Partners': SUCCESS, ...CLOSING_DEMO },
  '/partners/reseller': demosOf('Reseller'),
  '/partners/technology': demosOf('Technology'),
  '/about': demosOf('About'),
  '/partners/mssp': {
    'Demo Request - MSSP': SUCCESS,
    'Newsletter - MSSP':
      "Thank you for subscribing! We'll keep you updated with the latest MSSP intelligence.",
    ...CLOSING_DEMO,
  },
  '/careers': {
    'Demo Request - Careers': SUCCESS,
    'Resume - Careers':
      "Thank You! Your resume has been successfully submitted. Our team will review your application and contact you if there's a match.",
    ...CLOSING_DEMO,
  },
  '/contact': {
    'Demo Request - Contact': SUCCESS,
    'Contact Message - Contact':
      'Thank You! Your message has been sent successfully. A member of our team will be in touch with you soon.',
    ...CLOSING_DEMO,
  },
  '/case-studies': {
    'Demo Request - Case Studies': SUCCESS,
    'Demo Request - Financial services': SUCCESS,
    'Demo Request - Healthcare': SUCCESS,
    'Demo Request - Manufacturing': SUCCESS,
    ...CLOSING_DEMO,
  },
  '/blogs': { 'Demo Request - Blog': SUCCESS, 'Newsletter - Blog': SUBSCRIBED, ...CLOSING_DEMO },
  '/blogs/ransomware-as-a-service': { 'Demo Request - Article': SUCCESS },
  '/blogs/ultimate-guide-ai-xdr': {
    'Data Sheet Request - Guide': 'Request submitted successfully! Your data sheet is ready to open.',
    ...CLOSING_DEMO,
  },
};

/** The form in the MSSP page's preview sends nothing. */
const SENDING_WIDGETS = ':is(aura-lead-form, aura-newsletter, aura-hero):not(.partner-page *)';

const newPage = useBrowser();
let aura;
beforeAll(async () => void (aura = await startAura()));
afterAll(() => aura.stop());

async function open(path) {
  const page = await newPage.sameTab();
  await visit(page, aura.url + path);
  await widgetsAreLive(page);
  return page;
}

async function fillAndSend(widget) {
  const trigger = widget.locator('[part~=trigger]');
  if (await trigger.count()) await trigger.click();
  const visitor = { ...newVisitor(), name: 'Zoë', phone: '040 5555 0100' };
  for (const name of await widget
    .locator('.field [required]')
    .evaluateAll((all) => all.map(({ name }) => name))) {
    const control = widget.locator(`[name=${name}]`);
    if (name === 'position') await control.selectOption('other');
    else if (name === 'resume')
      await control.setInputFiles({
        name: 'cv.pdf',
        mimeType: 'application/pdf',
        buffer: Buffer.from('%PDF-1.4'),
      });
    else await control.fill(visitor[name]);
  }
  await send(widget);
  return visitor;
}

async function expectStored(widget, formType, thanks, path) {
  const visitor = await fillAndSend(widget);
  await widget.getByText(thanks).waitFor();
  expect(await leadsFrom(aura, visitor)).toMatchObject([{ formType, page: aura.url + path }]);
}

test("the header's form is stored with the page that it was sent from", async () => {
  const page = await open('/about');
  await expectStored(page.getByRole('banner').locator('aura-lead-form'), 'Contact Form', SUCCESS, '/about');
  expect(page.problems).toEqual([]);
});

test.each(Object.keys(FORMS))('every form on %s is stored under its form type', async (path) => {
  const page = await open(path);
  const expected = Object.entries(FORMS[path]);
  // The first is the header's form, which is the same on every page.
  const [, ...widgets] = await page.locator(SENDING_WIDGETS).all();
  expect(widgets).toHaveLength(expected.length);
  for (const [index, [formType, thanks]] of expected.entries())
    await expectStored(widgets[index], formType, thanks, path);
  expect(page.problems).toEqual([]);
});

test("every other page has the header's form and no other", async () => {
  // The builder's preview and the manual's examples send nothing. All articles have the form of the one above.
  const others = listedPaths().filter(
    (path) => !FORMS[path] && !/^\/(partners\/embed|docs|blogs\/)/.test(path),
  );
  const formsOn = async (path) =>
    (await (await fetch(aura.url + path)).text()).match(/<aura-(lead-form|newsletter|hero)\b[^>]*>/g);
  const header = await formsOn('/privacy-policy');
  expect(header).toHaveLength(1);
  expect(others).toContain('/terms-of-service');
  for (const path of others) expect(await formsOn(path), path).toEqual(header);
});

test('the three dialogs of the agent page share their values', async () => {
  const page = await open('/aura-technology');
  await page.getByRole('button', { name: 'Request a Demo' }).click();
  await page.getByRole('dialog').getByLabel('Company').fill('Shared Ltd');
  for (const name of [`Experience ${brand.agent}`, 'Get 24/7 Security']) {
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name }).click();
    expect(await page.getByRole('dialog', { name }).getByLabel('Company').inputValue()).toBe('Shared Ltd');
  }
});

test('with a mail server, the guide promises to send the data sheet, and it is sent', async () => {
  const mailbox = await testMailbox();
  const mailing = await startAura({
    env: { SMTP_URL: mailbox.url, AURA_PUBLIC_URL: 'https://vendor.example' },
  });
  onTestFinished(async () => void (await mailing.stop()));
  const page = await newPage();
  await visit(page, `${mailing.url}/blogs/ultimate-guide-ai-xdr`);
  await widgetsAreLive(page);
  const { email } = await fillAndSend(page.locator('main aura-lead-form').first());
  await page.getByText("Request submitted successfully! We'll send you the data sheet shortly.").waitFor();
  await expect.poll(() => mailbox.to(email)).toHaveLength(1);
});

test('a request for the data sheet links to it, and it prints on two pages', async () => {
  const page = await open('/blogs/ultimate-guide-ai-xdr');
  await fillAndSend(page.locator('main aura-lead-form').first());
  await page.locator('[part=success-link]').click();
  await page.getByRole('heading', { name: `${brand.product} XDR data sheet` }).waitFor();
  for (const format of ['A4', 'Letter']) {
    expect((await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g), format).toHaveLength(2);
  }
});
