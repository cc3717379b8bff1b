// The script tag. It defines the elements, and paints them at once from views that the build made of the React
// components. Then it loads React.
import { openDialogsOnClick } from '../components/lead-form/open-on-click';
import { defineElement } from '../internal/element/define-element';
import { hasConstructedStyleSheets } from '../internal/element/shadow-root';
import { fetchWithRetry } from './fetch-widgets';
import { createFirstView } from './first-view';
import { addTag, findScript, page } from './script-tag';
import { APIS } from './view-store';

/** React is fetched after this delay, so that the page's first paint and its own requests come first. */
const FETCH_DELAY_MS = 200;
const IDLE_TIMEOUT_MS = 1000;

function fetchUnlessLazy() {
  // A Microsoft sign-in returns with `state` in the fragment, and only the widgets can finish it.
  if (page.defaults.load !== 'lazy' || /[#&]state=/.test(location.hash)) fetchWithRetry();
}

function fetchWhenIdle() {
  if ('requestIdleCallback' in window) requestIdleCallback(fetchUnlessLazy, { timeout: IDLE_TIMEOUT_MS });
  else fetchUnlessLazy();
}

addTag(findScript(), typeof AURA_PRELOAD === 'object' ? AURA_PRELOAD : {});

// A later copy of the script only brings its settings.
if (hasConstructedStyleSheets() && ![...APIS.keys()].some((tag) => customElements.get(tag))) {
  page.createDrawing = createFirstView;
  for (const api of APIS.values()) defineElement(api, page);
  openDialogsOnClick();
  setTimeout(fetchWhenIdle, FETCH_DELAY_MS);
  // A script, or a newer tag, may change `data-load`.
  page.changes.addEventListener('change', fetchWhenIdle);
}
