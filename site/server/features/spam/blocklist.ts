import type { Answers } from '../../../../widgets/shared/lead/answers';
import type { FieldValues } from '../../../../widgets/shared/lead/fields';
import { addressKey } from '../../db/lead-row';
import { fold, UNSPACED } from '../../db/search-text';

const ADDRESS = /^[^\s@]+@[^\s@]+\.[^\s@]+$/;
const DOMAIN = /^@[^\s@]+$/;
/** A word, a sign, or one character of a script that has no spaces. */
const WORD = new RegExp(`(?:(?!${UNSPACED.source})[\\p{L}\\p{M}\\p{N}])+|\\S`, 'gu');

/** `a@b.c.example` gives `b.c.example`, `c.example` and `example`. */
export function domainsOf(address: string) {
  const labels = address.slice(address.lastIndexOf('@') + 1).split('.');
  return labels.map((_, at) => labels.slice(at).join('.'));
}

const wordsOf = (text: string) => fold(text).match(WORD) ?? [];
const spaced = (words: string[]) => ` ${words.join(' ')} `;

export interface BlockableLead {
  /** The `addressKey` of its e-mail address. */
  address: string;
  fields: FieldValues;
  answers?: Answers;
}

/**
 * Returns a function that says why the entries hold a lead, if they do. A phrase matches whole words in what the
 * visitor typed, so `SEO` does not hold a lead from Seoul. Case and accents are ignored.
 */
export function compileBlocklist(entries: string[]) {
  const addressesAndDomains = new Set<string>();
  const phrasesByFirstWord = new Map<string, { entry: string; text: string }[]>();
  for (const entry of entries) {
    const words = wordsOf(entry);
    // Mail programs write a domain as `*@b.example`.
    if (ADDRESS.test(entry) || DOMAIN.test(entry))
      addressesAndDomains.add(addressKey(entry.replace(/^\*@/, '@')));
    else if (words[0]) {
      const phrases = phrasesByFirstWord.get(words[0]) ?? [];
      phrases.push({ entry, text: spaced(words) });
      phrasesByFirstWord.set(words[0], phrases);
    }
  }

  return ({ address, fields, answers }: BlockableLead): string | undefined => {
    if (addressesAndDomains.has(address)) return 'Its address is on the blocklist.';
    if (domainsOf(address).some((domain) => addressesAndDomains.has(`@${domain}`)))
      return 'Its domain is on the blocklist.';
    if (phrasesByFirstWord.size === 0) return undefined;

    // The fields are in the form's order, so a phrase can be a first and a last name.
    const words = [...Object.values(fields), ...Object.values(answers?.custom ?? {})].flatMap((value = '') =>
      wordsOf(value),
    );
    const typed = spaced(words);
    for (const word of new Set(words)) {
      const phrase = phrasesByFirstWord.get(word)?.find(({ text }) => typed.includes(text));
      if (phrase) return `It has “${phrase.entry}”, which is on the blocklist.`;
    }
    return undefined;
  };
}

export type Blocklist = ReturnType<typeof compileBlocklist>;
