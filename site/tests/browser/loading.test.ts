// What a page downloads, and when: `?widgets=` and `data-load`.
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { holdReact, useBrowser, usePartnerSite, widgetsAreLive } from '../support/browser';
import { fillIn, leadsFrom, send, SUCCESS, toast } from '../support/forms';
import { startAura } from '../support/server';

const newPage = useBrowser();
const publish = usePartnerSite();
let aura;
beforeAll(async () => void (aura = await startAura()));
afterAll(() => aura.stop());

const CONSOLES = '<aura-hero></aura-hero><aura-threat-sim></aura-threat-sim>';
const BOTH = '?widgets=hero,threat-sim';

/** Opens a page under a strict policy, with React held back. `fetched` lists the folders of what it asked for. */
async function open(markup, { query = '', data = '', route, ...options } = {}) {
  const page = await newPage(options);
  const fetched = [];
  page.on('request', (request) => {
    const [, file] = /\/widgets\/([^/?]+)/.exec(request.url()) ?? [];
    if (file) fetched.push(file);
  });
  const releaseReact = await holdReact(page);
  if (route) await page.route(...route);
  const policy = `default-src 'none'; script-src ${aura.url}; connect-src ${aura.url}; require-trusted-types-for 'script'`;
  await page.goto(
    publish(`<script src="${aura.url}/widgets/aura.js${query}" ${data} async></script>${markup}`, {
      headers: { 'Content-Security-Policy': policy },
    }),
  );
  return { page, fetched, releaseReact };
}

describe('the hero and the simulation', () => {
  const SCENARIOS = JSON.stringify([
    {
      source: 'VPN',
      message: 'a=(1) <b>',
      evidence: ['a=(1)'],
      severity: 'high',
      analysis: '{agent} saw it',
      action: 'None',
    },
    {
      source: 'Mail',
      message: 'b',
      severity: 'low',
      technique: 'T1',
      analysis: 'A long one. '.repeat(30),
      action: '',
    },
  ]);
  const VARIANTS = `${CONSOLES}
    <aura-hero paused heading-level="3" heading="<i>H</i>" description="D" label="Go" phrases='["Één", "Two"]' fields='["phone"]' omit="company"></aura-hero>
    <aura-hero phrases='["Only"]' strings='{"hero.caption": "By {brand}"}'></aura-hero>
    <aura-hero phrases="[]"></aura-hero>
    <aura-threat-sim paused scenarios='${SCENARIOS}'></aura-threat-sim>`;

  /** Runs in the page: every element with its attributes, text and box. */
  const describeAll = (elements) =>
    elements.map((element) => ({
      tag: `${element.namespaceURI} ${element.localName}`,
      attributes: Object.fromEntries(
        [...element.attributes]
          .filter(({ name, value }) => value || name !== 'data-reserve')
          .map(({ name, value }) => [name, value]),
      ),
      text: element.children.length ? '' : element.textContent,
      box: JSON.stringify(element.getBoundingClientRect()),
    }));

  test.each([
    ['', 1280],
    ['&locale=de', 360],
    ['&locale=ar', 768],
  ])(
    'with "%s" at %i px, they are drawn as React draws them, and React keeps the nodes',
    async (locale, width) => {
      const data = 'data-brand="Acme" data-agent-name="Sentinel" data-accent="#f5a623"';
      const viewport = { width, height: 800 };
      const drawn = '.console, .console *:not(dialog, dialog *)';
      const { page, fetched, releaseReact } = await open(VARIANTS, { query: BOTH + locale, data, viewport });
      await page.getByRole('progressbar').nth(1).waitFor();
      await page.evaluate(() => (window.setTimeout = () => 0));
      const settled = async (tab) => {
        await tab
          .locator('.finding')
          .evaluateAll((all) => all.forEach((each) => each.getAnimations()[0]?.finish()));
        return tab.locator(drawn).evaluateAll(describeAll);
      };
      const firstView = await settled(page);
      await page.locator('.root *:not([type=hidden])').evaluateAll((all) => void (window.painted = all));
      expect(fetched).not.toContain('views');
      releaseReact();
      await widgetsAreLive(page);
      expect(await page.evaluate(() => window.painted.filter((node) => !node.isConnected).length)).toBe(0);
      expect(await settled(page)).toEqual(firstView);
      expect(page.problems).toEqual([]);

      // Hydration corrects no attribute, so also compare with what React draws from nothing.
      await page.evaluate(() => {
        for (const widget of document.querySelectorAll('aura-hero, aura-threat-sim'))
          widget.replaceWith(widget.cloneNode());
      });
      await widgetsAreLive(page);
      await page.getByRole('progressbar').nth(1).waitFor();
      expect(await settled(page)).toEqual(firstView);
    },
  );

  test.each([
    ['', ['aura.js', 'views', 'views']],
    ['?widgets=hero', ['aura.js', 'views']],
    ['?widgets=lead-form,nonsense,../aura', ['aura.js', 'views', 'views']],
    ['?widgets=Threat-Sim,+aura-hero,hero', ['aura.js']],
  ])('with "%s", both show after %j', async (query, requests) => {
    const { page, fetched } = await open(CONSOLES, { query });
    await page.getByRole('heading', { name: 'Autonomous' }).waitFor();
    await page.getByRole('progressbar').waitFor();
    expect(fetched.filter((file) => file !== 'chunks')).toEqual(requests);
  });

  test('the script carries only the views that it names', async () => {
    const has = async (query) => {
      const code = await (await fetch(`${aura.url}/widgets/aura.js${query}`)).text();
      return ['Autonomous', 'Awaiting Logs'].map((text) => code.includes(text));
    };
    expect(await Promise.all(['', '?widgets=hero', '?widgets=threat-sim', BOTH].map(has))).toEqual([
      [false, false],
      [true, false],
      [false, true],
      [true, true],
    ]);
  });

  test.each([
    [
      'named, with no language file',
      { query: `${BOTH}&locale=de`, route: ['**/locales/*', (route) => route.abort()] },
    ],
    ['not named', { query: '?locale=de' }],
    ['in the language of the tag', { query: BOTH, data: 'data-locale="de"' }],
  ])('they are German before React: %s', async (_, options) => {
    const { page } = await open(CONSOLES, options);
    await page.getByRole('button', { name: 'Demo anfragen' }).waitFor();
    await page.getByText('1.234.567').waitFor();
    expect(await page.locator('.awaited').first().getAttribute('data-text')).toContain('Adresse');
  });

  test('a pause, a picked log and a lead from before React all take effect', async () => {
    const { page, releaseReact } = await open(CONSOLES, { query: BOTH });
    const simulation = page.locator('aura-threat-sim');
    await simulation.getByRole('button', { name: 'Pause' }).dblclick();
    await simulation.getByRole('button', { name: 'DNS Server' }).click();
    await page.getByRole('button', { name: 'Request Demo' }).click();
    const visitor = await fillIn(page);
    await send(page);
    releaseReact();
    await toast(page, 'Demo request submitted!');
    expect(await leadsFrom(aura, visitor)).toMatchObject([{ formType: 'Demo Request - Hero' }]);
    await simulation.getByRole('button', { name: 'Play' }).waitFor();
    await simulation.locator('.finding').getByText('Sinkholed the domain').waitFor();
  });

  test('they still come if a newer release has removed their first views', async () => {
    const route = ['**/widgets/views/*', (each) => each.fulfill({ status: 404 })];
    const { page, releaseReact } = await open(CONSOLES, { data: 'data-load="lazy"', route });
    releaseReact();
    await page.getByText('Analyzing Patterns...').waitFor();
  });
});

describe('data-load="lazy"', () => {
  const data = 'data-load="lazy"';

  /** Resolves once the loader has had its idle time, in which a page that is not lazy fetches React. */
  const idle = (page) =>
    page.evaluate(
      () => new Promise((done) => setTimeout(() => requestIdleCallback(() => setTimeout(done, 100)), 300)),
    );

  test('an untouched form fetches only the loader, and a touched one sends its lead', async () => {
    const { page, fetched, releaseReact } = await open('<aura-lead-form></aura-lead-form>', { data });
    await page.locator('aura-lead-form').evaluate((form) => form.classList.add('revealed'));
    await idle(page);
    expect(fetched).toEqual(['aura.js']);
    const visitor = await fillIn(page);
    await expect.poll(() => fetched).toContain('chunks');
    await send(page);
    releaseReact();
    await toast(page, SUCCESS);
    expect(await leadsFrom(aura, visitor)).toMatchObject([visitor]);
  });

  test.each([
    ['data-aura-open', '', (page) => page.getByRole('button', { name: 'Talk' }).click()],
    ['its own button', '', (page) => page.getByRole('button', { name: 'Get Started' }).click()],
    ['show()', '', (page) => page.locator('#demo').evaluate((form) => form.show())],
    ['the open attribute', 'open', () => undefined],
  ])('%s opens the dialog before React, and fetches it', async (_, attribute, act) => {
    const { page, fetched } = await open(
      `<button data-aura-open="demo">Talk</button><aura-lead-form id="demo" mode="dialog" ${attribute}></aura-lead-form>`,
      { data },
    );
    await act(page);
    await page.getByRole('dialog').waitFor();
    await expect.poll(() => fetched).toContain('chunks');
  });

  test('a simulation far down the page waits until it is near', async () => {
    const { page, fetched, releaseReact } = await open(
      `${'<p>Text</p>'.repeat(100)}<aura-threat-sim></aura-threat-sim>`,
      {
        data,
        query: '?widgets=threat-sim',
      },
    );
    releaseReact();
    await idle(page);
    expect(fetched).toEqual(['aura.js']);
    await page
      .locator('aura-threat-sim')
      .evaluate(({ offsetTop }) => scrollTo(0, offsetTop - innerHeight - 100));
    await page.getByText('Analyzing Patterns...').waitFor();
  });

  test('a script asks for React by setting data-load to idle', async () => {
    const { page, releaseReact } = await open('<aura-newsletter></aura-newsletter>', { data });
    releaseReact();
    await idle(page);
    await page.evaluate(() => (document.querySelector('script[data-load]').dataset.load = 'idle'));
    await widgetsAreLive(page);
    expect(page.problems).toEqual([]);
  });

  test('an untouched form follows a change of the page’s language', async () => {
    const { page, releaseReact } = await open('<aura-lead-form locale="auto"></aura-lead-form>', { data });
    releaseReact();
    await page.getByLabel('First Name').waitFor();
    await page.evaluate(() => (document.documentElement.lang = 'de'));
    await page.getByLabel('Vorname').waitFor();
  });

  test('a value from the address outlasts a router that clears it before React', async () => {
    const { page, releaseReact } = await open('<aura-newsletter></aura-newsletter>', { data });
    await page.getByRole('textbox').waitFor();
    await page.evaluate(() => {
      history.pushState({}, '', '?code=GOLD');
      const form = document.createElement('aura-lead-form');
      form.setAttribute('fields', '[{"name": "code", "label": "Code", "param": "code"}]');
      document.querySelector('aura-newsletter').replaceWith(form);
    });
    await page.getByLabel('Code').waitFor();
    await page.evaluate(() => history.replaceState({}, '', '?'));
    const visitor = await fillIn(page);
    releaseReact();
    await widgetsAreLive(page);
    await send(page);
    await toast(page, SUCCESS);
    expect(await leadsFrom(aura, visitor)).toMatchObject([{ custom: { code: 'GOLD' } }]);
  });

  test('the focus stays in its field when React has to draw an open dialog again', async () => {
    const { page, releaseReact } = await open('<aura-lead-form mode="dialog" open></aura-lead-form>', {
      data,
    });
    await page.getByLabel('First Name').fill('Ann');
    await page.locator('[name=email]').fill('ann@co');
    // As a browser's translation does.
    await page
      .locator('label')
      .first()
      .evaluate((label) => (label.textContent = 'Vorname'));
    releaseReact();
    await widgetsAreLive(page);
    await page.getByLabel('First Name').waitFor();
    await page.keyboard.type('rp.example');
    const valueOf = (name) => page.locator(`[name=${name}]`).inputValue();
    expect([await valueOf('firstName'), await valueOf('email')]).toEqual(['Ann', 'ann@corp.example']);
  });

  test('any other value loads as idle does, with a console line', async () => {
    const { page, releaseReact } = await open('<aura-newsletter></aura-newsletter>', {
      data: 'data-load="late"',
    });
    releaseReact();
    await widgetsAreLive(page);
    await expect
      .poll(() => page.problems)
      .toEqual(['<script>: data-load must be one of idle, lazy. The default is used.']);
  });
});

test('React waits for a pause in the typing before it takes over', async () => {
  const { page, releaseReact } = await open('<aura-lead-form></aura-lead-form>');
  const input = page.getByLabel('First Name');
  await input.focus();
  await page.evaluate(() => {
    window.typing = setInterval(() => document.execCommand('insertText', false, 'a'), 20);
  });
  const arrived = page.waitForEvent('requestfinished', (request) =>
    request.url().includes('/chunks/widgets'),
  );
  releaseReact();
  await arrived;
  const typed = async () => (await input.inputValue()).length;
  const before = await typed();
  await expect.poll(typed).toBeGreaterThan(before + 30);
  // Only a first view has hidden inputs.
  expect(await page.locator('[name=kind]').count()).toBe(1);
  await page.evaluate(() => clearInterval(window.typing));
  await widgetsAreLive(page);
  expect(await typed()).toBeGreaterThan(before + 30);
});
