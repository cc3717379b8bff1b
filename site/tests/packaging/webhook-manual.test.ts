import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { freePort } from '../support/free-port.mjs';
import { ADA } from '../support/test-server';
import { destinationsOf } from '../support/destinations';
import { postJson, startAura } from '../support/server';

const printed = /```js\n(.*?)```/s.exec(readFileSync('docs/partners/destinations.md', 'utf8'))?.[1] ?? '';

test("the manual's receiver takes a real delivery, and refuses one under another secret", async () => {
  const aura = await startAura({ env: { AURA_ALLOW_PRIVATE_DESTINATIONS: '1' } });
  onTestFinished(async () => void (await aura.stop()));
  const PORT = String(await freePort());
  const url = `http://127.0.0.1:${PORT}/hooks/leads`;
  const addWebhook = async () => (await postJson(aura, '/api/destinations', { type: 'webhook', url })).json();
  const [ours, another] = [await addWebhook(), await addWebhook()];

  const receiver = spawn(process.execPath, ['--input-type=module', '--eval', printed], {
    env: { ...process.env, PORT, WEBHOOK_SECRET: ours.secret },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const closed = once(receiver, 'close');
  onTestFinished(async () => void (receiver.kill(), await closed));
  let output = '';
  receiver.stdout.setEncoding('utf8').on('data', (text: string) => (output += text));
  await expect.poll(async () => (await fetch(url, { method: 'POST', body: '{}' })).status).toBe(401);

  // The signature covers bytes, so the lead has characters of several.
  const { id } = await (
    await postJson(aura, '/api/leads', { ...ADA, message: 'Grüße 😀'.repeat(900) })
  ).json();
  const stateOf = (webhook: { id: string }) => async () =>
    (await destinationsOf(aura)).find(({ id }) => id === webhook.id);
  await expect.poll(stateOf(ours)).toMatchObject({ health: 'healthy', backlog: 0 });
  await expect
    .poll(stateOf(another))
    .toMatchObject({ backlog: 1, lastError: { message: 'The receiver answered 401.' } });
  await expect.poll(() => output).toBe(`lead.created ${id}\n`);
});
