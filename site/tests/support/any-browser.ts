// Drives the browser that `TEST_BROWSER` names. Playwright needs its own builds of Firefox and WebKit, and this works
// with the system's.
import { setTimeout as sleep } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import { expect, vi } from 'vitest';
import { CHROMIUM_FLAGS, findChromium } from './find-chromium.mjs';
import { findFirefox, findWebKitDriver } from './find-other-browsers.mjs';
import { startWebKit } from './webkit-session.mjs';

async function puppeteerDriver(options) {
  const browser = await puppeteer.launch(options);
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    resize: (width, height) => page.setViewport({ width, height }),
    evaluate: (expression) => page.evaluate(expression),
    clickAt: (x, y) => page.mouse.click(x, y),
    async press(keys) {
      for (const key of keys) await (key.length > 1 ? page.keyboard.press(key) : page.keyboard.type(key));
    },
    close: () => browser.close(),
  };
}

/** Its toolbar needs nearly this many pixels. */
const NARROWEST_WEBKIT_WINDOW = 450;

async function webKitDriver() {
  const { command, press, close } = await startWebKit(findWebKitDriver());
  const evaluate = (expression) =>
    command('POST', '/execute/sync', { script: `return ${expression}`, args: [] });
  let last = { x: 0, y: 0 };
  return {
    goto: (url) => command('POST', '/url', { url }),
    evaluate,
    async resize(wanted, height) {
      const width = Math.max(wanted, NARROWEST_WEBKIT_WINDOW);
      await command('POST', '/window/rect', { width, height });
      await vi.waitFor(async () => expect(await evaluate('innerWidth')).toBe(width), 10_000);
    },
    async clickAt(x, y) {
      // Two quick clicks in one place would count as a double click.
      if (Math.hypot(x - last.x, y - last.y) < 10) await sleep(600);
      last = { x, y };
      const buttons = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
      const actions = [{ type: 'pointerMove', x, y }, ...buttons];
      return command('POST', '/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
    },
    press,
    close,
  };
}

const DRIVERS = {
  chromium: () => puppeteerDriver({ executablePath: findChromium(), args: CHROMIUM_FLAGS }),
  firefox: () => puppeteerDriver({ browser: 'firefox', executablePath: findFirefox() }),
  webkit: webKitDriver,
};

/** Runs in the page: the visible elements that match and contain `text`, also those in shadow roots. */
function findAll(selector, text) {
  const inside = (root) =>
    [...root.querySelectorAll('*')].flatMap((each) => [
      each,
      ...(each.shadowRoot ? inside(each.shadowRoot) : []),
    ]);
  return inside(document).filter(
    (each) =>
      each.matches(selector) &&
      each.checkVisibility({ visibilityProperty: true }) &&
      (each.ariaLabel ?? each.textContent).includes(text),
  );
}

/** Runs in the page: scrolls to the first element that nothing covers, and returns its centre. */
function reach(elements) {
  for (const element of elements) {
    element.scrollIntoView({ block: 'center', behavior: 'instant' });
    const [{ left, top, width, height }] = element.getClientRects();
    const centre = [left + width / 2, top + height / 2].map(Math.round);
    if (element.contains(element.getRootNode().elementFromPoint(...centre))) return centre;
  }
  return null;
}

export async function openAnyBrowser() {
  const driver = await DRIVERS[process.env.TEST_BROWSER ?? 'chromium']();
  const run = (inPage) => driver.evaluate(`(${inPage})()`);
  const withAll = (selector, text, inPage) =>
    driver.evaluate(`(${inPage})((${findAll})(...${JSON.stringify([selector, text])}))`);
  const count = (selector, text = '') => withAll(selector, text, (found) => found.length);

  async function click(selector, text = '') {
    let centre;
    await expect
      .poll(async () => (centre = await withAll(selector, text, reach)), { message: `${selector} ${text}` })
      .not.toBeNull();
    await driver.clickAt(...centre);
  }

  const isLive = () => history.scrollRestoration === 'manual' && !!customElements.get('aura-hero');

  return {
    run,
    count,
    click,
    resize: driver.resize,
    close: driver.close,
    press: (...keys) => driver.press(keys),
    /** Opens a page of the site, and waits until React has taken it over. */
    async visit(url) {
      await driver.goto(url);
      await expect.poll(() => run(isLive)).toBe(true);
    },
    goto: driver.goto,
    /** Waits until such an element is visible. */
    sees: (selector, text = '') =>
      expect.poll(() => count(selector, text), { message: `${selector} ${text}` }).toBeGreaterThan(0),
    /** Replaces an input's text, key by key. */
    async type(selector, value) {
      await click(selector);
      // `:focus` would match nothing on a display with no window manager.
      await withAll(selector, '', (inputs) =>
        inputs.find((each) => each.getRootNode().activeElement === each).select(),
      );
      await driver.press([...value]);
    },
  };
}
