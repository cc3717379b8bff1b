import { chmod, copyFile } from 'node:fs/promises';
import { restore } from '../backup/restore';
import { readEnvironment } from '../settings/env-file';
import { parseSettings } from '../settings/settings';
import { fileArgument } from './file-argument';

export async function run(args: string[]) {
  const backup = fileArgument('restore', args);
  const summary = await restore(parseSettings(await readEnvironment()), backup, async (file) => {
    await copyFile(backup, file);
    // A backup may well have been made read-only.
    await chmod(file, 0o600);
  });
  console.log(`Restored ${summary}`);
}
