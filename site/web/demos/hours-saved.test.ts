import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatNumber } from './calculator-result';
import { hoursSaved, parseQuantity } from './hours-saved';

test.each([
  ['alerts', '1,200', 1200],
  ['alerts', '1,00,000', 100_000],
  ['alerts', ' １２０ ', 120],
  ['minutes', '4,5', 4.5],
  ['minutes', '.5', 0.5],
  ...['', '0', '-5', '1e3', '1.000', '2.5', 'many', '10000001'].map((typed) => ['alerts', typed, undefined]),
])('%s typed as "%s" is read as %s', (quantity, typed, expected) => {
  expect(parseQuantity(quantity, typed)).toBe(expected);
});

test('a team gets back no more hours than it works, and never fewer than none', () => {
  expect(hoursSaved({ alerts: 600, minutes: 10, analysts: 1 }, 'reduction').saved).toBeCloseTo(3);
  expect(hoursSaved({ alerts: 600, minutes: 10, analysts: 1 }, 'efficiency').saved).toBe(0);
});

test('a number is written as `toLocaleString` writes it in English', () => {
  const sixtieths = fc.integer({ min: 0, max: 2 ** 31 - 1 }).map((count) => count / 60);
  const isAlike = (value, maximumFractionDigits) =>
    void expect(formatNumber(value, maximumFractionDigits)).toBe(
      value.toLocaleString('en-US', { maximumFractionDigits }),
    );
  fc.assert(fc.property(sixtieths, fc.integer({ min: 0, max: 2 }), isAlike), { seed: 1, numRuns: 1000 });
});
