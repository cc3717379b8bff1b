// Builds the first views of the hero and the simulation, which the plain loader does not carry.
import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Plugin } from 'vite';
import { LENT } from '../../widgets/loader/lent';
import {
  COMPILE_HINT,
  extraViewsPath,
  INLINE_VIEWS_PATH,
  type InlineViews,
} from '../../widgets/shared/preload';
import { SCENARIO_TEXTS } from '../../widgets/translations/en';
import { asAscii, bundle, chunksOf, SMALLEST } from './bundle';
import type { extraViews } from './first-views';
import { englishTexts } from './languages';

type ExtraView = ReturnType<typeof extraViews>[number];

const ENTRY = resolve('widgets/loader/views/entry.generated.js');

function entryFor(views: ExtraView[]) {
  const imports = views.map(
    ({ name }, at) =>
      `import { view as view${at} } from './${name}'; import css${at} from './${name}.css?inline';`,
  );
  const entries = views.map(({ draw, keys, hasScenarios }, at) => {
    const english = JSON.stringify({ TEXTS: englishTexts(keys), ...(hasScenarios && { SCENARIO_TEXTS }) });
    return `consoleView(view${at}, { styles: [shared, css${at}], english: ${english}, draw: ${draw} })`;
  });
  return `import { consoleView } from './console-view'; import shared from './console.css?inline';
    ${imports.join('')} export default [${entries.join()}];`;
}

const viewsEntry = (views: ExtraView[]): Plugin => ({
  name: 'extra-views',
  enforce: 'pre',
  resolveId: (id) => (resolve(id) === ENTRY ? id : undefined),
  load(id) {
    if (resolve(id) === ENTRY) return entryFor(views);
    if (id.endsWith('form-attributes.ts')) return `export * from '../api/attribute-types';`;
    if (id.endsWith('attribute-types.ts')) return `export const { ${Object.keys(LENT).join()} } = AURA_LENT;`;
  },
});

/** Returns an `ExtraViews` function as code, which can be a module's export or stand inside the loader. */
async function codeOf(views: ExtraView[]) {
  const [chunk] = chunksOf(
    await bundle({
      plugins: [viewsEntry(views)],
      build: { write: false, ...SMALLEST, lib: { entry: ENTRY, formats: ['iife'], name: 'views' } },
    }),
  );
  return asAscii(`AURA_LENT=>{${chunk?.code.trim()}return views}`);
}

/** Every combination but the empty one, each before those that it contains. */
const combinationsOf = <Item>(items: Item[]) =>
  items
    .reduceRight<Item[][]>((rest, item) => [...rest.map((others) => [item, ...others]), ...rest], [[]])
    .slice(0, -1);

/** Writes each combination of the views, so that any of them takes one request. Returns the files' hash. */
export async function buildViews(outDir: string, views: ExtraView[]) {
  const built: InlineViews = await Promise.all(
    combinationsOf(views).map(async (some) => ({
      tags: some.map(({ tag }) => tag),
      code: await codeOf(some),
    })),
  );
  const hash = createHash('sha256').update(JSON.stringify(built)).digest('hex').slice(0, 8);
  mkdirSync(join(outDir, 'views'), { recursive: true });
  for (const { tags, code } of built)
    writeFileSync(join(outDir, extraViewsPath(tags, hash)), `${COMPILE_HINT}export default ${code}`);
  writeFileSync(join(outDir, INLINE_VIEWS_PATH), JSON.stringify(built));
  return hash;
}
