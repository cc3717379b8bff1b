import { readFileSync } from 'node:fs';
import Color from 'colorjs.io';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NEUTRALS, shadesOf } from './shades';

const tokens = readFileSync('site/web/styles/tokens.css', 'utf8');
const token = (name) => new RegExp(`--${name}: (#\\w+)`).exec(tokens)[1];

test("the neutrals are the stylesheet's", () => {
  expect([NEUTRALS.console, NEUTRALS.raised]).toEqual([token('console'), token('raised')]);
});

test('the blue that the site was designed in keeps its shades', () => {
  expect(shadesOf('#1446d8')).toMatchObject({
    fill: '#1446d8',
    'on-fill': '#ffffff',
    text: '#1446d8',
    trace: '#8fb0ff',
    tint: '#e2eaf8',
    second: token('contained'),
  });
});

test('with any accent, all text meets WCAG AA and the series of a chart differ', () => {
  const byte = fc.integer({ min: 0, max: 255 });
  const colours = fc.oneof(
    fc.tuple(byte, byte, byte).map((rgb) => `rgb(${rgb.join()})`),
    byte.map((grey) => `rgb(${grey} ${grey} ${grey})`),
    fc.tuple(fc.nat(100), fc.nat(40), fc.nat(360)).map(([l, c, h]) => `oklch(${l}% ${c / 100} ${h})`),
  );
  const examples = ['yellow', 'white', 'black', 'navy', 'gray', '#777', 'orange', 'lime'].map((one) => [one]);
  fc.assert(
    fc.property(colours, (accent) => {
      const { fill, text, trace, tint, second, third, fourth, ...shades } = shadesOf(accent);
      // The inbox marks a selected row with a tenth of the shade.
      const selected = Color.mix(token('panel'), text, 0.1, { space: 'srgb' });
      for (const [front, back] of [
        ...[token('page'), token('panel'), tint, selected].map((light) => [text, light]),
        ...[token('console'), token('raised')].map((dark) => [trace, dark]),
        [token('on-accent'), text],
        [token('muted'), tint],
        [shades['on-fill'], fill],
      ])
        expect(Color.contrastWCAG21(front, back), `${front} on ${back}`).toBeGreaterThanOrEqual(4.5);
      for (const other of [second, third, fourth]) expect(Color.deltaEOK(other, trace)).toBeGreaterThan(0.09);
    }),
    { seed: 1, numRuns: 200, examples },
  );
});

test.each([
  'orange',
  ' Orange ',
  '#FFA500',
  '#ffa50080',
  'rgb(255, 165, 0)',
  'RGB(255 165 0 / 50%)',
  'hsl(38.8deg 100% 50%)',
  'oklch(79.27% 0.171 70.67)',
  'color(srgb 1 0.647 0)',
  'color-mix(in srgb, rgb(255 160 0), rgb(255 170 0))',
])('%j is orange', (accent) => {
  expect(shadesOf(accent).fill).toBe('#ffa500');
});

test.each([
  '',
  'ornage',
  'bad',
  '#12345',
  'rgb(1 2)',
  'transparent',
  'currentColor',
  'var(--x)',
  'red; top: 0',
  undefined,
])('%j is refused, with the setting and its value', (accent) => {
  expect(() => shadesOf(accent)).toThrow(/^site\/brand\.ts: accent must be a CSS colour/);
  expect(() => shadesOf(accent)).toThrow(`but is ${JSON.stringify(accent)}.`);
});
