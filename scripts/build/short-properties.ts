import { readFileSync } from 'node:fs';
import type { Plugin } from 'postcss';

const PRIVATE_PROPERTY = /--_[\w-]+/g;
/** The letters that the loader has most of, and so compresses best. */
const LETTERS = 'etnarioslcdpumfhbgvy';

const themeNames = [
  ...new Set(readFileSync('widgets/internal/theme/theme.css', 'utf8').match(PRIVATE_PROPERTY)),
];

const shorten = (text: string) =>
  text.replace(PRIVATE_PROPERTY, (name) => {
    const at = themeNames.indexOf(name);
    return at < 0 ? name : `--_${LETTERS[at] ?? at}`;
  });

/** Renames the theme's private custom properties, such as `--_surface`, to one letter in every stylesheet. */
export const withShortProperties: Plugin = {
  postcssPlugin: 'short-properties',
  OnceExit(root) {
    root.walkDecls((declaration) => {
      declaration.prop = shorten(declaration.prop);
      declaration.value = shorten(declaration.value);
    });
  },
};
