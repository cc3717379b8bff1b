import { execFileSync, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { newVisitor } from '../support/forms';
import { killRun } from '../support/kill-run';
import { postJson, startAura } from '../support/server';

const SEED = Number(process.env.SEED ?? 1);

test(`every acknowledged lead is there once after SIGKILL (seed ${SEED})`, async () => {
  const result = await killRun({ kills: 4, senders: 20, seed: SEED });
  expect(result).toMatchObject({ lost: 0, repeated: 0, kept: result.acknowledged });
  expect(result.resent).toBeGreaterThan(0);
}, 120_000);

/** A limit on the size of the server's files makes the kernel refuse its writes, with no need for root. */
test.skipIf(spawnSync('prlimit', ['--version']).status !== 0).each([
  ['has no room for a lead', (used: number) => used + 20_000],
  ['takes no write at all', () => 0],
])('a disk that %s gives a 503 until it has room again (needs prlimit)', async (_, limitFor) => {
  const aura = await startAura();
  onTestFinished(async () => void (await aura.stop()));
  const limitFiles = (bytes: number | string) =>
    execFileSync('prlimit', [`--pid=${aura.pid()}`, `--fsize=${bytes}:`]);
  const health = async () => (await fetch(`${aura.url}/healthz`)).status;
  const [before, during] = [1, 2].map(() => ({
    ...newVisitor(),
    id: randomUUID(),
    message: 'x'.repeat(9000),
  }));
  await postJson(aura, '/api/leads', before);

  limitFiles(limitFor(statSync(join(aura.dataDir, 'aura.db-wal')).size));
  const refusal = await postJson(aura, '/api/leads', during);
  expect([refusal.status, refusal.headers.get('Access-Control-Allow-Origin')]).toEqual([503, '*']);
  expect([await health(), await health()]).toEqual([503, 503]);
  expect(await aura.leads()).toMatchObject([before]);

  limitFiles(0);
  const signIn = await postJson(aura, '/api/session', { token: aura.token });
  expect(await signIn.json()).toMatchObject({ status: 503, detail: expect.stringMatching(/disk is full/) });
  await expect.poll(aura.output).toMatch(/"route":"\/api\/session".*disk is full/);

  limitFiles('unlimited');
  expect([await health(), (await postJson(aura, '/api/leads', during)).status]).toEqual([200, 201]);
  await aura.kill();
  await aura.restart();
  expect(await aura.leads()).toMatchObject([during, before]);
});
