import { OTHER, type Grouping } from '../../../../widgets/shared/funnel';
import type { Scope } from '../../db/scope';
import { dateOf } from './count-keys';
import { weeksOf, type FunnelFilter, type KeyColumn } from './daily-totals';
import type { FunnelReport, ReportRow } from './funnel-schemas';

const COLUMNS: Record<Grouping, KeyColumn> = {
  form: 'form_type',
  page: 'page',
  campaign: 'campaign',
  partner: 'owner',
};
/** The most keys that are told apart in memory, and that are listed. */
const MAX_KEYS = 20_000;
export const MAX_LISTED = 1000;

const NOTHING = { views: 0, starts: 0, leads: 0, uncounted: 0, elsewhere: 0 };
type Amounts = typeof NOTHING;

function addTo<Key>(totals: Map<Key, Amounts>, key: Key, amounts: Partial<Amounts>) {
  const total = totals.get(key) ?? { ...NOTHING };
  for (const name of Object.keys(NOTHING) as (keyof Amounts)[]) total[name] += amounts[name] ?? 0;
  totals.set(key, total);
}

const formDayOf = ({ day, owner, form_type }: { day: number; owner: string; form_type: string }) =>
  `${day} ${owner} ${form_type}`;

/** The rows with the most views come first. Those with a lead are the last to be cut from a long list. */
function listed(totals: Map<string, Amounts>): ReportRow[] {
  const byUse = [...totals].sort(([, a], [, b]) => b.leads - a.leads || b.views - a.views);
  for (const [key, amounts] of byUse.filter(([key]) => key !== OTHER).slice(MAX_LISTED)) {
    totals.delete(key);
    addTo(totals, OTHER, amounts);
  }
  return [...totals]
    .sort(([key, a], [other, b]) => b.views - a.views || b.leads - a.leads || (key < other ? -1 : 1))
    .map(([key, amounts]) => ({ key: key || null, ...amounts }));
}

export async function funnelReport(
  scope: Scope,
  { by, ...filter }: FunnelFilter & { by: Grouping },
): Promise<FunnelReport> {
  const rows = new Map<string, Amounts>();
  const days = new Map<number, Amounts>();
  function add({ day, key }: { day: number; key: string }, amounts: Partial<Amounts>) {
    addTo(rows, rows.has(key) || rows.size < MAX_KEYS ? key : OTHER, amounts);
    addTo(days, day, amounts);
  }

  for await (const { counts, leads } of weeksOf(scope, filter, COLUMNS[by])) {
    const counted = new Set(counts.map(formDayOf));
    for await (const row of leads)
      add(row, { leads: row.leads, uncounted: counted.has(formDayOf(row)) ? 0 : row.leads });
    for (const row of counts) add(row, { ...row, elsewhere: row.elsewhere * row.views });
  }
  return {
    rows: listed(rows),
    days: [...days]
      .sort(([a], [b]) => a - b)
      .map(([day, { views, starts, leads }]) => ({ date: dateOf(day), views, starts, leads })),
  };
}
