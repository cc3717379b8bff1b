import { pathToFileURL } from 'node:url';
import type { Plugin } from 'vite';
import type { Recipe } from '../../../widgets/internal/first-view/recipe';
import type { TextKey } from '../../../widgets/translations/translation';
import { compileView } from './compile-view';

const QUERY = /\?compiled$/;

/** Answers `import view from './recipe?compiled'`. It adds the keys of each view's texts to `textKeys`. */
export const compiledViews = (textKeys = new Set<TextKey>()): Plugin => ({
  name: 'compiled-views',
  load: {
    filter: { id: QUERY },
    async handler(id) {
      const { recipe } = (await import(pathToFileURL(id.replace(QUERY, '')).href)) as { recipe: Recipe };
      const { draw, english } = compileView(recipe);
      for (const key of Object.keys(english.TEXTS)) textKeys.add(key as TextKey);
      return `export default { draw: ${draw}, english: ${JSON.stringify(english)} };`;
    },
  },
});
