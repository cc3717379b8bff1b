import type { Design } from '../../web/embed-builder/design';

/** One version of a look or a form: as the API has it, and as the editor shows it. */
export interface Version<Stored = unknown> {
  stored: Stored;
  design: Design;
  etag: string;
}

export async function versionOf<Stored>(
  request: Promise<Pick<Response, 'headers' | 'json'>>,
  designOf: (stored: Stored) => Design,
): Promise<Version<Stored>> {
  const response = await request;
  const stored = (await response.json()) as Stored;
  return { stored, design: designOf(stored), etag: response.headers.get('ETag') ?? '' };
}

/** The options of a request that must fail if someone else has saved since this version. */
export const ifMatch = ({ etag }: Version) => ({ headers: { 'If-Match': etag } });
