import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { brand } from '../../site/brand';
import { findLogo } from './brand/find-logo';

const FOLDERS = ['widgets', 'site', 'scripts', 'docs/partners'];
const FILES = [
  'package.json',
  'package-lock.json',
  'vite.config.ts',
  'tsconfig.json',
  'docs/elements.md',
  'docs/openapi.yaml',
];
const TEST_CODE = /\.test\.|[\\/](testing|tests)[\\/]/;

/** Hashes everything that affects the build. It reads contents, because a checkout changes modification times. */
export function hashSources(buildOptions: string): string {
  const sources = FOLDERS.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)),
  ).filter((path) => !TEST_CODE.test(path) && statSync(path).isFile());
  const hash = createHash('sha256').update(buildOptions);
  for (const path of [...FILES, ...sources.sort()]) hash.update(path).update(readFileSync(path));
  // The logo may lie outside these folders.
  const logo = findLogo(brand.logo);
  if (logo) hash.update(readFileSync(logo));
  return hash.digest('hex');
}
