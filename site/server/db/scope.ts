import type { Database } from './database';

/** The operator and each partner are a team, with their keys. Each has a note and an assignee of its own on a lead. */
export const teamColumns = (partner: string | null) =>
  partner === null
    ? ({ note: 'note', assignee: 'assignee' } as const)
    : ({ note: 'partner_note', assignee: 'partner_assignee' } as const);

/**
 * The only place that decides who sees what. A partner sees their own rows, and the operator (`null`) sees all.
 * Stores that work for a signed-in viewer start every query from one of these.
 */
export function scopeOf(database: Database, partner: string | null, key?: { id: string; name: string }) {
  const { db } = database;
  const team = { partner, key, columns: teamColumns(partner) };
  const leads = db.selectFrom('leads');
  const destinations = db.selectFrom('destinations');
  const refusals = db.selectFrom('refusals');
  const partners = db.selectFrom('partners');
  const keys = db.selectFrom('access_keys');
  const activity = db.selectFrom('activity');
  const forms = db.selectFrom('forms').where('forms.ended_at', 'is', null);
  const imports = db.selectFrom('imports');
  const counts = db.selectFrom('counts');
  if (partner === null)
    return {
      database,
      team,
      leads,
      forms,
      destinations,
      refusals,
      partners,
      keys,
      activity,
      imports,
      counts,
    };
  return {
    database,
    team,
    leads: leads.where('leads.partner', '=', partner),
    forms: forms.where('forms.owner', '=', partner),
    destinations: destinations.where('destinations.owner', '=', partner),
    refusals: refusals.where('refusals.partner', '=', partner),
    partners: partners.where('partners.id', '=', partner),
    keys: keys.where('access_keys.owner', '=', partner),
    activity: activity.where('activity.partner', '=', partner),
    counts: counts.where('counts.owner', '=', partner),
    imports: imports.where('imports.owner', '=', partner),
  };
}

export type Scope = ReturnType<typeof scopeOf>;
