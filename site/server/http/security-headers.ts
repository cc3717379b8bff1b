import type { Context, MiddlewareHandler } from 'hono';

interface OtherOrigins {
  /** The page's scripts may call these. */
  sendsTo?: string[];
  /** A tag manager loads more scripts from these, and reports to them by requests, images and frames. */
  analytics?: string[];
}

function contentSecurityPolicy({ sendsTo = [], analytics = [] }: OtherOrigins) {
  const allow = (directive: string, sources: string[]) =>
    sources.length ? [`${directive} 'self' ${[...new Set(sources)].join(' ')}`] : [];
  return [
    "default-src 'self'",
    ...allow('img-src', ['data:', ...analytics]),
    "object-src 'none'",
    "base-uri 'none'",
    "frame-ancestors 'self'",
    "form-action 'self'",
    ...allow('connect-src', [...sendsTo, ...analytics]),
    ...allow('script-src', analytics),
    ...allow('frame-src', analytics),
  ].join('; ');
}

/**
 * Microsoft's sign-in returns to this page. It gets no opener policy, so it can reach the window that opened
 * it.
 */
export const SIGN_IN_RETURN = '/auth/callback';

/** Nothing is cached unless its route says so. */
export function defaultHeaders(publicUrl: string): MiddlewareHandler {
  const isHttps = publicUrl.startsWith('https:');
  return (c, next) => {
    c.header('X-Content-Type-Options', 'nosniff');
    c.header('Cache-Control', 'no-store');
    if (isHttps) c.header('Strict-Transport-Security', 'max-age=31536000');
    return next();
  };
}

/** Hono's `secureHeaders` is not used because it is configured once, and these headers differ from page to page. */
export function setPageHeaders(c: Context, origins: OtherOrigins = {}) {
  c.header('Content-Security-Policy', contentSecurityPolicy(origins));
  c.header('X-Frame-Options', 'SAMEORIGIN');
  // With `no-referrer`, a form post would send `Origin: null`, which AURA_ALLOWED_ORIGINS would refuse.
  c.header('Referrer-Policy', 'strict-origin-when-cross-origin');
  c.header('Permissions-Policy', 'camera=(), geolocation=(), microphone=()');
  if (c.req.path !== SIGN_IN_RETURN) c.header('Cross-Origin-Opener-Policy', 'same-origin');
}
