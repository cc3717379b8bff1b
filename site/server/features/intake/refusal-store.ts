import { sql, type Kysely } from 'kysely';
import { batched } from '../../db/batched';
import { orStoreError, transact, type Database } from '../../db/database';
import type { Scope } from '../../db/scope';
import type { RefusalReason, Tables } from '../../db/tables';
import type { Limit } from '../../http/rate-limit';
import type { Sender } from './admission';

/**
 * The most rows stored for each partner, and for all unknown senders together. A flood of refusals therefore
 * cannot push out another partner's rows.
 */
export const REFUSALS_PER_PARTNER = 50;

type RefusedLead = Pick<Sender, 'partner' | 'origin'> & { reason: RefusalReason; isKnownPartner: boolean };

/** `share` is described in db/tables.ts. */
type Tally = Omit<RefusedLead, 'isKnownPartner'> & { share: string; count: number };

/** Nothing limits how many 429s there are, so they are added up in memory and written this often. */
const WRITE_LIMITED_EVERY_MS = 1000;

const KEY = sql`(partner, origin, reason)`;

const countRefusals = (db: Kysely<Tables>, refused: Tally[]) =>
  transact(db, async (trx) => {
    const now = new Date().toISOString();
    const shares = new Set<string>();
    for (const { partner, origin, reason, share, count } of refused) {
      shares.add(share);
      await trx
        .insertInto('refusals')
        .values({
          partner: partner ?? '',
          origin: origin ?? '',
          reason,
          share,
          count,
          first_at: now,
          last_at: now,
        })
        .onConflict((conflict) =>
          conflict
            .columns(['partner', 'origin', 'reason'])
            .doUpdateSet({ count: sql`refusals.count + ${count}`, last_at: now }),
        )
        .execute();
    }
    for (const share of shares) {
      const latest = trx
        .selectFrom('refusals')
        .select(['partner', 'origin', 'reason'])
        .where('share', '=', share)
        .orderBy('last_at', 'desc')
        .limit(REFUSALS_PER_PARTNER);
      await trx
        .deleteFrom('refusals')
        .where('share', '=', share)
        .where(sql<boolean>`${KEY} not in ${latest}`)
        .execute();
    }
    return refused.map(() => undefined);
  });

export function createRefusalCounter({ db }: Database) {
  const writer = batched((refused: Tally[]) => countRefusals(db, refused));
  const limited = new Map<string, Tally>();
  let timer: NodeJS.Timeout | undefined;

  function writeLimited() {
    clearTimeout(timer);
    timer = undefined;
    // If the store is down, the log still has each 429.
    for (const tally of limited.values()) writer.add(tally).catch(() => undefined);
    limited.clear();
  }

  return {
    add: ({ isKnownPartner, ...lead }: RefusedLead) =>
      writer.add({ ...lead, share: (isKnownPartner && lead.partner) || '', count: 1 }),
    addLimited(reason: Limit, origin: string) {
      const key = `${reason} ${origin}`;
      const tally = limited.get(key) ?? { partner: null, origin, reason, share: '*', count: 0 };
      tally.count++;
      if (limited.size < REFUSALS_PER_PARTNER) limited.set(key, tally);
      timer ??= setTimeout(writeLimited, WRITE_LIMITED_EVERY_MS);
    },
    /** Writes all that has been counted. */
    settled() {
      writeLimited();
      return writer.settled();
    },
  };
}

export type RefusalCounter = ReturnType<typeof createRefusalCounter>;

export function refusalStore({ database: { db }, refusals }: Scope) {
  return {
    /** Lists the refusals, latest first, each with its partner's current settings. */
    async list() {
      const rows = await orStoreError(
        refusals
          .leftJoin('partners', 'partners.id', 'refusals.partner')
          .selectAll('refusals')
          .select(['origins', 'disabled'])
          .orderBy('last_at', 'desc')
          .execute(),
      );
      return rows.map((row) => ({
        partner: row.partner || null,
        origin: row.origin || null,
        reason: row.reason,
        count: Number(row.count),
        firstAt: row.first_at,
        lastAt: row.last_at,
        known: row.origins
          ? { origins: JSON.parse(row.origins) as string[], disabled: row.disabled === 1 }
          : undefined,
      }));
    },
    clear: () =>
      transact(db, (trx) =>
        trx.deleteFrom('refusals').where('partner', 'in', refusals.select('partner')).execute(),
      ),
  };
}
