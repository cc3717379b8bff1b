import { OTHER } from '../../../../widgets/shared/funnel';
import { DAY } from '../../config/time';
import { orStoreError } from '../../db/database';
import type { Scope } from '../../db/scope';
import { parseLook } from '../partners/widget-settings-store';
import { dateOf, dayOf } from './count-keys';
import { weeksOf } from './daily-totals';
import type { EmbedHealth, FormNotice } from './funnel-schemas';
import { bringsNoLeads, lostItsViews, USUAL_DAYS, type History } from './notice-rules';

export const HEALTH_DAYS = 2 * USUAL_DAYS;
export const SITES_PER_OWNER = 20;

interface OfForm {
  owner: string;
  form_type: string;
  form_id: string | null;
}
type Site = { site: string; views: number; day: number };

/** A stored form is known by its id, since a new name changes its form type. */
const identityOf = ({ owner, form_type, form_id }: OfForm) => form_id || `${owner} ${form_type}`;

function addOn(days: Map<number, number>, day: number, amount: number) {
  if (amount > 0) days.set(day, (days.get(day) ?? 0) + amount);
}

async function readHistories(scope: Scope, today: number) {
  const forms = new Map<string, OfForm & History>();
  const sites = new Map<string, Map<string, Site>>();
  // A held lead has arrived too, and has a notice of its own.
  const filter = { from: (today - HEALTH_DAYS) * DAY, held: 'too' as const };

  // The newest row comes first, so a form gets its latest name.
  function historyOf({ owner, form_type, form_id }: OfForm) {
    const form = { owner, form_type, form_id, views: new Map(), starts: new Map(), leads: new Map() };
    if (!forms.has(identityOf(form))) forms.set(identityOf(form), form);
    return forms.get(identityOf(form)) as History;
  }

  for await (const { counts, leads } of weeksOf(scope, filter, 'site')) {
    for (const row of counts.sort((a, b) => b.day - a.day)) {
      const { day, owner, key: site } = row;
      const form = historyOf(row);
      addOn(form.views, day, row.views);
      if (!row.elsewhere) addOn(form.starts, day, row.starts);

      if (!site) continue;
      const own = sites.get(owner) ?? new Map<string, Site>();
      const seen = own.get(site) ?? { site, views: 0, day };
      seen.views += row.views;
      sites.set(owner, own.set(site, seen));
    }
    for await (const row of leads) addOn(historyOf(row).leads, row.day, row.leads);
  }
  return { forms, sites };
}

/** Where each owner's forms were seen, and which forms look broken. */
export async function embedHealth(scope: Scope): Promise<EmbedHealth> {
  const today = dayOf(Date.now());
  const { forms, sites } = await readHistories(scope, today);
  const stored = new Set((await orStoreError(scope.forms.select('id').execute())).map(({ id }) => id));
  const partners = await orStoreError(scope.partners.select(['id', 'disabled', 'widgets']).execute());
  const switchedOff = new Set(
    partners.filter((row) => row.disabled || parseLook(row.widgets).count === 'off').map(({ id }) => id),
  );

  const notices: FormNotice[] = [];
  for (const form of forms.values()) {
    const { owner, form_type: formType, form_id: formId } = form;
    if (formType === OTHER || switchedOff.has(owner) || (formId && !stored.has(formId))) continue;
    const silence = lostItsViews(form, today);
    // On a full day, its views may have gone into the row for the rest.
    const overflow = forms.get(identityOf({ owner, form_type: OTHER, form_id: null }));
    const isSilent = silence && !(overflow && Math.max(...overflow.views.keys()) > silence.since);
    const found = isSilent ? silence : bringsNoLeads(form, today);
    if (!found) continue;
    notices.push({
      problem: isSilent ? 'no-views' : 'no-leads',
      partner: owner || null,
      formType,
      formId: formId || null,
      since: dateOf(found.since),
      count: found.count,
    });
  }

  return {
    sites: [...sites].flatMap(([owner, own]) =>
      [...own.values()]
        .sort((a, b) => b.views - a.views)
        .slice(0, SITES_PER_OWNER)
        .map(({ site, views, day }) => ({ partner: owner || null, site, views, lastSeen: dateOf(day) })),
    ),
    notices,
  };
}
