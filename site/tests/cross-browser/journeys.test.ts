// The site's main journeys, with real clicks and keys. `npm run test:firefox` and `test:webkit` run them too.
import { afterAll, beforeAll, describe, expect, onTestFailed, test } from 'vitest';
import { WHY_PATH } from '../../web/app/routes';
import { openAnyBrowser } from '../support/any-browser';
import { usePartnerSite } from '../support/browser';
import { FAILURE, leadsFrom, newVisitor, SUCCESS } from '../support/forms';
import { startAura } from '../support/server';
import { listedPaths } from '../support/site';

const publish = usePartnerSite();
let aura, browser;
beforeAll(async () => {
  aura = await startAura();
  browser = await openAnyBrowser();
});
afterAll(() => Promise.all([browser?.close(), aura.stop()]));

const visit = (path) => browser.visit(aura.url + path);
const goBack = () => browser.run(() => history.back());

async function fillAndSend(values = newVisitor(), scope = 'dialog') {
  for (const [name, value] of Object.entries(values)) await browser.type(`${scope} [name=${name}]`, value);
  await browser.click(`${scope} [part~=submit]`);
  return values;
}

const isStored = (visitor, lead = {}) =>
  expect.poll(() => leadsFrom(aura, visitor)).toMatchObject([{ ...visitor, ...lead }]);

describe.each([
  ['a phone', 360, 740],
  ['a laptop', 1280, 900],
])('on %s', (_, width, height) => {
  beforeAll(() => browser.resize(width, height));

  test('every page comes alive, and none scrolls sideways', { timeout: 180_000 }, async () => {
    for (const path of listedPaths()) {
      await visit(path);
      expect(await browser.run(() => document.documentElement.scrollWidth - innerWidth), path).toBeLessThan(
        1,
      );
    }
  });

  test('the gallery sets up every state, and neither takes the focus nor scrolls', async () => {
    await visit('/docs/gallery');
    const waiting = () => browser.run(() => document.querySelectorAll('.specimen-stage[inert]').length);
    await expect.poll(waiting, { timeout: 30_000 }).toBe(0);
    expect(await browser.run(() => [document.activeElement.localName, scrollY])).toEqual(['body', 0]);
  });

  test('a buyer watches the simulation, and asks for a demo from the hero', async () => {
    await visit('/');
    await browser.click('a', 'Watch it work');
    await expect.poll(() => browser.run(() => document.activeElement.id)).toBe('simulation');
    await browser.sees('[data-stage="2"]');
    await browser.click('[part~=trigger]', 'Request Demo');
    await isStored(await fillAndSend());
    await browser.sees('[data-sonner-toast]', 'Demo request submitted!');
  });

  test("a campaign outlives an article's button", async () => {
    await visit('/blogs/ransomware-as-a-service?utm_source=news');
    await browser.click('main a.button', 'Technology');
    await expect.poll(() => browser.count('a', 'Back to Blog')).toBe(0);
    await browser.click('[part~=trigger]', 'Request a Demo');
    await isStored(await fillAndSend(), { utm_source: 'news' });
  });

  test('Back returns to a search, its position and its focus', async () => {
    const view = () => [Math.round(scrollY), document.activeElement.textContent];
    await visit('/blogs');
    await browser.type('[type=search]', 'ransomware?');
    await browser.sees('h2', '“ransomware?”');
    await browser.run(() => document.querySelectorAll('.article-card a')[1].focus());
    const left = await browser.run(view);
    await browser.press('Enter');
    await browser.sees('a', 'Back to Blog');
    await goBack();
    await browser.sees('h2', '“ransomware?”');
    await expect.poll(() => browser.run(view)).toEqual(left);
  });

  test('a case is approved and undone', async () => {
    await visit('/products');
    await browser.click('.signal', 'Payees are read in bulk');
    await browser.click('.case-actions button', 'Approve');
    await browser.sees('.case-actions .state', 'Approved');
    await browser.click('[data-state=approved] button', 'Undo');
    await browser.sees('.case-actions .state', 'Undone by you');
  });

  test("the calculator's numbers are stored with its demo request", async () => {
    await visit(WHY_PATH);
    for (const [name, value] of Object.entries({ alerts: '1200', minutes: '4.5', analysts: '12' }))
      await browser.type(`.calculator [name=${name}]`, value);
    await browser.sees('.hours-saved', '85.5');
    await browser.click('[part~=trigger]', 'Get a Demo on These Numbers');
    await isStored(await fillAndSend(), {
      custom: { alertsPerDay: '1200', minutesPerAlert: '4.5', analysts: '12' },
    });
  });

  test("an MSSP's name reaches the builder, whose snippet takes a lead on another origin", async () => {
    await visit('/partners/mssp');
    await browser.type('.white-label [name=brand]', 'Acme');
    await browser.sees('[part=heading]', 'Talk to Acme');
    await browser.click('a', 'Continue in the Builder');
    await browser.sees('#snippet pre', 'Acme');
    // In Firefox, Puppeteer would wait for ever for a frame that was still loading when its page was left.
    const preview = () =>
      document.querySelector('iframe')?.contentDocument.querySelector('aura-lead-form')?.brand;
    await expect.poll(() => browser.run(preview)).toBe('Acme');
    await browser.goto(publish(await browser.run(() => document.querySelector('#snippet pre').textContent)));
    await isStored(await fillAndSend(newVisitor(), 'form'));
    await browser.sees('[data-sonner-toast]', SUCCESS);
  });

  test('a message that fails is kept, and is stored once when sent again', async () => {
    await visit('/contact');
    await aura.kill();
    onTestFailed(() => aura.restart());
    const values = await fillAndSend(
      { name: 'Zoë', email: newVisitor().email, message: 'Two SIEMs.' },
      'form',
    );
    await browser.sees('[data-sonner-toast]', FAILURE);
    await aura.restart();
    await browser.click('[part~=submit]', 'Send');
    await browser.sees('[part=thanks]');
    await isStored(values);
  });

  test('Back closes a dialog', async () => {
    await visit('/about');
    await browser.click('footer a', 'Careers');
    await browser.sees('[name=resume]');
    await browser.click('[part~=trigger]', 'Get Started');
    await browser.sees('dialog:modal');
    await goBack();
    await expect.poll(() => browser.count('dialog:modal')).toBe(0);
    expect(await browser.run(() => location.pathname)).toBe('/about');
  });
});
