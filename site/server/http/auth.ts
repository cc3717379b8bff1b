import { createHash, timingSafeEqual } from 'node:crypto';
import type { Context, MiddlewareHandler } from 'hono';
import type { Services } from '../services';
import { Problem } from './problem';
import { crossSiteProblem, isFromOwnPage } from './same-origin';
import { sessionCookie } from './session-cookie';

/** Digests are all of one length, so comparing them gives nothing away. */
const digest = (token: string) => createHash('sha256').update(token).digest();

export const isOperatorToken = ({ adminToken }: Services, token: string) =>
  timingSafeEqual(digest(token), digest(adminToken));

export const bearerToken = (c: Context) => /^Bearer +(\S+)$/i.exec(c.req.header('Authorization') ?? '')?.[1];

export const unauthorized = (detail = 'This token is not valid.') =>
  new Problem(401, detail, { headers: { 'WWW-Authenticate': 'Bearer' } });

/** Admits a bearer token, or the inbox's session cookie. */
export function requireSignIn(services: Services): MiddlewareHandler {
  const session = sessionCookie(services);
  return async (c, next) => {
    const token = bearerToken(c);
    if (token) {
      if (!isOperatorToken(services, token)) throw unauthorized();
      return next();
    }
    if (!(await session.isOpen(c)))
      throw unauthorized('Sign in, or send a token as "Authorization: Bearer <token>".');
    // SameSite alone would admit a sibling subdomain, or another port.
    const onlyReads = c.req.method === 'GET' || c.req.method === 'HEAD';
    if (!onlyReads && !isFromOwnPage(c, services.publicUrl)) throw crossSiteProblem();
    return next();
  };
}
