/** Which leads a bulk route acts on: those with the given ids, or all that match the filters in the query. */
import { z } from '@hono/zod-openapi';
import { orStoreError, yieldToWriters } from '../../db/database';
import type { Scope } from '../../db/scope';
import { searchWords } from '../../db/search-text';
import { Problem } from '../../http/problem';
import type { LeadFilter } from './lead-filter';
import { FilterQuery } from './lead-queries';
import { chunksOf } from './lead-scan';
import { parseLeadId } from './lead-schemas';

const MAX_IDS = 1000;
const IDS_RULE = `Give a list of up to ${MAX_IDS.toLocaleString('en')} lead ids, or "all": true.`;
/** New leads wait while a step is written. */
const LEADS_A_STEP = 250;

export const Selection = z.object({
  ids: z.array(z.string(IDS_RULE).refine(parseLeadId, IDS_RULE), IDS_RULE).max(MAX_IDS, IDS_RULE).optional(),
  all: z
    .boolean('Use true or false.')
    .optional()
    .describe('In place of `ids`: every lead that the list shows for the filters in the query.'),
});

export const Updated = z.object({ updated: z.int() }).openapi('Updated');

export type SelectedLeads = { ids: string[] } | { filter: LeadFilter };

/** A mistyped or blank filter is refused, because leaving it out would select more leads than were meant. */
export function selectionOf(
  { ids, all }: z.infer<typeof Selection>,
  filter: LeadFilter,
  rawQuery: Record<string, string>,
  { needsFilter = false } = {},
): SelectedLeads {
  if (ids && all) throw Problem.invalid({ all: 'Give either ids or all, not both.' });
  if (ids) return { ids: ids.map((id) => id.toLowerCase()) };
  if (!all) throw Problem.invalid({ ids: IDS_RULE });

  for (const [name, value] of Object.entries(rawQuery)) {
    if (!Object.hasOwn(FilterQuery.shape, name))
      throw Problem.invalid({ [name]: 'There is no such filter.' });
    if (searchWords(value).length === 0) throw Problem.invalid({ [name]: 'This filter is blank.' });
  }
  // `held=false` is the default, so it narrows nothing.
  if (needsFilter && Object.values(filter).every((value) => value === false || value === undefined))
    throw Problem.invalid({ all: 'Add a filter to the query, such as q, formType or held=true.' });
  return { filter };
}

async function* stepsOf(scope: Scope, selected: SelectedLeads) {
  if ('ids' in selected) {
    const ids = [...new Set(selected.ids)];
    while (ids.length > 0) yield { ids: ids.splice(0, LEADS_A_STEP), leads: scope.leads };
    return;
  }
  // The scan runs from new to old, so it never reaches a lead that arrives meanwhile.
  for await (const chunk of chunksOf(scope, selected.filter, LEADS_A_STEP))
    yield { ids: (await orStoreError(chunk.select('id').execute())).map(({ id }) => id), leads: chunk };
}

/**
 * Calls `change` with a few ids at a time, and adds up its results. `change` must apply the step's scope. That is
 * narrowed to the step, because SQLite would otherwise look for the ids among all of a partner's leads.
 */
export async function changeInSteps(
  scope: Scope,
  selected: SelectedLeads,
  change: (ids: string[], step: Scope) => Promise<number>,
) {
  let updated = 0;
  for await (const { ids, leads } of stepsOf(scope, selected)) {
    if (ids.length === 0) continue;
    updated += await change(ids, { ...scope, leads });
    await yieldToWriters();
  }
  return updated;
}
