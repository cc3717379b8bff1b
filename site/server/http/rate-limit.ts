import type { MiddlewareHandler } from 'hono';
import type { AppEnv } from '../services';
import type { Settings } from '../settings/settings';
import { clientKey } from './client-key';
import { Problem } from './problem';

const WINDOW_MS = 60_000;
const MAX_CLIENTS = 50_000;

/** Counts a client's request, and answers with the seconds it must wait: 0 within its allowance. */
export function createLimiter(perMinute: number, maxClients = MAX_CLIENTS) {
  // In the order they opened, which is also the order they end in.
  const windows = new Map<string, { endsAt: number; count: number }>();

  return (client: string, now = performance.now()): number => {
    let window = windows.get(client);
    if (!window || window.endsAt <= now) {
      for (const [oldest, { endsAt }] of windows) {
        if (endsAt > now && windows.size < maxClients) break;
        windows.delete(oldest);
      }
      window = { endsAt: now + WINDOW_MS, count: 0 };
      windows.set(client, window);
    }
    return ++window.count > perMinute ? Math.ceil((window.endsAt - now) / 1000) : 0;
  };
}

export function rateLimit({ rateLimit: perMinute, proxyHops }: Settings): MiddlewareHandler<AppEnv> {
  if (perMinute === 0) return (_, next) => next();
  const secondsToWait = createLimiter(perMinute);
  return (c, next) => {
    const peer = c.env.incoming.socket.remoteAddress ?? '';
    const seconds = secondsToWait(clientKey(peer, c.req.header('X-Forwarded-For'), proxyHops));
    if (seconds === 0) return next();
    throw new Problem(429, 'Too many submissions came from this address. Please try again in a minute.', {
      headers: { 'Retry-After': String(seconds) },
    });
  };
}
