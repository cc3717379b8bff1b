import {
  COMPILE_HINT,
  INLINE_VIEWS_PATH,
  preloadedTextsPath,
  primaryLanguage,
  REFUSED_MARK,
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

/** An unknown language adds nothing, and English shows. */
export async function languagesFor(locale: string | undefined, hasViews: boolean, find: FindFile) {
  const tag = primaryLanguage(locale);
  const texts = tag && (await find(`/${preloadedTextsPath(tag, hasViews ? 'all' : 'forms')}`));
  return texts ? { [tag]: JSON.parse(texts.content.toString()) as object } : undefined;
}

/** `?locale=` as a copy of the script must remember it. Other text is left out, so that it makes no new variant. */
function rememberedLocale(locale: string, tag = 'en') {
  if (locale === 'auto') return locale;
  const region = /[-_]([a-z]{2})$/i.exec(locale)?.[1];
  return region ? `${tag}-${region.toUpperCase()}` : tag;
}

// The id is read from the address, so that every unknown partner gets the same script.
const warningAbout = (problem: string) =>
  `console.warn(document.currentScript?.src+${asAsciiJson(`: the partner ${problem}.`)});`;

/**
 * Returns the function that puts a `Preload` and first views in front of the loader. Each variant is compressed once.
 * The address is the configured one: with a request's `Host`, a shared cache could send every page to another server.
 */
export function loaderScript(find: FindFile, publicUrl: string) {
  const cached = variantCache();

  return async (
    loader: StaticFile,
    query: Query,
    partner?: PartnerSettings,
    forms?: Preload['forms'],
  ): Promise<StaticFile> => {
    const { strings, ...look } = partner?.settings ?? {};
    const views = await viewsFor(query, find);
    const languages = await languagesFor(query.locale || look.locale, Boolean(views), find);
    const locale = query.locale
      ? rememberedLocale(query.locale, Object.keys(languages ?? {})[0])
      : look.locale;
    const settings = { ...look, locale, strings: strings && JSON.stringify(strings) };
    const preload: Preload = { server: publicUrl, settings, languages, forms };
    for (const { defaults } of Object.values(forms ?? {})) {
      if (query.locale) defaults.locale = locale;
      preload.languages = {
        ...preload.languages,
        ...(await languagesFor(defaults.locale, Boolean(views), find)),
      };
    }
    const constants = `const AURA_PRELOAD=${asAsciiJson(preload)}${views ? `,AURA_VIEWS=${views}` : ''};`;
    const mark = partner?.isRefused ? `document.currentScript?.setAttribute('${REFUSED_MARK}','');` : '';
    const prefix = constants + mark + (partner?.problem ? warningAbout(partner.problem) : '');
    return cached(loader.etag + prefix, () => {
      const code = loader.content.toString().replace(COMPILE_HINT, '');
      // The braces keep the constants out of the page's global scope.
      return new StaticFile('aura.js', Buffer.from(`${COMPILE_HINT}{${prefix}\n${code}\n}`));
    });
  };
}
