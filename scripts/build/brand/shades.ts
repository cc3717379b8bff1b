import Color from 'colorjs.io';
import { transformStyleAttribute } from 'lightningcss';

/** The neutrals in `site/web/styles/tokens.css` that the shades must be readable against. */
export const NEUTRALS = { panel: '#ffffff', console: '#0b1b26', raised: '#162631', onConsole: '#e8eff4' };

/** WCAG AA for text. */
const READABLE = 4.5;
/** Green, yellow, purple, pink and white, of which a chart takes the first three that it can tell from the accent. */
const SERIES = ['#5fd6a4', '#f0d264', '#d9a7ff', '#ff8fa3', '#e8eff4'];

const contrast = (a: string, b: string) => Color.contrastWCAG21(a, b);

function oklchOf(colour: string) {
  const [lightness, chroma, hue] = new Color(colour).to('oklch').coords;
  // A grey has no hue.
  return [lightness ?? 0, chroma ?? 0, hue ?? 0] as const;
}

/** Gives up only chroma to fit sRGB, so that the hue stays. */
const asHex = (colour: Color) =>
  colour
    .toGamut({ space: 'srgb', method: 'oklch.c', jnd: 0 })
    .to('srgb')
    .toString({ format: 'hex', collapse: false });

function isDistinct(a: string, b: string) {
  const [[, chromaA, hueA], [, chromaB, hueB]] = [oklchOf(a), oklchOf(b)];
  const turn = Math.abs(hueA - hueB);
  // A pale and a strong yellow are far apart, and both still read as yellow.
  const isSameHue = Math.min(chromaA, chromaB) > 0.05 && Math.min(turn, 360 - turn) < 25;
  return !isSameHue && Color.deltaEOK(a, b) > 0.09;
}

/** Any CSS colour as opaque hex, because no label is readable on everything that could show through. */
function parse(accent: unknown) {
  try {
    // Lightning CSS works out `color-mix()`, `calc()` and relative colours.
    const { code } = transformStyleAttribute({ code: Buffer.from(`color:${String(accent)}`), minify: true });
    const colour = new Color(code.toString().replace('color:', ''));
    if (colour.alpha) return asHex(new Color(colour.space, colour.coords));
  } catch {
    // Neither parser's message would tell the vendor where to look.
  }
  throw new Error(
    `site/brand.ts: accent must be a CSS colour, such as '#e8590c', 'rgb(232 89 12)' or 'orange', but is ${JSON.stringify(accent)}.`,
  );
}

/** Derives every colour that depends on the accent, as hex. Throws if it is not a colour. */
export function shadesOf(accent: unknown) {
  const fill = parse(accent);
  const [lightness, chroma, hue] = oklchOf(fill);
  const shade = (l: number, mostChroma = chroma, turn = 0) =>
    asHex(new Color('oklch', [l, Math.min(chroma, mostChroma), hue + turn]));

  // The lightnesses, and the slight turns of hue, are those of the palette that the site was designed in.
  const tint = shade(0.935, 0.021, -2.5);
  // The tint is the darkest of the light backgrounds. The margin is for those that CSS mixes from this shade.
  let text = fill;
  for (let l = lightness; contrast(text, tint) < READABLE + 0.1; l -= 0.005) text = shade(l);
  // A mid grey would make a button look disabled.
  const lightened = shade(chroma < 0.04 ? 0.93 : 0.764, chroma, 2);
  const trace = contrast(fill, NEUTRALS.raised) >= READABLE + 0.5 ? fill : lightened;
  const [second = '', third = '', fourth = ''] = SERIES.filter((other) => isDistinct(other, trace));

  return {
    /** The accent as it was given, for buttons and large areas. */
    fill,
    'on-fill': [NEUTRALS.panel, NEUTRALS.console].find((on) => contrast(on, fill) >= READABLE) ?? '#000000',
    /** For text, lines and focus rings on light backgrounds. */
    text,
    /** For the same on the console. */
    trace,
    tint,
    /** A chart's bars behind those in `text`, and behind those in `trace`. */
    'faint-on-panel': shade(0.862, 0.055),
    'faint-on-console': shade(0.5, 0.122),
    /** A chart's other series, on the console. */
    second,
    third,
    fourth,
  };
}

export type Shades = ReturnType<typeof shadesOf>;
