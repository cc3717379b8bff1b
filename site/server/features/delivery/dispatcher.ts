import { randomUUID } from 'node:crypto';
import type { Lead } from '../../../../widgets/shared/lead/fields';
import { DeliveryError } from '../../destinations/delivery-error';
import type { DeliveryContext, DestinationType } from '../../destinations/destination-type';
import { longestBacklog } from '../../destinations/pace';
import { writeLeased, type LeasedDestination } from './leases';
import { openDestination, type OutboxContext } from './outbox-context';
import { outcomeStore, type DeliveryFailure } from './outcome-store';
import { queueStore } from './queue-store';
import { batchSizeAfter, concurrencyAfter, failureOfBatch, failureOfCheck } from './retry-policy';

/** The made-up lead for the Send test button. It is not stored. */
export const sampleLead = (): Lead => ({
  id: randomUUID(),
  kind: 'lead',
  firstName: 'Test',
  lastName: 'Lead',
  email: 'test@example.com',
  company: 'Example',
  message: 'Sent from the inbox to test this destination. You can delete it.',
  formType: 'Test',
  partner: null,
  timestamp: new Date().toISOString(),
});

/** Calls the hooks of one destination under its lease, and records each result. */
export function createDispatcher(outbox: OutboxContext, leased: LeasedDestination) {
  const { lease, destination, signal, lose } = leased;
  const { database, log, services, box, timing } = outbox;
  const queue = queueStore(database);
  const outcomes = outcomeStore(database);
  const { type, config, setupError } = openDestination(outbox, destination);
  const about = { destination: destination.id, type: destination.type };

  const context: DeliveryContext<unknown> = {
    ...services,
    destinationId: destination.id,
    config,
    signal,
    async saveConfig(changed) {
      context.config = changed;
      // A type records a request here before it sends it. Without that record, a retry could repeat the request.
      if (!(await writeLeased(database, lease, { config: box.seal(destination.id, changed) }))) lose();
    },
  };

  /**
   * Returns a failure as a value. It rejects only if the hook was aborted, which is not the destination's
   * failure.
   */
  async function call<T>(hook: (type: DestinationType) => Promise<T>): Promise<T | DeliveryError> {
    try {
      if (setupError || !type) throw setupError;
      signal.throwIfAborted();
      return await hook(type);
    } catch (error) {
      signal.throwIfAborted();
      if (error instanceof DeliveryError) {
        log.warn({ ...about, action: error.action }, 'Destination failed');
        return error;
      }
      log.error({ ...about, error }, 'Destination failed unexpectedly');
      return DeliveryError.retry('Something unexpected went wrong.', { advice: "See the server's log." });
    }
  }

  const batchSize = type?.batchSize ?? 1;
  /** Starts at one, so that a service that is down gets one request and not many. */
  let concurrency = 1;

  /** Sends the next batches side by side, and waits for all of them. Resolves with false if no lead is due. */
  async function sendRound(): Promise<boolean> {
    const round = await queue.beginRound(lease, {
      leaseMs: timing.lease,
      concurrency,
      sizeFor: (strikes) => batchSizeAfter(strikes, batchSize),
      mayReorder: batchSize === 1,
      longestBacklog: type?.pace && longestBacklog(type.pace),
    });
    if (!round) return false;

    const calls = await Promise.allSettled(
      round.batches.map(async (batch) => ({
        batch,
        outcome: await call(async (type) => type.deliver(batch, context)),
      })),
    );
    const delivered: string[] = [];
    const failures: DeliveryFailure[] = [];
    const now = Date.now();
    // A call that was aborted has no outcome, and is repeated. The others are recorded all the same.
    for (const { value } of calls.filter((call) => call.status === 'fulfilled')) {
      const { batch, outcome } = value;
      const ids = batch.map(({ lead }) => lead.id);
      if (outcome instanceof DeliveryError)
        failures.push(failureOfBatch(outcome, batch, round.destination, { batchSize, timing, now }));
      else if (outcome && 'waitUntil' in outcome) await outcomes.recordWait(lease, ids, outcome.waitUntil);
      else if (outcome) await outcomes.recordSkip(lease, ids, outcome.skipped);
      else delivered.push(...ids);
    }
    // Successes are recorded last, so that they end the back-off of the failures beside them.
    await outcomes.recordFailures(lease, failures);
    if (delivered.length > 0) {
      await outcomes.recordSuccess(lease, delivered);
      log.info({ ...about, leads: delivered.length }, 'Delivered');
    }
    const failed = failures.length;
    concurrency = concurrencyAfter(concurrency, { passed: calls.length - failed, failed }, type?.concurrency);
    return true;
  }

  async function runDailyCheck() {
    if (destination.checkAt > Date.now() || destination.pausedBy === 'gone') return;
    const outcome = await call(async (type) => type.dailyCheck?.(context));
    if (outcome instanceof DeliveryError) {
      const failure = failureOfCheck(outcome, timing, Date.now());
      await outcomes.recordFailures(lease, [{ ...failure, inDailyCheck: true }]);
      return outcomes.recordDailyCheck(lease, Date.now() + timing.checkRetry, false);
    }
    // A passed check ends only a failure of an earlier check. It does not prove that a failed test would pass.
    return outcomes.recordDailyCheck(lease, Date.now() + timing.checkEvery, destination.failedInDailyCheck);
  }

  async function test(): Promise<string | DeliveryError> {
    const outcome = await call((type) => type.test(sampleLead(), context));
    if (outcome instanceof DeliveryError)
      await outcomes.recordFailures(lease, [failureOfCheck(outcome, timing, Date.now())]);
    else await outcomes.recordSuccess(lease, []);
    return outcome;
  }

  return { sendRound, runDailyCheck, test };
}
