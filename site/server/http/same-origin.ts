import type { Context } from 'hono';
import { Problem } from './problem';

/** Whether one of this server's own pages made the request. Undefined if it does not say, like a program's. */
export function isFromOwnPage(c: Context, publicUrl: string): boolean | undefined {
  // Browsers leave this header out over plain HTTP.
  const site = c.req.header('Sec-Fetch-Site');
  if (site) return site === 'same-origin';
  const origin = c.req.header('Origin');
  if (!origin) return undefined;
  return origin === publicUrl || URL.parse(origin)?.host === new URL(c.req.url).host;
}

export const crossSiteProblem = () =>
  new Problem(403, "Only this server's own pages may do this. A program sends a bearer token.");
