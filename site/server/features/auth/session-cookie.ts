import { createHmac, randomBytes } from 'node:crypto';
import type { Context } from 'hono';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import type { Viewer } from '../../http/context';
import { operatorHash } from './operator-token';
import type { SessionStore } from './session-store';

const LIFETIME_SECONDS = 30 * 86_400;

const cookieName = (publicUrl: string) =>
  publicUrl.startsWith('https:') ? '__Host-aura_session' : 'aura_session';

/** Whether the browser holds a session, valid or not. */
export const hasSessionCookie = (c: Context, publicUrl: string) =>
  Boolean(getCookie(c, cookieName(publicUrl)));

export function sessionCookie(sessions: SessionStore, adminToken: string, publicUrl: string) {
  const secure = publicUrl.startsWith('https:');
  const name = cookieName(publicUrl);
  // Lax, because the browser would not send a Strict cookie on the way back from Microsoft's sign-in.
  const attributes = { path: '/', httpOnly: true, sameSite: 'Lax', secure } as const;
  /** Keyed with the operator's token, so that replacing it ends every session. */
  const proofOf = (cookie: string) => createHmac('sha256', adminToken).update(cookie).digest('base64url');

  return {
    /** False if the viewer's token has just stopped being valid. */
    async open(c: Context, viewer: Viewer) {
      const cookie = randomBytes(32).toString('base64url');
      const expiresAt = Date.now() + LIFETIME_SECONDS * 1000;
      const isOpen = await sessions.open(proofOf(cookie), expiresAt, viewer, operatorHash(adminToken));
      if (isOpen) setCookie(c, name, cookie, { ...attributes, maxAge: LIFETIME_SECONDS });
      return isOpen;
    },
    async viewer(c: Context): Promise<Viewer | undefined> {
      const cookie = getCookie(c, name);
      return cookie ? sessions.find(proofOf(cookie)) : undefined;
    },
    async end(c: Context) {
      const cookie = getCookie(c, name);
      if (cookie) await sessions.end(proofOf(cookie));
      deleteCookie(c, name, attributes);
    },
  };
}
