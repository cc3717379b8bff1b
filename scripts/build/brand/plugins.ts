// How `site/brand.ts` reaches styles, scripts and icons.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Plugin as PostcssPlugin } from 'postcss';
import type { Plugin } from 'vite';
import { brand } from '../../../site/brand.ts';
import { dataUrl, readLogo, type Logo } from './logo.ts';
import { shadesOf, type Shades } from './shades.ts';

const MODULE = 'virtual:brand';
const shades = shadesOf(brand.accent);

/** Replaces `brand(trace)` in a stylesheet with that shade. */
export const withShades: PostcssPlugin = {
  postcssPlugin: 'brand-shades',
  Declaration(declaration) {
    declaration.value = declaration.value.replace(/\bbrand\(([\w-]+)\)/g, (_, name: string) => {
      if (name in shades) return shades[name as keyof Shades];
      throw declaration.error(`There is no shade "${name}". Use one of ${Object.keys(shades).join(', ')}.`);
    });
  },
};

/** Widgets need only the agent's name. Without this, all of `brand` would ship to white-labelled pages. */
export const withAgentName: Plugin = {
  name: 'brand-agent-name',
  transform: {
    filter: { id: /common-attributes\.ts$/ },
    handler: (code) => ({
      code: code.replaceAll('brand.agent', () => JSON.stringify(brand.agent)),
      map: null,
    }),
  },
};

/** Writes the logo to a cache, from which Vite takes it like any other picture. */
function cached({ type, bytes }: Logo['onPage']) {
  const hash = createHash('sha256').update(bytes).digest('hex').slice(0, 16);
  const path = resolve('node_modules/.cache/logos', hash, `logo.${type}`);
  if (!existsSync(path)) {
    mkdirSync(dirname(path), { recursive: true });
    // Another build may be reading it, so it appears whole or not at all.
    writeFileSync(`${path}.${process.pid}`, bytes);
    renameSync(`${path}.${process.pid}`, path);
  }
  return path.replaceAll('\\', '/');
}

/** Answers imports of `virtual:brand`, which `site/brand-module.d.ts` describes. */
export const withBrandModule: Plugin = {
  name: 'brand-module',
  resolveId: { filter: { id: new RegExp(`^${MODULE}$`) }, handler: () => `\0${MODULE}` },
  load: {
    filter: { id: new RegExp(`^\0${MODULE}$`) },
    async handler() {
      const { onPage, picture, isWordmark, needsDarkPlate, isPlaceholder } = await readLogo(
        brand.logo,
        shades,
      );
      const { png, ...ofPicture } = picture;
      const values = {
        fill: shades.fill,
        trace: shades.trace,
        logo: { ratio: onPage.ratio, isWordmark, needsDarkPlate },
        cardLogo: { src: dataUrl('png', png), ...ofPicture },
        isPlaceholderLogo: isPlaceholder,
      };
      return [
        `export { default as logoUrl } from ${JSON.stringify(`${cached(onPage)}?no-inline`)};`,
        ...Object.entries(values).map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`),
      ].join('\n');
    },
  },
};
