import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

const isRoot = process.getuid?.() === 0;

const FEATURES_OFF = [
  // Even headless, each new window starts renderers for its address bar, which cost more than a test's own page.
  ...[
    'WebUIOmniboxPopup',
    'WebUIOmniboxAimPopup',
    'WebUIOmniboxFullPopup',
    'InitialWebUI',
    'PreloadTopChromeWebUI',
  ],
  'SpareRendererForSitePerProcess',
  // Our --disable-features flag overrides Playwright's, so the features that it disables are repeated here.
  ...[
    'HttpsUpgrades',
    'HttpsFirstBalancedModeAutoEnable',
    'PaintHolding',
    'AvoidUnnecessaryBeforeUnloadCheckSync',
  ],
  ...[
    'DestroyProfileOnBrowserClose',
    'AvoidCorsURLLoaderRestartOnRedirect',
    'MediaRouter',
    'LensOverlay',
    'Translate',
  ],
  ...[
    'OptimizationHints',
    'NetworkTimeServiceQuerying',
    'AimEnabled',
    'PreconnectToSearch',
    'AutofillServerCommunication',
  ],
];

/** Keeps the browser off the network. Only as root does it need its sandbox off. */
export const CHROMIUM_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--no-first-run',
  `--disable-features=${FEATURES_OFF.join()}`,
  ...(isRoot ? ['--no-sandbox'] : []),
];

/** @param {string[]} names */
export function findOnPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

const findInstalled = () => findOnPath(NAMES) ?? USUAL_PLACES.find(existsSync);

/**
 * Installs Debian packages, if we are root and have apt. Returns whether that worked.
 * @param {string[]} names
 */
export function installWithApt(...names) {
  if (!isRoot || !findOnPath(['apt-get'])) return false;
  console.log(`Installing ${names.join(' and ')}...`);
  const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  spawnSync('apt-get', ['update', '-qq'], options);
  return (
    spawnSync('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...names], options).status === 0
  );
}

/** @returns {string} The browser's path. It is installed first where that is possible. */
export function findChromium() {
  const { CHROME_PATH } = process.env;
  if (CHROME_PATH && !existsSync(CHROME_PATH))
    throw new Error(`CHROME_PATH is ${CHROME_PATH}, which does not exist.`);
  const path =
    CHROME_PATH || findInstalled() || (installWithApt('chromium', 'fonts-liberation') && findInstalled());
  if (path) return path;
  throw new Error(
    [
      'The tests need Chromium or Chrome. Install one, or set CHROME_PATH to it:',
      '  Debian   sudo apt-get install chromium',
      '  Ubuntu   sudo snap install chromium',
      '  Fedora   sudo dnf install chromium',
      '  macOS    brew install --cask google-chrome',
      '  Windows  winget install Google.Chrome',
    ].join('\n'),
  );
}
