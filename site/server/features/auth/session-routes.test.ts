import { describe, expect, it } from 'vitest';
import { ADA, TOKEN, testServer } from '../../../tests/support/test-server';

const signIn = (url: string, token = TOKEN, headers = {}) =>
  fetch(`${url}/api/session`, { method: 'POST', body: JSON.stringify({ token }), headers });
const cookieOf = (response: Response) => ({
  Cookie: response.headers.get('Set-Cookie')?.split(';')[0] ?? '',
});
const session = async (url: string, headers = {}) => (await fetch(`${url}/api/session`, { headers })).json();

describe('a session', () => {
  it('begins with the token, and ends for good with signing out', async () => {
    const { url } = await testServer();
    expect(await session(url)).toEqual({ signedIn: false });
    expect((await signIn(url, 'wrong')).status).toBe(401);

    const response = await signIn(url, ` ${TOKEN}\n`);
    expect(response.headers.get('Set-Cookie')).toMatch(/; HttpOnly; SameSite=Lax$/);
    const headers = cookieOf(response);
    expect(await session(url, headers)).toMatchObject({
      signedIn: true,
      setUp: { mail: false, excel: false },
    });
    expect((await fetch(`${url}/api/leads.csv`, { headers })).status).toBe(200);

    await fetch(`${url}/api/session`, { method: 'DELETE', headers });
    expect((await fetch(`${url}/api/leads`, { headers })).status).toBe(401);
  });

  it('survives a restart, but not a new token, even if the old one comes back', async () => {
    const first = await testServer();
    const cookie = cookieOf(await signIn(first.url));
    await first.close();
    const second = await testServer({ AURA_DATA_DIR: first.dataDir });
    expect((await session(second.url, cookie)).signedIn).toBe(true);
    await second.close();
    const third = await testServer({ AURA_DATA_DIR: first.dataDir, AURA_ADMIN_TOKEN: 'another-long-token' });
    expect((await session(third.url, cookie)).signedIn).toBe(false);
    await third.close();
    const fourth = await testServer({ AURA_DATA_DIR: first.dataDir });
    expect((await session(fourth.url, cookie)).signedIn).toBe(false);
  });

  it('is refused to a disabled partner and their keys, with the reason', async () => {
    const server = await testServer();
    const acme = await server.addPartner('acme');
    const key = await (await acme.api('/api/keys', 'POST', { name: 'Sam' })).json();
    await server.api('/api/partners/acme', 'PATCH', { disabled: true });
    for (const { token } of [acme, key]) {
      for (const reply of [await signIn(server.url, token), await server.apiWith(token)('/api/leads')])
        expect(await reply.json()).toMatchObject({
          status: 401,
          detail: expect.stringContaining('disabled'),
        });
      expect(await session(server.url, { Authorization: `Bearer ${token}` })).toEqual({ signedIn: false });
    }
  });

  it('is kept to HTTPS when the site is', async () => {
    const { url } = await testServer({ AURA_PUBLIC_URL: 'https://vendor.example' });
    expect((await signIn(url)).headers.get('Set-Cookie')).toMatch(/^__Host-.*; Secure/);
  });

  it("makes changes only from the server's own pages", async () => {
    const { url, post } = await testServer();
    const cookie = cookieOf(await signIn(url));
    const { id } = await (await post(ADA)).json();
    const erase = async (headers: object) =>
      (await fetch(`${url}/api/leads/${id}`, { method: 'DELETE', headers: { ...cookie, ...headers } }))
        .status;

    const foreign = { Origin: 'https://other.example' };
    for (const headers of [{}, foreign, { Origin: 'null' }, { 'Sec-Fetch-Site': 'same-site' }])
      expect(await erase(headers)).toBe(403);
    expect((await signIn(url, TOKEN, foreign)).status).toBe(403);
    expect(await erase({ Origin: url })).toBe(204);
  });
});
