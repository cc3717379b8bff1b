/** Tells `xKqPzRtLm` and `qzjxkvwp` from names. It judges only unaccented Latin letters, and errs toward a name. */

const MIN_LETTERS = 6;
const KEYBOARD_RUN = /asdf|sdfg|dfgh|fghj|ghjk|hjkl|qwert|zxcv|xcvb|cvbn/;
/** Two consonants that seldom meet, even in Polish, Welsh, Georgian or a German compound. */
const RARE_PAIR =
  /(?=q[^aeiouyv]|[^aeiouycdnrls]q|[^aeiouynr]x|x[bdfgjkqrvz]|j[bfghpqvwxz]|[cfghpw]j|v[bcfghkmpwz]|[bcfghkpwz]v|f[bcdkpwz]|[bcgkp]f|[bgkp]c|[cp][bdgw]|b[gkpwz]|[gk][pz]|k[dg]|w[fgpz])/g;

const countOf = (pattern: RegExp, text: string) => text.match(pattern)?.length ?? 0;

/** McDonald has one capital after a small letter, and DeLaCruz has syllables between its capitals. */
const hasRandomCase = (word: string) =>
  countOf(/[a-z][A-Z]/g, word) >= 2 &&
  word.replace(/[A-Z](?:[a-z]{2,}|[aeiou])/g, '').length > word.length / 5;

function isUnpronounceable(word: string) {
  const letters = word.toLowerCase();
  if (KEYBOARD_RUN.test(letters)) return true;
  const vowels = countOf(/[aeiouy]/g, letters) / letters.length;
  return countOf(RARE_PAIR, letters) >= (vowels === 0 ? 1 : vowels <= 0.3 ? 2 : 3);
}

/** A hash or a key has digits or signs, and is not judged. */
function mostLongWords(text: string, test: (word: string) => boolean) {
  if (!/^[a-z ]{1,200}$/i.test(text)) return false;
  const words = text.split(' ').filter(({ length }) => length >= MIN_LETTERS);
  return words.filter(test).length * 2 > words.length;
}

export const isRandomCase = (text: string) => mostLongWords(text, hasRandomCase);

/** `k3j4h5g6`, but not `Walker12`. A company or a pasted hash can look so, but hardly two fields of one lead. */
export const isRandomToken = (text: string) => /^[a-z\d]{6,40}$/i.test(text) && /\d[a-z]/i.test(text);

/** Judges a lead's texts one by one, and then its single words together, since a short one proves little. */
export function hasRandomLetters(texts: string[]) {
  const isRandom = (word: string) => hasRandomCase(word) || isUnpronounceable(word);
  const singleWords = texts.filter((text) => /^[A-Za-z][a-z]{5,40}$/.test(text));
  return (
    texts.some((text) => mostLongWords(text, isRandom)) ||
    singleWords.reduce((sum, word) => sum + countOf(RARE_PAIR, word.toLowerCase()), 0) >= 3
  );
}
