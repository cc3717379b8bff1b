import { copyFile, cp, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import Libsql from 'libsql';
import { expect, onTestFinished, test } from 'vitest';
import { newVisitor } from '../support/forms';
import { scratchFolder } from '../support/scratch-folder';
import { postJson, runAura, startAura } from '../support/server';

async function serve(dataDir?: string) {
  const aura = await startAura({ dataDir });
  onTestFinished(async () => void (await aura.stop()));
  const post = async (lead = newVisitor()) => (await postJson(aura, '/api/leads', lead)).status;
  const health = async () => (await fetch(`${aura.url}/healthz`)).status;
  return { ...aura, post, health, file: join(aura.dataDir, 'aura.db') };
}

test('a deleted data folder gives 503, and its leads can still be read', async () => {
  const aura = await serve();
  await aura.post();
  await rm(aura.dataDir, { recursive: true });
  expect([await aura.post(), await aura.health(), await aura.post()]).toEqual([503, 503, 503]);
  await expect.poll(aura.output).toMatch(/"level":"error".*deleted or replaced/);
  expect(await aura.leads()).toHaveLength(1);
  expect(await aura.stop()).toBe(0);
});

test.each([
  ['moved', 'stopped', rename],
  ['moved', 'killed', rename],
  ['copied', 'stopped', copyFile],
  ['copied', 'killed', copyFile],
])('a database %s over the live one gives 503, and is whole after the server is %s', async (_, end, put) => {
  const [aura, other] = await Promise.all([serve(), serve(await scratchFolder())]);
  const restored = newVisitor();
  await other.post(restored);
  await other.stop();
  const bytes = await readFile(other.file);
  for (let count = 0; count < 5; count++) await aura.post();

  await put(other.file, aura.file);
  if (end === 'killed') {
    // The server notices with no request to prompt it.
    await expect.poll(aura.output).toMatch(/deleted or replaced/);
    await aura.kill();
  } else expect([await aura.post(), await aura.health()]).toEqual([503, 503]);
  await aura.restart();
  expect(bytes.equals(await readFile(aura.file))).toBe(true);
  expect(await aura.leads()).toMatchObject([restored]);
  expect(await aura.post()).toBe(201);
});

test.each(['-wal', '-shm'])('deleting aura.db%s gives 503, and loses no lead', async (ending) => {
  const aura = await serve();
  await aura.post();
  await rm(aura.file + ending);
  expect([await aura.post(), await aura.health()]).toEqual([503, 503]);
  await aura.kill();
  await aura.restart();
  expect(await aura.leads()).toHaveLength(1);
});

test('an overwritten journal gives 503, and does not reach the database', async () => {
  const aura = await serve();
  await aura.post();
  await aura.restart();
  await aura.post();
  await writeFile(`${aura.file}-wal`, Buffer.alloc(200_000, 'x'));
  expect([await aura.post(), await aura.health()]).toEqual([503, 503]);
  await aura.restart();
  expect(await aura.leads()).toHaveLength(1);
});

test("a backup, or another program's write and checkpoint, is not taken for a replacement", async () => {
  const aura = await serve();
  const other = new Libsql(aura.file);
  onTestFinished(() => void other.close());
  for (const mode of ['passive', 'restart', 'truncate']) {
    expect(await aura.post()).toBe(201);
    other.exec(`pragma busy_timeout = 5000; delete from leads; pragma wal_checkpoint(${mode})`);
  }
  const backup = await runAura(['backup', 'copy'], { AURA_DATA_DIR: aura.dataDir }, await scratchFolder());
  expect([backup.code, await aura.post(), await aura.health()]).toEqual([0, 201, 200]);
});

test.each(['keeps running', 'restarts'])(
  'an address erased during a backup leaves the files afterwards, if the server %s',
  async (meanwhile) => {
    const aura = await serve();
    const email = 'zenobia@example.com';
    await aura.post({ ...newVisitor(), email });
    const backup = new Libsql(aura.file);
    onTestFinished(() => void backup.close());
    backup.exec('begin; select count(*) from leads');
    expect((await postJson(aura, '/api/subject/erase', { email })).status).toBe(200);
    if (meanwhile === 'restarts') await aura.restart();
    backup.exec('commit');

    async function isOnDisk() {
      const names = await readdir(aura.dataDir);
      const contents = await Promise.all(names.map((name) => readFile(join(aura.dataDir, name))));
      return contents.some((content) => content.includes(email));
    }
    await expect.poll(isOnDisk, { timeout: 8000 }).toBe(false);
  },
);

test('of the servers that start at once on a folder, one runs, and after a crash the next starts', async () => {
  const dataDir = await scratchFolder();
  const starts = await Promise.allSettled([1, 2, 3].map(() => serve(dataDir)));
  const [aura, ...others] = starts.flatMap(({ value }) => value ?? []);
  expect(others).toHaveLength(0);
  const second = await runAura(['serve'], { AURA_DATA_DIR: dataDir, PORT: '0' }, dataDir);
  expect(second).toMatchObject({ code: 1, stderr: expect.stringContaining(`data folder ${dataDir}`) });
  expect(await aura.post()).toBe(201);

  await aura.kill();
  await aura.restart();
  expect(await aura.leads()).toHaveLength(1);
});

test('a folder is not upgraded under a server of 0.2.0, which takes no lock', async () => {
  const dataDir = await scratchFolder();
  await cp('site/tests/packaging/released/0.2.0/data', dataDir, { recursive: true });
  const older = new Libsql(join(dataDir, 'aura.db'));
  older.exec('select count(*) from leads');
  await expect(serve(dataDir).finally(() => older.close())).rejects.toThrow(/Another server is using/);
  await serve(dataDir);
  const backup = await runAura(['backup', 'copy'], { AURA_DATA_DIR: dataDir }, dataDir);
  expect(backup.code).toBe(0);
});
