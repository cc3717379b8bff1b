import { timingSafeEqual } from 'node:crypto';
import type { Context } from 'hono';
import type { Database } from '../../db/database';
import { scopeOf } from '../../db/scope';
import { clientOf } from '../../http/client-key';
import type { Caller, PublicEnv, ServerContext, Viewer } from '../../http/context';
import { Problem } from '../../http/problem';
import { crossSiteProblem, isFromOwnPage } from '../../http/same-origin';
import { partnerStore } from '../partners/partner-store';
import { hashToken } from '../partners/tokens';
import { guessLimit } from './guess-limit';
import { keyStore } from './key-store';
import { sessionCookie } from './session-cookie';
import { sessionStore } from './session-store';

export const bearerToken = (c: Context) => /^Bearer +(\S+)$/i.exec(c.req.header('Authorization') ?? '')?.[1];

export const unauthorized = (detail = 'This token is not valid.') =>
  new Problem(401, detail, { headers: { 'WWW-Authenticate': 'Bearer' } });

/** Finds out who makes a request. All routes share one instance, so that wrong tokens are counted together. */
export function createAuth(services: ServerContext & { database: Database; adminToken: string }) {
  const { database, settings, adminToken, publicUrl } = services;
  const partners = partnerStore(database);
  const keys = keyStore(database, adminToken);
  const cookie = sessionCookie(sessionStore(database), adminToken, publicUrl);
  const countGuess = guessLimit();
  const operatorHash = Buffer.from(hashToken(adminToken));

  async function viewerWith(tokenHash: string): Promise<Viewer | undefined> {
    if (timingSafeEqual(Buffer.from(tokenHash), operatorHash)) return { partner: null };
    const partner = await partners.withToken(tokenHash);
    if (!partner) return keys.viewerWith(tokenHash);
    return partner.disabled ? undefined : { partner: { id: partner.id, name: partner.name, tokenHash } };
  }

  async function viewerOfToken<Env extends PublicEnv>(
    c: Context<Env>,
    token: string,
  ): Promise<Viewer | undefined> {
    const tokenHash = hashToken(token);
    const { forgive } = countGuess(clientOf(c, settings.proxyHops), tokenHash);
    const viewer = await viewerWith(tokenHash);
    if (viewer) forgive();
    return viewer;
  }

  /** Identifies the viewer by the bearer token, or else by the inbox's cookie. */
  function viewerOf<Env extends PublicEnv>(c: Context<Env>): Promise<Viewer | undefined> {
    const token = bearerToken(c);
    return token ? viewerOfToken(c, token) : cookie.viewer(c);
  }

  /** Hono's `bearerAuth` is not used because it takes no cookie. */
  async function authenticate(c: Context<PublicEnv>): Promise<Caller> {
    const viewer = await viewerOf(c);
    if (bearerToken(c)) {
      if (!viewer) throw unauthorized();
    } else {
      if (!viewer) throw unauthorized('Sign in, or send a token as "Authorization: Bearer <token>".');
      // Check the origin too, because SameSite allows requests from a sibling subdomain or another port.
      const onlyReads = c.req.method === 'GET' || c.req.method === 'HEAD';
      if (!onlyReads && !isFromOwnPage(c, publicUrl)) throw crossSiteProblem();
    }
    return { viewer, scope: scopeOf(database, viewer.partner?.id ?? null) };
  }

  return { keys, cookie, viewerOfToken, viewerOf, authenticate };
}

export type Auth = ReturnType<typeof createAuth>;
