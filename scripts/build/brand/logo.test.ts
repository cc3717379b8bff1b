import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import sharp from 'sharp';
import { afterAll, expect, test } from 'vitest';
import { findLogo } from './find-logo';
import { iconsOf } from './icons';
import { readLogo } from './logo';
import { shadesOf } from './shades';

const shades = shadesOf('orange');
const folder = mkdtempSync(join(tmpdir(), 'aura-logo-'));
afterAll(() => rmSync(folder, { recursive: true }));

const svg = (content, width = 10) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} 10">${content}</svg>`;
const disc = (fill, r = 5) => `<circle cx="5" cy="5" r="${r}" fill="${fill}"/>`;

function read(content) {
  writeFileSync(join(folder, 'logo'), content);
  return readLogo(join(folder, 'logo'), shades);
}

async function colourAt(png, left, top) {
  const pixel = await sharp(png).extract({ left, top, width: 1, height: 1 }).raw().toBuffer();
  return `#${pixel.toString('hex', 0, 3)}`;
}

test.each([
  'site/web/public/mail.json',
  './site/web/public/mail.json',
  '/mail.json',
  'mail.json',
  './web/public/mail.json',
])('%s finds the file', (path) => expect(findLogo(path)).toBe(resolve('site/web/public/mail.json')));

test.each(['/nowhere.svg', '', 'site', 'package.json/logo.svg', 'https://example.org/logo.svg', undefined])(
  '%j is refused as missing',
  (path) => expect(readLogo(path, shades)).rejects.toThrow(`there is none at ${JSON.stringify(path)}.`),
);

test.each([
  ['text', 'A logo'],
  ['an empty file', ''],
  ['a broken SVG', svg('<g>')],
  ['an SVG that no browser would show', `<svg viewBox="0 0 10 10">${disc('red')}</svg>`],
])('%s is refused as no picture', (_, content) =>
  expect(read(content)).rejects.toThrow(/^site\/brand\.ts: logo must be an SVG.*logo" cannot be read: ./),
);

test.each(['png', 'jpeg', 'webp'])('a large %s is made small for pages', async (format) => {
  const file = await sharp(Buffer.from(svg('<rect width="40" height="10" fill="teal"/>', 40)))
    .resize(4000)
    .toFormat(format)
    .toBuffer();
  const { onPage, isWordmark } = await read(file);
  expect(await sharp(onPage.bytes).metadata()).toMatchObject({ format: 'png', width: 384, height: 96 });
  expect(isWordmark).toBe(true);
});

test.each([
  ['black', disc('black'), true, false],
  ['white', disc('white'), false, true],
  ['orange with a white middle', disc('orange') + disc('white', 4), false, false],
  ['in the colour of the text', disc('currentColor'), false, false],
])('a logo that is %s gets a plate only where it would be lost', async (_, content, light, dark) => {
  const { picture, needsDarkPlate } = await read(svg(content));
  expect([picture.needsLightPlate, needsDarkPlate]).toEqual([light, dark]);
});

test('only a wordmark gets a file for hosted pages, where a white one has its plate', async () => {
  const fileOf = async (logo) => (await iconsOf('Kestrel', await read(logo), shades)).get('/wordmark.png');
  expect(await fileOf(svg(disc('teal')))).toBeUndefined();
  const white = svg('<path d="M0 0H50L25 10z" fill="white"/>', 50);
  expect(await colourAt(await fileOf(white), 0, 0)).toBe('#0b1b26');
});

test("a mark is its own icon, and a wordmark's icon is in the accent", async () => {
  const iconOf = async (logo) =>
    (await iconsOf('Kestrel', await read(logo), shades)).get('/apple-touch-icon.png');
  expect(await colourAt(await iconOf(svg(disc('#008080'))), 90, 90)).toBe('#008080');
  expect(await colourAt(await iconOf(svg(disc('var(--accent)'))), 90, 90)).toBe(shades.trace);
  expect(await colourAt(await iconOf(svg('<rect width="50" height="10"/>', 50)), 5, 5)).toBe(shades.fill);
});
