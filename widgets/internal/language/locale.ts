// Which language an element asks for. The loader and the widgets both use this file.
import { primaryLanguage } from '../../shared/preload';
import type { CommonProps } from '../api/common-attributes';
import { layersOf, type PageSettings } from '../api/read-props';

/** How long a widget waits for its language's file before it shows English. */
export const LANGUAGE_WAIT_MS = 2000;

export const nearestLang = (element?: Element): string | undefined =>
  element &&
  (element.closest('[lang]')?.getAttribute('lang') ??
    nearestLang((element.getRootNode() as ShadowRoot).host));

/** The element's `locale`, or the page's. It is undefined if neither is set. */
export const localeOf = (host: Element, page: PageSettings) =>
  host.getAttribute('locale') ||
  layersOf(page)
    .filter((layer) => layer?.locale)
    .pop()?.locale;

/** Returns `de` for `de-AT`, and `en` for a language that we do not have. */
export function languageTagOf(host: Element, page: PageSettings): string {
  const locale = localeOf(host, page);
  const tag = primaryLanguage(locale === 'auto' ? nearestLang(host) : locale);
  return Object.hasOwn(page.languages ?? {}, tag) ? tag : 'en';
}

/**
 * Sets the widget's `lang` and `dir`. English inherits both from the page if no `locale` is set, or if `strings`
 * are, because those may be in the page's own language.
 */
export function applyLanguage(
  container: HTMLElement,
  tag: string,
  locale: string | undefined,
  { strings }: CommonProps,
) {
  if (tag !== 'en' || (locale && !Object.keys(strings).length)) {
    // Writing the same value again would make the browser recalculate the styles.
    if (container.lang !== tag) Object.assign(container, { lang: tag, dir: tag === 'ar' ? 'rtl' : 'ltr' });
  } else {
    for (const name of ['lang', 'dir']) container.removeAttribute(name);
  }
}
