import { readFile, realpath, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { PUBLIC_URL_PLACEHOLDER } from '../../../brand';
import { StaticFile } from './static-file';

const NAMES_PUBLIC_URL = /\.(html|xml|txt|yaml)$/;
const NO_SUCH_FILE = ['ENOENT', 'ENOTDIR', 'ENAMETOOLONG'];

/** Refuses `..`, hidden files, empty segments, and what Windows reads as a separator or a drive. */
const isPlainPath = (path: string) => !/\/\/|\/\.(?!well-known\/)|[\\:\0]/.test(path);

async function locate(path: string) {
  try {
    const [stats, realPath] = await Promise.all([stat(path), realpath(path)]);
    return stats.isFile() ? { realPath, version: `${stats.mtimeMs} ${stats.size}` } : undefined;
  } catch (error) {
    if (NO_SUCH_FILE.includes((error as NodeJS.ErrnoException).code ?? '')) return undefined;
    throw error;
  }
}

/**
 * Finds a folder's files by URL path. Each is read when first asked for, and again after a new build.
 * Hono's `serveStatic` could not put the public address into them.
 */
export function staticFolder(root: string, publicUrl: string) {
  const cache = new Map<string, { version: string; file: StaticFile }>();

  const withPublicUrl = (bytes: Buffer) =>
    Buffer.from(bytes.toString().replaceAll(PUBLIC_URL_PLACEHOLDER, () => publicUrl));

  return async (urlPath: string): Promise<StaticFile | undefined> => {
    const found = isPlainPath(urlPath) && (await locate(join(root, urlPath)));
    if (!found) return undefined;
    const { realPath, version } = found;
    const cached = cache.get(realPath);
    if (cached?.version === version) return cached.file;

    const bytes = await readFile(realPath);
    const file = new StaticFile(realPath, NAMES_PUBLIC_URL.test(realPath) ? withPublicUrl(bytes) : bytes);
    cache.set(realPath, { version, file });
    return file;
  };
}
