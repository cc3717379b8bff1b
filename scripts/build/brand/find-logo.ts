import { existsSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** A path may start in the project, in the public folder as an address does, or beside `brand.ts`. */
const FOLDERS = ['.', 'site/web/public', 'site'];

/** The file that `logo` in `site/brand.ts` means, if there is one. */
export function findLogo(path: unknown): string | undefined {
  if (typeof path !== 'string') return undefined;
  return [...FOLDERS.map((folder) => resolve(join(folder, path))), resolve(path)].find(
    (file) => existsSync(file) && statSync(file).isFile(),
  );
}
