// Reads a number as a person writes it.

export type NumberReading = { value: string; fault?: never } | { fault: 'number' | 'ambiguousNumber' };

const DIGIT = /\p{Nd}/u;

/** Unicode keeps each script's digits in a run from zero to nine. Some runs follow each other. */
function asciiDigit(digit: string) {
  const code = digit.codePointAt(0) as number;
  let start = code;
  while (DIGIT.test(String.fromCodePoint(start - 1))) start--;
  return String((code - start) % 10);
}

/** Leaves ASCII digits and signs, and `_` for each mark that only ever separates thousands. */
const simplified = (text: string) =>
  text
    .replace(/\p{Cf}/gu, '')
    .trim()
    .replace(/\p{Nd}/gu, asciiDigit)
    .replace(/^[+＋]/, '')
    .replace(/^[−–－ー]/, '-')
    .replace(/[，،、]/g, ',')
    .replace(/[．。]/g, '.')
    .replace(/[\s'’٬]/g, '_');

/** Plain digits, groups of three, or India's groups of two before the last three. */
const WHOLE = /^(\d*|[1-9]\d{0,2}([_.,])\d{3}(\2\d{3})*|[1-9]\d?(,\d\d)+,\d{3})$/;

/** The number that the digits make if `point` is the decimal separator. The Arabic `٫` always is one. */
function readWith(point: string, digits: string) {
  const [whole = '', fraction, ...more] = digits.split(digits.includes('٫') ? '٫' : point);
  if (more.length || !WHOLE.test(whole) || !/^\d+$/.test(fraction ?? '0')) return undefined;
  return (whole.replace(/\D/g, '') || '0') + (fraction ? `.${fraction}` : '');
}

export function separatorsOf(locale: string) {
  const parts = new Intl.NumberFormat(locale, { numberingSystem: 'latn' }).formatToParts(10_000.5);
  const [group, decimal = '.'] = ['group', 'decimal'].map(
    (name) => parts.find(({ type }) => type === name)?.value,
  );
  return { group, decimal };
}

/**
 * Returns a number with ASCII digits and a `.`. It takes the digits of any script, and the separators of `locale`.
 * Another language's separators are taken only where they can mean one thing, as in `2.5`.
 */
export const readNumber = (text: string, locale: string) => readSeparated(text, separatorsOf(locale));

/** As `readNumber`, where the separators are known. */
export function readSeparated(
  text: string,
  { group, decimal }: ReturnType<typeof separatorsOf>,
): NumberReading {
  const [, sign, digits] = /^(-?)([\d_.,٫]*\d)$/.exec(simplified(text)) ?? [];
  if (!digits) return { fault: 'number' };
  let value = readWith(decimal, digits);
  // One mark before three or more digits may separate either thousands or decimals.
  const [, mark, after] = /^[1-9]\d*([.,])(\d{3,})$/.exec(digits) ?? [];
  if (!mark) value ??= readWith(decimal === '.' ? ',' : '.', digits);
  // Nobody writes one as "1.000": that is a thousand, by someone who is used to another language.
  else if (mark === decimal ? after === '000' : mark !== group) value = undefined;
  return value ? { value: sign + value } : { fault: 'ambiguousNumber' };
}
