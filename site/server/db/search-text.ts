/** What a search compares. A change here needs a migration that fills `search_text` again. */
import { domainToUnicode } from 'node:url';
import type { FieldValues } from '../../../widgets/shared/lead/fields';

/** Letters that people type without their stroke or as two letters, and that Unicode does not take apart. */
const PLAIN_LETTERS: Record<string, string> = {
  Æ: 'AE',
  Œ: 'OE',
  Þ: 'TH',
  Ø: 'O',
  Ł: 'L',
  Đ: 'D',
  Ð: 'D',
  Ħ: 'H',
};
const SPECIAL_LETTERS = new RegExp(`[${Object.keys(PLAIN_LETTERS).join('')}]`, 'g');
/** Accents, and the optional vowels of Hebrew and Arabic. Other marks, as in Hindi or Japanese, make a different word. */
const ACCENTS = /(?=\p{Mn})[\u0300-\u06ff]/gu;
/** Soft hyphens, direction marks and the like, and the stroke that only stretches an Arabic word. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\u0640]/gu;
const KATAKANA = /[\u30a1-\u30f6]/g;
const KATAKANA_TO_HIRAGANA = -0x60;
/** In these scripts, a space in a name is optional. */
export const UNSPACED = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Hangul}\p{scx=Thai}]/u;
const OPTIONAL_SPACE = new RegExp(`(?<=${UNSPACED.source}) (?=${UNSPACED.source})`, 'gu');
/** Most text is this, and needs only its case folded. */
const PLAIN_TEXT = /^(?!.* {2})[ -_a-~]*$/;
const INNER_APOSTROPHE = /(?<=\p{L})'(?=\p{L})/gu;

/**
 * Removes the differences that a searcher should not have to type. SQLite ignores case only in ASCII, so case is
 * folded here. Lower case and then upper case makes ß match SS, and σ match ς.
 */
export const fold = (text: string) =>
  PLAIN_TEXT.test(text)
    ? text.toUpperCase()
    : text
        .replace(/[‘’‛ʻʼ`´′]/g, "'")
        .normalize('NFKD')
        .replace(ACCENTS, '')
        .replace(INVISIBLE, '')
        .toLowerCase()
        .toUpperCase()
        .replace(SPECIAL_LETTERS, (letter) => PLAIN_LETTERS[letter] ?? letter)
        .replace(KATAKANA, (kana) => String.fromCharCode(kana.charCodeAt(0) + KATAKANA_TO_HIRAGANA))
        .replace(/\p{Pd}/gu, '-')
        .normalize('NFC')
        .replace(/[\s\0]+/g, ' ');

/** Other ways to type a lead's name, phone number and domain. */
function otherSpellings({ firstName = '', lastName = '', name, phone = '', email = '' }: FieldValues) {
  const fullName = fold(name ?? `${firstName} ${lastName}`);
  return [
    // The family name may be first or last: 田中太郎 is 太郎 田中.
    ...(UNSPACED.test(fullName) ? [fullName, fullName.split(' ').reverse().join(' ')] : []),
    phone.replace(/[\s().-]/g, ''),
    /xn--/i.test(email) ? email.replace(/(?<=@)[^@]+$/, (domain) => domainToUnicode(domain)) : '',
  ];
}

/** The value of the `search_text` column. */
export function searchText(fields: FieldValues, otherTexts: string[]): string {
  const text = [...Object.values(fields), ...otherTexts, ...otherSpellings(fields)]
    .filter(Boolean)
    .map((value) => fold(value).replace(OPTIONAL_SPACE, ''))
    .join(' ');
  const withApostrophe = text.split(' ').filter((word) => word.includes("'"));
  return [text, ...withApostrophe.map((word) => word.replace(INNER_APOSTROPHE, ''))].join(' ');
}

const QUOTE = '["“”„«»「」『』]';
const QUOTED = new RegExp(`${QUOTE}(.*?)${QUOTE}|(?<!\\S)['‚](\\S.*?)'(?!\\S)`, 'g');
const WORD_BREAK = new RegExp(`,? |${QUOTE}`);

/** A lead matches a search if its `search_text` contains all of these, in any order. Quoted words stay together. */
export function searchWords(search: string) {
  const text = fold(search);
  const phrases = [...text.matchAll(QUOTED)].map(([, double, single]) => (double ?? single ?? '').trim());
  const words = text.replace(QUOTED, ' ').replace(INNER_APOSTROPHE, '').split(WORD_BREAK);
  return [
    ...new Set([...phrases.map((phrase) => phrase.replace(OPTIONAL_SPACE, '')), ...words].filter(Boolean)),
  ];
}
