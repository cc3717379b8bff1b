// Finds the stored form that an element's `form-id` names. The loader and React share what it keeps on the page.
import { FORMS_PATH, type Preload, type ServedForm } from '../../shared/preload';
import type { StoredForm } from '../api/common-attributes';
import { readProps, type PageSettings } from '../api/read-props';
import type { WidgetApi } from '../api/widget';
import { announceChange, type Page } from './page';

const TIMEOUT_MS = 15_000;
const FIRST_RETRY_DELAY_MS = 2000;
/** A router may add an element hours after the script ran. That element asks the server, and so sees an edit. */
const CARRIED_MS = 10_000;

export const isAwaited = (form?: StoredForm) => Boolean(form && !form.version && !form.problem);

/** Takes the forms that came inside a script from `server`. */
export function addCarriedForms(page: Page, server: string, forms: Preload['forms'] = {}) {
  const shared = (page.forms ??= new Map());
  for (const [id, form] of Object.entries(forms)) {
    shared.set(server + FORMS_PATH + id, { ...form, id, server });
    setTimeout(() => shared.delete(server + FORMS_PATH + id), CARRIED_MS);
  }
}

async function request(page: Page, form: StoredForm, address: string, retryDelay: number) {
  const reply = await fetch(address, { signal: AbortSignal.timeout(TIMEOUT_MS) })
    .then((response) => response.json() as Promise<Partial<ServedForm> & { problem?: string }>)
    .catch(() => undefined);
  if (reply?.version || reply?.problem) Object.assign(form, { problem: undefined }, reply);
  else {
    form.problem = `${address} gave no form. Check the address, and the page's connect-src.`;
    setTimeout(request, retryDelay, page, form, address, retryDelay * 2);
  }
  page.forms?.delete(address);
  announceChange(page);
}

/** Where the script is not from our server, only `endpoint` may tell where that is. */
function serverOf(host: HTMLElement, page: Page) {
  const { endpoint } = readProps({ tag: '', attributes: {} }, (name) => host.getAttribute(name), page);
  return (page.isServed ? undefined : /(.*)\/api\/leads$/.exec(endpoint)?.[1]) ?? page.origin;
}

/**
 * The page's settings with the element's stored form, which is requested if need be. An element keeps the version that
 * it was given, so the questions never change under a visitor's hands.
 */
export function withStoredForm(host: HTMLElement, { attributes }: WidgetApi, page: Page): PageSettings {
  const id = attributes.formId && host.getAttribute('form-id')?.trim();
  if (!id) return page;
  const server = serverOf(host, page);
  const address = server + FORMS_PATH + encodeURIComponent(id);
  const shared = (page.forms ??= new Map());
  const kept = (page.keptForms ??= new WeakMap());
  let form: StoredForm | undefined = kept.get(host);
  if (form?.id !== id || form.server !== server) {
    form = (shared.get(address) as StoredForm | undefined) ?? { id, server };
    // A framework reads properties before it has set them all.
    if (host.isConnected) {
      kept.set(host, form);
      if (!shared.has(address)) {
        shared.set(address, form);
        void request(page, form, address, FIRST_RETRY_DELAY_MS);
      }
    }
  }
  return { ...page, form };
}
