import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { CHROMIUM_FLAGS } from '../../site/tests/support/find-chromium.mjs';
import type { Bench } from './bench';
import { median, type Result } from './result';
import { runTool, TOOLS_DIR } from './tools';

const RUNNER = 'lighthouse-runner.mjs';
/** One page's performance score varies by several points between runs, so the median carries the strict target. */
const MEDIAN_PERFORMANCE = 98;
const LOWEST = { performance: 90, accessibility: 100, 'best-practices': 100, seo: 100 };

/** A page's score in each category, from 0 to 1. */
type Scores = Record<string, number | null>;

export async function lighthouse({ site }: Bench): Promise<Result[]> {
  const sitemap = await (await fetch(`${site}/sitemap.xml`)).text();
  const paths = [...sitemap.matchAll(/<loc>(.*?)</g)].map(([, address = '']) => new URL(address).pathname);
  // Beside the tools, where its imports resolve.
  cpSync(join(import.meta.dirname, RUNNER), join(TOOLS_DIR, RUNNER));
  const reports = await runTool<Scores[]>(`../${RUNNER}`, [
    CHROMIUM_FLAGS.join(' '),
    ...paths.map((path) => site + path),
  ]);

  const scoresIn = (category: string) => reports.map((report) => Math.round((report[category] ?? 0) * 100));
  function row(category: string, which: string, score: number, target: number): Result {
    const under = scoresIn(category).flatMap((each, at) => (each < target ? `${paths[at]} ${each}` : []));
    const met = score >= target;
    return {
      what: `Lighthouse ${category}, the ${which} of ${paths.length} pages`,
      measured: met ? String(score) : `${score} (${under.join(', ')})`,
      target: `at least ${target}`,
      met,
    };
  }

  return [
    row('performance', 'median', median(scoresIn('performance')), MEDIAN_PERFORMANCE),
    ...Object.entries(LOWEST).map(([category, target]) =>
      row(category, 'lowest', Math.min(...scoresIn(category)), target),
    ),
  ];
}
