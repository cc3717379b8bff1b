import type { StoredLead } from '../../server/features/leads/lead-schemas';
import { addressWith, linkTo } from '../address';
import { Failure } from '../components/callout';
import { hasFailed, LoadState } from '../components/load-state';
import { count } from '../wording';
import { BulkBar } from './bulk-bar';
import { EmptyList } from './empty-list';
import { queryOf, type Filters, type LeadQuery } from './filters';
import { grouped, useCount, type useLeads } from './lead-queries';
import { LeadTable } from './lead-table';
import { useSelection } from './use-selection';
import { useWorkbookExport } from './use-workbook-export';

/** The chart and the exports count every subscription, so the difference from the rows is spelt out. */
function Count({ query }: { query: LeadQuery }) {
  const [rows, all] = [useCount(grouped(query)), useCount(query)];
  const repeats = (all ?? 0) - (rows ?? Infinity);
  return (
    <h2>
      {rows === undefined ? 'Leads' : count(rows, query.kind === 'newsletter' ? 'subscriber' : 'lead')}
      {repeats > 0 && <small>{` and ${count(repeats, 'repeat')}`}</small>}
    </h2>
  );
}

interface LeadListProps {
  filters: Filters;
  list: ReturnType<typeof useLeads>;
  leads: StoredLead[];
}

export function LeadList({ filters, list, leads: fetched }: LeadListProps) {
  const query = queryOf(filters);
  const workbook = useWorkbookExport(String(new URLSearchParams(query)));
  // While the leads of new filters load, those of the last filters stay on screen. After a failure they must not.
  const isOfLastFilters = list.isPlaceholderData;
  const leads = isOfLastFilters && hasFailed(list) ? [] : fetched;
  const { tick, ...selection } = useSelection(query, leads, list.hasNextPage && !isOfLastFilters);
  const heldMatches = !isOfLastFilters && list.data?.pages[0]?.heldMatches;

  return (
    <>
      <LoadState query={list} what="The leads" />
      {heldMatches ? (
        <p className="held-matches" role="status">
          {`${count(heldMatches, 'held lead matches', 'held leads match')} this search. `}
          <a {...linkTo(addressWith({ held: 'true' }))}>{heldMatches === 1 ? 'Show it' : 'Show them'}</a>
        </p>
      ) : null}
      {list.isSuccess && !isOfLastFilters && leads.length === 0 && <EmptyList filters={filters} />}
      {leads.length > 0 && (
        <>
          <div className="list-top">
            <label className="tick">
              <input
                type="checkbox"
                aria-label="Select all that are shown"
                checked={selection.ticked.length === leads.length}
                onChange={({ target }) => tick(new Set(target.checked ? leads.map(({ id }) => id) : []))}
              />
            </label>
            <Count query={query} />
            <p className="exports">
              <span aria-hidden="true">Export</span>
              <a aria-label="Export XLSX" {...workbook.link}>
                XLSX
              </a>
              <a aria-label="Export CSV" download href={`/api/leads.csv?${new URLSearchParams(query)}`}>
                CSV
              </a>
            </p>
          </div>
          <Failure error={workbook.error} />
          <LeadTable
            leads={leads}
            isStale={isOfLastFilters}
            selectedIds={new Set(selection.ticked.map(({ id }) => id))}
            onSelect={tick}
          />
          {list.hasNextPage && (
            <button
              type="button"
              className="text-button older"
              aria-disabled={list.isFetchingNextPage}
              onClick={() => list.isFetchingNextPage || void list.fetchNextPage()}
            >
              Show older
            </button>
          )}
        </>
      )}
      <BulkBar {...selection} isHeld={Boolean(filters.held)} onDeselect={() => tick(new Set())} />
    </>
  );
}
