/** Keeps two people who edit one thing from undoing each other's changes. */
import { createHash } from 'node:crypto';
import type { Context } from 'hono';
import { Problem } from './problem';
import { problem } from './router';

const hashOf = (value: object) =>
  createHash('sha256').update(JSON.stringify(value)).digest('base64url').slice(0, 22);

/** Sets the reply's `ETag` from what can be edited, and returns that value. */
export function withEtag<Value extends object>(c: Context, value: Value) {
  c.header('ETag', `"${hashOf(value)}"`);
  return value;
}

/** Whether a write may replace this value. A store asks inside its transaction, so no other write comes between. */
export type Precondition = (current: object) => boolean;

export function ifMatch(c: Context): Precondition {
  const header = c.req.header('If-Match');
  // A proxy that compresses the reply may put `W/` before the tag, or `-gzip` at its end.
  return (current) => !header || header === '*' || header.includes(hashOf(current));
}

export const staleProblem = () =>
  new Problem(412, 'Someone else has changed this since you opened it. Nothing was saved.');

/** For a route's `responses`. */
export const STALE_RESPONSE = {
  412: problem('`If-Match` is not the current `ETag`. Nothing was changed.'),
};
