/** Decides which new leads to hold. It runs in their transaction, with a few queries for a whole batch. */
import type { Transaction } from 'kysely';
import type { FieldValues } from '../../../../widgets/shared/lead/fields';
import type { Tables } from '../../db/tables';
import type { BlockableLead } from './blocklist';
import { createBlocklistCache } from './blocklist-store';
import { markedSenders, senderKey, type Sender } from './mark-store';
import { PERIOD, RecentLeads } from './recent-leads';
import { reasonsToHold } from './rules';

/** Enough to recognise a flood, and quick enough to read while leads wait. */
const MAX_CAUGHT_UP = 500;

/** How a lead was sent. `owner` means with its owner's or the operator's token. */
export interface Conduct {
  sentBy?: 'owner' | 'browser' | 'program';
  filledHoneypot?: boolean;
}

type Candidate = BlockableLead & Sender & Conduct & { arrival: number };

/** Without `usesFilter`, only the honeypot and the owners' marks and blocklists hold a lead. */
export function createSpamCheck(usesFilter: boolean) {
  const blocklists = createBlocklistCache();
  let recent = new RecentLeads();
  let countedUntil = 0;

  /** Counts what another server has stored since the last batch, or this one before it restarted. */
  async function catchUp(trx: Transaction<Tables>) {
    const rows = await trx
      .selectFrom('leads')
      .select(['arrival', 'partner', 'address', 'fields'])
      // An imported lead may be dated tomorrow, which would hide all that arrive until then.
      .where('imported', '=', 0)
      .where('arrival', '>', Math.max(countedUntil, (Date.now() - PERIOD) * 1000))
      .orderBy('arrival', 'desc')
      .limit(MAX_CAUGHT_UP)
      .execute();
    for (const row of rows) recent.add(row, JSON.parse(row.fields) as FieldValues);
    countedUntil = Math.max(countedUntil, Number(rows[0]?.arrival ?? 0));
  }

  function applyFilter(lead: Candidate) {
    const { fields, address, sentBy, arrival } = lead;
    countedUntil = Math.max(countedUntil, arrival);
    const repeats = recent.add(lead, fields);
    return reasonsToHold({ ...fields, address, repeats, isFromBrowser: sentBy === 'browser' });
  }

  /** Resolves with each lead's reasons to be held, in words. */
  async function reasonsFor(trx: Transaction<Tables>, leads: Candidate[]): Promise<string[][]> {
    if (usesFilter) await catchUp(trx);
    const blocklistOf = await blocklists(
      trx,
      leads.map(({ partner }) => partner),
    );
    const marked = await markedSenders(
      trx,
      leads.map(({ address }) => address),
    );
    return leads.map((lead) => {
      const reasons = [
        lead.filledHoneypot && 'It filled in a field that people cannot see.',
        marked.has(senderKey(lead)) && 'An earlier lead from this address was marked as spam.',
        blocklistOf(lead.partner)?.(lead),
        ...(usesFilter ? applyFilter(lead) : []),
      ];
      return lead.sentBy === 'owner' ? [] : reasons.filter((reason) => typeof reason === 'string');
    });
  }

  /** Call it when a batch was not stored. Its visitors will try again, which must not count as repeating. */
  function recount() {
    recent = new RecentLeads();
    countedUntil = 0;
  }

  return { reasonsFor, recount };
}

export type SpamCheck = ReturnType<typeof createSpamCheck>;
