import type { Context, MiddlewareHandler } from 'hono';
import { Problem } from '../http/problem';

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

/** The site's own pages may always submit, and so may a program, which names no origin. */
export function requireAllowedOrigin(allowed: string[], publicUrl: string): MiddlewareHandler {
  return (c, next) => {
    const origin = c.req.header('Origin');
    if (!origin || allowed.length === 0 || allowed.includes(origin)) return next();
    if (origin === publicUrl || URL.parse(origin)?.host === new URL(c.req.url).host) return next();
    throw new Problem(
      403,
      origin === 'null'
        ? 'This page hides its origin, so AURA_ALLOWED_ORIGINS cannot admit it. Serve it over HTTP, unsandboxed, and without a no-referrer policy.'
        : `Pages on ${origin} may not send leads here. Add that origin to AURA_ALLOWED_ORIGINS on the server.`,
    );
  };
}
