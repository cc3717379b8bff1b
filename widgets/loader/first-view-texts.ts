import { LANGUAGE_WAIT_MS } from '../internal/language/locale';
import type { SomeTexts } from '../internal/first-view/view';
import { page } from './script-tag';

const preloaded = ((typeof AURA_PRELOAD === 'object' && AURA_PRELOAD.languages) || {}) as Record<
  string,
  SomeTexts | undefined
>;

/** Takes the texts that came with a stored form. The script's own may have more. */
export const addLanguages = (languages?: object) => Object.assign(preloaded, { ...languages, ...preloaded });

const fetchLanguage = async (tag: string) => (await page.languages?.[tag]?.()) as SomeTexts | undefined;

/** Fetches the file of a preloaded language, so that it arrives with React and not a round trip later. */
export function prefetchLanguages() {
  // The widgets report a failure.
  for (const tag in preloaded) fetchLanguage(tag).catch(() => undefined);
}

/**
 * Calls `paint` once: at once if the script carries the texts, and with nothing, for English, if the language's file
 * fails or is slow. Unless the address names widgets, the script carries only the texts of forms.
 */
export function withLanguage(tag: string, isForm: boolean, paint: (translation?: SomeTexts) => void) {
  const carried = preloaded[tag];
  if (tag === 'en' || (isForm ? carried : carried?.SCENARIO_TEXTS)) return paint(carried);
  void new Promise<SomeTexts | undefined>((resolve) => {
    fetchLanguage(tag).then(resolve, () => resolve(undefined));
    setTimeout(resolve, LANGUAGE_WAIT_MS);
  }).then(paint);
}
