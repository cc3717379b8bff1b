import { findOnPath } from './find-chromium.mjs';

function required(path, advice) {
  if (!path) throw new Error(advice);
  return path;
}

export const findFirefox = () =>
  required(
    process.env.FIREFOX_PATH || findOnPath(['firefox', 'firefox-esr']),
    'Firefox was not found. Install it (Debian: sudo apt-get install firefox-esr), or set FIREFOX_PATH.',
  );

export const findWebKitDriver = () =>
  required(
    findOnPath(['WebKitWebDriver']),
    'WebKitWebDriver was not found. On Debian: sudo apt-get install webkit2gtk-driver xvfb xauth',
  );
