import { randomBytes } from 'node:crypto';
import { z } from '@hono/zod-openapi';
import type { Context } from 'hono';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import type { ServerContext, SignedInEnv } from '../../http/context';
import { bearerToken } from '../auth/auth';
import { DestinationOptions } from '../delivery/destination-schemas';
import type { Outbox } from '../delivery/outbox';

export const CALLBACK_PATH = '/api/microsoft/callback';
const PURPOSE = 'microsoft sign-in';
const COOKIE = 'aura_microsoft';
const LIFE_SECONDS = 15 * 60;

export const ConnectExcelOptions = DestinationOptions.extend({
  destinationId: z
    .uuid("Give a destination's id.")
    .optional()
    .describe('Connects this destination again, in place of adding one.'),
});
export type ConnectExcelOptions = z.infer<typeof ConnectExcelOptions>;

/** A sign-in under way. It travels encrypted as OAuth's `state`, so any server can finish it, after a restart too. */
export interface SignInState extends ConnectExcelOptions {
  id: string;
  codeVerifier: string;
  redirectUri: string;
  expiresAt: number;
  /** True if the sign-in began in the inbox. Only that browser may then finish it. */
  needsCookie: boolean;
  /** The token of the partner who began the sign-in. It cannot be finished once that token is no longer valid. */
  tokenHash?: string;
}

const randomText = () => randomBytes(32).toString('base64url');

export function signInStates({ outbox: { box }, publicUrl }: ServerContext & { outbox: Outbox }) {
  return {
    begin(c: Context<SignedInEnv>, options: ConnectExcelOptions) {
      const needsCookie = !bearerToken(c);
      // Return to the origin at which the inbox was opened, where its cookies are. `authenticate` has checked
      // it.
      const origin = (needsCookie && c.req.header('Origin')) || publicUrl;
      const state: SignInState = {
        ...options,
        id: randomText(),
        codeVerifier: randomText(),
        redirectUri: origin + CALLBACK_PATH,
        expiresAt: Date.now() + LIFE_SECONDS * 1000,
        needsCookie,
        tokenHash: c.var.viewer.partner?.tokenHash,
      };
      if (needsCookie) {
        // Lax, because the way back from Microsoft is a cross-site navigation.
        setCookie(c, COOKIE, state.id, {
          path: CALLBACK_PATH,
          httpOnly: true,
          sameSite: 'Lax',
          secure: origin.startsWith('https:'),
          maxAge: LIFE_SECONDS,
        });
      }
      return { ...state, sealed: box.seal(PURPOSE, state) };
    },

    /** Undefined unless the request ends a sign-in that was begun here a short while ago. */
    finish(c: Context): SignInState | undefined {
      const state = box.open(PURPOSE, c.req.query('state') ?? '') as SignInState | undefined;
      if (!state || state.expiresAt < Date.now()) return undefined;
      if (!state.needsCookie) return state;
      if (getCookie(c, COOKIE) !== state.id) return undefined;
      deleteCookie(c, COOKIE, { path: CALLBACK_PATH });
      return state;
    },
  };
}
