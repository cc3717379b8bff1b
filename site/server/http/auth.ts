import { createHash, timingSafeEqual } from 'node:crypto';
import type { MiddlewareHandler } from 'hono';
import { Problem } from './problem';

/** Digests are all of one length, so comparing them gives nothing away. */
const digest = (token: string) => createHash('sha256').update(token).digest();

export function requireToken(adminToken: string): MiddlewareHandler {
  const expected = digest(adminToken);
  return (c, next) => {
    const token = /^Bearer +(\S+)$/i.exec(c.req.header('Authorization') ?? '')?.[1];
    if (token && timingSafeEqual(digest(token), expected)) return next();
    const detail = token ? 'This token is not valid.' : 'Send a token, as "Authorization: Bearer <token>".';
    throw new Problem(401, detail, { headers: { 'WWW-Authenticate': 'Bearer' } });
  };
}
