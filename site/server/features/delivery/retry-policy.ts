/**
 * Decides what happens after a failed delivery: the first of `CASES` that applies. Retries never stop, unless a lead
 * is set aside or its destination is paused. The lengths of the waits are in timing.ts.
 *
 * A strike is a failure that the lead itself may have caused. A deferred lead is at the back of the queue.
 */
import type { DeliveryError } from '../../destinations/delivery-error';
import type { DeliveryFailure } from './outcome-store';
import type { QueuedDelivery } from './queue-store';
import type { StoredDestination } from './destination-row';
import type { Timing } from './timing';

/** After this many strikes a lead that is alone moves to the back of the queue, even if that changes the order. */
const STRIKES_BEFORE_DEFERRAL = 3;
/**
 * How many leads in a row may be refused before the back-off starts. A service that refuses everything looks the
 * same as a run of bad leads, so the number is small until the service has shown that it takes other leads.
 */
const REFUSALS_WITHOUT_BACK_OFF = { atFirst: 5, whileOthersArrive: 100 };
const FAILURES_TO_PAUSE = 50;

type DestinationState = Pick<
  StoredDestination,
  'failures' | 'failingSince' | 'lastSuccessAt' | 'pausedBy'
> & {
  /** How many waiting leads have failed. It is known when a lead is tried for the first time after a failure. */
  failedLeads?: number;
};

/** The batch size halves with each strike, so a lead that makes its batch fail is soon sent alone. */
export const batchSizeAfter = (strikes: number, largest: number) =>
  Math.max(1, Math.floor(largest / 2 ** strikes));

/** Grows while every call succeeds, and falls back when some fail, since the service may be overloaded. */
export function concurrencyAfter(current: number, calls: { passed: number; failed: number }, largest = 1) {
  if (calls.failed === 0) return Math.min(current * 4, largest);
  return calls.passed === 0 ? 1 : Math.ceil(current / 2);
}

/** The failure of a test or a daily check, which involves no lead. */
export function failureOfCheck(
  { message, action, details }: DeliveryError,
  timing: Timing,
  now: number,
): DeliveryFailure {
  return {
    message,
    advice: details.advice,
    isFailing: true,
    ...(action === 'pause' && { pause: details.isGone ? 'gone' : 'fault', dueAt: now + timing.probeEvery }),
    throttledUntil: details.retryAfterMs ? Math.ceil(now + details.retryAfterMs) : undefined,
  };
}

/** The facts that the cases decide by. */
function situationOf(
  error: DeliveryError,
  batch: Pick<QueuedDelivery, 'lead' | 'strikes'>[],
  destination: DestinationState,
  { batchSize, timing, now }: { batchSize: number; timing: Timing; now: number },
) {
  const { failingSince, lastSuccessAt } = destination;
  const { isNotTheLead, retryAfterMs } = error.details;
  const ids = batch.map(({ lead }) => lead.id);
  const isAlone = batch.length === 1;
  const strikes = (batch[0]?.strikes ?? 0) + 1;
  const othersArrive = Boolean(failingSince && lastSuccessAt && lastSuccessAt >= failingSince);
  const downSince = othersArrive ? lastSuccessAt : failingSince;
  const isDownForDays = downSince !== null && now - Date.parse(downSince) >= timing.pauseAfter;

  // A service that takes batches keeps rows, whose order people see. A wait that it asks for is no lead's fault.
  const keepsOrder = batchSize > 1 || Boolean(retryAfterMs);
  const isDeferred = isAlone && !isNotTheLead && (!keepsOrder || strikes >= STRIKES_BEFORE_DEFERRAL);
  // A deferred lead's own delay doubles from 5 seconds, up to an hour while others arrive. In an outage it stops at
  // two minutes: the lead is not to blame, so it must not wait for long after the service is back.
  const leadBackOff = othersArrive ? timing.leadBackOff : timing.destinationBackOff;
  const leads = { ids, strike: !isNotTheLead, dueAt: isDeferred ? now + leadBackOff(strikes) : undefined };

  return {
    error,
    destination,
    timing,
    now,
    ids,
    isAlone,
    strikes,
    othersArrive,
    isDownForDays,
    isDeferred,
    leads,
  };
}

type Situation = ReturnType<typeof situationOf>;

interface Case {
  name: string;
  applies(situation: Situation): boolean;
  /** What to record, on top of `failureOfCheck`. A `dueAt` here holds up the whole destination. */
  outcome(situation: Situation): Partial<DeliveryFailure>;
}

const CASES: Case[] = [
  {
    // The destination is paused, and probed every ten minutes with its next leads. After a 410 it is never probed.
    name: 'someone must fix the destination',
    applies: ({ error }) => error.action === 'pause',
    outcome: ({ ids }) => ({ leads: { ids, strike: false } }),
  },
  {
    // The batch is halved until the lead is alone. It is then marked as refused, until someone presses Retry.
    name: 'the service will never take a lead',
    applies: ({ error }) => error.action === 'set-aside',
    outcome: ({ ids, isAlone }) => ({ isFailing: false, leads: { ids, strike: true, setAside: isAlone } }),
  },
  {
    // As when one of a mail's recipients is refused for now. Other leads go ahead.
    name: 'only these leads must wait',
    applies: ({ error }) => error.action === 'defer',
    outcome: ({ error, ids, strikes, timing, now }) => ({
      isFailing: Boolean(error.details.advice),
      leads: { ids, strike: true, dueAt: now + timing.leadBackOff(strikes) },
    }),
  },
  {
    // The destination stays paused until the next probe.
    name: 'a probe failed',
    applies: ({ destination }) => Boolean(destination.pausedBy),
    outcome: ({ leads, timing, now }) => ({ leads, dueAt: now + timing.probeEvery }),
  },
  {
    // After three days with no success and 50 failed attempts, the destination is paused. One lead that fails for
    // days may just be a bad lead, so a new one must fail too, with an answer that cannot be about that lead.
    name: 'nothing has arrived for days',
    applies: ({ error, destination, isDownForDays, strikes }) =>
      isDownForDays &&
      destination.failures >= FAILURES_TO_PAUSE &&
      strikes === 1 &&
      !error.details.mayBeTheLead,
    outcome: ({ error, leads, timing, now }) => ({
      leads,
      pause: 'fault',
      dueAt: now + timing.probeEvery,
      advice: `Nothing has arrived for days. ${error.details.advice ?? 'Check the service.'} Then press Resume.`,
    }),
  },
  {
    // Its `Retry-After`, of up to a day, takes the place of our back-off. The first few give no strike.
    name: 'the service asked for a wait',
    applies: ({ error }) => Boolean(error.details.retryAfterMs),
    outcome: ({ leads, destination }) => ({
      leads: { ...leads, strike: leads.strike && destination.failures >= STRIKES_BEFORE_DEFERRAL },
    }),
  },
  {
    // As for a webhook's 400, 403, 409, 413, 422 or 500. Five in a row cause no delay, or a hundred once the receiver
    // has taken a lead while a failed one is still queued. After that the next lead waits as in the case below.
    // So a good lead behind any number of bad ones is tried within about 20 seconds, and a receiver that refuses
    // everything gets three or four requests a minute. A good lead with newer bad ones can take longer: when more
    // than about eight were refused and none taken, it waits up to 20 seconds for each, or until the next good lead.
    name: 'a deferred lead may have been refused for what it holds',
    applies: ({ error, isDeferred }) => isDeferred && Boolean(error.details.mayBeTheLead),
    outcome({ destination: { failures, failedLeads = failures }, othersArrive, leads, timing, now }) {
      const { atFirst, whileOthersArrive } = REFUSALS_WITHOUT_BACK_OFF;
      // A few bad leads that are refused again and again say nothing about a new one, so each counts once against it.
      const excess = Math.min(failures, failedLeads) + 1 - (othersArrive ? whileOthersArrive : atFirst);
      return { leads, dueAt: excess > 0 ? now + timing.nextLeadBackOff(excess) : undefined };
    },
  },
  {
    // A webhook's or a mail's lead is deferred at once, and a spreadsheet's when it is alone and has three strikes.
    // The next lead goes after 1 second, then 2, 4, 8, 16, and every 20. Where order does not matter, that is the
    // newest one that has not been tried.
    name: 'a lead was deferred',
    applies: ({ isDeferred }) => isDeferred,
    outcome: ({ destination, leads, timing, now }) => ({
      leads,
      dueAt: now + timing.nextLeadBackOff(destination.failures + 1),
    }),
  },
];

/** As when a spreadsheet fails. It is tried after 5 seconds, then 10, 20, 40, 80, and every 120. */
const OTHERWISE: Omit<Case, 'applies'> = {
  name: 'the leads keep their place',
  outcome: ({ destination, leads, timing, now }) => ({
    leads,
    dueAt: now + timing.destinationBackOff(destination.failures + 1),
  }),
};

export function failureOfBatch(...failed: Parameters<typeof situationOf>): DeliveryFailure {
  const situation = situationOf(...failed);
  const { outcome } = CASES.find(({ applies }) => applies(situation)) ?? OTHERWISE;
  return { ...failureOfCheck(situation.error, situation.timing, situation.now), ...outcome(situation) };
}
