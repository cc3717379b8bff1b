// Widgets in frames, the script at another address, and browsers that leave no way to send.
import { readFile } from 'node:fs/promises';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { holdReact, useBrowser, usePartnerSite, widgetsAreLive } from '../support/browser';
import { FAILURE, fillIn, leadsFrom, send, SUCCESS, toast } from '../support/forms';
import { startAura } from '../support/server';

const newPage = useBrowser();
const publish = usePartnerSite();
let aura;
beforeAll(async () => void (aura = await startAura()));
afterAll(() => aura.stop());

const FORM = '<aura-lead-form></aura-lead-form>';
const SIZE = 'width="700" height="800"';
const loader = (file = 'aura.js') => `<script src="${aura.url}/widgets/${file}"></script>`;
const quoted = (html) => html.replaceAll('&', '&amp;').replaceAll('"', '&quot;');

async function expectOneLead(scope, visitor) {
  await toast(scope, SUCCESS);
  const leads = await leadsFrom(aura, visitor);
  expect(leads).toMatchObject([visitor]);
  return leads[0];
}

describe('a sandbox that forbids forms', () => {
  const SANDBOXES = {
    "a frame's attribute": async (page) => {
      const src = publish(loader() + FORM);
      await page.goto(
        publish(`<iframe ${SIZE} sandbox="allow-scripts allow-same-origin" src="${src}"></iframe>`),
      );
      return page.frameLocator('iframe');
    },
    'a header': async (page) => {
      const headers = { 'Content-Security-Policy': 'sandbox allow-scripts allow-same-origin' };
      await page.goto(publish(loader() + FORM, { headers }));
      return page;
    },
  };
  const PRESSES = { 'a click': send, Enter: (scope) => scope.getByLabel('Company').press('Enter') };

  test.each([
    ["a frame's attribute", 'a click', 'after'],
    ["a frame's attribute", 'Enter', 'after'],
    ["a frame's attribute", 'Enter', 'before'],
    ['a header', 'a click', 'before'],
  ])('by %s lets %s send the lead, %s React has loaded', async (sandbox, press, timing) => {
    const page = await newPage();
    const releaseReact = await holdReact(page);
    const scope = await SANDBOXES[sandbox](page);
    const visitor = await fillIn(scope);
    if (timing === 'after') {
      releaseReact();
      await widgetsAreLive(scope);
    }
    await PRESSES[press](scope);
    releaseReact();
    await expectOneLead(scope, visitor);
    // Chromium warns about this sandbox, whatever is in it.
    expect(page.problems.filter((problem) => !problem.includes('can escape'))).toEqual([]);
  });
});

describe('a frame without an address', () => {
  const content = () =>
    `${loader()}<aura-lead-form fields='[{"name":"offer","type":"hidden","param":"offer"}]'></aura-lead-form>`;
  const srcdoc = (html, more = '') => `<iframe ${SIZE} ${more} srcdoc="${quoted(html)}"></iframe>`;
  const filledByScript = (code) =>
    `<iframe ${SIZE} id="frame" data-html="${quoted(content())}"></iframe><script>${code}</script>`;

  test.each([
    ['srcdoc', () => srcdoc(content())],
    ['srcdoc in srcdoc, under a base address', () => `<base href="/assets/">${srcdoc(srcdoc(content()))}`],
    ['srcdoc in a sandbox that hides its parent', () => srcdoc(content(), 'sandbox="allow-scripts"')],
    [
      'a blob',
      () =>
        filledByScript(
          "frame.src = URL.createObjectURL(new Blob([frame.dataset.html], { type: 'text/html' }))",
        ),
    ],
  ])("(%s) gives the lead its parent's page and campaign", async (name, markup) => {
    const page = await newPage();
    const address = publish(markup());
    await page.goto(`${address}?utm_source=x&gclid=g&offer=spring`, { referer: 'https://search.example/' });
    const frame = page.frames().at(-1);
    const visitor = await fillIn(frame);
    await send(frame);
    expect(await expectOneLead(frame, visitor)).toMatchObject({
      page: address,
      landingPage: address,
      utm_source: 'x',
      gclid: 'g',
      custom: { offer: 'spring' },
      ...(!name.includes('sandbox') && { referrer: 'https://search.example/' }),
    });
  });
});

describe('an element that the page puts into a frame', () => {
  const NEW = "document.createElement('aura-lead-form')";

  test.each([
    ['new', NEW, 'after'],
    ['new', NEW, 'before'],
    ['already drawn', "document.querySelector('aura-lead-form')", 'after'],
    ['already drawn', "document.querySelector('aura-lead-form')", 'before'],
  ])('draws and sends when it is %s (case %#)', async (_, element, timing) => {
    const page = await newPage();
    const releaseReact = await holdReact(page);
    const shortcut = '<body onkeydown="if (event.key === \'/\') event.preventDefault()">';
    await page.goto(
      publish(`${loader()}${FORM}<aura-newsletter></aura-newsletter>
        <iframe ${SIZE} srcdoc="${quoted(shortcut)}"></iframe>`),
    );
    if (timing === 'after') {
      releaseReact();
      await widgetsAreLive(page);
    }
    await page.evaluate(`frames[0].document.body.append(${element})`);
    releaseReact();
    const frame = page.frameLocator('iframe');
    await widgetsAreLive(frame);
    const colourIn = (scope) =>
      scope
        .locator('[type=submit]')
        .last()
        .evaluate((button) => getComputedStyle(button).backgroundColor);
    expect(await colourIn(frame)).toBe(await colourIn(page));

    const visitor = await fillIn(frame);
    await frame.getByLabel('Company').fill('');
    await page.keyboard.type(visitor.company);
    await send(frame);
    await expectOneLead(frame, visitor);
    expect(page.problems).toEqual([]);
  });

  test("opens from that frame's own button", async () => {
    const page = await newPage();
    await page.goto(publish(`${loader('aura.bundle.js')}<iframe ${SIZE}></iframe>`));
    await page.evaluate(() => {
      const holder = document.createElement('div');
      holder.innerHTML =
        '<aura-lead-form id="demo" mode="dialog"></aura-lead-form><button data-aura-open="demo">Talk</button>';
      frames[0].document.body.append(holder);
    });
    const frame = page.frameLocator('iframe');
    await widgetsAreLive(frame);
    await frame.getByRole('button', { name: 'Talk' }).click();
    const visitor = await fillIn(frame);
    await send(frame);
    await expectOneLead(frame, visitor);
  });
});

describe("a copy of a static host's script, which names no server", () => {
  const source = () => readFile('dist/widgets/aura.js', 'utf8');
  async function visit(markup) {
    const page = await newPage();
    const address = publish(markup);
    await page.route(new RegExp(`^${new URL(address).origin}/.*(chunks|locales|bundle)`), (route) =>
      route.fulfill({ status: 404 }),
    );
    const requests = [];
    page.on('request', (request) => requests.push(request.url()));
    await page.goto(address);
    return Object.assign(page, { toVendor: () => requests.filter((url) => url.startsWith(aura.url)) });
  }
  const copy = (code) => `src="${publish(code, { path: '/cache/min/1/3f9a.js' })}">`;

  test.each([
    ['at another address', copy],
    ['from before a release', (code) => copy(code.replace(/chunks\/[\w-]+/g, 'chunks/gone'))],
    ['written into the page', (code) => `>${code}`],
  ])('%s gets React and its language from the server in data-endpoint', async (_, restOfTag) => {
    const settings = `data-endpoint="${aura.url}/api/leads" data-locale="de" data-strings='{"success.lead":"${SUCCESS.replace("'", '&#39;')}"}'`;
    const page = await visit(`<script ${settings} ${restOfTag(await source())}</script>${FORM}`);
    await page.getByLabel('Vorname').waitFor();
    const visitor = await fillIn(page);
    await send(page);
    await expectOneLead(page, visitor);
  });

  test('takes no code from another kind of endpoint, and says that it cannot send', async () => {
    const page = await visit(
      `<script data-endpoint="${aura.url}/forms/1" ${copy(await source())}</script>${FORM}`,
    );
    await fillIn(page);
    await send(page);
    await page.getByRole('alert').getByText(FAILURE).waitFor();
    expect(page.problems).toContainEqual('aura: React did not load');
    expect(page.toVendor()).toEqual([]);
  });
});

test('in a sandbox that forbids both forms and requests, the visitor sees the failure and the console its cause', async () => {
  const page = await newPage();
  const headers = { 'Content-Security-Policy': "sandbox allow-scripts; connect-src 'none'" };
  await page.goto(publish(loader() + FORM, { headers }));
  const visitor = await fillIn(page);
  await send(page);
  await toast(page, FAILURE);
  expect(page.problems).toContainEqual(expect.stringMatching(/the lead was not sent.*connect-src/));
  expect(await page.getByLabel('Company').inputValue()).toBe(visitor.company);
});

test.each(['aura.js', 'aura.bundle.js'])(
  "with %s, only a browser without constructed stylesheets shows the element's own content",
  async (file) => {
    const page = await newPage();
    const address = publish(
      `<aura-lead-form><a href="mailto:sales@acme.example">Write to us</a></aura-lead-form>${loader(file)}`,
    );
    const fallback = page.getByRole('link', { name: 'Write to us' });
    await page.goto(address);
    await widgetsAreLive(page);
    expect(await fallback.isVisible()).toBe(false);

    // As in Safari 16.3.
    await page.addInitScript(() => {
      for (const { prototype } of [Document, ShadowRoot]) delete prototype.adoptedStyleSheets;
      delete CSSStyleSheet.prototype.replaceSync;
    });
    await page.goto(address);
    expect(await fallback.isVisible()).toBe(true);
    expect(page.problems).not.toContainEqual(expect.stringContaining('uncaught'));
  },
);
