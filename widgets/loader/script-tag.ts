import { LOADER_TAG } from '../internal/element/hand-over';
import type { PageSettings } from '../internal/api/read-props';
import { paramIn, switchAttribution } from '../internal/host-page/visit';
import { STORED_SETTINGS } from '../shared/preload';

// `currentScript` must be read synchronously, and it is always null in a module. The single file runs as a module
// when the loader falls back to it, and then uses the tag that the loader saved.
export const script = (document.currentScript ??
  Reflect.get(window, LOADER_TAG) ??
  document.querySelector('script[src*="aura.js"],script[src*="aura.bundle.js"]')) as HTMLScriptElement | null;
Reflect.set(window, LOADER_TAG, script);

const scriptUrl = script?.src || location.href;

const importFrom = async (base: string, file: string) => import(/* @vite-ignore */ new URL(file, base).href);

/**
 * Imports a file from beside the script. A cache plugin copies the script alone, so the vendor's server is tried
 * next, if `data-endpoint` names it. Another kind of endpoint is never asked for code.
 */
export const importBeside = (file: string) =>
  importFrom(scriptUrl, file).catch((error: unknown) => {
    const endpoint = script?.dataset.endpoint;
    if (!endpoint?.endsWith('/api/leads')) throw error;
    return importFrom(endpoint, `../widgets/${file}`);
  });

const [locale, partner] = ['locale', 'partner'].map((name) => script?.src && paramIn(scriptUrl, name));
const stored = Reflect.get(window, STORED_SETTINGS) as PageSettings['stored'];

export const page: PageSettings = {
  origin: new URL(scriptUrl).origin,
  defaults: { ...script?.dataset },
  stored: { ...stored, partner: partner || stored?.partner, locale: locale || stored?.locale },
  changes: new EventTarget(),
  languages: Object.fromEntries(
    BUILD_INFO.languages.map((tag) => [tag, () => importBeside(`locales/${tag}.js`)]),
  ),
};

// A consent banner may switch `data-attribution` on later, also on a page that has no widget.
function followAttribution() {
  switchAttribution(
    page.defaults.attribution,
    (page.defaults.attribution = script?.dataset.attribution || stored?.attribution),
  );
  page.changes?.dispatchEvent(new Event('change'));
}
followAttribution();
if (script)
  new MutationObserver(followAttribution).observe(script, {
    attributeFilter: ['data-attribution', 'data-load'],
  });
