import type { Context, MiddlewareHandler } from 'hono';
import type { Settings } from '../config/settings';
import { clientOf, PROXY_FACTOR } from './client-key';
import type { PublicEnv } from './context';
import { Problem } from './problem';

const MAX_CLIENTS = 50_000;
const WINDOW_MS = 60_000;

/** Keeps a tally for each client for one minute. Past `maxClients`, the oldest client is forgotten. */
export function perClientWindows<Tally>(emptyTally: () => Tally, maxClients: number) {
  // A Map keeps insertion order, so the first window is always the first to end.
  const windows = new Map<string, { endsAt: number; tally: Tally }>();

  return (client: string, now: number) => {
    let window = windows.get(client);
    if (!window || window.endsAt <= now) {
      for (const [oldest, { endsAt }] of windows) {
        if (endsAt > now && windows.size < maxClients) break;
        windows.delete(oldest);
      }
      window = { endsAt: now + WINDOW_MS, tally: emptyTally() };
      windows.set(client, window);
    }
    return { tally: window.tally, secondsLeft: Math.ceil((window.endsAt - now) / 1000) };
  };
}

/**
 * Returns a function that counts a request and gives the seconds to wait, or 0 if the client is within its
 * limit.
 */
export function createLimiter(perMinute: number, maxClients = MAX_CLIENTS) {
  const windowOf = perClientWindows(() => ({ count: 0 }), maxClients);
  return (client: string, now = performance.now()): number => {
    const { tally, secondsLeft } = windowOf(client, now);
    return ++tally.count > perMinute ? secondsLeft : 0;
  };
}

export type Limit = 'rate-limit' | 'proxy-limit';

export function rateLimit(
  { rateLimit: perMinute, proxyHops }: Settings,
  onRefused?: (c: Context, limit: Limit) => void,
): MiddlewareHandler<PublicEnv> {
  if (perMinute === 0) return (_, next) => next();
  const [clientWait, proxyWait] = [createLimiter(perMinute), createLimiter(perMinute * PROXY_FACTOR)];
  return (c, next) => {
    const { key, proxy } = clientOf(c, proxyHops);
    const ownWait = clientWait(key);
    // Only what gets through counts against the proxy, or one client could use up everyone's share.
    const seconds = ownWait || (proxy ? proxyWait(proxy) : 0);
    if (seconds === 0) return next();
    onRefused?.(c, ownWait ? 'rate-limit' : 'proxy-limit');
    throw new Problem(429, 'Too many submissions came from this address. Please try again in a minute.', {
      headers: { 'Retry-After': String(seconds) },
    });
  };
}
