import { randomBytes } from 'node:crypto';
import { z } from '@hono/zod-openapi';
import { transact, type Database } from '../../db/database';
import { apiRoute, createRouter, json, problem } from '../../http/router';

/** The size of the large test write: more than a lead without a resume needs, with its indexes and deliveries. */
const BALLAST_BYTES = 262_144;

/** Checks with a real write, because a database that is locked or on a full disk can still be read. */
export function createHealthCheck({ db }: Database) {
  let running: Promise<void> | undefined;
  let writeHasFailed = false;

  async function write() {
    // A disk that is too full for a lead may still take one small row, so write a large one after a failure.
    const ballast = writeHasFailed ? randomBytes(BALLAST_BYTES) : null;
    const beat = { checked_at: new Date().toISOString(), ballast };
    await transact(db, (trx) =>
      trx
        .insertInto('heartbeat')
        .values({ id: 1, ...beat })
        .onConflict((conflict) => conflict.column('id').doUpdateSet(beat))
        .execute(),
    );
    if (ballast) writeHasFailed = false;
  }

  return {
    /** Checks that overlap share one write. */
    check: () => (running ??= write().finally(() => (running = undefined))),
    noteWriteFailure: () => void (writeHasFailed = true),
  };
}

export type HealthCheck = ReturnType<typeof createHealthCheck>;

const checkHealth = apiRoute({
  method: 'get',
  path: '/healthz',
  access: 'public',
  operationId: 'checkHealth',
  tags: ['Health'],
  summary: 'Check that the store takes a write',
  responses: {
    200: json(z.object({ status: z.literal('ok') }), 'It does.'),
    503: problem('It is locked, full or read-only, or its files were deleted or replaced.'),
  },
});

export const healthRoutes = ({ health }: { health: HealthCheck }) =>
  createRouter().openapi(checkHealth, async (c) => {
    await health.check();
    return c.json({ status: 'ok' as const }, 200);
  });
