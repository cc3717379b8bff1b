import type { Context, MiddlewareHandler } from 'hono';
import type { SharedServices } from '../services';
import { admits } from './admission';

/**
 * Any page may read the answer to its own submission, a refusal above all: without it a widget sees
 * only a network error, and cannot tell the developer what to change. No cookie is involved.
 */
export const readableByAnyPage: MiddlewareHandler = (c, next) => {
  c.header('Access-Control-Allow-Origin', '*');
  c.header('Access-Control-Expose-Headers', 'Retry-After');
  return next();
};

export function answerPreflight(c: Context) {
  return c.body(null, 204, {
    'Access-Control-Allow-Methods': 'POST',
    // A host page's monitoring may add headers of its own to every request.
    'Access-Control-Allow-Headers': 'Content-Type, *',
    'Access-Control-Max-Age': '7200',
  });
}

/** `AURA_ALLOWED_ORIGINS`, and the site's own pages under any name that they are served by. */
export const serverAdmits =
  (c: Context, { settings, publicUrl }: SharedServices) =>
  (origin: string | null) =>
    admits(settings.allowedOrigins, origin) ||
    origin === publicUrl ||
    URL.parse(origin ?? '')?.host === new URL(c.req.url).host;
