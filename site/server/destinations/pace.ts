import { setTimeout as sleep } from 'node:timers/promises';
import { MINUTE, SECOND } from '../config/time';
import { DeliveryError } from './delivery-error';
import type { DeliveryContext, Pace } from './destination-type';

/** A longer wait is left to the outbox, so that the destination can be tested, edited or paused meanwhile. */
const LONGEST_SLEEP_MS = 2 * SECOND;

/** A backlog that takes longer than this to send would hide a new lead. */
const BEHIND_MS = 5 * MINUTE;

/** With more waiting leads than this, the destination is behind, and the newest lead goes first. */
export const longestBacklog = ({ leads, perMs }: Pace) => Math.ceil((BEHIND_MS * leads) / perMs);

/** How long a backlog will take, if the destination is behind. */
export const minutesBehind = (backlog: number, pace?: Pace) =>
  pace && backlog > longestBacklog(pace) ? Math.round((backlog * pace.perMs) / pace.leads / MINUTE) : null;

export interface PacedConfig {
  /** When the latest leads were sent. It is stored, so that a restart or a second server keeps to the pace. */
  sentAt?: number[];
}

/** Calls `send` if the pace allows one more lead. Otherwise it resolves with the time at which it will. */
export async function paced<Config extends PacedConfig>(
  { leads, perMs, gapMs = perMs }: Pace,
  context: DeliveryContext<Config>,
  send: () => Promise<void>,
): Promise<{ waitUntil: number } | undefined> {
  const { config, settings, signal } = context;
  const earlier = config.sentAt ?? [];
  const after = (back: number, ms: number) => Math.ceil((earlier.at(-back) ?? 0) + ms * settings.timeScale);
  const waitUntil = Math.min(after(leads, perMs), after(1, gapMs));
  const wait = waitUntil - Date.now();
  if (wait > LONGEST_SLEEP_MS) return { waitUntil };
  if (wait > 0) await sleep(wait, undefined, { signal });

  // The first record counts the lead even if the server crashes. The second allows for the time that it was under way.
  const record = (...times: number[]) =>
    context.saveConfig({ ...context.config, sentAt: [...earlier, ...times].slice(-leads) });
  await record(Date.now());
  try {
    await send();
  } catch (error) {
    // What a wrong address or key turned away does not count, so the backlog goes at once when that is corrected.
    await (error instanceof DeliveryError && error.action === 'pause' ? record() : record(Date.now()));
    throw error;
  }
  await record(Date.now());
  return undefined;
}

/** `paced` for Send test, which cannot wait for long. */
export async function pacedTest<Config extends PacedConfig>(
  pace: Pace,
  context: DeliveryContext<Config>,
  send: () => Promise<void>,
) {
  const full = await paced(pace, context, send);
  if (!full) return;
  throw DeliveryError.retry(
    'No test was sent, because the service has just had as many leads as it allows.',
    {
      advice: `Try again in ${Math.ceil((full.waitUntil - Date.now()) / SECOND)} seconds, or when the backlog has gone.`,
    },
  );
}
