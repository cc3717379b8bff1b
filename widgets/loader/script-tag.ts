// The settings that a page gives with its script tags. Each copy of the script on a page shares one `page`.
import type { PageSettings } from '../internal/api/read-props';
import { announceChange, type Page } from '../internal/element/page';
import { addCarriedForms } from '../internal/element/stored-form';
import { paramIn, switchAttribution } from '../internal/host-page/visit';
import { LOADER_PATH, SCRIPT_PAGE, type Preload } from '../shared/preload';

type Settings = PageSettings['defaults'];

interface Tag {
  script?: HTMLScriptElement;
  origin: string;
  /** From the script's address, and what the server stores for it. */
  stored: Settings;
  isServed: boolean;
}

const filled = (settings: Settings = {}): Settings =>
  Object.fromEntries(Object.entries(settings).filter(([, value]) => value));

const settingsOf = ({ stored, script }: Tag) => ({ ...stored, ...filled(script?.dataset) });

/** The addresses beside which this copy's other files may be, most likely first. */
let bases: string[] = [];

/** Imports a file that was released with this script. */
export async function importBeside(file: string) {
  let failure: unknown;
  for (const base of bases) {
    try {
      return await import(/* @vite-ignore */ new URL(file, base).href);
    } catch (error) {
      failure = error;
    }
  }
  throw failure;
}

type ScriptPage = Page & { tags: Tag[] };

const shared = window as { [SCRIPT_PAGE]?: ScriptPage };

export const page: ScriptPage = (shared[SCRIPT_PAGE] ??= {
  origin: '',
  defaults: {},
  tags: [],
  hasReact: false,
  changes: new EventTarget(),
  languages: Object.fromEntries(
    BUILD_INFO.languages.map((tag) => [tag, () => importBeside(`locales/${tag}.js`)]),
  ),
});

const attributionOf = () => page.defaults.attribution ?? page.stored?.attribution;

/** Each setting comes from the newest tag that has it. */
function applyTags() {
  const before = attributionOf();
  const { script, origin, stored, isServed } = page.tags.at(-1) as Tag;
  Object.assign(page, {
    origin,
    script,
    isServed,
    defaults: filled(script?.dataset),
    stored: Object.assign({}, ...page.tags.slice(0, -1).map(settingsOf), stored),
  });
  switchAttribution(before, attributionOf());
  announceChange(page);
}

/** The tag that runs now. `currentScript` must be read synchronously, and it is always null in a module. */
export const findScript = () =>
  (document.currentScript ??
    [...document.querySelectorAll('script[src*="aura.js"],script[src*="aura.bundle.js"]')].pop()) as
    HTMLScriptElement | undefined;

/** Takes the settings of a script tag, and follows its changes. */
export function addTag(script: HTMLScriptElement | undefined, { server, settings, forms }: Preload = {}) {
  const src = script?.src || location.href;
  // An optimiser copies the script, joins it to others or writes it into the page. Only the server's word then holds.
  const isCopy = server && new URL(src).pathname !== LOADER_PATH;
  const [locale, partner] = ['locale', 'partner'].map((name) => script?.src && paramIn(src, name));
  const asked = filled({ locale, partner });
  const tag = {
    script,
    origin: isCopy ? server : new URL(src).origin,
    stored: isCopy ? { ...asked, ...filled(settings) } : { ...filled(settings), ...asked },
    isServed: Boolean(settings),
  };

  // Another kind of endpoint is never asked for code.
  const endpoint = script?.dataset.endpoint;
  const vendor = endpoint?.endsWith('/api/leads')
    ? endpoint.replace('/api/leads', LOADER_PATH)
    : server && server + LOADER_PATH;
  bases = vendor ? (isCopy ? [vendor, src] : [src, vendor]) : [src];

  // A tag that a router has removed counts no longer, and one partner's settings never reach another's widgets.
  const owner = settingsOf(tag).partner;
  page.tags = page.tags.filter(
    (older) => older.script?.isConnected && (!owner || owner === (settingsOf(older).partner ?? owner)),
  );
  page.tags.push(tag);
  // A copy may be kept for months, and the server refuses a version seven days after an edit.
  if (!isCopy) addCarriedForms(page, tag.origin, forms);
  applyTags();
  // A consent banner may switch `data-attribution` on later, also on a page that has no widget.
  if (script) new MutationObserver(applyTags).observe(script, { attributes: true });
}
