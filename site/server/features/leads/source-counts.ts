/** Counts leads by day and by source in one pass, in the way that is fastest on each database. */
import { sql, type RawBuilder } from 'kysely';
import { DAY } from '../../config/time';
import { isSqlite, orStoreError } from '../../db/database';
import type { Sources } from '../../db/lead-row';
import type { Scope } from '../../db/scope';
import { matching, type LeadFilter } from './lead-filter';
import { chunksOf } from './lead-scan';
import type { Tally } from './lead-schemas';
import { COUNT_CHUNK } from './lead-store';

/**
 * Limits memory. Past this many different names the rarer half is dropped, so a count may be too low, never too
 * high.
 */
const MAX_NAMES = 5000;

class Counter {
  private counts = new Map<string, number>();
  total = 0;

  add(name: string | undefined, count = 1) {
    this.total += count;
    if (name) this.counts.set(name, (this.counts.get(name) ?? 0) + count);
    if (this.counts.size > MAX_NAMES)
      this.counts = new Map(this.top(MAX_NAMES / 2).map(({ name, count }) => [name, count]));
  }

  top(limit: number): Tally[] {
    return [...this.counts]
      .map(([name, count]) => ({ name, count }))
      .sort((a, b) => b.count - a.count || (a.name < b.name ? -1 : 1))
      .slice(0, limit);
  }
}

class SourceCounts {
  /** The forms of each day that has leads, by the days since 1970. */
  readonly byDay = new Map<number, Counter>();
  readonly forms = new Counter();
  readonly partners = new Counter();
  readonly campaigns = new Counter();
  readonly pages = new Counter();
  readonly referrers = new Counter();

  formsOf(day: number) {
    const forms = this.byDay.get(day) ?? new Counter();
    this.byDay.set(day, forms);
    return forms;
  }

  addSources([form, partner, campaign, page, referrer]: Sources, count: number) {
    this.forms.add(form, count);
    this.partners.add(partner, count);
    this.campaigns.add(campaign, count);
    this.pages.add(page, count);
    this.referrers.add(referrer, count);
  }
}

async function countOnPostgres(scope: Scope, filter: LeadFilter, day: RawBuilder<unknown>) {
  const counts = new SourceCounts();
  // `offset 0` hides what a day is made of. The planner would expect as many days as arrivals, and sort on disk.
  const dated = matching(scope, filter)
    .select([day.as('day'), 'form_type', 'sources'])
    .offset(sql.lit(0));
  const query = scope.database.db
    .selectFrom(dated.as('dated'))
    .select(['day', 'form_type', 'sources', sql`count(*)`.as('count')])
    .groupBy(sql`grouping sets ((day, form_type), (sources))`);
  for (const row of await orStoreError(query.execute())) {
    if (row.day === null) counts.addSources(JSON.parse(row.sources) as Sources, Number(row.count));
    else counts.formsOf(Number(row.day)).add(row.form_type, Number(row.count));
  }
  return counts;
}

/** SQLite sorts for every `group by`, and returns rows slowly. So it joins each day's `sources` into one text. */
async function countOnSqlite(scope: Scope, filter: LeadFilter, day: RawBuilder<unknown>) {
  const counts = new SourceCounts();
  const lines = sql<string>`string_agg(sources, char(10))`.as('lines');
  for await (const chunk of chunksOf(scope, filter, COUNT_CHUNK)) {
    // Many leads have the same sources, so each text is parsed once.
    const groups = new Map<string, { sources: Sources; count: number }>();
    for (const row of await orStoreError(
      chunk
        .select([day.as('day'), lines])
        .groupBy('day')
        .execute(),
    )) {
      const forms = counts.formsOf(Number(row.day));
      for (const line of row.lines.split('\n')) {
        let group = groups.get(line);
        if (!group) groups.set(line, (group = { sources: JSON.parse(line) as Sources, count: 0 }));
        group.count++;
        forms.add(group.sources[0]);
      }
    }
    for (const { sources, count } of groups.values()) counts.addSources(sources, count);
  }
  return counts;
}

/** `offset` is the time zone, in milliseconds east. */
export function countSources(scope: Scope, filter: LeadFilter, offset = 0) {
  // These are literals, because libsql binds every number as a float.
  const day = sql`(arrival + ${sql.lit(offset * 1000)}) / ${sql.lit(DAY * 1000)}`;
  return (isSqlite(scope.database.db) ? countOnSqlite : countOnPostgres)(scope, filter, day);
}
