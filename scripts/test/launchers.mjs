import { chromeLauncher } from '@web/test-runner-chrome';
import { CHROMIUM_FLAGS, findChromium } from '../../site/tests/support/find-chromium.mjs';
import { findFirefox, findWebKitDriver } from '../../site/tests/support/find-other-browsers.mjs';
import { WebKitLauncher } from './webkit-launcher.mjs';

const LAUNCHERS = {
  chromium: () => chromeLauncher({ launchOptions: { executablePath: findChromium(), args: CHROMIUM_FLAGS } }),

  // Puppeteer speaks WebDriver BiDi to a stock Firefox, so there is no driver to install.
  firefox() {
    const launchOptions = { browser: 'firefox', executablePath: findFirefox(), args: [] };
    return Object.assign(chromeLauncher({ launchOptions }), { name: 'Firefox' });
  },

  webkit: () => new WebKitLauncher(findWebKitDriver()),
};

/** @param {keyof typeof LAUNCHERS} browser */
export function launcherFor(browser) {
  if (!LAUNCHERS[browser])
    throw new Error(`The browser must be one of ${Object.keys(LAUNCHERS).join(', ')}.`);
  return LAUNCHERS[browser]();
}
