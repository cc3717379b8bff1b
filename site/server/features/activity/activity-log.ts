import type { Logger } from 'pino';
import { orStoreError, transact, type Database } from '../../db/database';
import type { Scope } from '../../db/scope';
import type { Action } from '../../db/tables';

/** Who did something. A `Viewer` is one. */
export interface Actor {
  partner: { id: string } | null;
  key?: { name: string };
}

export function createActivityLog({ db }: Database, log: Logger) {
  const logFailure = (action: Action) => (error: unknown) =>
    void log.error({ action, error }, 'Activity was not recorded');
  return {
    /**
     * Call it once the action has happened. `detail` must hold nothing that a visitor typed, because erasing a lead
     * does not touch this log. It never rejects, so that leads can still be exported from a full disk.
     */
    async record({ partner, key }: Actor, action: Action, detail = '') {
      const entry = { partner: partner?.id ?? null, key_name: key?.name ?? null, action, detail };
      return transact(db, async (trx) => {
        const { last } = await trx
          .selectFrom('activity')
          .select(({ fn }) => fn.max('position').as('last'))
          .executeTakeFirstOrThrow();
        const position = Math.max(Number(last) + 1, Date.now() * 1000);
        await trx
          .insertInto('activity')
          .values({ position, ...entry })
          .execute();
        return position;
      }).catch(logFailure(action));
    },

    /** Replaces the detail of a long action that was recorded at its start. `position` is what `record` gave. */
    async amend(position: number, action: Action, detail: string) {
      await transact(db, (trx) =>
        trx.updateTable('activity').set({ detail }).where('position', '=', position).execute(),
      ).catch(logFailure(action));
    },
  };
}

export type ActivityLog = ReturnType<typeof createActivityLog>;

/** Returns a page of the entries in a scope, newest first. */
export async function readActivity({ activity }: Scope, limit: number, before = Number.MAX_SAFE_INTEGER) {
  const query = activity.selectAll().where('position', '<', before).orderBy('position', 'desc');
  const rows = await orStoreError(query.limit(limit + 1).execute());
  return {
    entries: rows.slice(0, limit).map(({ position, partner, key_name: key, action, detail }) => ({
      at: new Date(Math.floor(Number(position) / 1000)).toISOString(),
      who: key ?? partner ?? 'operator',
      partner,
      byKey: key !== null,
      action,
      detail,
    })),
    next: rows.length > limit ? String(rows[limit - 1]?.position) : null,
  };
}
