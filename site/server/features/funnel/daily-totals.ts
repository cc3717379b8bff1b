/** Reads views, starts and leads a week at a time, so that new leads are stored in between. */
import { setImmediate } from 'node:timers/promises';
import { sql } from 'kysely';
import { DAY } from '../../config/time';
import { orStoreError } from '../../db/database';
import type { Sources } from '../../db/lead-row';
import type { Scope } from '../../db/scope';
import type { LeadFilter } from '../leads/lead-filter';
import { chunksOf } from '../leads/lead-scan';
import { COUNT_CHUNK } from '../leads/lead-store';
import { dayOf, keyOf } from './count-keys';

export type FunnelFilter = Pick<LeadFilter, 'from' | 'to' | 'partner' | 'held'> & { formId?: string };
export type KeyColumn = 'form_type' | 'owner' | 'page' | 'campaign' | 'site';

const DAYS_PER_STEP = 7;

function countsOf({ counts }: Scope, { partner, formId }: FunnelFilter) {
  if (partner !== undefined) counts = counts.where('owner', '=', partner ?? '');
  return formId ? counts.where('form_id', '=', formId) : counts;
}

/** A period takes in the whole of each day that it touches. */
async function readCounts(scope: Scope, filter: FunnelFilter, column: KeyColumn) {
  const { from = 0, to = Date.now() + DAY } = filter;
  const columns = ['day', 'owner', 'form_type', 'form_id', 'elsewhere'] as const;
  const query = countsOf(scope, filter)
    .where('day', '>=', dayOf(from))
    .where('day', '<=', dayOf(to - 1))
    .select([...columns, `${column} as key`])
    .select(({ fn }) => [fn.sum('views').as('views'), fn.sum('starts').as('starts')])
    .groupBy([...new Set([...columns, column])]);
  const rows = await orStoreError(query.execute());
  return rows.map((row) => ({ ...row, views: Number(row.views), starts: Number(row.starts) }));
}

async function* readLeads(scope: Scope, filter: FunnelFilter, column: KeyColumn) {
  // A literal, because libsql binds every number as a float.
  const day = sql`arrival / ${sql.lit(DAY * 1000)}`.as('day');
  for await (const chunk of chunksOf(scope, filter, COUNT_CHUNK)) {
    const query = (filter.formId ? chunk.where('form_id', '=', filter.formId) : chunk)
      .where('imported', '=', 0)
      .select([day, 'sources', 'form_id', sql`count(*)`.as('leads')])
      .groupBy([sql`day`, 'sources', 'form_id']);
    for (const row of await orStoreError(query.execute())) {
      const [form_type, owner, campaign, page] = JSON.parse(row.sources) as Sources;
      const key = keyOf({ form_type, owner, campaign, page, site: '' }[column]);
      yield { day: Number(row.day), owner, form_type, form_id: row.form_id, key, leads: Number(row.leads) };
    }
  }
}

/** Yields the totals of each day, form and value of `column`, with the newest week first. */
export async function* weeksOf(scope: Scope, filter: FunnelFilter, column: KeyColumn) {
  const oldest = countsOf(scope, filter).select('day').orderBy('day').limit(1);
  const firstDay = (await orStoreError(oldest.executeTakeFirst()))?.day ?? Infinity;
  const { from: start = 0 } = filter;
  for (let to = Math.min(filter.to ?? Infinity, (dayOf(Date.now()) + 2) * DAY); to > start;) {
    const day = dayOf(to) - DAYS_PER_STEP;
    // Before the first count there are only leads, which come in chunks anyway.
    const week = { ...filter, to, from: to > firstDay * DAY ? Math.max(start, day * DAY) : start };
    yield { counts: await readCounts(scope, week, column), leads: readLeads(scope, week, column) };
    await setImmediate();
    to = week.from;
  }
}
