import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

/**
 * The limits, in gzipped bytes. The loader's target is 15 kB, but its limit is lower, because it would lose its
 * speed advantage over other form libraries well before that size.
 */
const BUDGETS = {
  'The loader': 10_000,
  'The loader with all the widgets': 105_000,
  'The single file': 105_000,
  "The home page's JavaScript": 130_000,
  'The home page': 300_000,
};

const FONTS_IN_USE = /^subset-.*\.woff2$/;

const weigh = (files: string[]) =>
  [...new Set(files)].reduce((total, file) => total + gzipSync(readFileSync(file)).length, 0);
const matchesIn = (file: string, pattern: RegExp) =>
  [...readFileSync(file, 'utf8').matchAll(pattern)].map(([, found = '']) => found);

function measureBuild(out: string): Record<keyof typeof BUDGETS, number> {
  const loader = join(out, 'widgets/aura.js');
  const modules = new Set(
    matchesIn(loader, /(chunks\/[\w-]+\.js)/g).map((file) => join(out, 'widgets', file)),
  );
  for (const module of modules) {
    for (const imported of matchesIn(module, /(?:from|import)\s*"\.\/([\w.-]+)"/g))
      modules.add(join(module, '..', imported));
  }
  // The largest file has the first views of both the hero and the simulation.
  const views = Math.max(
    ...readdirSync(join(out, 'widgets/views'))
      .filter((file) => file.endsWith('.js'))
      .map((file) => weigh([join(out, 'widgets/views', file)])),
  );
  const page = join(out, 'site/index.html');
  const assets = matchesIn(page, /(?:href|src)="(\/assets\/[^"]+)"/g).map((file) => join(out, 'site', file));
  const fonts = readdirSync(join(out, 'site/assets')).filter((file) => FONTS_IN_USE.test(file));
  return {
    'The loader': weigh([loader]),
    'The loader with all the widgets': weigh([loader, ...modules]) + views,
    'The single file': weigh([join(out, 'widgets/aura.bundle.js')]),
    "The home page's JavaScript": weigh(assets.filter((file) => file.endsWith('.js'))),
    'The home page': weigh([page, ...assets, ...fonts.map((file) => join(out, 'site/assets', file))]),
  };
}

export function checkBudgets(out: string) {
  const weights = measureBuild(out);
  const over = (Object.keys(BUDGETS) as (keyof typeof BUDGETS)[])
    .filter((name) => weights[name] > BUDGETS[name])
    .map((name) => `${name} is ${weights[name]} bytes of gzip, over its budget of ${BUDGETS[name]}.`);
  if (over.length) throw new Error(over.join('\n'));
}
