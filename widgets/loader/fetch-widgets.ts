import type { PageSettings } from '../internal/api/read-props';
import type { FirstView } from './draw';
import { prefetchLanguages } from './first-view-texts';
import { importBeside, page } from './script-tag';
import { fetchViews, stylesOf, views } from './view-store';

/** What the loader calls on the widgets' module. That module has none of the first views' styles and texts. */
export type StartWidgets = (page: PageSettings, styles: string[], views: FirstView[]) => void;

const FIRST_RETRY_DELAY_MS = 2000;
const MAX_RETRY_DELAY_MS = 60_000;

let request: Promise<unknown> | undefined;

/** Makes the next `fetchWidgets` try again. It is called after a fetch has failed or timed out. */
export const resetFetch = () => (request = undefined);

/** Fetches React and the widgets once. Resolves to true if they loaded. */
export function fetchWidgets(): Promise<unknown> {
  if (!request) prefetchLanguages();
  return (request ??= Promise.all([importBeside(BUILD_INFO.module), fetchViews()])
    .then(
      ([widgets]: [{ startWidgets: StartWidgets }, unknown]) =>
        widgets.startWidgets(page, stylesOf(views), views),
      // Fall back to the single file. A newer release may have removed the hashed module, and the browser never
      // retries an import that has failed, which is also why the address has a timestamp.
      () => importBeside(`aura.bundle.js?${Date.now()}`),
    )
    .then(() => true, resetFetch));
}

/** Keeps trying, less and less often, until the widgets have loaded. */
export function fetchWithRetry(retryMs = FIRST_RETRY_DELAY_MS) {
  void fetchWidgets().then(
    (arrived) => arrived || setTimeout(fetchWithRetry, retryMs, Math.min(retryMs * 2, MAX_RETRY_DELAY_MS)),
  );
}
