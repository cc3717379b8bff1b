import type { Kysely } from 'kysely';
import { alertLog } from './alert-log';
import { batched } from './batched';
import { deliveryQueue } from './delivery-queue';
import { openEmbeddedDatabase } from './embedded-database';
import { keptDestinations } from './kept-destinations';
import { keptLeads } from './kept-leads';
import { keptPartners } from './kept-partners';
import { countRefusals, keptRefusals, type RefusedLead } from './kept-refusals';
import { keptSessions } from './kept-sessions';
import { scopeOf } from './scope';
import { orStoreFault } from './store-fault';
import type { Tables } from './tables';
import { visitorMails } from './visitor-mails';
import { writeLeads, type NewLead } from './write-leads';

/** A real write, because a full disk or a lock still lets the database be read. */
async function writeHeartbeat(db: Kysely<Tables>) {
  const beat = { checked_at: new Date().toISOString() };
  await db.transaction().execute((trx) =>
    trx
      .insertInto('heartbeat')
      .values({ id: 1, ...beat })
      .onConflict((conflict) => conflict.column('id').doUpdateSet(beat))
      .execute(),
  );
}

/** The only way to the database. Every method rejects with a `StoreFault` when the database fails. */
export async function openStore(dataDir: string) {
  const database = await openEmbeddedDatabase(dataDir);
  const writer = batched((leads: NewLead[]) => orStoreFault(writeLeads(database.db, leads)));
  const refusalCounter = batched((refused: RefusedLead[]) => countRefusals(database.db, refused));
  let heartbeat: Promise<void> | undefined;

  /** All that a partner, or with null the operator, can reach. */
  function seenBy(partner: string | null) {
    const scope = scopeOf(database.db, partner);
    return {
      leads: keptLeads(database, scope),
      destinations: keptDestinations(database, scope),
      refusals: keptRefusals(database, scope),
      seesPartner: async (id: string) =>
        Boolean(await orStoreFault(scope.partners.select('id').where('id', '=', id).executeTakeFirst())),
    };
  }

  return {
    /** Resolves once the lead is synced to disk. */
    addLead: writer.add,
    countRefusal: refusalCounter.add,
    seenBy,
    ...seenBy(null),
    partners: keptPartners(database),
    queue: deliveryQueue(database),
    alerts: alertLog(database),
    visitorMails: visitorMails(database),
    sessions: keptSessions(database),
    /** Checks that overlap share one write. */
    checkHealth: () =>
      (heartbeat ??= orStoreFault(writeHeartbeat(database.db)).finally(() => (heartbeat = undefined))),
    async close() {
      await Promise.all([writer.settled(), refusalCounter.settled()]);
      await database.close();
    },
  };
}

export type Store = Awaited<ReturnType<typeof openStore>>;
export type ScopedStore = ReturnType<Store['seenBy']>;
