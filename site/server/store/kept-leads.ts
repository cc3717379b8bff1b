import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql, type Selectable } from 'kysely';
import type { FieldValues, Kind, Lead, LeadContext } from '../../../widgets/leads/fields';
import type { Cursor } from './cursor';
import type { Database } from './database';
import { enqueueLeads } from './enqueue';
import type { Scope } from './scope';
import { containsPattern } from './search-text';
import { orStoreFault } from './store-fault';
import type { Tables } from './tables';
import { transact } from './transact';

export interface LeadFilter {
  kind?: Kind;
  formType?: string;
  /** A partner's id, or null for the operator's own leads. */
  partner?: string | null;
  /** Only the held leads, which are otherwise left out. */
  held?: boolean;
  /** Milliseconds since 1970. */
  since?: number;
  /** Text to find in a lead's fields or form type, in any case. */
  q?: string;
}

const WALK_PAGE_SIZE = 200;
export const LEAD_COLUMNS = [
  'leads.id',
  'leads.arrival',
  'received_at',
  'kind',
  'form_type',
  'partner',
  'fields',
  'context',
] as const;

export function toLead(row: Omit<Selectable<Tables['leads']>, 'fingerprint' | 'search_text' | 'held'>): Lead {
  return {
    id: row.id,
    kind: row.kind,
    ...(JSON.parse(row.fields) as FieldValues),
    formType: row.form_type,
    partner: row.partner,
    timestamp: row.received_at,
    ...(JSON.parse(row.context) as LeadContext),
  };
}

/** A literal, since the index of held leads is not used for a bound value. */
const isHeld = (held = false) => sql<boolean>`held = ${sql.lit(Number(held))}`;

/** Reading and erasing leads. */
export function keptLeads({ db, scrub }: Database, { leads: visible }: Scope) {
  const ofPartner = (partner?: string | null) =>
    partner === undefined ? visible : visible.where('partner', partner === null ? 'is' : '=', partner);

  /** Newest first. */
  async function page(
    { kind, formType, partner, held, since, q }: LeadFilter,
    limit: number,
    after?: Cursor,
  ) {
    let query = ofPartner(partner)
      .where(isHeld(held))
      .select(LEAD_COLUMNS)
      .orderBy('arrival', 'desc')
      .orderBy('id', 'desc');
    if (kind) query = query.where('kind', '=', kind);
    if (formType) query = query.where('form_type', '=', formType);
    if (since) query = query.where('arrival', '>=', since * 1000);
    if (q) query = query.where(sql<boolean>`search_text like ${containsPattern(q)} escape '!'`);
    if (after) query = query.where(sql<boolean>`(arrival, id) < (${after.arrival}, ${after.id})`);

    const rows = await orStoreFault(query.limit(limit + 1).execute());
    const last = rows.length > limit ? rows[limit - 1] : undefined;
    return {
      leads: rows.slice(0, limit).map(toLead),
      next: last && { arrival: Number(last.arrival), id: last.id },
    };
  }

  /**
   * Every matching lead, a page at a time, holding neither the database nor the event loop in between.
   * The first page is read at once, so that a fault shows before an answer has begun.
   */
  async function walk(filter: LeadFilter): Promise<AsyncIterable<Lead[]>> {
    let current = await page(filter, WALK_PAGE_SIZE);
    async function* pages() {
      yield current.leads;
      while (current.next) {
        await nextTurn();
        current = await page(filter, WALK_PAGE_SIZE, current.next);
        yield current.leads;
      }
    }
    return pages();
  }

  async function get(id: string) {
    const row = await orStoreFault(
      visible
        .select([...LEAD_COLUMNS, 'held'])
        .where('id', '=', id)
        .executeTakeFirst(),
    );
    return row && { ...toLead(row), ...(row.held === 1 && { held: true as const }) };
  }

  async function countOf(query: typeof visible) {
    const row = await orStoreFault(query.select(db.fn.countAll().as('count')).executeTakeFirstOrThrow());
    return Number(row.count);
  }

  /** By subtraction, which needs only the indexes. */
  async function count({ partner, held }: Pick<LeadFilter, 'partner' | 'held'> = {}) {
    const heldCount = await countOf(ofPartner(partner).where(isHeld(true)));
    return held ? heldCount : (await countOf(ofPartner(partner))) - heldCount;
  }

  /** Sends a held lead to the destinations there are now. Any other lead is left as it is. */
  const release = (id: string) =>
    transact(db, async (trx) => {
      const { numUpdatedRows: wasHeld } = await trx
        .updateTable('leads')
        .set({ held: 0 })
        .where('id', 'in', visible.select('id').where('id', '=', id).where(isHeld(true)))
        .executeTakeFirstOrThrow();
      if (wasHeld) await enqueueLeads(trx, [id]);
    });

  async function resume(id: string) {
    const row = await orStoreFault(
      visible
        .innerJoin('resumes', 'resumes.lead_id', 'leads.id')
        .select(['fields', 'content'])
        .where('id', '=', id)
        .executeTakeFirst(),
    );
    return row && { name: (JSON.parse(row.fields) as FieldValues).resume, content: row.content };
  }

  /** False if there was no such lead. Its resume and deliveries go with it. */
  async function erase(id: string): Promise<boolean> {
    const lead = visible.select('id').where('id', '=', id);
    const { numDeletedRows } = await orStoreFault(
      db
        .transaction()
        .execute((trx) => trx.deleteFrom('leads').where('id', 'in', lead).executeTakeFirstOrThrow()),
    );
    if (numDeletedRows) await scrub();
    return numDeletedRows > 0;
  }

  return { page, walk, get, count, resume, release, erase };
}
