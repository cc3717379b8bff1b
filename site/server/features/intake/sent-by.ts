import type { Context } from 'hono';
import type { PublicEnv } from '../../http/context';
import { Problem } from '../../http/problem';
import { bearerToken } from '../auth/auth';
import { isFromBrowser } from '../spam/rules';
import type { Conduct } from '../spam/spam-check';

/** A lead needs no token, so a wrong one, a key or another partner's token is the same as none. */
async function isFromOwner(c: Context<PublicEnv>, partner: string | null) {
  try {
    const { viewer } = await c.var.authenticate();
    return !viewer.key && (viewer.partner === null || viewer.partner.id === partner);
  } catch (error) {
    if (error instanceof Problem) return false;
    throw error;
  }
}

export async function sentBy(c: Context<PublicEnv>, partner: string | null): Promise<Conduct['sentBy']> {
  if (bearerToken(c) && (await isFromOwner(c, partner))) return 'owner';
  return isFromBrowser(c.req.header('Accept-Language')) ? 'browser' : 'program';
}
