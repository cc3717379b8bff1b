import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { BUDGETS } from './budgets';

const LOADER = 'dist/widgets/aura.js';
const HOME = 'dist/site/index.html';

const weigh = (files) =>
  [...new Set(files)].reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);
const matchesIn = (file, pattern) =>
  [...readFileSync(file, 'utf8').matchAll(pattern)].map(([, found]) => found);
const filesIn = (folder, pattern) =>
  readdirSync(folder)
    .filter((name) => pattern.test(name))
    .map((name) => join(folder, name));
const copiesOfReact = (files) => files.flatMap((file) => matchesIn(file, /(rendererPackageName)/g)).length;

const homeAssets = () =>
  [...new Set(matchesIn(HOME, /(?:href|src)="(\/assets\/[^"]+)"/g))].map((file) => join('dist/site', file));
const homeScripts = () => homeAssets().filter((file) => file.endsWith('.js'));

/** The modules that the loader fetches, with all that they import. */
function widgetModules() {
  const modules = new Set(
    matchesIn(LOADER, /(chunks\/[\w-]+\.js)/g).map((file) => join('dist/widgets', file)),
  );
  for (const module of modules)
    for (const imported of matchesIn(module, /(?:from|import)\s*"\.\/([\w.-]+)"/g))
      modules.add(join(module, '..', imported));
  return [...modules];
}

test('the loader is within its budget', () => {
  expect(weigh([LOADER])).toBeLessThanOrEqual(BUDGETS.loader);
});

test('all the widgets with React are within their budget, from the loader and as one file', () => {
  expect(copiesOfReact(widgetModules())).toBe(1);
  // The folder also has the views that only the server runs.
  const views = filesIn('dist/widgets/views', /^aura-.*\.js$/);
  expect(weigh([LOADER, ...widgetModules(), ...views])).toBeLessThanOrEqual(BUDGETS.allWidgets);
  expect(weigh(['dist/widgets/aura.bundle.js'])).toBeLessThanOrEqual(BUDGETS.allWidgets);
});

test('the home page is within its budgets', () => {
  const fonts = filesIn('dist/site/assets', /^subset-.*\.woff2$/);
  expect(weigh(homeScripts())).toBeLessThanOrEqual(BUDGETS.homePageScript);
  expect(weigh([HOME, ...homeAssets(), ...fonts])).toBeLessThanOrEqual(BUDGETS.homePage);
});

test('the home page has one copy of React, and neither article text nor inbox code', () => {
  expect(copiesOfReact(homeScripts())).toBe(1);
  for (const file of homeScripts())
    expect(readFileSync(file, 'utf8')).not.toMatch(/worked example|readMinutes|Sign in to the inbox/i);
});
