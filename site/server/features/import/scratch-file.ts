import { randomUUID } from 'node:crypto';
import { appendFileSync, closeSync, openSync, readSync, unlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Problem } from '../../http/problem';

function orUnavailable<T>(write: () => T): T {
  try {
    return write();
  } catch {
    throw new Problem(503, "The server's temporary folder is full, or cannot be written to.");
  }
}

/** Holds what is too large for memory. It loses its name at once, so that not even a crash leaves leads in it. */
export class ScratchFile {
  readonly fd: number;
  size = 0;

  constructor() {
    const path = join(tmpdir(), `aura-import-${randomUUID()}`);
    this.fd = orUnavailable(() => openSync(path, 'wx+', 0o600));
    unlinkSync(path);
  }

  append(bytes: Buffer) {
    orUnavailable(() => appendFileSync(this.fd, bytes));
    this.size += bytes.length;
  }

  read(start: number, end: number) {
    const bytes = Buffer.allocUnsafe(end - start);
    return bytes.subarray(0, readSync(this.fd, bytes, 0, bytes.length, start));
  }

  close() {
    closeSync(this.fd);
  }
}
