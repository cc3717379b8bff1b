import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { brotliCompress, brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { getMimeType } from 'hono/utils/mime';

export const ENCODINGS = ['br', 'gzip'] as const;
type Encoding = (typeof ENCODINGS)[number];

const QUICK_BROTLI_QUALITY = 5;
/** More than the files of one page. A file that loses its place gets a new one when it is next asked for. */
const MAX_WAITING = 40;

/** The encoder's memory grows with its window, so the window is no larger than the content needs. */
const brotliOptions = ({ length }: Buffer, quality: number) => ({
  params: {
    [constants.BROTLI_PARAM_QUALITY]: quality,
    [constants.BROTLI_PARAM_LGWIN]: Math.min(
      Math.max(Math.ceil(Math.log2(length + 16)), 17),
      constants.BROTLI_DEFAULT_WINDOW,
    ),
  },
});

/** A built file in memory, with its compressed forms. */
export class StaticFile {
  /** The files that wait for the best Brotli level, oldest first. */
  private static readonly waiting = new Set<StaticFile>();
  private static isCompressing = false;

  readonly type: string;
  /** Weak, because it stands for the content in every encoding. */
  readonly etag: string;
  readonly isCompressible: boolean;
  private readonly encoded: Partial<Record<Encoding, Buffer>> = {};
  private needsBestBrotli: boolean;

  constructor(
    name: string,
    readonly content: Buffer,
    { isSentOnce = false } = {},
  ) {
    this.needsBestBrotli = !isSentOnce;
    // Serve the Apps Script and the API's description as text, so that the browser shows them.
    this.type = getMimeType(name.replace(/\.(gs|yaml)$/, '.txt')) ?? 'application/octet-stream';
    this.etag = `W/"${createHash('sha256').update(content).digest('base64url').slice(0, 22)}"`;
    this.isCompressible = /^text\/|json|xml|javascript/.test(this.type);
  }

  /**
   * The best Brotli level takes half a second for React, so a quick level is served until that is ready. The quick
   * ones are synchronous, so that a thousand requests at once do not hold a thousand encoders.
   */
  encode(encoding: Encoding): Buffer {
    if (encoding === 'gzip') return (this.encoded.gzip ??= gzipSync(this.content, { level: 9 }));
    if (this.needsBestBrotli) this.waitForBestBrotli();
    return (this.encoded.br ??= brotliCompressSync(
      this.content,
      brotliOptions(this.content, QUICK_BROTLI_QUALITY),
    ));
  }

  /** Call it when the file leaves its cache, so that no work is done for it. */
  discard() {
    StaticFile.waiting.delete(this);
  }

  private waitForBestBrotli() {
    const { waiting } = StaticFile;
    waiting.add(this);
    if (waiting.size > MAX_WAITING) waiting.values().next().value?.discard();
    if (!StaticFile.isCompressing) void StaticFile.compressWaiting();
  }

  /** One at a time, which leaves Node's other worker threads free to read files. */
  private static async compressWaiting() {
    StaticFile.isCompressing = true;
    for (const file of StaticFile.waiting) {
      // This timer does not keep the process alive, so a server that has stopped exits here.
      await sleep(0, undefined, { ref: false });
      const options = brotliOptions(file.content, constants.BROTLI_MAX_QUALITY);
      file.encoded.br = await promisify(brotliCompress)(file.content, options).catch(() => file.encoded.br);
      file.needsBestBrotli = false;
      StaticFile.waiting.delete(file);
    }
    StaticFile.isCompressing = false;
  }
}
