import { expect, it } from 'vitest';
import { TOKEN, testServer } from '../../../tests/support/test-server';
import { GUESSES_A_MINUTE, guessLimit } from './guess-limit';

it('stops one address from guessing on any route, and lets the operator in from another', async () => {
  const { url } = await testServer();
  const from = (address: string, token: string, path = '/api/leads') =>
    fetch(url + path, { headers: { Authorization: `Bearer ${token}`, 'X-Forwarded-For': address } });
  const signIn = (token: string) =>
    fetch(`${url}/api/session`, {
      method: 'POST',
      headers: { 'X-Forwarded-For': '192.0.2.1' },
      body: JSON.stringify({ token }),
    });
  const Cookie = (await signIn(TOKEN)).headers.get('Set-Cookie')?.split(';')[0] ?? '';

  const guesses = await Promise.all(Array.from({ length: 50 }, (_, at) => from('192.0.2.1', `guess-${at}`)));
  expect(guesses.filter(({ status }) => status === 401)).toHaveLength(GUESSES_A_MINUTE);
  for (const response of [
    await from('192.0.2.1', TOKEN),
    await from('192.0.2.1', TOKEN, '/api/session'),
    await signIn(TOKEN),
  ]) {
    expect(response.status).toBe(429);
    expect(Number(response.headers.get('Retry-After'))).toBeGreaterThan(0);
  }

  expect((await from('192.0.2.2', TOKEN)).status).toBe(200);
  expect(
    (await fetch(`${url}/api/leads`, { headers: { Cookie, 'X-Forwarded-For': '192.0.2.1' } })).status,
  ).toBe(200);
});

it('allows a presumed proxy 20 times as many wrong tokens', async () => {
  const { raw } = await testServer();
  const statuses = [];
  for (let at = 0; at <= 20 * GUESSES_A_MINUTE; at++) {
    const headers = { Authorization: `Bearer guess-${at}`, 'X-Forwarded-For': `192.0.2.${at % 250}` };
    statuses.push((await raw('/api/leads', { headers })).status);
  }
  expect(statuses.indexOf(429)).toBe(20 * GUESSES_A_MINUTE);
});

it('counts a stale token once, and forgets after a minute', async () => {
  let now = 0;
  const guess = guessLimit(() => now);
  const wrong = (token) => guess({ key: 'client' }, token, async () => undefined);
  for (let tries = 0; tries < 100; tries++) await wrong('stale');
  for (let at = 1; at < GUESSES_A_MINUTE; at++) await wrong(`guess-${at}`);
  now = 59_999;
  await expect(wrong('another')).rejects.toThrow(/Too many/);
  now = 60_000;
  await expect(wrong('another')).resolves.toBeUndefined();
});
