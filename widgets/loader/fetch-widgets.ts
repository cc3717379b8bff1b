import type { PageSettings } from '../internal/api/read-props';
import { prefetchLanguages } from './first-view-texts';
import { importBeside, page } from './script-tag';

const FIRST_RETRY_DELAY_MS = 2000;
const MAX_RETRY_DELAY_MS = 60_000;

let request: Promise<unknown> | undefined;

/** Makes the next `fetchWidgets` try again. It is called after a fetch has failed or timed out. */
export const resetFetch = () => (request = undefined);

/** Fetches React and the widgets once. Resolves to true if they loaded. */
export function fetchWidgets(): Promise<unknown> {
  if (!request) prefetchLanguages();
  return (request ??= importBeside(BUILD_INFO.module)
    .then(
      (widgets: { registerWidgets(page: PageSettings): void }) => widgets.registerWidgets(page),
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
