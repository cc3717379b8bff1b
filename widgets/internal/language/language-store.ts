import { ENGLISH, languageFrom } from '../../translations/language';
import type { Language } from '../../translations/translation';
import { LANGUAGE_WAIT_MS } from './locale';
import type { PageSettings } from '../api/read-props';

/** A language is undefined while its file is on the way. */
const languages = new Map<string, Language | undefined>([['en', ENGLISH]]);

/** Fires `change` when a language has arrived or been given up on, and when a `lang` in the page changes. */
export const languageChanges = new EventTarget();
const announce = () => languageChanges.dispatchEvent(new Event('change'));

let langObserver: MutationObserver | undefined;

/** Starts to watch the page's `lang` attributes, for `locale="auto"`. */
export function watchPageLanguage() {
  langObserver ??= new MutationObserver(announce);
  langObserver.observe(document, { attributeFilter: ['lang'], subtree: true });
}

/**
 * Returns a language, or undefined while it is being fetched. English stands in for a file that fails, and for a
 * slow one until it arrives.
 */
export function findLanguage(tag: string, page: PageSettings): Language | undefined {
  if (languages.has(tag)) return languages.get(tag);
  languages.set(tag, undefined);
  const timer = setTimeout(() => settle(ENGLISH), LANGUAGE_WAIT_MS);
  function settle(language: Language) {
    clearTimeout(timer);
    languages.set(tag, language);
    announce();
  }
  page.languages?.[tag]?.().then(
    (translation) => settle(languageFrom(tag, translation)),
    () => {
      console.warn(`aura-widgets: the file of the language "${tag}" could not be fetched. English is shown.`);
      settle(ENGLISH);
    },
  );
  return undefined;
}
