/** Times the same work on a small and a large server, and checks how much longer it takes on the large one. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { Aura } from '../../site/tests/support/server';
import { atMost, median, whole, type Result } from './result';
import { numberedLead } from './scale-leads';

export const SIZES = [20_000, 200_000] as const;
const ROUNDS = 200;
const POST_EVERY_MS = 20;
/** How many times as long the work may take on the large server. Each allows for noise above the ideal 1 or 10. */
const GROWTH = { flat: 2, linear: 20 };
const LONGEST_WAIT_MS = 1000;

export async function call(aura: Aura, path: string, method = 'GET', body?: object) {
  const response = await aura.api(path, { method, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${method} ${path} gave ${response.status}.`);
  return response;
}
export const json = async <T>(...request: Parameters<typeof call>) =>
  (await (await call(...request)).json()) as T;
export const download = async (aura: Aura, path: string) =>
  (await call(aura, path)).body?.pipeTo(new WritableStream());

export function post(aura: Aura) {
  const { kind, formType, fields, context } = numberedLead(12);
  return json(aura, '/api/leads', 'POST', { kind, formType, ...fields, ...context });
}

export async function timed(work: () => Promise<unknown>) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Returns how long the work took, and the longest wait of a lead that was posted meanwhile. */
export async function whilePosting(aura: Aura, work: () => Promise<unknown>) {
  let isOver = false;
  let longestWait = 0;
  async function keepPosting() {
    for (; !isOver; await sleep(POST_EVERY_MS))
      longestWait = Math.max(longestWait, await timed(() => post(aura)));
  }
  const [ms] = await Promise.all([timed(work).finally(() => (isOver = true)), keepPosting()]);
  return { ms, longestWait };
}

export function createComparison(servers: Aura[]) {
  const results: Result[] = [];
  let longestWait = 0;

  function record(name: string, [small = NaN, large = NaN]: number[], growthLimit: number) {
    results.push({
      what: `${name}, ms`,
      measured: `${whole(small)} / ${whole(large)} (${(large / small).toFixed(1)})`,
      target: `ratio at most ${growthLimit}`,
      met: large / small <= growthLimit,
    });
  }

  /** Alternates between the two servers, so that other load on the machine affects both equally. */
  async function measureFlat(name: string, work: (aura: Aura) => Promise<unknown>) {
    const times = servers.map((): number[] => []);
    for (let round = 0; round < ROUNDS; round++)
      for (const [at, aura] of servers.entries()) times[at]?.push(await timed(() => work(aura)));
    record(name, times.map(median), GROWTH.flat);
  }

  /** Does the work once on each server while leads are posted, and returns the times. */
  async function timeOnEach(work: (aura: Aura) => Promise<unknown>) {
    const times = [];
    for (const aura of servers) {
      const run = await whilePosting(aura, () => work(aura));
      times.push(run.ms);
      longestWait = Math.max(longestWait, run.longestWait);
    }
    return times;
  }

  function recordRounds(name: string, rounds: number[][], growthLimit = GROWTH.linear) {
    const medians = servers.map((_, at) => median(rounds.map((times) => times[at] ?? NaN)));
    record(name, medians, growthLimit);
  }

  async function measureLong(name: string, work: (aura: Aura) => Promise<unknown>, count = 1) {
    const rounds = [];
    while (rounds.length < count) rounds.push(await timeOnEach(work));
    recordRounds(name, rounds);
  }

  const waitResult = () =>
    atMost('Longest wait of a lead meanwhile, ms', longestWait, LONGEST_WAIT_MS, whole);

  return { measureFlat, measureLong, timeOnEach, recordRounds, results, waitResult };
}

export type Comparison = ReturnType<typeof createComparison>;
