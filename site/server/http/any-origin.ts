import type { MiddlewareHandler } from 'hono';
import { cors } from 'hono/cors';

/**
 * Any page may read the reply to its own submission. Otherwise a refused widget would see only a network error,
 * and could not tell its developer what to change. No cookie is involved.
 */
export const allowAnyOrigin = cors({
  allowMethods: ['POST'],
  // A page's monitoring script may add its own headers to every request.
  allowHeaders: ['Content-Type', '*'],
  exposeHeaders: ['Retry-After'],
  maxAge: 7200,
});

/** The same for the post itself. Hono's `cors` builds every response twice, which costs a tenth of the intake rate. */
export const letAnyPageRead: MiddlewareHandler = (c, next) => {
  c.header('Access-Control-Allow-Origin', '*');
  c.header('Access-Control-Expose-Headers', 'Retry-After');
  return next();
};
