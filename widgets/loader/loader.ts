// The script tag. It paints widgets at once, from views that the build made of the React components, and then loads
// React.
import { openOnClick } from '../components/lead-form/open-on-click';
import { fetchWithRetry } from './fetch-widgets';
import { hasConstructedStyleSheets } from '../internal/element/shadow-root';
import { paint } from './first-view';
import { page, script } from './script-tag';
import { APIS } from './view-store';

/** React is fetched after this delay, so that the page's first paint and its own requests come first. */
const FETCH_DELAY_MS = 200;
const IDLE_TIMEOUT_MS = 1000;

const tags = [...APIS.keys()];
const [anyTag = ''] = tags;
const paintAll = () => document.querySelectorAll<HTMLElement>(tags.join()).forEach(paint);

function fetchUnlessLazy() {
  // A Microsoft sign-in returns with `state` in the fragment, and only the widgets can finish it.
  if (script?.dataset.load !== 'lazy' || /[#&]state=/.test(location.hash)) fetchWithRetry();
}

function fetchWhenIdle() {
  if ('requestIdleCallback' in window) requestIdleCallback(fetchUnlessLazy, { timeout: IDLE_TIMEOUT_MS });
  else fetchUnlessLazy();
}

if (hasConstructedStyleSheets() && !customElements.get(anyTag)) {
  // Query the document once for each batch of changes. Searching inside each added node would visit nested nodes
  // many times while the page is parsed.
  // It ends itself once React is there. Calling `whenDefined` now would make Chrome parse this script a second time.
  const additions = new MutationObserver(() =>
    customElements.get(anyTag) ? additions.disconnect() : paintAll(),
  );
  additions.observe(document, { childList: true, subtree: true, attributeFilter: ['lang'] });
  paintAll();
  document.addEventListener('click', openOnClick);
  setTimeout(fetchWhenIdle, FETCH_DELAY_MS);
  // A script asks for the elements of a lazy page by changing `data-load`.
  page.changes?.addEventListener('change', fetchWhenIdle);
}
