/** Reads many leads a chunk at a time, newest first, so that new leads can be stored in between. */
import { setImmediate } from 'node:timers/promises';
import { sql } from 'kysely';
import { orStoreError } from '../../db/database';
import type { Scope } from '../../db/scope';
import { inRange, matching, type LeadFilter, type TeamLeads } from './lead-filter';

type Leads = Scope['leads'];

/** A place in the list of leads. It stays valid while leads arrive, and when its own lead is erased. */
export interface Cursor {
  arrival: number;
  id: string;
}

export const encodeCursor = ({ arrival, id }: Cursor) =>
  Buffer.from(`${arrival} ${id}`).toString('base64url');

export function decodeCursor(text: string): Cursor | undefined {
  const [, arrival, id] = /^(\d{1,16}) ([\da-f-]{36})$/.exec(Buffer.from(text, 'base64url').toString()) ?? [];
  return id ? { arrival: Number(arrival), id } : undefined;
}

export const newestFirst = (leads: Leads) => leads.orderBy('arrival', 'desc').orderBy('id', 'desc');

/**
 * The leads after `start`, up to and including `end`. The bounds are repeated on `arrival` alone, so that
 * PostgreSQL's planner sees that the range is small.
 */
export function between(leads: Leads, start?: Cursor, end?: Cursor) {
  if (start) {
    leads = leads.where('arrival', '<=', start.arrival);
    leads = leads.where(sql<boolean>`(arrival, id) < (${start.arrival}, ${start.id})`);
  }
  if (end) {
    leads = leads.where('arrival', '>=', end.arrival);
    leads = leads.where(sql<boolean>`(arrival, id) >= (${end.arrival}, ${end.id})`);
  }
  return leads;
}

/** Yields a query for the matching leads among each `size` leads of the filter's period and status. */
export async function* chunksOf(
  { leads, team }: TeamLeads,
  filter: LeadFilter,
  size: number,
  after?: Cursor,
) {
  for (let start = after; ; await setImmediate()) {
    // The chunk's bounds come before the period's, because SQLite seeks by the first bound that it finds.
    const rest = between(leads, start).where(inRange(filter, team));
    const query = newestFirst(rest).select(['arrival', 'id']).limit(1).offset(size);
    const last = await orStoreError(query.executeTakeFirst());
    const end = last && { arrival: Number(last.arrival), id: last.id };
    yield matching({ leads: between(leads, start, end), team }, filter);
    if (!end) return;
    start = end;
  }
}
