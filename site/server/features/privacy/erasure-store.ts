import type { Transaction } from 'kysely';
import { countOf, transact, yieldToWriters } from '../../db/database';
import { addressKey } from '../../db/lead-row';
import type { Scope } from '../../db/scope';
import type { Tables } from '../../db/tables';
import { earlierAttempts, nameOf } from './earlier-attempts';

const ERASED_AT_ONCE = 100;

/** Erases leads by id, address or age, and counts beforehand what would be erased. */
export function erasureStore({ database: { db, scrub }, leads: visible, destinations }: Scope) {
  /**
   * Erases in short steps, so that new leads are stored meanwhile. A lead's resume and deliveries are erased
   * too.
   */
  async function eraseAll(leads: typeof visible, signal?: AbortSignal): Promise<number> {
    let erased = 0;
    const step = async (trx: Transaction<Tables>) => {
      const { rows } = await trx.executeQuery(leads.select(['id', 'kind']).limit(ERASED_AT_ONCE));
      // End the step after one resume, because overwriting it can take as long as all the other rows.
      const ids = rows
        .slice(0, rows.findIndex(({ kind }) => kind === 'resume') + 1 || undefined)
        .map(({ id }) => id);
      if (ids.length > 0) {
        await trx.deleteFrom('leads').where('id', 'in', ids).execute();
        // An erased id is free again, so a link to it could come to point at another owner's lead.
        await trx.updateTable('leads').set({ corrects: null }).where('corrects', 'in', ids).execute();
      }
      erased += ids.length;
      return ids.length < rows.length || rows.length === ERASED_AT_ONCE;
    };
    while (!signal?.aborted && (await transact(db, step))) await yieldToWriters();
    if (erased > 0) await scrub();
    return erased;
  }

  const olderThan = (time: number) => visible.where('arrival', '<', time * 1000);

  /** A person's leads: those with their address, and the attempts that these correct. */
  async function ofSubject(email: string) {
    const address = addressKey(email);
    const attempts = await earlierAttempts(visible, address);
    const ids = attempts.map(({ id }) => id);
    const leads = visible.where((eb) =>
      eb.or([eb('address', '=', address), ...(ids.length > 0 ? [eb('leads.id', 'in', ids)] : [])]),
    );
    return { leads, attempts };
  }

  async function summarize(email: string) {
    const { leads, attempts } = await ofSubject(email);
    const waiting = leads
      .innerJoin('deliveries', 'deliveries.lead_id', 'leads.id')
      .where('destination_id', 'in', destinations.select('id'))
      .where('state', 'in', ['pending', 'failed']);
    return {
      leads: await countOf(leads),
      resumes: await countOf(
        leads.where(({ exists, selectFrom }) =>
          exists(selectFrom('resumes').select('lead_id').whereRef('lead_id', '=', 'leads.id')),
        ),
      ),
      waiting: await countOf(waiting),
      ...(attempts.length > 0 && {
        attempts: attempts.map((lead) => ({ id: lead.id, name: nameOf(lead), email: lead.email ?? '' })),
      }),
    };
  }

  return {
    eraseAll,
    summarize,
    eraseIds: (ids: string[]) => eraseAll(visible.where('id', 'in', ids)),
    // The oldest go first, so that an erasure that is interrupted leaves no attempt without the link to it.
    eraseSubject: async (email: string) => eraseAll((await ofSubject(email)).leads.orderBy('arrival')),
    countOlderThan: (time: number) => countOf(olderThan(time)),
    eraseOlderThan: (time: number, signal: AbortSignal) =>
      eraseAll(olderThan(time).orderBy('arrival'), signal),
  };
}
