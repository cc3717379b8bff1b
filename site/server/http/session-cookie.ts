import { createHmac, randomBytes } from 'node:crypto';
import type { Context } from 'hono';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import type { Services } from '../services';

const LIFETIME_SECONDS = 30 * 86_400;

export function sessionCookie({ store, adminToken, publicUrl }: Services) {
  const secure = publicUrl.startsWith('https:');
  const name = secure ? '__Host-aura_session' : 'aura_session';
  // Lax, since a Strict cookie would be left behind on the way back from Microsoft's sign-in.
  const attributes = { path: '/', httpOnly: true, sameSite: 'Lax', secure } as const;
  /** Keyed with the token, so that replacing the token ends its sessions. */
  const proofOf = (cookie: string) => createHmac('sha256', adminToken).update(cookie).digest('base64url');

  return {
    async open(c: Context) {
      const cookie = randomBytes(32).toString('base64url');
      await store.sessions.open(proofOf(cookie), Date.now() + LIFETIME_SECONDS * 1000);
      setCookie(c, name, cookie, { ...attributes, maxAge: LIFETIME_SECONDS });
    },
    async isOpen(c: Context) {
      const cookie = getCookie(c, name);
      return Boolean(cookie && (await store.sessions.find(proofOf(cookie))));
    },
    async end(c: Context) {
      const cookie = getCookie(c, name);
      if (cookie) await store.sessions.end(proofOf(cookie));
      deleteCookie(c, name, attributes);
    },
  };
}
