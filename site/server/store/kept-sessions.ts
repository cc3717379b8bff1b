import type { Database } from './database';
import { orStoreFault } from './store-fault';
import { transact } from './transact';

/** The inbox's sessions, each known by a proof from which its cookie cannot be made. */
export function keptSessions({ db }: Database) {
  return {
    open: (proof: string, expiresAt: number) =>
      transact(db, async (trx) => {
        await trx.deleteFrom('sessions').where('expires_at', '<=', Date.now()).execute();
        await trx.insertInto('sessions').values({ proof, partner: null, expires_at: expiresAt }).execute();
      }),
    find: (proof: string) =>
      orStoreFault(
        db
          .selectFrom('sessions')
          .select('partner')
          .where('proof', '=', proof)
          .where('expires_at', '>', Date.now())
          .executeTakeFirst(),
      ),
    end: (proof: string) =>
      transact(db, (trx) => trx.deleteFrom('sessions').where('proof', '=', proof).execute()),
  };
}
