import { Problem } from './problem';

const KIB = 1024;
const MIB = 1024 * KIB;

/**
 * How many bytes of bodies may be in memory, in all and from one client. A body is judged by the first row that
 * its size fits. Smaller bodies have higher limits, so uploads can never use up the room for leads.
 * Each total is under 20 times a client's part, so it also caps a proxy that forges addresses.
 */
const LIMITS = [
  // An ordinary lead. Node lets any request's headers take this much, so refusing it would save little.
  { bodyBytes: 16 * KIB, total: Infinity, perClient: Infinity },
  // A lead with the longest message, in any language and encoding.
  { bodyBytes: 128 * KIB, total: 96 * MIB, perClient: 24 * MIB },
];
/** Twelve resumes of the largest size, and three from one client. */
const UPLOAD_LIMIT = { total: 64 * MIB, perClient: 16 * MIB };

/** Raises the request's part of the budget to `bytes`, or throws a 503. */
export type Reserve = (bytes: number) => void;

const busy = () =>
  new Problem(503, 'The server is busy with other uploads. Please wait a few seconds, and try again.', {
    headers: { 'Retry-After': '2' },
  });

/** Limits the memory that request bodies take, from their first byte until they are stored. */
export function createBodyBudget() {
  let total = 0;
  const byClient = new Map<string, number>();

  function add(client: string, bytes: number) {
    total += bytes;
    const held = (byClient.get(client) ?? 0) + bytes;
    if (held > 0) byClient.set(client, held);
    else byClient.delete(client);
  }

  /** Runs one request's `work`, and gives back what it reserved, however it ends. */
  return async function withinBudget<T>(client: string, work: (reserve: Reserve) => Promise<T>): Promise<T> {
    let reserved = 0;
    let hasEnded = false;
    try {
      return await work((bytes) => {
        // A parser can fail while its body is still arriving. Throwing stops the reading.
        if (hasEnded) throw busy();
        const more = bytes - reserved;
        if (more <= 0) return;
        const limit = LIMITS.find(({ bodyBytes }) => bytes <= bodyBytes) ?? UPLOAD_LIMIT;
        if (total + more > limit.total || (byClient.get(client) ?? 0) + more > limit.perClient) throw busy();
        add(client, more);
        reserved = bytes;
      });
    } finally {
      hasEnded = true;
      add(client, -reserved);
    }
  };
}
