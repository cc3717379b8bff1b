import { visibleSettings } from '../../destinations/destination-settings';
import { minutesBehind } from '../../destinations/pace';
import type { Destination } from './destination-schemas';
import type { CountedDestination } from './destination-store';
import { openDestination, type OutboxContext } from './outbox-context';

function healthOf(
  { pausedBy, failingSince, failed, lastSuccessAt }: CountedDestination,
  isUnusable: boolean,
  isBehind: boolean,
): Destination['health'] {
  if (pausedBy === 'operator') return 'paused';
  if (pausedBy || isUnusable) return 'broken';
  if (failingSince || failed > 0) return 'failing';
  if (isBehind) return 'behind';
  return lastSuccessAt ? 'healthy' : 'untested';
}

/** A destination as the API shows it. */
export function destinationView(context: OutboxContext, stored: CountedDestination): Destination {
  const { type, config, setupError } = openDestination(context, stored);
  const place = config === undefined ? undefined : type?.describe(config);
  const now = new Date();
  const dueAt = Math.max(stored.dueAt, stored.firstDueAt);
  const isTried = !stored.pausedBy || stored.pausedBy === 'fault';
  const isRetryPlanned = isTried && stored.backlog > 0 && dueAt > now.getTime();
  const behindMinutes = minutesBehind(stored.backlog, type?.pace);
  return {
    id: stored.id,
    type: stored.type,
    name: stored.name,
    partner: stored.owner,
    target: place?.target ?? '',
    link: place?.link ?? null,
    kinds: stored.kinds,
    allPartners: stored.allPartners,
    ...(type ? visibleSettings(type, config) : { settings: {}, secrets: [] }),
    builtIn: Boolean(type?.builtIn),
    health: healthOf(stored, Boolean(setupError), behindMinutes !== null),
    backlog: stored.backlog,
    behindMinutes,
    failed: stored.failed,
    lastSuccessAt: stored.lastSuccessAt,
    lastError: setupError
      ? { message: setupError.message, advice: setupError.details.advice ?? null, at: now.toISOString() }
      : stored.lastError,
    nextAttemptAt: isRetryPlanned ? new Date(dueAt).toISOString() : null,
    createdAt: stored.createdAt,
  };
}
