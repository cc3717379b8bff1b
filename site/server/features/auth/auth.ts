import { timingSafeEqual } from 'node:crypto';
import type { Context } from 'hono';
import { orStoreError, type Database } from '../../db/database';
import { requireKnownFormat } from '../../db/migrate';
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

export const unauthorized = (detail = 'This token is not valid.', errors?: Record<string, string>) =>
  new Problem(401, detail, { errors, headers: { 'WWW-Authenticate': 'Bearer' } });

const NO_TOKEN = 'Sign in, or send a token as "Authorization: Bearer <token>".';
const DISABLED = 'This partner is disabled. Ask whoever runs this inbox to enable it.';

/** `disabled` stands for the right token or key of a disabled partner. */
type Identity = Viewer | 'disabled' | undefined;

/** Only someone who has the right token learns that its partner is disabled. */
export function requireViewer(identity: Identity, detail?: string): Viewer {
  if (identity === 'disabled') throw unauthorized(DISABLED, { token: DISABLED });
  if (!identity) throw unauthorized(detail);
  return identity;
}

/** Finds out who makes a request. All routes share one instance, so that wrong tokens are counted together. */
export function createAuth(services: ServerContext & { database: Database; adminToken: string }) {
  const { database, settings, adminToken, publicUrl } = services;
  const partners = partnerStore(database);
  const keys = keyStore(database, adminToken);
  const cookie = sessionCookie(sessionStore(database), adminToken, publicUrl);
  const guess = guessLimit();
  const operatorHash = Buffer.from(hashToken(adminToken));

  async function identityOf(tokenHash: string): Promise<Identity> {
    if (timingSafeEqual(Buffer.from(tokenHash), operatorHash)) return { partner: null };
    const partner = await partners.withToken(tokenHash);
    if (!partner) return keys.viewerWith(tokenHash);
    return partner.disabled ? 'disabled' : { partner: { id: partner.id, name: partner.name, tokenHash } };
  }

  function identifyToken<Env extends PublicEnv>(c: Context<Env>, token: string): Promise<Identity> {
    const tokenHash = hashToken(token);
    return guess(clientOf(c, settings.proxyHops), tokenHash, () => identityOf(tokenHash));
  }

  /** Identifies the viewer by the bearer token, or else by the inbox's cookie. */
  async function identify<Env extends PublicEnv>(c: Context<Env>): Promise<Identity> {
    await orStoreError(requireKnownFormat(database.db));
    const token = bearerToken(c);
    return token ? identifyToken(c, token) : cookie.viewer(c);
  }

  /** Hono's `bearerAuth` is not used because it takes no cookie. */
  async function authenticate(c: Context<PublicEnv>): Promise<Caller> {
    const byCookie = !bearerToken(c);
    const viewer = requireViewer(await identify(c), byCookie ? NO_TOKEN : undefined);
    // Check the origin too, because SameSite allows requests from a sibling subdomain or another port.
    const onlyReads = c.req.method === 'GET' || c.req.method === 'HEAD';
    if (byCookie && !onlyReads && !isFromOwnPage(c, publicUrl)) throw crossSiteProblem();
    return { viewer, scope: scopeOf(database, viewer.partner?.id ?? null, viewer.key) };
  }

  return { keys, cookie, identifyToken, identify, authenticate };
}

export type Auth = ReturnType<typeof createAuth>;
