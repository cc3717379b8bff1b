import { describe, expect, it, onTestFinished } from 'vitest';
import { serveFake } from '../../tests/fakes/loopback';
import { startWebhookReceiver } from '../../tests/fakes/webhook-receiver';
import { guardedHttp, isPublicAddress } from './guarded-http';

const STRICT = { allowPrivateDestinations: false, timeScale: 1 };
const toLoopback = async () => [{ address: '127.0.0.1', family: 4 }];

async function ownReceiver() {
  const receiver = await startWebhookReceiver();
  onTestFinished(receiver.close);
  return receiver;
}

describe('isPublicAddress', () => {
  it.each(
    '127.0.0.1 0.0.0.0 10.1.2.3 172.16.0.1 192.168.1.1 169.254.1.1 100.64.0.1 224.0.0.1 :: ::1 fe80::1 fd00::1 ::ffff:10.0.0.1 ::7f00:1 64:ff9b::a00:1 2002:a00:1:: nonsense'.split(
      ' ',
    ),
  )('is false for %s', (address) => expect(isPublicAddress(address)).toBe(false));

  it.each(['93.184.216.34', '2606:2800:220:1::1', '64:ff9b::5db8:d822'])('is true for %s', (address) =>
    expect(isPublicAddress(address)).toBe(true),
  );
});

describe('the guarded HTTP client', () => {
  it.each(['127.0.0.1', '2130706433', '0x7f.1', '[::ffff:127.0.0.1]', 'localhost', 'hooks.test'])(
    'refuses loopback written as %s, on creation and on connecting',
    async (host) => {
      const receiver = await ownReceiver();
      const url = receiver.url.replace('127.0.0.1', host);
      const http = guardedHttp(STRICT, toLoopback);
      await expect(http.checkUrl(url)).rejects.toMatchObject({ status: 422 });
      await expect(http.request(url, { method: 'POST' })).rejects.toMatchObject({ action: 'pause' });
      expect(receiver.unverified).toBe(0);
    },
  );

  it('says so when https:// is written for a service that speaks plain HTTP', async () => {
    const { url } = await ownReceiver();
    const http = guardedHttp({ ...STRICT, allowPrivateDestinations: true });
    await expect(http.request(url.replace('http:', 'https:'))).rejects.toMatchObject({
      message: expect.stringContaining('did not answer in HTTPS'),
      details: { advice: expect.stringContaining('http://') },
    });
  });

  it('never takes over a connection that a client with another rule has kept alive', async () => {
    let requests = 0;
    const { origin, close } = await serveFake(({ response }) => response.end(String(++requests)));
    onTestFinished(close);
    const url = origin.replace('127.0.0.1', 'hooks.test');
    const allowed = guardedHttp({ ...STRICT, allowPrivateDestinations: true }, toLoopback);
    await allowed.request(url, { keepAlive: true });
    const refusal = guardedHttp(STRICT, toLoopback).request(url, { keepAlive: true });
    await expect(refusal).rejects.toMatchObject({ action: 'pause' });
    expect(requests).toBe(1);
  });

  it('refuses a name that turns private after creation, unless private addresses are allowed', async () => {
    const receiver = await ownReceiver();
    const url = receiver.url.replace('127.0.0.1', 'hooks.test');
    let resolve: typeof toLoopback = () => Promise.reject(new Error('No such name'));
    const http = guardedHttp(STRICT, () => resolve());
    expect(await http.checkUrl(url)).toBe(url);

    resolve = toLoopback;
    await expect(http.request(url)).rejects.toMatchObject({
      action: 'pause',
      details: { advice: expect.stringContaining('press Resume') },
    });
    const allowed = guardedHttp({ ...STRICT, allowPrivateDestinations: true }, toLoopback);
    expect((await allowed.request(url)).status).toBe(401);
    expect(receiver.unverified).toBe(1);
  });
});
