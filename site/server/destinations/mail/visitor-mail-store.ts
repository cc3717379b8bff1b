import { DAY, HOUR } from '../../config/time';
import { orStoreError, transact, type Database } from '../../db/database';

interface Limits {
  mailboxADay: number;
  allAnHour: number;
}

type Grant = 'granted' | 'mailbox is at its limit' | { waitUntil: number };

/** The count of mails to visitors. */
export function visitorMailStore({ db }: Database) {
  return {
    /** The one destination that mails this lead's visitor: the data sheet, or else the oldest acknowledgement. */
    async senderFor(leadId: string) {
      const senders = await orStoreError(
        db
          .selectFrom('deliveries')
          .innerJoin('destinations', 'destinations.id', 'deliveries.destination_id')
          .select(['id', 'name', 'type'])
          .where('lead_id', '=', leadId)
          .where('type', 'in', ['data-sheet', 'acknowledgement'])
          .orderBy('created_at')
          .orderBy('id')
          .execute(),
      );
      return senders.find(({ type }) => type === 'data-sheet') ?? senders[0];
    },

    /** Records a lead's mail, if the limits allow it. A retry counts once, at the time of its last attempt. */
    grant: (leadId: string, mailbox: string, { mailboxADay, allAnHour }: Limits) =>
      transact(db, async (trx): Promise<Grant> => {
        const now = Date.now();
        const others = (ms: number) =>
          trx
            .selectFrom('visitor_mails')
            .select('granted_at')
            .where('lead_id', '<>', leadId)
            .where('granted_at', '>', now - ms);
        const toMailbox = await others(DAY).where('mailbox', '=', mailbox).execute();
        if (toMailbox.length >= mailboxADay) return 'mailbox is at its limit';
        const oldest = (await others(HOUR).orderBy('granted_at').execute()).at(-allAnHour);
        if (oldest) return { waitUntil: Number(oldest.granted_at) + HOUR };

        await trx
          .insertInto('visitor_mails')
          .values({ lead_id: leadId, mailbox, granted_at: now })
          .onConflict((conflict) => conflict.column('lead_id').doUpdateSet({ granted_at: now }))
          .execute();
        return 'granted';
      }),

    /**
     * Resolves with whether the destination's last `count` mails were all refused. Those of them that were skipped
     * with this `error` then count as failed, so that Retry sends them too.
     */
    failRunOfRefusals: (destinationId: string, count: number, error: string) =>
      transact(db, async (trx) => {
        const last = await trx
          .selectFrom('visitor_mails')
          .innerJoin('deliveries', 'deliveries.lead_id', 'visitor_mails.lead_id')
          .select(['deliveries.lead_id', 'state'])
          .where('destination_id', '=', destinationId)
          .where('state', '<>', 'pending')
          .orderBy('granted_at', 'desc')
          .limit(count)
          .execute();
        if (last.length < count || last.some(({ state }) => state === 'delivered')) return false;
        const ids = last.map((mail) => mail.lead_id);
        await trx
          .updateTable('deliveries')
          .set({ state: 'failed' })
          .where('destination_id', '=', destinationId)
          .where('lead_id', 'in', ids)
          .where('error', '=', error)
          .execute();
        return true;
      }),

    /** Records that the mail server deferred this lead's address, and resolves with how often it has. */
    countDeferral: (leadId: string) =>
      transact(db, async (trx) => {
        const row = await trx
          .updateTable('visitor_mails')
          .set((eb) => ({ deferrals: eb('deferrals', '+', 1) }))
          .where('lead_id', '=', leadId)
          .returning('deferrals')
          .executeTakeFirst();
        return row?.deferrals ?? 0;
      }),
  };
}

export type VisitorMailStore = ReturnType<typeof visitorMailStore>;
