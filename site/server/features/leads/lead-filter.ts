/** Which leads a filter means. The list, the counts, the exports and the statistics all select through here. */
import { sql, type Expression, type SqlBool } from 'kysely';
import type { Kind, Lead } from '../../../../widgets/shared/lead/fields';
import { DAY } from '../../config/time';
import { addressKey } from '../../db/lead-row';
import type { Scope } from '../../db/scope';
import { searchWords } from '../../db/search-text';
import { LEAD_STATUSES, type LeadStatus } from '../../db/tables';

export const STATUS_FILTERS = [...LEAD_STATUSES, 'unanswered', 'overdue'] as const;

/** A subscriber or an applicant is promised no reply. */
const KINDS_TO_ANSWER: Kind[] = ['lead', 'contact'];
const ANSWER_WITHIN = DAY;

/** Some of a scope's leads, and the team that looks at them. */
export type TeamLeads = Pick<Scope, 'leads' | 'team'>;
type Team = Scope['team'];

export interface LeadFilter {
  kind?: Kind;
  formType?: string;
  /** A partner's id, or null for the operator's own leads. */
  partner?: string | null;
  email?: string;
  /** True gives only the held leads, and `too` gives all leads. By default held leads are left out. */
  held?: boolean | 'too';
  status?: (typeof STATUS_FILTERS)[number];
  campaign?: string;
  /** The id of one of the team's keys, `me` for the viewer's, or null for nobody. */
  assignee?: string | null;
  /** Milliseconds since 1970. `to` is excluded. */
  from?: number;
  to?: number;
  /** Words to find in a lead's fields, answers or form type. */
  q?: string;
  /** Only leads that have custom answers or a consent. */
  withAnswers?: boolean;
  withPartnerNote?: boolean;
  /** Gives only the newest of the matching subscriptions that have the same address and owner. */
  group?: 'subscribers';
}

export const isOverdue = ({ status, kind, timestamp }: Lead & { status: LeadStatus }) =>
  status === 'new' && KINDS_TO_ANSWER.includes(kind) && Date.parse(timestamp) < Date.now() - ANSWER_WITHIN;

/** The value is written as a literal, because the partial index of held leads is not used for a bound parameter. */
export const isHeld = (held = false) => sql<boolean>`held = ${sql.lit(Number(held))}`;

const allOf = (conditions: (Expression<unknown> | false | '' | null | undefined)[]) =>
  sql<SqlBool>`${sql.join([sql`true`, ...conditions.filter(Boolean)], sql` and `)}`;

const containsWord = (word: string) =>
  sql`search_text like ${`%${word.replace(/[!%_]/g, '!$&')}%`} escape '!'`;

const awaitsAnswer = ({ status }: LeadFilter) => status === 'unanswered' || status === 'overdue';

/**
 * The part of a filter that is one range of an index: the period, the stored status and the assignee. A scan stays inside it, so
 * finding what needs an answer does not slow down as answered leads pile up.
 */
export function inRange(filter: LeadFilter, { key, columns }: Team) {
  const { from, status, assignee } = filter;
  const to = Math.min(filter.to ?? Infinity, status === 'overdue' ? Date.now() - ANSWER_WITHIN : Infinity);
  return allOf([
    status && sql`status = ${awaitsAnswer(filter) ? 'new' : status}`,
    // Whoever signs in with a token has no key, and so no leads of their own.
    assignee && sql`${sql.ref(columns.assignee)} = ${assignee === 'me' ? (key?.id ?? '') : assignee}`,
    from !== undefined && sql`arrival >= ${from * 1000}`,
    to < Infinity && sql`arrival < ${to * 1000}`,
  ]);
}

/** The columns have no table name, so that this also works in a subquery. */
function conditionOf(filter: LeadFilter, team: Team) {
  const { kind, formType, partner, email, held, campaign, q = '', withAnswers } = filter;
  return allOf([
    held !== 'too' && isHeld(held),
    inRange(filter, team),
    filter.assignee === null && sql`${sql.ref(team.columns.assignee)} is null`,
    partner !== undefined && (partner === null ? sql`partner is null` : sql`partner = ${partner}`),
    kind && sql`kind = ${kind}`,
    formType && sql`form_type = ${formType}`,
    email && sql`address = ${addressKey(email)}`,
    awaitsAnswer(filter) && sql`kind in (${sql.join(KINDS_TO_ANSWER)})`,
    campaign && sql`campaign = ${campaign}`,
    withAnswers && sql`answers != '{}'`,
    filter.withPartnerNote && sql`partner_note != ''`,
    ...searchWords(q).map(containsWord),
  ]);
}

/**
 * The end of a subquery for the other matching subscriptions with the outer lead's address and owner. `case` hides
 * the filter from the planner, which could otherwise choose a far slower index than that of the address.
 */
const otherSubscriptions = (filter: LeadFilter, team: Team) => sql`
  from leads as other
  where leads.kind = 'newsletter' and address = leads.address and id != leads.id
    and case when ${conditionOf({ ...filter, kind: 'newsletter' }, team)} then 1 else 0 end = 1
    and coalesce(partner, '') = coalesce(leads.partner, '')`;

/** A column of the ids that `group` hides behind a lead, with spaces between. */
export const repeatsOf = (filter: LeadFilter, team: Team) =>
  sql<string | null>`(select string_agg(id, ' ') ${otherSubscriptions(filter, team)})`.as('repeats');

export function matching({ leads, team }: TeamLeads, filter: LeadFilter) {
  const query = leads.where(conditionOf(filter, team));
  if (!filter.group) return query;
  const newer = sql`select 1 ${otherSubscriptions(filter, team)} and (arrival, id) > (leads.arrival, leads.id)`;
  return query.where(sql<boolean>`not exists (${newer})`);
}

/** An index covers a period with one of the kind, the partner, a stored status, an assignee or being held. The rest needs a scan. */
export function needsScan(filter: LeadFilter) {
  const {
    kind,
    formType,
    partner,
    held,
    status,
    assignee,
    campaign,
    q,
    withAnswers,
    withPartnerNote,
    group,
  } = filter;
  const isIndexed =
    [kind, partner !== undefined, status, assignee, held === true].filter(Boolean).length <= 1;
  return (
    !isIndexed ||
    awaitsAnswer(filter) ||
    assignee === null ||
    Boolean(formType || campaign || q || withAnswers || withPartnerNote || group)
  );
}
