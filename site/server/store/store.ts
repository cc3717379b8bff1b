import { alertLog } from './alert-log';
import { batched } from './batched';
import { deliveryOutcomes } from './delivery-outcomes';
import { deliveryQueue } from './delivery-queue';
import { healthCheck } from './health-check';
import { keptDestinations } from './kept-destinations';
import { keptLeads } from './kept-leads';
import { keptPartners } from './kept-partners';
import { countRefusals, keptRefusals, type RefusedLead } from './kept-refusals';
import { keptRetention } from './kept-retention';
import { keptSessions } from './kept-sessions';
import { leadErasure } from './lead-erasure';
import { leases } from './leases';
import { openDatabase, type DatabasePlace } from './open-database';
import { scopeOf } from './scope';
import { orStoreFault } from './store-fault';
import { visitorMails } from './visitor-mails';
import { writeLeads, type NewLead } from './write-leads';

/** The only way to the database. Every method rejects with a `StoreFault` when the database fails. */
export async function openStore(place: DatabasePlace) {
  const database = await openDatabase(place);
  const health = healthCheck(database);
  const writer = batched((leads: NewLead[]) =>
    orStoreFault(writeLeads(database.db, leads)).catch((error: unknown) => {
      health.doubt();
      throw error;
    }),
  );
  const refusalCounter = batched((refused: RefusedLead[]) => countRefusals(database.db, refused));

  /** All that a partner, or with null the operator, can reach. */
  function seenBy(partner: string | null) {
    const scope = scopeOf(database.db, partner);
    return {
      leads: { ...keptLeads(database, scope), ...leadErasure(database, scope) },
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
    leases: leases(database),
    outcomes: deliveryOutcomes(database),
    alerts: alertLog(database),
    visitorMails: visitorMails(database),
    sessions: keptSessions(database),
    retention: keptRetention(database),
    checkHealth: health.check,
    async close() {
      await Promise.all([writer.settled(), refusalCounter.settled()]);
      await database.close();
    },
  };
}

export type Store = Awaited<ReturnType<typeof openStore>>;
export type ScopedStore = ReturnType<Store['seenBy']>;
