import { useState } from 'react';
import type { StoredLead } from '../../server/features/leads/lead-schemas';
import type { LeadQuery } from './filters';
import { useCount } from './lead-queries';

/** The ticked leads of a list, or all that match its query. `hasMore` says that not all of those are shown. */
export function useSelection(query: LeadQuery, leads: StoredLead[], hasMore: boolean) {
  const [tickedIds, setTickedIds] = useState<ReadonlySet<string>>(new Set());
  const [allMatching, setAllMatching] = useState<{ query: LeadQuery & { to: string }; total: number }>();
  const total = useCount(query);
  // A flood can push the ticked leads off the page, so with all selected a lead's time decides.
  const ticked = leads.filter(({ id, timestamp }) =>
    allMatching ? timestamp < allMatching.query.to : tickedIds.has(id),
  );

  function tick(ids: Set<string>) {
    setTickedIds(ids);
    setAllMatching(undefined);
  }

  const [newest] = leads;
  const mayOffer = newest && total && hasMore && !allMatching && ticked.length === leads.length;
  const offer = mayOffer
    ? {
        total,
        accept() {
          // `to` spares the leads that arrive after this list loaded. It is the server's time: ours may be wrong.
          const to = new Date(Date.parse(newest.timestamp) + 1).toISOString();
          setAllMatching({ query: { ...query, to }, total });
        },
      }
    : undefined;

  return { ticked, allMatching, offer, tick };
}
