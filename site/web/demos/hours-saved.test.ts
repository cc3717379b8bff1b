import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatNumber } from './calculator-result';
import { hoursSaved, meaningsOf } from './hours-saved';

test.each([
  ['alerts', '1,200', [1200]],
  ['alerts', '1.200', [1200]],
  ['alerts', '1.000', [1000]],
  ['alerts', '1,00,000', [100_000]],
  ['alerts', ' １２０ ', [120]],
  ['minutes', '4,5', [4.5]],
  ['minutes', '.5', [0.5]],
  ['minutes', '4.', [4]],
  ['minutes', '3.333', [3.333]],
  ['minutes', '1,200', []],
  ['analysts', '3.333', [3.333, 3333]],
  ...['', '0', '-5', '1e3', '2.5', 'many', '10000001'].map((typed) => ['alerts', typed, []]),
])('%s typed as "%s" can mean %j', (quantity, typed, expected) => {
  expect(meaningsOf(quantity, typed)).toEqual(expected);
});

test('a team that gets no hours back covers more alerts', () => {
  expect(hoursSaved({ alerts: 10_000, minutes: 10, analysts: 6 }, 'reduction')).toMatchObject({
    saved: 0,
    coveredToday: 288,
    coveredAfter: 5760,
  });
});

test('a half is rounded up, whatever binary arithmetic made of it', () => {
  expect(formatNumber(hoursSaved({ alerts: 150, minutes: 10, analysts: 1 }, 'reduction').saved, 1)).toBe(
    '6.8',
  );
  expect(formatNumber(1.005, 2)).toBe('1.01');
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
  fc.assert(fc.property(sixtieths, fc.integer({ min: 0, max: 4 }), isAlike), { seed: 1, numRuns: 1000 });
});
