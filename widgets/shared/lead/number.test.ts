import { expect, it } from 'vitest';
import { readNumber } from './number';

it.each([
  ['de', '2,5', '2.5'],
  ['de', '2.5', '2.5'],
  ['de', '0.125', '0.125'],
  ['de', '1.000', '1000'],
  ['de', '1,125', '1.125'],
  ['de', '-1.234.567,89', '-1234567.89'],
  ['de', '1,234.5', '1234.5'],
  ['de-CH', '1’250.125', '1250.125'],
  ['es-MX', '1,500', '1500'],
  ['fr', '12\u202f500,5', '12500.5'],
  ['en', '1,500', '1500'],
  ['en', '2,5', '2.5'],
  ['en', ' +.5 ', '0.5'],
  ['en', '12345678901234567890', '12345678901234567890'],
  ['hi', '१२,३४,५६७', '1234567'],
  ['ar', '٢٥٠', '250'],
  ['ar', '\u061c-١٬٢٥٠٫٥', '-1250.5'],
  ['de', '۲٫۱۲۵', '2.125'],
  ['ja', '－１，２００．５', '-1200.5'],
  ['en', '𝟡𝟘', '90'],
])('in %s, reads %s as %s', (locale, text, value) => expect(readNumber(text, locale)).toEqual({ value }));

it.each([
  ['de', '1,000'],
  ['en', '1.000'],
  ['fr', '1.500'],
  ['zh', '1,0000'],
  ['en', '1234,567'],
  ['en', '1,2,3'],
  ['de', '1.2.2025'],
  ['en', '10 20'],
  ['en', '1,000 000'],
])('in %s, does not guess what %s means', (locale, text) =>
  expect(readNumber(text, locale)).toEqual({ fault: 'ambiguousNumber' }),
);

it.each(['', '-', 'ten', '10-20', '5k', '1e3', '10²', '1½', '0x10', '二百'])(
  'finds no number in %j',
  (text) => expect(readNumber(text, 'en')).toEqual({ fault: 'number' }),
);

it.each(['en', 'de', 'es', 'fr', 'it', 'nl', 'pt', 'hi', 'ar', 'ar-EG', 'ja', 'ko', 'zh', 'zh-Hant'])(
  'reads what %s writes',
  (locale) => {
    for (const number of [0, 7, -2.5, 0.125, 1.125, 1000, 12_345, 1_234_567.891])
      expect(readNumber(number.toLocaleString(locale), locale)).toEqual({ value: String(number) });
  },
);
