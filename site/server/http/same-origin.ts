import type { Context } from 'hono';
import { Problem } from './problem';

/** The public address, or any other name that this server is reached by. */
export const isOwnOrigin = (c: Context, origin: string, publicUrl: string) =>
  origin === publicUrl || URL.parse(origin)?.host === new URL(c.req.url).host;

/**
 * Whether one of this server's own pages made the request. Undefined if it does not say, like a program's.
 * Hono's `csrf` looks only at the types that a plain form can send.
 */
export function isFromOwnPage(c: Context, publicUrl: string): boolean | undefined {
  // Browsers leave this header out over plain HTTP.
  const site = c.req.header('Sec-Fetch-Site');
  if (site) return site === 'same-origin';
  const origin = c.req.header('Origin');
  return origin ? isOwnOrigin(c, origin, publicUrl) : undefined;
}

export const crossSiteProblem = () =>
  new Problem(403, "Only this server's own pages may do this. A program sends a bearer token.");
