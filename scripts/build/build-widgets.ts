// Builds what a partner's page loads from `/widgets/`.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';
import { WIDGETS } from '../../widgets/components/catalogue';
import {
  COMPILE_HINT,
  INLINE_VIEWS_PATH,
  preloadedTextsPath,
  VIEWS_AS_TEXT_PATH,
  type InlineViews,
} from '../../widgets/shared/preload';
import type { TextKey, Translation } from '../../widgets/translations/translation';
import { asAscii, bundle, chunksOf } from './bundle';
import { pickTexts, readLanguages } from './languages';
import { compiledViews } from './view-compiler/plugin';

const CHUNKS = 'chunks/[name]-[hash].js';

/** A library build leaves React's mode open, unless it is defined. */
const REACT_MODE = { 'process.env.NODE_ENV': JSON.stringify(process.env.NODE_ENV) };

function write(outDir: string, path: string, text: string) {
  mkdirSync(dirname(join(outDir, path)), { recursive: true });
  writeFileSync(join(outDir, path), text);
}

/** Returns an entry as one classic script. If the entry has exports, the script puts them in `var exported`. */
async function classicScript(entry: string, define: Record<string, unknown>, plugins: Plugin[] = []) {
  const output = await bundle({
    define: { ...REACT_MODE, ...define },
    plugins,
    build: { write: false, lib: { entry, formats: ['iife'], name: 'exported' } },
  });
  return asAscii(chunksOf(output)[0]?.code ?? '');
}

/** Builds React with the widgets. Returns the module's path. */
async function buildModule(outDir: string) {
  const output = await bundle({
    define: REACT_MODE,
    build: {
      outDir,
      // In development the last build is served until this one is done.
      emptyOutDir: process.env.NODE_ENV === 'production',
      // An app build would fire `vite:preloadError` on the partner's window, and some pages reload on that.
      lib: { entry: { widgets: 'widgets/entries/draw-with-react.ts' }, formats: ['es'] },
      rolldownOptions: {
        preserveEntrySignatures: 'allow-extension',
        output: { entryFileNames: CHUNKS, chunkFileNames: CHUNKS, minify: true, comments: false },
      },
    },
  });
  return chunksOf(output).find(({ isEntry }) => isEntry)?.fileName;
}

/**
 * Builds the first views that the plain loader does not carry, each as a module and as code for the server to put
 * into the script. Returns the modules' paths, by tag.
 */
async function buildViews(outDir: string) {
  const paths: Record<string, string> = {};
  const inline: InlineViews = {};
  for (const { tag, reservedHeight } of WIDGETS) {
    const entry = `widgets/components/${tag.replace('aura-', '')}/first-view.ts`;
    if (!reservedHeight || !existsSync(entry)) continue;
    const code = `(()=>{${await classicScript(entry, {}, [compiledViews()])}\nreturn exported.view})()`;
    const path = `views/${tag}-${createHash('sha256').update(code).digest('hex').slice(0, 8)}.js`;
    write(outDir, path, `${COMPILE_HINT}export default ${code}`);
    paths[tag] = path;
    inline[tag] = code;
  }
  write(outDir, INLINE_VIEWS_PATH, JSON.stringify(inline));
  const asText = await classicScript('widgets/entries/views-as-text.ts', {}, [compiledViews()]);
  write(outDir, VIEWS_AS_TEXT_PATH, `(()=>{${asText}\nreturn exported})()`);
  return paths;
}

/**
 * Writes each language as a module, and as data for the server to preload. The names have no hash,
 * so that a cached loader, or a copy of the single file, finds them.
 */
function writeLanguages(outDir: string, languages: Map<string, Translation>, formKeys: TextKey[]) {
  for (const [tag, translation] of languages) {
    const exports = Object.entries(translation).map(
      ([name, texts]) => `export const ${name}=${JSON.stringify(texts)};\n`,
    );
    write(outDir, `locales/${tag}.js`, exports.join(''));
    const ofForms = { TEXTS: pickTexts(translation.TEXTS, formKeys) };
    write(outDir, preloadedTextsPath(tag, 'forms'), JSON.stringify(ofForms));
    write(outDir, preloadedTextsPath(tag, 'all'), JSON.stringify(translation));
  }
}

export async function buildWidgets(outDir: string) {
  const languages = await readLanguages();
  const ofBothScripts = { 'BUILD_INFO.languages': [...languages.keys()] };
  const ofLoader = {
    ...ofBothScripts,
    'import.meta.env.LOADER': true,
    'BUILD_INFO.module': JSON.stringify(await buildModule(outDir)),
    'BUILD_INFO.viewFiles': await buildViews(outDir),
  };
  const formKeys = new Set<TextKey>();
  const loader = await classicScript('widgets/loader/loader.ts', ofLoader, [compiledViews(formKeys)]);
  writeLanguages(outDir, languages, [...formKeys]);
  write(
    outDir,
    'aura.bundle.js',
    await classicScript('widgets/entries/single-file.ts', {
      ...ofBothScripts,
      'import.meta.env.SINGLE_FILE': true,
    }),
  );
  write(outDir, 'aura.js', COMPILE_HINT + loader);
}
