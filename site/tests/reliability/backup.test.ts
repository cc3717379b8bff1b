import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { watch } from 'node:fs';
import { cp, readdir, readFile, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import Libsql from 'libsql';
import { expect, onTestFinished, test, vi } from 'vitest';
import { describeOnBothEngines, describeOnPostgres } from '../support/engines';
import { scratchFolder } from '../support/scratch-folder';
import { APPLICANT, formData, LOGO, pdf, testServer } from '../support/test-server';
import { startWebhookReceiver } from '../fakes/webhook-receiver';
import { newVisitor } from '../support/forms';
import { BUILT_CLI, neutralEnvironment, postJson, runAura, startAura } from '../support/server';

// Each test starts several processes.
vi.setConfig({ testTimeout: 180_000 });

type Env = Record<string, string>;

const oneLine = (words: RegExp) => ({
  code: 1,
  stderr: expect.stringMatching(`^aura: .*${words.source}.*\n$`),
});

async function serve(env: Env) {
  const aura = await startAura({ env: { ...env, AURA_ALLOW_PRIVATE_DESTINATIONS: '1' } });
  onTestFinished(async () => void (await aura.stop()));
  return aura;
}

/** Starts a server with leads, a resume, a partner and a webhook. `expectAllIn` checks that a copy has them all. */
async function serverWithData(env: Env) {
  const aura = await serve(env);
  const receiver = await startWebhookReceiver();
  onTestFinished(receiver.close);
  const { token } = await (await postJson(aura, '/api/partners', { id: 'acme', name: 'Acme' })).json();
  const hook = { type: 'webhook', url: receiver.url, partner: 'acme' };
  const webhook = await (await postJson(aura, '/api/destinations', hook)).json();
  receiver.secret = webhook.secret;
  await postJson(aura, `/api/destinations/${webhook.id}/pause`);
  await aura.api('/api/retention', { method: 'PUT', body: '{"days": 400}' });
  await aura.api('/api/partners/acme/logo', { method: 'PUT', body: LOGO });
  const form = await (await postJson(aura, '/api/forms', { name: 'Demo', partner: 'acme' })).json();
  const resume = pdf(300_000, 'Résumé.pdf');
  const body = formData({ ...APPLICANT, partner: 'acme', resume });
  const { id } = await (await aura.api('/api/leads', { method: 'POST', body })).json();
  await Promise.all(Array.from({ length: 210 }, () => postJson(aura, '/api/leads', newVisitor())));
  const leads = await aura.leads();
  const key = await (await postJson(aura, '/api/keys', { name: 'Sam' })).json();

  async function expectAllIn(env: Env) {
    const copy = await serve(env);
    expect((await copy.leads()).slice(-leads.length)).toEqual(leads);
    expect(await (await copy.api('/api/retention')).json()).toMatchObject({ days: 400 });
    expect(await (await copy.api(`/api/forms/${form.id}`)).json()).toEqual({
      ...form,
      url: expect.any(String),
    });
    expect(await (await copy.api('/api/partners/acme/logo')).arrayBuffer()).toEqual(await LOGO.arrayBuffer());
    const asSam = { headers: { Authorization: `Bearer ${key.token}` } };
    expect((await copy.api('/api/leads', asSam)).status).toBe(200);
    const stored = await copy.api(`/api/leads/${id}/resume`, {
      headers: { Authorization: `Bearer ${token}` },
    });
    expect(Buffer.from(await stored.arrayBuffer()).equals(Buffer.from(await resume.arrayBuffer()))).toBe(
      true,
    );
    await postJson(copy, `/api/destinations/${webhook.id}/resume`);
    await expect.poll(receiver.leadIds).toEqual(new Set([id]));
  }
  return { aura, expectAllIn };
}

describeOnBothEngines('a backup', (newDatabase) => {
  test('is taken while leads come in, and brings everything back into an empty database only', async () => {
    const [from, to, folder] = [await newDatabase(), await newDatabase(), await scratchFolder()];
    const { aura, expectAllIn } = await serverWithData(from);
    let backup;
    void runAura(['backup', "it's.backup"], from, folder).then((result) => (backup = result));
    while (!backup) expect((await postJson(aura, '/api/leads', newVisitor())).status).toBe(201);
    expect(backup).toMatchObject({ code: 0, stderr: '' });
    expect(await readdir(folder)).toEqual(["it's.backup"]);
    if (process.platform !== 'win32') expect((await stat(join(folder, "it's.backup"))).mode & 0o077).toBe(0);

    expect(await runAura(['backup', "it's.backup"], from, folder)).toMatchObject(oneLine(/exists already/));
    const restoreOver = () => runAura(['restore', "it's.backup"], from, folder);
    if (from.AURA_DATA_DIR) expect(await restoreOver()).toMatchObject(oneLine(/Stop it first/));
    await aura.kill();
    expect(await restoreOver()).toMatchObject(oneLine(/not empty/));
    expect(await runAura(['restore', "it's.backup"], to, folder)).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(
        /^Restored \d+ leads, 1 resume, 1 partner, 1 destination\.\nThese keys .*\n {2}- Sam\n$/,
      ),
    });
    await expectAllIn(to);
  });
});

test("restoring a data folder's own database brings the leads that are still in its journal", async () => {
  const [AURA_DATA_DIR, folder] = [await scratchFolder(), await scratchFolder()];
  const aura = await serve({ AURA_DATA_DIR });
  await postJson(aura, '/api/leads', newVisitor());
  await aura.kill();
  expect(await runAura(['restore', join(AURA_DATA_DIR, 'aura.db')], {}, folder)).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^Restored 1 lead,/),
  });
});

const RELEASED = join(import.meta.dirname, '../packaging/released/0.2.0');

test('a backup from 0.2.0 brings back the keys of its last token, and none of an earlier one', async () => {
  const folder = await scratchFolder({ backup: await readFile(join(RELEASED, 'backup.db')) });
  const backup = new Libsql(join(folder, 'backup'));
  backup.exec(`insert into access_keys values ('dead', null, 'Dead', 'dead', 'earlier', '2000-01-01')`);
  backup.close();
  const { stdout } = await runAura(['restore', 'backup'], {}, folder);
  expect(stdout.match(/(?<= - ).*/g)).toEqual(['Sales desk', 'Acme desk (acme)']);
  const aura = await serve({ AURA_DATA_DIR: join(folder, 'data') });
  const { keys } = await (await aura.api('/api/keys')).json();
  expect(keys.map(({ name }) => name)).toEqual(['Sales desk', 'Acme desk']);
});

test.skipIf(process.platform === 'win32').each(['SIGTERM', 'SIGINT'])(
  'a restore that gets %s leaves nothing in the temporary folder',
  async (signal) => {
    const [cwd, TMPDIR] = [await scratchFolder(), await scratchFolder()];
    const watcher = watch(TMPDIR);
    onTestFinished(() => watcher.close());
    const env = { ...neutralEnvironment(), TMPDIR };
    const child = spawn(process.execPath, [BUILT_CLI, 'restore', join(RELEASED, 'backup.db')], { cwd, env });
    watcher.once('change', () => child.kill(signal));
    expect(await once(child, 'close')).toEqual([null, signal]);
    expect(await readdir(TMPDIR)).toEqual([]);
  },
);

test('what is no whole backup is refused in one line, and nothing is made', async () => {
  const folder = await scratchFolder({ empty: '' });
  expect(await runAura(['backup', 'whole'], {}, folder)).toMatchObject(oneLine(/no database/));
  const { dataDir } = await testServer();
  await runAura(['backup', 'whole'], { AURA_DATA_DIR: dataDir }, folder);
  await writeFile(join(folder, 'cut'), (await readFile(join(folder, 'whole'))).subarray(0, -5000));
  for (const file of ['empty', 'cut'])
    expect(await runAura(['restore', file], {}, folder)).toMatchObject(oneLine(/not a whole backup/));
  expect(await runAura(['restore', 'absent'], {}, folder)).toMatchObject(oneLine(/no such file/));
  expect(await runAura(['restore', dataDir], {}, folder)).toMatchObject(oneLine(/is a folder/));
  expect(await readdir(folder)).not.toContain('data');
});

describeOnPostgres('an embedded database', (newDatabase) => {
  test('is moved once its server has stopped, with its destinations under the new key', async () => {
    const [AURA_DATA_DIR, to] = [await scratchFolder(), await newDatabase()];
    const { aura, expectAllIn } = await serverWithData({ AURA_DATA_DIR });
    const move = () => runAura(['move-to-postgres'], { ...to, AURA_DATA_DIR }, AURA_DATA_DIR);
    expect(await move()).toMatchObject(oneLine(/Stop it first/));
    await aura.kill();
    expect(await move()).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/^Moved 211 leads.*- Sam\n/s),
    });
    expect(await move()).toMatchObject(oneLine(/not empty/));
    await expectAllIn(to);
  });

  test("of 0.2.0 is moved without the keys that died when its folder's token was replaced", async () => {
    const AURA_DATA_DIR = await scratchFolder();
    await cp(join(RELEASED, 'data'), AURA_DATA_DIR, { recursive: true });
    await writeFile(join(AURA_DATA_DIR, 'admin-token'), 'a-token-that-replaced-it');
    const { stdout } = await runAura(
      ['move-to-postgres'],
      { ...(await newDatabase()), AURA_DATA_DIR },
      AURA_DATA_DIR,
    );
    expect(stdout.match(/(?<= - ).*/g)).toEqual(['Acme desk (acme)']);
  });
});
