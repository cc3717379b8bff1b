import type { Language, TextKey } from './translation';

export type { TextKey };
export type Strings = Partial<Record<TextKey, string>>;
export type Translate = (key: Exclude<TextKey, 'error.tooLong'>) => string;

export interface TextSettings {
  language: Pick<Language, 'tag' | 'texts'>;
  strings: Strings;
  brand: string;
  agentName: string;
}

/** Replaces `{brand}` and `{agent}` in a text. */
export const fillNames = (text: string, { brand, agentName }: Pick<TextSettings, 'brand' | 'agentName'>) =>
  text.replace(/\{(brand|agent)\}/g, (_, name) => (name === 'brand' ? brand : agentName));

const OWN_TEXTS = ['heading', 'description', 'label', 'submitLabel', 'successMessage'];

/** Returns a widget's props with the names filled into the texts that the page wrote. */
export function withNames<Props extends TextSettings>(props: Props): Props {
  const filled = { ...props } as Record<string, unknown>;
  for (const name of OWN_TEXTS) filled[name] &&= fillNames(filled[name] as string, props);
  return filled as Props;
}

/**
 * Returns the function that looks up a text. The page's `strings` win over the language's texts. A key that has no
 * text, such as the placeholder of a field without one, gives an empty string.
 */
export const translator =
  (settings: TextSettings): Translate =>
  (key) =>
    fillNames(settings.strings[key] ?? settings.language.texts[key] ?? '', settings);

/** The error for a text that is longer than `limit`, with the number and the plural form of the language. */
export function tooLongText(limit: number, settings: TextSettings): string {
  const { tag, texts } = settings.language;
  const forms = settings.strings['error.tooLong'] ?? texts['error.tooLong'];
  const text =
    typeof forms === 'string' ? forms : (forms[new Intl.PluralRules(tag).select(limit)] ?? forms.other);
  return fillNames(text, settings).replace('{limit}', limit.toLocaleString(tag));
}
