import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join, resolve } from 'node:path';
import type { AtRule, Declaration, Plugin } from 'postcss';
import subsetFont from 'subset-font';

const SUBSET_URL = /url\(['"]([^'"]+)\?subset['"]\)/;
/** Kerning and the usual ligatures. The site uses no small capitals, fractions or other figures. */
const OPTIONS = { targetFormat: 'woff2' as const, keepFeatures: ['kern', 'liga', 'calt'] };

/** The characters of a `unicode-range`, such as `U+20-7e, U+a9`. */
const charactersIn = (ranges: string) =>
  [...ranges.matchAll(/U\+(\w+)(?:-(\w+))?/gi)]
    .flatMap(([, from = '', to = from]) => {
      const [first, last] = [parseInt(from, 16), parseInt(to, 16)];
      return Array.from({ length: last - first + 1 }, (_, at) => String.fromCodePoint(first + at));
    })
    .join('');

/** Writes the subset to a cache, unless it is there, and returns its path. */
async function subsetOf(file: string, characters: string) {
  const font = readFileSync(createRequire(import.meta.url).resolve(file));
  const hash = createHash('sha256')
    .update(font)
    .update(JSON.stringify([characters, OPTIONS]))
    .digest('hex');
  const folder = resolve('node_modules/.cache/fonts', hash.slice(0, 16));
  const path = join(folder, `subset-${basename(file)}`);
  if (!existsSync(path)) {
    const subset = await subsetFont(font, characters, OPTIONS);
    mkdirSync(folder, { recursive: true });
    // Another build may be reading it, so it appears whole or not at all.
    writeFileSync(`${path}.${process.pid}`, subset);
    renameSync(`${path}.${process.pid}`, path);
  }
  return path.replaceAll('\\', '/');
}

const declarationOf = (face: AtRule, name: string) =>
  face.nodes?.find((node): node is Declaration => node.type === 'decl' && node.prop === name);

/** Cuts the font of a `@font-face` down to its `unicode-range`, if the font's address ends in `?subset`. */
export const withFontSubsets: Plugin = {
  postcssPlugin: 'font-subsets',
  async Once(root) {
    for (const face of root.nodes) {
      if (face.type !== 'atrule' || face.name !== 'font-face') continue;
      const [source, range] = [declarationOf(face, 'src'), declarationOf(face, 'unicode-range')];
      const file = SUBSET_URL.exec(source?.value ?? '')?.[1];
      if (!source || !file) continue;
      if (!range) throw face.error('A font with ?subset needs a unicode-range.');
      const path = await subsetOf(file, charactersIn(range.value));
      source.value = source.value.replace(SUBSET_URL, () => `url(${JSON.stringify(path)})`);
    }
  },
};
