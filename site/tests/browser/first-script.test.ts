// The elements between the first script and React, on pages with frameworks, routers and optimisers.
import { readFileSync } from 'node:fs';
import { get } from 'node:http';
import { text } from 'node:stream/consumers';
import { afterAll, describe, expect, test } from 'vitest';
import { holdReact, useBrowser, usePartnerSite, widgetsAreLive } from '../support/browser';
import { FAILURE, fillIn, leadsFrom, newVisitor, send, SUCCESS, toast } from '../support/forms';
import { postJson, startAura } from '../support/server';

const newPage = useBrowser();
const publish = usePartnerSite();
const aura = await startAura();
afterAll(() => aura.stop());

for (const [id, look] of Object.entries({ acme: { strings: { 'submit.lead': 'To Acme' } }, bolt: {} })) {
  await postJson(aura, '/api/partners', { id, name: id });
  await aura.api(`/api/partners/${id}/widgets`, { method: 'PUT', body: JSON.stringify(look) });
}

const SCRIPT = `${aura.url}/widgets/aura.js`;
const FORM = '<aura-lead-form></aura-lead-form>';
const tag = (query = '', data = '') => `<script src="${SCRIPT}${query}" ${data}></script>`;

/** Opens a page with React held back. */
async function open(markup, prepare?) {
  const page = await newPage();
  const releaseReact = await holdReact(page);
  await prepare?.(page);
  await page.goto(publish(markup));
  return Object.assign(page, {
    releaseReact,
    async loadReact() {
      releaseReact();
      await widgetsAreLive(page);
    },
  });
}

async function sentLead(page) {
  const visitor = await fillIn(page);
  await send(page);
  page.releaseReact();
  await page.locator('[data-sonner-toast][data-type=success]').waitFor();
  const leads = await leadsFrom(aura, visitor);
  expect(leads).toHaveLength(1);
  return leads[0];
}

describe('before React, on a lazy page', () => {
  const lazy = tag('', 'data-load="lazy"');

  test('Vue binds an array and an object, and follows a change', async () => {
    const vue = publish(readFileSync('node_modules/vue/dist/vue.global.prod.js'), { path: '/vue.js' });
    const page = await open(`${lazy}<script src="${vue}"></script><div id="app"></div><script>
      const app = Vue.createApp({
        data: () => ({ fields: [{ name: 'seats', label: 'Seats' }] }),
        template: '<aura-lead-form :fields="fields" :values="{ \\'custom.seats\\': 12 }" />',
      });
      app.config.compilerOptions.isCustomElement = (tag) => tag.startsWith('aura-');
      window.state = app.mount('#app');
    </script>`);
    expect(await page.getByLabel('Seats').inputValue()).toBe('12');
    await page.evaluate(() => void (window.state.fields = [{ name: 'seats', label: 'Desks' }]));
    await page.getByLabel('Desks').waitFor();
    expect(await sentLead(page)).toMatchObject({ custom: { seats: '12' } });
    expect(page.problems).toEqual([]);
  });

  test.each(['open', 'closed'])('properties, methods and buttons work in a %s shadow root', async (mode) => {
    const page = await open(`${lazy}<div id="host"></div>`);
    const seen = await page.evaluate((mode) => {
      const root = document.querySelector('#host').attachShadow({ mode });
      root.innerHTML = '<button data-aura-open="demo"></button><aura-lead-form id="demo"></aura-lead-form>';
      const [button, form] = root.children;
      Object.assign(form, { mode: 'dialog', heading: 'Talk', fields: ['phone'] });
      const shows = (selector) => Boolean(form.shadowRoot.querySelector(selector));
      const steps = [() => form.show(), () => form.close(), () => button.click()];
      return {
        properties: [form.kind, form.heading, form.fields],
        hasPhone: shows('[name=phone]'),
        opens: steps.map((step) => (step(), shows('dialog:modal'))),
      };
    }, mode);
    expect(seen).toEqual({
      properties: ['lead', 'Talk', ['phone']],
      hasPhone: true,
      opens: [true, false, true],
    });
  });

  test('updateComplete fetches React, and waits for it and for the language', async () => {
    const page = await open(lazy + FORM);
    const asked = page.waitForRequest('**/widgets/chunks/*');
    const drawn = page.locator('aura-lead-form').evaluate(async (form) => {
      await form.updateComplete;
      const hasReact = !form.shadowRoot.querySelector('[name=kind]');
      form.locale = 'de';
      await form.updateComplete;
      return [hasReact, form.shadowRoot.querySelector('label').textContent];
    });
    await asked;
    page.releaseReact();
    expect(await drawn).toEqual([true, 'Vorname']);
  });

  test('a change of the element does not disturb a visitor who has started', async () => {
    const page = await open(lazy + FORM);
    await page.getByLabel('First Name').fill('Ad');
    await page.locator('aura-lead-form').evaluate((form) => (form.fields = ['phone']));
    await page.keyboard.type('a');
    await page.loadReact();
    await page.getByLabel('Phone').waitFor();
    expect(await page.getByLabel('First Name').inputValue()).toBe('Ada');
  });

  test('the backdrop closes a dialog, but the end of a drag does not', async () => {
    const page = await open(`${lazy}<aura-lead-form mode="dialog" open></aura-lead-form>`);
    await page.getByLabel('Company').hover();
    await page.mouse.down();
    await page.mouse.move(5, 5);
    await page.mouse.up();
    expect(await page.getByRole('dialog').isVisible()).toBe(true);
    await page.mouse.click(5, 5);
    await page.locator('aura-lead-form:not([open])').waitFor();
    await page.loadReact();
    expect(await page.getByRole('dialog').count()).toBe(0);
  });
});

test.each(['before', 'after'])(
  '%s React, a button opens the dialog whoever stops its click',
  async (timing) => {
    const stop = 'onclick="window.cancelled = event.defaultPrevented; event.stopPropagation()"';
    const page = await open(`${tag()}
    <menu ${stop}><button data-aura-open="demo">Menu</button><a href="/away" data-aura-open="demo">Link</a></menu>
    <form id="guarded"><button data-aura-open="demo">Captured</button></form>
    <div id="inner"><template shadowrootmode="open"><button data-aura-open="demo">Shadow</button></template></div>
    <aura-lead-form id="demo" mode="dialog"><button slot="trigger" ${stop}>Slotted</button></aura-lead-form>
    <script>guarded.addEventListener('click', (event) => event.stopImmediatePropagation(), true)</script>`);
    const address = page.url();
    if (timing === 'after') await page.loadReact();
    for (const name of ['Menu', 'Link', 'Captured', 'Shadow', 'Slotted']) {
      await page.getByText(name, { exact: true }).click();
      await page.getByRole('button', { name: 'Close' }).click();
      await page.locator('aura-lead-form:not([open])').waitFor();
      if (name === 'Menu') expect(await page.evaluate(() => window.cancelled)).toBe(false);
    }
    expect(page.url()).toBe(address);
  },
);

describe("a router's newer script tag", () => {
  /** Puts markup into the page, and runs its scripts. */
  const navigate = (page, markup, method = 'replaceChildren') =>
    page.evaluate(
      ([markup, method]) =>
        new Promise((resolve) => {
          const content = document.createRange().createContextualFragment(markup);
          content.querySelector('script').onload = () => resolve(null);
          document.body[method](content);
        }),
      [markup, method],
    );

  test.each(['before', 'after'])('sets each setting anew, %s React', async (timing) => {
    const page = await open(tag('?locale=fr&partner=acme', 'data-theme="dark" data-brand="Acme"') + FORM);
    await page.getByLabel('Prénom').waitFor();
    if (timing === 'after') await page.loadReact();
    await navigate(page, tag('?locale=de', 'data-partner="bolt"') + FORM);
    await page.getByLabel('Vorname').waitFor();
    const settings = () =>
      page.locator('aura-lead-form').evaluate((form) => [form.partner, form.theme, form.brand, form.strings]);
    expect(await settings()).toEqual(['bolt', 'light', '', {}]);
    await navigate(page, tag() + FORM);
    await page.getByLabel('First Name').waitFor();
    expect(await sentLead(page)).toMatchObject({ partner: null, locale: 'en' });
    expect(page.problems).toEqual([]);
  });

  test("adds to a tag that stays, unless that one is another partner's", async () => {
    const page = await open(tag('?locale=fr', 'data-partner="acme" data-brand="Acme"') + FORM);
    const settings = () =>
      page.locator('aura-lead-form').evaluate((form) => [form.partner, form.brand, form.locale]);
    await navigate(page, tag('?locale=de'), 'append');
    expect(await settings()).toEqual(['acme', 'Acme', 'de']);
    await navigate(page, tag('?partner=bolt'), 'append');
    expect(await settings()).toEqual(['bolt', '', 'de']);
  });

  test('fetches React if it is not lazy', async () => {
    const page = await open(tag('', 'data-load="lazy"') + FORM);
    await navigate(page, tag() + FORM);
    await page.loadReact();
  });
});

describe('an optimiser that removes the tag', () => {
  const served = async (query) => (await fetch(SCRIPT + query)).text();

  test.each([
    [
      'joins the script',
      (code) =>
        `<script src="${publish(`var a=1\n${code};(()=>{})()`, { path: '/all.js' })}?locale=en_US"></script>`,
    ],
    ['writes it into the page', (code) => `<script>${code}</script>`],
    [
      'makes it a data address',
      (code) => `<script defer src="data:text/javascript;base64,${btoa(code)}"></script>`,
    ],
  ])("and %s still gives the partner's lead, look and language", async (_, embed) => {
    const page = await open(embed(await served('?partner=acme&locale=de-AT')) + FORM);
    await page.getByRole('button', { name: 'To Acme' }).waitFor();
    expect(await page.getByRole('link').first().getAttribute('href')).toBe(`${aura.url}/privacy-policy`);
    expect(await sentLead(page)).toMatchObject({ partner: 'acme', locale: 'de' });
    expect(page.problems).toEqual([]);
  });

  test("never gives an unknown partner's lead to the vendor", async () => {
    const page = await open(`<script>${await served('?partner=nobody')}</script>${FORM}`);
    page.releaseReact();
    const visitor = await fillIn(page);
    await send(page);
    await toast(page, FAILURE);
    expect(await leadsFrom(aura, visitor)).toEqual([]);
  });

  test('gets the same script whatever host the request names, so that no cache is poisoned', async () => {
    const headers = { Host: 'other.example', 'X-Forwarded-Host': 'other.example' };
    const code = await new Promise((resolve) => get(`${SCRIPT}?partner=bolt`, { headers }, resolve)).then(
      text,
    );
    expect(code).toContain(aura.url);
    expect(code).toBe(await served('?partner=bolt'));
  });
});

describe('a submit before React', () => {
  const FIELDS = [
    { name: 'share', type: 'number', required: true },
    { name: 'soc', type: 'checkbox' },
    { name: 'tools', required: true, when: { field: 'soc', is: ['yes'] } },
  ];
  const markup = (data = '') => `${tag('?partner=acme&locale=de', data)}<a href="${publish('Next')}">Away</a>
    <aura-lead-form form-type="Early" consent="Ja" fields='${JSON.stringify(FIELDS)}'></aura-lead-form>`;
  const LEAVING = {
    'a link': (page) =>
      page
        .getByText('Away')
        .click()
        .then(() => page.getByText('Next').waitFor()),
    'a router': (page) =>
      page.evaluate(() => {
        history.pushState({}, '', '/elsewhere');
        (window.form = document.querySelector('aura-lead-form')).remove();
      }),
  };
  async function submitEarly(page, { share = '2,5', ...changes } = {}) {
    const visitor = await fillIn(page, { ...newVisitor(), ...changes });
    await page.locator('[name="custom.share"]').fill(share);
    await send(page);
    return visitor;
  }
  const putBack = (page) => page.evaluate(() => document.body.append(window.form));

  test.each(Object.keys(LEAVING))('is stored when %s takes the visitor away', async (way) => {
    const page = await open(markup());
    const address = page.url();
    const visitor = await submitEarly(page);
    await LEAVING[way](page);
    await expect
      .poll(() => leadsFrom(aura, visitor))
      .toMatchObject([
        {
          ...visitor,
          partner: 'acme',
          formType: 'Early',
          page: address,
          locale: 'de',
          consent: 'no',
          custom: { share: '2.5', soc: 'no' },
        },
      ]);
  });

  test('is stored with its resume when a router removes the form', async () => {
    const page = await open(`${tag()}<aura-lead-form kind="resume" omit="position phone"></aura-lead-form>`);
    const applicant = await fillIn(page, { name: 'Zoë', email: newVisitor().email });
    const buffer = Buffer.from('%PDF-1.7'.padEnd(200_000));
    await page.getByLabel('Resume').setInputFiles({ name: 'cv.pdf', mimeType: 'application/pdf', buffer });
    await send(page);
    await LEAVING['a router'](page);
    await expect.poll(() => leadsFrom(aura, applicant)).toMatchObject([{ resume: 'cv.pdf' }]);
  });

  test('is stored once, and thanked, if the form comes back', async () => {
    const page = await open(markup(`data-strings='{"success.lead": "Danke"}'`));
    const visitor = await submitEarly(page);
    await LEAVING['a router'](page);
    await expect.poll(() => leadsFrom(aura, visitor)).toHaveLength(1);
    await putBack(page);
    page.releaseReact();
    await toast(page, 'Danke');
    expect(await leadsFrom(aura, visitor)).toHaveLength(1);
  });

  test.each([
    ['a bad address', { email: 'zoe@nowhere' }],
    ['a missing answer', { share: '' }],
    ['a word for a number', { share: 'viele' }],
  ])('with %s is neither stored nor thanked', async (_, changes) => {
    const page = await open(markup());
    const visitor = await submitEarly(page, changes);
    await LEAVING['a router'](page);
    await putBack(page);
    page.releaseReact();
    await page.locator('[aria-invalid]').waitFor();
    expect(await leadsFrom(aura, visitor)).toEqual([]);
  });

  test("is not sent if the page's listener cancels it", async () => {
    const veto =
      "document.addEventListener('aura-submit', (event) => (window.vetoed = !event.preventDefault()))";
    const page = await open(`${markup()}<script>${veto}</script>`);
    const requests = [];
    page.on('request', (request) => request.method() === 'POST' && requests.push(request));
    await submitEarly(page);
    await LEAVING['a router'](page);
    await page.waitForFunction(() => window.vetoed);
    await page.evaluate((url) => fetch(url), SCRIPT);
    expect(requests).toEqual([]);
  });

  test('that failed still says so when React has come, and can be sent again', async () => {
    const react = /\/widgets\/(chunks|aura\.bundle)/;
    const page = await newPage();
    await page.route(react, (route) => route.abort());
    await page.goto(publish(tag() + FORM));
    const visitor = await fillIn(page);
    await send(page);
    await page.getByText(FAILURE).waitFor();
    await page.unroute(react);
    await widgetsAreLive(page);
    await page.locator('form').getByText(FAILURE).waitFor();
    expect(await leadsFrom(aura, visitor)).toEqual([]);
    await send(page);
    await toast(page, SUCCESS);
  });
});
