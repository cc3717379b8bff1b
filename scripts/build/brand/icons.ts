import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { createElement } from 'react';
import satori from 'satori';
import sharp from 'sharp';
import { dataUrl, type Logo } from './logo.ts';
import { NEUTRALS, type Shades } from './shades.ts';

/** The size that Apple asks for. */
const SIZE = 180;
const FONT = '@fontsource/schibsted-grotesk/files/schibsted-grotesk-latin-700-normal.woff';

function initialOn(shades: Shades, initial: string) {
  const style = {
    display: 'flex',
    alignItems: 'center',
    justifyContent: 'center',
    width: SIZE,
    height: SIZE,
    background: shades.fill,
    color: shades['on-fill'],
    fontSize: 132,
  };
  return satori(createElement('div', { style }, initial), {
    width: SIZE,
    height: SIZE,
    fonts: [{ name: 'Schibsted Grotesk', data: readFileSync(createRequire(import.meta.url).resolve(FONT)) }],
  });
}

/** The logo on a square. A wordmark could not be read in a tab, so the product's initial stands for it. */
async function square(product: string, { picture, isWordmark }: Logo, shades: Shades) {
  // The font has no other letters.
  const initial = /^[\dA-ZÀ-Þ]/.exec(product.toUpperCase())?.[0];
  if (isWordmark && initial) return sharp(Buffer.from(await initialOn(shades, initial)));
  const background = picture.needsLightPlate ? NEUTRALS.panel : NEUTRALS.console;
  const margin = (await sharp(picture.png).stats()).isOpaque ? 0 : 20;
  return sharp(picture.png)
    .flatten({ background })
    .resize(SIZE - 2 * margin, SIZE - 2 * margin, { fit: 'contain', background })
    .extend({ top: margin, right: margin, bottom: margin, left: margin, background });
}

/** The vendor's hosted pages know nothing about the logo, so a white one brings its plate. */
function wordmarkOf({ small, needsDarkPlate }: Logo) {
  const background = NEUTRALS.console;
  const edges = { top: 16, right: 16, bottom: 16, left: 16, background };
  return needsDarkPlate ? sharp(small).flatten({ background }).extend(edges).toBuffer() : small;
}

/** The site's icons, and the wordmark if the logo is one, by their addresses. */
export async function iconsOf(product: string, logo: Logo, shades: Shades) {
  const png = await (await square(product, logo, shades)).png({ palette: true }).toBuffer();
  // A phone rounds the corners itself, and a tab does not.
  const rounded =
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><clipPath id="tile"><rect width="32" height="32" rx="6"/></clipPath>` +
    `<image width="32" height="32" clip-path="url(#tile)" href="${dataUrl('png', png)}"/></svg>`;
  const icons = new Map<string, Buffer>([
    ['/favicon.svg', Buffer.from(rounded)],
    ['/apple-touch-icon.png', png],
  ]);
  if (logo.isWordmark) icons.set('/wordmark.png', await wordmarkOf(logo));
  return icons;
}
