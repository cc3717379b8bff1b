import type { ReportRow } from '../../server/features/funnel/funnel-schemas';

export type Amounts = Omit<ReportRow, 'key'>;

export function totalOf(rows: Amounts[]): Amounts {
  const sum = (name: keyof Amounts) => rows.reduce((total, row) => total + row[name], 0);
  return {
    views: sum('views'),
    starts: sum('starts'),
    leads: sum('leads'),
    uncounted: sum('uncounted'),
    elsewhere: sum('elsewhere'),
  };
}

export const percent = (share: number) =>
  share.toLocaleString('en', { style: 'percent', maximumSignificantDigits: 2 });

/** The share of views that became leads, or why there is no true one. */
export function leadRate({ views, leads, uncounted, elsewhere }: Amounts): { rate?: string; why?: string } {
  if (views === 0) return { why: 'Views not counted' };
  if (views === elsewhere) return { why: 'Leads go elsewhere' };
  const [counted, seen] = [leads - uncounted, views - elsewhere];
  if (counted > seen) return { why: 'More leads than views' };
  return uncounted > counted ? { why: 'Most leads had no view' } : { rate: percent(counted / seen) };
}
