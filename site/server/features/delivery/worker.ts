import { setMaxListeners } from 'node:events';
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { yieldToWriters } from '../../db/database';
import { alertStore } from './alert-store';
import { alertOperator, unreported } from './alerts';
import { createDispatcher } from './dispatcher';
import { withLease, type LeasedDestination } from './leases';
import type { OutboxContext } from './outbox-context';
import { queueStore } from './queue-store';

const TEST_WAIT_MS = 30_000;
const TEST_POLL_MS = 50;

/** Runs one job for each destination that has work due, so a slow destination delays no other. */
export function createWorker(context: OutboxContext) {
  const { database, log, timing } = context;
  const queue = queueStore(database);
  const jobs = new Map<string, Promise<void>>();
  /**
   * Send test requests that wait for a lease. Deliveries to those destinations stop, so that the test can run.
   */
  const pendingTests = new Set<{ id: string }>();
  const hasPendingTest = (id: string) => [...pendingTests].some((request) => request.id === id);
  const shutdown = new AbortController();
  setMaxListeners(0, shutdown.signal);
  let poll: NodeJS.Timeout | undefined;
  let sweepAgain = false;

  const underLease = <T>(destinationId: string, work: (leased: LeasedDestination) => Promise<T>) =>
    withLease(database, { destinationId, leaseMs: timing.lease, shutdown: shutdown.signal }, work);

  /**
   * Starts a job, unless one of that name is running. If it resolves with true, the worker looks for more work.
   */
  function run(name: string, job: () => Promise<unknown>) {
    if (!poll || jobs.has(name)) return;
    const report = (error: unknown) => {
      if ((error as Error).name !== 'AbortError') log.error({ error }, 'The outbox was interrupted');
    };
    const finish = (hasMore: unknown) => {
      jobs.delete(name);
      if (hasMore === true) wake();
    };
    jobs.set(name, setImmediate().then(job).catch(report).then(finish));
  }

  async function deliver(leased: LeasedDestination) {
    const { runDailyCheck, sendRound } = createDispatcher(context, leased);
    const until = Date.now() + timing.timeSlice;
    await runDailyCheck();
    const mayGoOn = () =>
      poll && !leased.signal.aborted && !hasPendingTest(leased.destination.id) && Date.now() < until;
    while (mayGoOn() && (await sendRound())) await setImmediate();
    return true;
  }

  function wake() {
    sweepAgain = true;
    run('sweep', async () => {
      sweepAgain = false;
      for (const id of await queue.due())
        if (!hasPendingTest(id)) run(`deliver ${id}`, () => underLease(id, deliver));
      return sweepAgain;
    });
  }

  const queueEarlier = () =>
    run('queue earlier', async () => {
      while (poll && (await queue.queueEarlier())) await yieldToWriters();
    });

  async function findAlerts() {
    for (const candidate of await alertStore(database).candidates()) {
      if (unreported(candidate, timing))
        run(`alert ${candidate.id}`, () => alertOperator(context, candidate, shutdown.signal));
    }
  }

  /** Runs Send test. Resolves with undefined if the destination stayed busy, or its lease was lost. */
  async function test(id: string) {
    const request = { id };
    pendingTests.add(request);
    try {
      for (const until = Date.now() + TEST_WAIT_MS; poll && Date.now() < until; await sleep(TEST_POLL_MS)) {
        const outcome = await underLease(id, (leased) => createDispatcher(context, leased).test());
        if (outcome !== undefined) return outcome;
      }
    } catch (error) {
      if ((error as Error).name !== 'AbortError') throw error;
    } finally {
      pendingTests.delete(request);
      wake();
    }
    return undefined;
  }

  function start() {
    poll = setInterval(() => {
      wake();
      queueEarlier();
      if (context.services.settings.smtpUrl) run('find alerts', findAlerts);
    }, timing.poll);
    wake();
    queueEarlier();
  }

  /**
   * Attempts that are still running after a short grace period are aborted, and repeated after the next start.
   */
  async function stop() {
    clearInterval(poll);
    poll = undefined;
    // The timer is never cleared, because it must also abort a Send test, which is not in `jobs`.
    setTimeout(() => shutdown.abort(), timing.stopGrace).unref();
    await Promise.all(jobs.values());
  }

  return { start, wake, queueEarlier, test, stop };
}
