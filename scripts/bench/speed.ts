// `npm run bench`: prints a table of figures and targets. Give names from its first column to run only those rows.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { cpus, loadavg } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { postJson, startAura } from '../../site/tests/support/server';
import { CHROMIUM_FLAGS, findChromium } from '../../site/tests/support/find-chromium.mjs';
import type { Bench } from './bench';
import { startBenchSite } from './bench-site';
import { endurance } from './endurance';
import { FIRST_PAINT_ROWS, firstPaint } from './first-paint';
import { heapOverCycles, heapOverMounts } from './heap';
import { intake, INTAKE_ROWS } from './intake';
import { lighthouse } from './lighthouse';
import { responsiveness } from './responsiveness';
import { markdownTable, type Result } from './result';
import { call } from './scale-comparison';
import { cleanUp, flood } from './spam';
import { stats } from './stats';
import { installTools } from './tools';
import { allWidgets, homePage, layoutShift, untouchedForm } from './weight';

interface Measurement {
  names: string[];
  measure: (bench: Bench) => Promise<Result[]>;
  /** Its result does not depend on how busy the machine is, so it runs beside the others of this kind. */
  isUntimed?: boolean;
}

const MEASUREMENTS: Measurement[] = [
  { names: FIRST_PAINT_ROWS, measure: firstPaint },
  { names: ['lazy'], measure: untouchedForm, isUntimed: true },
  { names: ['weight'], measure: allWidgets, isUntimed: true },
  { names: ['shift'], measure: layoutShift, isUntimed: true },
  { names: ['home'], measure: homePage },
  { names: ['responsiveness'], measure: responsiveness },
  { names: ['endurance'], measure: endurance },
  { names: ['cycles'], measure: heapOverCycles, isUntimed: true },
  { names: ['mounts'], measure: heapOverMounts, isUntimed: true },
  { names: INTAKE_ROWS, measure: intake },
  { names: ['clean-up'], measure: cleanUp },
  { names: ['flood'], measure: flood },
  { names: ['stats'], measure: stats },
  { names: ['lighthouse'], measure: lighthouse },
];

const known = MEASUREMENTS.flatMap(({ names }) => names);
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !known.includes(name));
if (unknown) {
  console.error(`No row is named "${unknown}". The names are: ${known.join(', ')}.`);
  process.exit(1);
}
const wants = (name: string) => asked.length === 0 || asked.includes(name);
const wanted = MEASUREMENTS.filter(({ names }) => names.some(wants));

process.env.NODE_ENV = 'production';
process.env.CHROME_PATH = findChromium();
execFileSync(process.execPath, ['--import', 'tsx', 'scripts/build/build.ts'], { stdio: 'inherit' });
installTools();

const aura = await startAura();
await call(aura, '/api/partners', 'POST', { id: 'acme', name: 'Acme', origins: [] });
await call(aura, '/api/partners/acme/widgets', 'PUT', { brand: 'Acme', accent: '#f5a623', locale: 'de' });
const storeForm: Bench['storeForm'] = async (settings) =>
  (await postJson(aura, '/api/forms', { name: 'Kontakt', partner: 'acme', settings })).json();
const browser = await chromium.launch({ executablePath: process.env.CHROME_PATH, args: CHROMIUM_FLAGS });
const [vendor, partner] = [await startBenchSite(), await startBenchSite()];
for (const file of readdirSync('dist/widgets', { recursive: true, encoding: 'utf8' })) {
  if (file.endsWith('.js'))
    vendor.add(`/widgets/${file.replaceAll('\\', '/')}`, readFileSync(join('dist/widgets', file)));
}

const measured = new Map<Measurement, Result[]>();
async function run(measurement: Measurement) {
  const results = await measurement.measure({ browser, site: aura.url, storeForm, vendor, partner, wants });
  measured.set(
    measurement,
    results.map((result) => ({ name: measurement.names[0], ...result })),
  );
  console.log(`${Math.round(process.uptime())} s: measured ${measurement.names.filter(wants).join(', ')}`);
}

try {
  await Promise.all(wanted.filter(({ isUntimed }) => isUntimed).map(run));
  for (const measurement of wanted.filter(({ isUntimed }) => !isUntimed)) await run(measurement);
  console.log(
    `\n${cpus().length} x ${cpus()[0]?.model}, Node ${process.versions.node}, Chromium ${browser.version()}, at a load of ${loadavg()[1]?.toFixed(1)}\n`,
  );
} finally {
  await Promise.all([browser.close(), aura.stop()]);
}

const results = wanted.flatMap((measurement) => measured.get(measurement) ?? []);
const rows = results.map(({ name, what, target = '', measured, met }) => [
  `\`${name}\``,
  what,
  target,
  met === false ? `${measured} MISSED` : measured,
]);
console.log(markdownTable(['Name', 'Measurement', 'Target', 'Result'], rows));
process.exitCode = results.some(({ met }) => met === false) ? 1 : 0;
