import { Hono } from 'hono';
import { z } from 'zod';
import type { Session } from '../contract';
import { bearerToken, isOperatorToken, unauthorized } from '../http/auth';
import { parseBody } from '../http/read-input';
import { crossSiteProblem, isFromOwnPage } from '../http/same-origin';
import { sessionCookie } from '../http/session-cookie';
import type { AppEnv, Services } from '../services';

const signIn = z.object({ token: z.string('Enter the token.').trim().min(1, 'Enter the token.') });

export function sessionRoutes(services: Services) {
  const { settings, publicUrl, log } = services;
  const cookie = sessionCookie(services);
  const signedOut: Session = { signedIn: false };
  const signedIn: Session = {
    signedIn: true,
    role: 'operator',
    partner: null,
    publicUrl,
    setUp: {
      mail: Boolean(settings.smtpUrl),
      excel: Boolean(settings.msClientId && settings.msClientSecret),
    },
  };

  return new Hono<AppEnv>()
    .get('/api/session', async (c) => {
      const token = bearerToken(c);
      return c.json(
        (token ? isOperatorToken(services, token) : await cookie.isOpen(c)) ? signedIn : signedOut,
      );
    })
    .on(['POST', 'DELETE'], '/api/session', (c, next) => {
      if (isFromOwnPage(c, publicUrl) === false) throw crossSiteProblem();
      return next();
    })
    .post('/api/session', async (c) => {
      const { token } = await parseBody(c, signIn);
      if (!isOperatorToken(services, token)) throw unauthorized();
      await cookie.open(c);
      log.info('Signed in');
      return c.json(signedIn);
    })
    .delete('/api/session', async (c) => {
      await cookie.end(c);
      return c.body(null, 204);
    });
}
