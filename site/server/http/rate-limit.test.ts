import { expect, it } from 'vitest';
import { ADA, testServer } from '../../tests/support/test-server';
import { clientKey, isPrivateAddress } from './client-key';
import { createLimiter } from './rate-limit';

it('gives each client its allowance anew after a minute', () => {
  const wait = createLimiter(2);
  expect([wait('a', 0), wait('a', 1), wait('a', 15_000), wait('b', 15_000)]).toEqual([0, 0, 45, 0]);
  expect([wait('a', 60_000), wait('b', 60_000), wait('b', 60_000)]).toEqual([0, 0, 15]);
});

it('forgets the oldest client when it knows too many', () => {
  const wait = createLimiter(1, 2);
  for (const client of 'abc') wait(client, 0);
  expect([wait('b', 0), wait('c', 0), wait('a', 0)]).toEqual([60, 60, 0]);
});

it.each([
  ['192.0.2.1', 0, '203.0.113.9'],
  ['192.0.2.1, 192.0.2.2', 1, '192.0.2.2'],
  ['192.0.2.1, 192.0.2.2:5678, 192.0.2.3', 2, '192.0.2.2'],
  ['[2001:db8:0:1::5]:5678', 1, clientKey('2001:DB8:0:1:ffff::', undefined, 0)],
  ['nonsense', 1, '203.0.113.9'],
  [undefined, 1, '203.0.113.9'],
])('finds the client in %s behind %i proxies', (forwardedFor, hops, client) => {
  expect(clientKey('::ffff:203.0.113.9', forwardedFor, hops)).toBe(client);
});

it('tells IPv6 networks apart', () => {
  expect(clientKey('2001:db8:0:1::5', undefined, 0)).not.toBe(clientKey('2001:db8:0:2::5', undefined, 0));
});

it.each([
  ['0', 429],
  ['1', 201],
  ['', 201],
])('with AURA_TRUST_PROXY=%s, answers another forwarded address with %i', async (hops, status) => {
  const server = await testServer({ AURA_RATE_LIMIT: '1', AURA_TRUST_PROXY: hops });
  const from = (address: string) => server.post(ADA, { 'X-Forwarded-For': address });
  expect((await from('192.0.2.1')).status).toBe(201);

  const refusal = await from('192.0.2.1');
  expect(refusal.status).toBe(429);
  expect(Number(refusal.headers.get('Retry-After'))).toBeGreaterThan(0);
  expect(refusal.headers.get('Access-Control-Allow-Origin')).toBe('*');
  expect((await from('192.0.2.2')).status).toBe(status);
});

it('presumes a proxy only at a loopback or private address', () => {
  const presumed = ['127.0.0.1', '::1', '::ffff:10.1.2.3', '172.17.0.1', '192.168.1.9', 'fd00::7'];
  expect([...presumed, '172.32.0.1', '203.0.113.9', '2001:db8::1', ''].filter(isPrivateAddress)).toEqual(
    presumed,
  );
});

it.each([
  ['', 20, [{ reason: 'proxy-limit', count: 5, advice: expect.stringContaining('AURA_TRUST_PROXY') }]],
  ['1', 25, []],
])(
  'with AURA_TRUST_PROXY=%j, lets %i addresses through a proxy, and lists the 429s',
  async (hops, through, capped) => {
    const server = await testServer({ AURA_RATE_LIMIT: '1', AURA_TRUST_PROXY: hops });
    const origin = 'https://www.acme.example';
    const from = (last: number) =>
      server.post(ADA, { 'X-Forwarded-For': `10.0.0.1, 192.0.2.${last}`, Origin: origin });
    // One visitor's refused leads use up nothing of the others' share.
    for (let tries = 0; tries < 30; tries++) await from(1);
    for (let last = 2; last <= 25; last++) await from(last);
    expect(await server.leads()).toHaveLength(through);

    const { refusals } = await (await server.api('/api/refusals')).json();
    expect(refusals.sort((a, b) => b.count - a.count)).toMatchObject([
      { reason: 'rate-limit', origin, count: 29, advice: expect.stringContaining('AURA_RATE_LIMIT') },
      ...capped,
    ]);
  },
);
