import { createHash } from 'node:crypto';
import type { StaticFile } from './static-file';

/** Enough for some hundred variants. Their compressed forms add up to two thirds. */
const MAX_BYTES = 16_000_000;

/**
 * Returns a function that finds the file for a key, or makes it. Anyone can ask for thousands of variants, so
 * those that have gone unused for longest make room.
 */
export function variantCache() {
  const files = new Map<string, StaticFile>();
  let bytes = 0;

  return (key: string, make: () => StaticFile): StaticFile => {
    const hash = createHash('sha256').update(key).digest('base64');
    const file = files.get(hash) ?? make();
    // A Map keeps insertion order, so this moves the file to the end.
    if (!files.delete(hash)) bytes += file.content.length;
    files.set(hash, file);

    for (const [oldest, evicted] of files) {
      if (bytes <= MAX_BYTES) break;
      files.delete(oldest);
      bytes -= evicted.content.length;
      evicted.discard();
    }
    return file;
  };
}
