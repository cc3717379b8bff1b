import { setImmediate } from 'node:timers/promises';
import type { Selectable } from 'kysely';
import type { FieldValues, Lead } from '../../../../widgets/shared/lead/fields';
import { downloadNameOf } from '../../../../widgets/shared/lead/resume';
import { countOf, isSqlite, orStoreError } from '../../db/database';
import { LEAD_COLUMNS, toLead, type LeadRow } from '../../db/lead-row';
import type { Scope } from '../../db/scope';
import type { LeadStatus, Tables } from '../../db/tables';
import { isHeld, isOverdue, matching, needsScan, repeatsOf, type LeadFilter } from './lead-filter';
import { between, chunksOf, newestFirst, type Cursor } from './lead-scan';

const WALK_PAGE_SIZE = 200;
export const SCAN_CHUNK = 2000;
/** A count reads no whole leads, so its chunks can be larger. */
export const COUNT_CHUNK = 10_000;

const TEAM_COLUMNS = [
  'held_for',
  'status',
  'note',
  'partner_note',
  'assignee',
  'partner_assignee',
  'answered',
  'handed_over_at',
] as const;
const COLUMNS = [...LEAD_COLUMNS, ...TEAM_COLUMNS];
type TeamRow = LeadRow &
  Pick<Selectable<Tables['leads']>, (typeof TEAM_COLUMNS)[number]> & { repeats?: string | null };

/** Who marked a lead answered. It has the key's name, which outlasts the key. */
export interface Answered {
  partner: string | null;
  keyName?: string;
  at: string;
}

/** A lead with what only the team sees. A destination gets the plain `Lead`. */
export interface TeamLead extends Lead {
  status: LeadStatus;
  note?: string;
  partnerNote?: string;
  assignee?: string;
  answeredBy?: string;
  answeredAt?: string;
  handedOverAt?: string;
  overdue?: true;
  held?: true;
  heldFor?: string[];
  repeats?: string[];
}

/** The only place that decides what a team reads of another team's work. */
function toTeamLead(row: TeamRow, team: Scope['team']): TeamLead {
  const lead: TeamLead = { ...toLead(row), status: row.status };
  const isOperators = team.partner === null;
  const [note, assignee] = [row[team.columns.note], row[team.columns.assignee]];
  if (note) lead.note = note;
  if (assignee) lead.assignee = assignee;
  if (isOperators && row.partner_note) lead.partnerNote = row.partner_note;
  if (row.answered) {
    const { partner, keyName, at } = JSON.parse(row.answered) as Answered;
    const name = isOperators || partner === team.partner ? keyName : undefined;
    Object.assign(lead, { answeredBy: name ?? partner ?? 'operator', answeredAt: at });
  }
  if (row.handed_over_at) lead.handedOverAt = row.handed_over_at;
  if (isOverdue(lead)) lead.overdue = true;
  if (row.held_for) Object.assign(lead, { held: true, heldFor: JSON.parse(row.held_for) as string[] });
  if (row.repeats) lead.repeats = row.repeats.split(' ');
  return lead;
}

/** Reads the leads in a scope. */
export function leadStore(scope: Scope) {
  const {
    database: { db },
    leads: visible,
    team,
  } = scope;

  /** Returns a page, newest first. */
  async function page(filter: LeadFilter, limit: number, after?: Cursor) {
    const chunks = needsScan(filter)
      ? chunksOf(scope, filter, SCAN_CHUNK, after)
      : [matching({ leads: between(visible, after), team }, filter)];
    const rows: TeamRow[] = [];
    for await (const chunk of chunks) {
      const query = newestFirst(chunk)
        .select(COLUMNS)
        .$if(Boolean(filter.group), (grouped) => grouped.select(repeatsOf(filter, team)));
      rows.push(...(await orStoreError(query.limit(limit + 1 - rows.length).execute())));
      if (rows.length > limit) break;
    }
    const last = rows.length > limit ? rows[limit - 1] : undefined;
    return {
      leads: rows.slice(0, limit).map((row) => toTeamLead(row, team)),
      next: last && { arrival: Number(last.arrival), id: last.id },
    };
  }

  /**
   * Yields every matching lead, a page at a time, and blocks nothing between pages. The first page is read at
   * once, so that a database error is thrown before the response has started.
   */
  async function walk(filter: LeadFilter): Promise<AsyncIterable<TeamLead[]>> {
    let current = await page(filter, WALK_PAGE_SIZE);
    async function* pages() {
      yield current.leads;
      while (current.next) {
        await setImmediate();
        current = await page(filter, WALK_PAGE_SIZE, current.next);
        yield current.leads;
      }
    }
    return pages();
  }

  async function get(id: string) {
    const row = await orStoreError(visible.select(COLUMNS).where('id', '=', id).executeTakeFirst());
    return row && toTeamLead(row, team);
  }

  /** Adds `correctedBy` to each lead that a later one corrects. A correction that is held as spam does not count. */
  async function withCorrections<Stored extends Lead>(leads: Stored[]) {
    if (leads.length === 0) return [];
    const ids = leads.map(({ id }) => id);
    // The scope is applied to `leads` already, and a correction always has the same owner.
    const query = db.selectFrom('leads').select(['id', 'corrects']).where('corrects', 'in', ids);
    const rows = await orStoreError(query.where(isHeld(false)).orderBy('arrival').execute());
    const newest = new Map(rows.map(({ id, corrects }) => [corrects, id]));
    return leads.map((lead) => ({ ...lead, correctedBy: newest.get(lead.id) }));
  }

  async function count(filter: LeadFilter = {}) {
    // Held leads are few and have their own index, so finding the chunks would take longer than the count.
    if (filter.held === true || !isSqlite(db)) return countOf(matching(scope, filter));
    let total = 0;
    for await (const chunk of chunksOf(scope, filter, COUNT_CHUNK)) total += await countOf(chunk);
    return total;
  }

  /** Applies the filter only if that many leads are stored at all. */
  const hasMoreThan = async (limit: number, filter: LeadFilter) =>
    (await countOf(visible)) > limit && (await count(filter)) > limit;

  async function resume(id: string) {
    const row = await orStoreError(
      visible
        .innerJoin('resumes', 'resumes.lead_id', 'leads.id')
        .select(['fields', 'content'])
        .where('id', '=', id)
        .executeTakeFirst(),
    );
    if (!row) return undefined;
    const { resume: name = 'resume' } = JSON.parse(row.fields) as FieldValues;
    return { name: downloadNameOf(name, row.content), content: row.content };
  }

  const hasPartnerNotes = async (filter: LeadFilter) =>
    team.partner === null && (await page({ ...filter, withPartnerNote: true }, 1)).leads.length > 0;

  return { hasPartnerNotes, page, walk, get, withCorrections, count, hasMoreThan, resume };
}

export type LeadStore = ReturnType<typeof leadStore>;
