import { readFileSync } from 'node:fs';
import Color from 'colorjs.io';
import sharp from 'sharp';
import { findLogo } from './find-logo.ts';
import { NEUTRALS, type Shades } from './shades.ts';

/** From this ratio of width to height, a logo is taken to spell the product's name. */
const WORDMARK_RATIO = 2;
/** Enough pixels for the largest icon. */
const HEIGHT = 180;
/** A page shows the logo at most 32 px high, on screens with up to three pixels for each. */
const HEIGHT_ON_PAGE = 96;
const CLEAR = '#0000';

export const dataUrl = (type: string, bytes: Buffer) =>
  `data:image/${type};base64,${bytes.toString('base64')}`;

/** In an `<img>`, an SVG gets no colours from the page. */
function painted(file: Buffer, ink: string, accent: string) {
  // Latin-1 keeps every byte, whatever the file's encoding.
  const svg = file.toString('latin1').replaceAll('var(--accent)', accent);
  const setsColor = /[\s;"{]color\s*[=:]/.test(svg);
  return Buffer.from(setsColor ? svg : svg.replace(/currentcolor/gi, ink), 'latin1');
}

/** The logo as a PNG, upright and with no empty margin. */
async function draw(file: Buffer) {
  // Twice the height, so that enough is left after the margin is cut.
  const whole = sharp(file, { autoOrient: true }).resize({ height: 2 * HEIGHT });
  const cut = sharp(await whole.ensureAlpha().png().toBuffer()).trim({ background: CLEAR });
  const { data, info } = await cut.resize({ height: HEIGHT }).toBuffer({ resolveWithObject: true });
  return { png: data, ratio: info.width / info.height };
}

/**
 * Whether a quarter of the logo's outline has less than this contrast with a background. Only the outline counts,
 * because what is inside a shape, such as a white letter on a disc, does not touch the background.
 */
async function isLostOn(background: string, least: number, png: Buffer) {
  const { data, info } = await sharp(png).raw().toBuffer({ resolveWithObject: true });
  const isSolid = (at: number) => (data[at + 3] ?? 255) > 127;
  const row = info.width * 4;
  const outline = new Map<number, number>();
  for (let at = 0; at < data.length; at += 4) {
    if (!isSolid(at) || [-4, 4, -row, row].every((step) => isSolid(at + step))) continue;
    const rgb = data.readUIntBE(at, 3);
    outline.set(rgb, (outline.get(rgb) ?? 0) + 1);
  }
  let [all, lost] = [0, 0];
  for (const [rgb, count] of outline) {
    all += count;
    if (Color.contrastWCAG21(`#${rgb.toString(16).padStart(6, '0')}`, background) < least) lost += count;
  }
  return lost > all / 4;
}

async function prepare(file: Buffer, { text, trace }: Shades) {
  const { format, width, height } = await sharp(file).metadata();
  const isSvg = format === 'svg';
  // Without it, a browser shows a broken picture.
  if (isSvg && !file.includes('http://www.w3.org/2000/svg'))
    throw new Error('its <svg> needs xmlns="http://www.w3.org/2000/svg"');
  const forPanel = isSvg ? painted(file, NEUTRALS.console, text) : file;
  const [onPanel, onConsole] = await Promise.all([
    draw(forPanel),
    draw(isSvg ? painted(file, NEUTRALS.onConsole, trace) : file),
  ]);
  const needsLightPlate = await isLostOn(NEUTRALS.console, 2.2, onConsole.png);
  const small = await sharp(onPanel.png).resize({ height: HEIGHT_ON_PAGE }).toBuffer();
  return {
    /** As a PNG for light backgrounds. */
    small,
    /** What pages load. A photograph's worth of pixels would slow every one of them. */
    onPage: isSvg
      ? { type: 'svg', bytes: forPanel, ratio: width / height }
      : {
          type: 'png',
          bytes: small,
          ratio: onPanel.ratio,
        },
    /** For social cards and icons, which are dark unless the logo would be lost there. */
    picture: { ...(needsLightPlate ? onPanel : onConsole), needsLightPlate },
    needsDarkPlate: !needsLightPlate && (await isLostOn(NEUTRALS.panel, 1.25, onPanel.png)),
    isWordmark: onPanel.ratio >= WORDMARK_RATIO,
    isPlaceholder: file.includes('id="placeholder-logo"'),
  };
}

/** Reads the vendor's logo, and works out how to show it. Throws if it is missing or is no picture. */
export async function readLogo(path: unknown, shades: Shades) {
  const file = findLogo(path);
  const given = JSON.stringify(path);
  if (!file) {
    throw new Error(
      `site/brand.ts: logo must be the path of a file in the project or in site/web/public, but there is none at ${given}.`,
    );
  }
  return prepare(readFileSync(file), shades).catch((cause: Error) => {
    throw new Error(
      `site/brand.ts: logo must be an SVG, PNG, JPEG or WebP picture, but ${given} cannot be read: ${cause.message.trim()}`,
    );
  });
}

export type Logo = Awaited<ReturnType<typeof readLogo>>;
