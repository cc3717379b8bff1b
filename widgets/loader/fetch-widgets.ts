import type { Page } from '../internal/element/page';
import { prefetchLanguages } from './first-view-texts';
import css from './first-view.css?inline';
import { importBeside, page } from './script-tag';

const FIRST_RETRY_DELAY_MS = 2000;
const MAX_RETRY_DELAY_MS = 60_000;

let request: Promise<unknown> | undefined;

/** Makes the next `fetchWidgets` try again. It is called after a fetch has failed or timed out. */
export const resetFetch = () => (request = undefined);

/** Fetches React and the widgets once. Resolves to true if they loaded. */
export function fetchWidgets(): Promise<unknown> {
  if (page.hasReact) return Promise.resolve(true);
  if (!request) prefetchLanguages();
  return (request ??= importBeside(BUILD_INFO.module)
    .then(
      (widgets: { takeOver(page: Page, css: string): Promise<void> }) => widgets.takeOver(page, css),
      // Fall back to the single file. A newer release may have removed the hashed module, and the browser never
      // retries an import that has failed, which is also why the address has a timestamp.
      () => importBeside(`aura.bundle.js?${Date.now()}`),
    )
    .then(() => true, resetFetch));
}

async function keepTrying() {
  for (let delay = FIRST_RETRY_DELAY_MS; !(await fetchWidgets()); delay *= 2)
    await new Promise((resolve) => setTimeout(resolve, Math.min(delay, MAX_RETRY_DELAY_MS)));
}

let trying: Promise<void> | undefined;

/** Keeps trying, less and less often, until the widgets have loaded. */
export function fetchWithRetry() {
  trying ??= keepTrying();
}
