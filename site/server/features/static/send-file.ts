import type { Context } from 'hono';
import { parseAccept } from 'hono/utils/accept';
import { ENCODINGS, type StaticFile } from './static-file';

export const CACHE = {
  /** For files with a hash in their name. */
  immutable: 'public, max-age=31536000, immutable',
  briefly: 'public, max-age=300',
  /** For a script with a partner's settings or a stored form, so that a change soon shows. */
  aMinute: 'public, max-age=60',
  revalidate: 'no-cache',
  /** For one visitor's page. A shared cache may be set to ignore `utm_*`, and would then give it to others. */
  private: 'private, no-cache',
  never: 'no-store',
};

function acceptedEncoding(c: Context) {
  const accepted = parseAccept(c.req.header('Accept-Encoding') ?? '');
  return ENCODINGS.find((encoding) =>
    accepted.some(({ type, q }) => type.toLowerCase() === encoding && q > 0),
  );
}

/** Hono's `compress` and `etag` are not used: they repeat the work for every request, and there is no Brotli. */
export function sendFile(c: Context, file: StaticFile, cacheControl: string, status: 200 | 404 = 200) {
  c.header('Cache-Control', cacheControl);
  if (file.isCompressible) c.header('Vary', 'Accept-Encoding');
  if (status === 200) {
    c.header('ETag', file.etag);
    // Compare without the `W/` prefix, which a proxy may have removed.
    if (c.req.header('If-None-Match')?.includes(file.etag.replace('W/', ''))) return c.body(null, 304);
  }

  const encoding = file.isCompressible ? acceptedEncoding(c) : undefined;
  const body = encoding ? file.encode(encoding) : file.content;
  if (encoding) c.header('Content-Encoding', encoding);
  c.header('Content-Type', file.type);
  c.header('Content-Length', String(body.length));
  return c.body(body as Uint8Array<ArrayBuffer>, status);
}
