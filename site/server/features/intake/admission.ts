/** Whether a lead may be sent for this partner from this origin, and if not, what to change. */
import type { Context } from 'hono';
import type { RefusalReason } from '../../db/tables';
import { PROXY_FACTOR } from '../../http/client-key';
import type { ServerContext } from '../../http/context';
import type { Limit } from '../../http/rate-limit';
import { isOwnOrigin } from '../../http/same-origin';
import type { Partner } from '../partners/partner-schemas';

export interface Sender {
  /** The partner id that the sender gave, if any. */
  partner: string | null;
  origin: string | null;
  /** The settings of the named partner, if that partner exists. */
  known?: Pick<Partner, 'origins' | 'disabled'>;
}

/** An empty list allows any page. A request with no origin is from a program, which could forge any origin. */
const admits = (origins: string[], origin: string | null) =>
  origin === null || origins.length === 0 || origins.includes(origin);

/** The origin to check. A hosted page is on neither list of origins, and in a sandboxed frame it has no origin at all. */
export function checkedOrigin(c: Context, { publicUrl }: ServerContext, isStoredForm: boolean) {
  const origin = c.req.header('Origin') || null;
  return isStoredForm && origin && (origin === 'null' || isOwnOrigin(c, origin, publicUrl)) ? null : origin;
}

export function reasonToRefuse(
  c: Context,
  { settings, publicUrl }: ServerContext,
  { partner, origin, known }: Sender,
): Exclude<RefusalReason, Limit> | undefined {
  if (partner !== null && !known) return 'unknown-partner';
  if (known?.disabled) return 'disabled-partner';
  if (known && !admits(known.origins, origin)) return 'partner-origin';
  // The server's own pages are always admitted, under any name that they are served by.
  return admits(settings.allowedOrigins, origin) || isOwnOrigin(c, origin ?? '', publicUrl)
    ? undefined
    : 'server-origin';
}

/** Anyone can get this message, so it repeats only what the sender gave and reveals no settings. */
export function adviceOn(reason: Exclude<RefusalReason, Limit>, { partner, origin }: Sender): string {
  if (reason === 'unknown-partner')
    return `This server knows no partner "${partner}". Set the partner attribute, or data-partner on the script tag, to the exact id that the operator gave you (the id, not the token), or have the operator add this one under Partners in the inbox.`;
  if (reason === 'disabled-partner')
    return `The partner "${partner}" is disabled. The operator can enable it under Partners in the inbox.`;
  if (origin === 'null') {
    const list = reason === 'partner-origin' ? `the origins of partner "${partner}"` : 'AURA_ALLOWED_ORIGINS';
    return `This page hides its origin, so ${list} cannot admit it. Serve it over HTTP, unsandboxed, and without a no-referrer policy.`;
  }
  return reason === 'partner-origin'
    ? `Pages on ${origin} may not send leads for partner "${partner}". Have the operator add exactly ${origin} to this partner's origins, under Partners in the inbox.`
    : `Pages on ${origin} may not send leads here. Add that origin to AURA_ALLOWED_ORIGINS on the server.`;
}

/** Only the operator reads these. */
export const LIMIT_ADVICE: Partial<Record<RefusalReason, string>> = {
  'rate-limit':
    'One address sent more leads in a minute than AURA_RATE_LIMIT allows. If many visitors share that address, have each proxy add to X-Forwarded-For, and set AURA_TRUST_PROXY to the number of proxies.',
  'proxy-limit': `More than ${PROXY_FACTOR} times AURA_RATE_LIMIT came through one proxy in a minute. If that proxy is yours, set AURA_TRUST_PROXY to the number of proxies, which lifts this cap.`,
};
