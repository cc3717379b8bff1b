import {
  COMPILE_HINT,
  INLINE_VIEWS_PATH,
  preloadedTextsPath,
  primaryLanguage,
  STORED_SETTINGS,
  type InlineViews,
  type Preload,
} from '../../../../widgets/shared/preload';
import type { PartnerSettings } from './partner-settings';
import { StaticFile } from './static-file';
import { variantCache } from './variant-cache';

type FindFile = (path: string) => Promise<StaticFile | undefined>;
type Query = Record<string, string | undefined>;

/**
 * Escapes non-ASCII characters, because some proxies drop the charset, and an old page then misreads them. It
 * escapes `<` too, because some cache plugins copy a script into the page's HTML.
 */
const asAsciiJson = (value: unknown) =>
  JSON.stringify(value).replace(
    /[<\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** Returns the code of the first views that `?widgets=` names. The forms' names, and unknown ones, add nothing. */
async function viewsFor({ widgets }: Query, find: FindFile) {
  const file = widgets && (await find(`/${INLINE_VIEWS_PATH}`));
  if (!file) return undefined;
  const named = widgets
    .toLowerCase()
    .split(/[\s,]+/)
    .map((name) => name.replace(/^(aura-)?/, 'aura-'));
  const entries = Object.entries(JSON.parse(file.content.toString()) as InlineViews)
    .filter(([tag]) => named.includes(tag))
    .map(([tag, code]) => `"${tag}":${code}`);
  return entries.length ? `{${entries.join()}}` : undefined;
}

/** Collects what the script's address asks for. An unknown language adds nothing, and English shows. */
async function preloadFor(locale: string | undefined, hasViews: boolean, find: FindFile): Promise<Preload> {
  const tag = primaryLanguage(locale);
  const texts = tag && (await find(`/${preloadedTextsPath(tag, hasViews ? 'all' : 'forms')}`));
  return texts ? { languages: { [tag]: JSON.parse(texts.content.toString()) as object } } : {};
}

function codeOfSettings({ settings: { strings, ...texts }, problem }: PartnerSettings) {
  const stored = asAsciiJson({ ...texts, strings: strings && JSON.stringify(strings) });
  // The id is read from the address, so that every unknown partner gets the same script.
  const warning = problem
    ? `console.warn(document.currentScript?.src+${asAsciiJson(`: the partner ${problem}.`)});`
    : '';
  return `window[Symbol.for('${STORED_SETTINGS.description}')]=${stored};${warning}`;
}

/** Returns the function that puts a `Preload`, first views and settings in front of the loader. Each variant is compressed once. */
export function loaderScript(find: FindFile) {
  const cached = variantCache();

  return async (loader: StaticFile, query: Query, partner?: PartnerSettings): Promise<StaticFile> => {
    const views = await viewsFor(query, find);
    const preload = await preloadFor(query.locale || partner?.settings.locale, Boolean(views), find);
    if (!views && !partner && Object.keys(preload).length === 0) return loader;
    const constants = `const AURA_PRELOAD=${asAsciiJson(preload)}${views ? `,AURA_VIEWS=${views}` : ''};`;
    const prefix = constants + (partner ? codeOfSettings(partner) : '');
    return cached(loader.etag + prefix, () => {
      const code = loader.content.toString().replace(COMPILE_HINT, '');
      // The braces keep the constants out of the page's global scope.
      return new StaticFile('aura.js', Buffer.from(`${COMPILE_HINT}{${prefix}\n${code}\n}`));
    });
  };
}
