import { useMutation, useMutationState } from '@tanstack/react-query';
import type { StoredLead } from '../../server/features/leads/lead-schemas';
import { announceChange, api, ApiError, parseResponse, queries } from '../api';
import { Callout } from '../components/callout';
import { fetchLead, leadKey } from './lead-queries';
import { openLead, useOpenLeadId } from './open-lead';

type Field = 'status' | 'note' | 'assignee';
type Fetched = Awaited<ReturnType<typeof fetchLead>>;

/**
 * Sets a field, if it still has a value that its writer has seen. Resolves with false if a colleague has given it
 * another. Their changes to the other fields are no obstacle. An empty text stands for no value.
 */
export async function changeLead(id: string, field: Field, value: string, seen: string[]) {
  const isSeen = (lead: Fetched) => seen.includes(lead[field] ?? '');
  const cached = queries.getQueryData<Fetched | null>(leadKey(id));
  let lead = cached && isSeen(cached) ? cached : await fetchLead(id);
  let isSaved = false;
  while (!isSaved && isSeen(lead)) {
    try {
      const response = await api.leads[':id'].$patch(
        { param: { id }, json: { [field]: value || null } },
        { headers: { 'If-Match': lead.etag }, init: { keepalive: true } },
      );
      const etag = response.headers.get('ETag') ?? '';
      lead = { ...(await parseResponse(response)), deliveries: lead.deliveries, etag };
      isSaved = true;
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 412)) throw error;
      const { etag } = lead;
      lead = await fetchLead(id);
      // A proxy that rewrites the tag would otherwise keep this going for ever.
      if (lead.etag === etag) throw error;
    }
  }
  // With nothing cached, someone else may have signed in meanwhile.
  queries.setQueryData<Fetched | null>(leadKey(id), (shown) => shown && lead);
  announceChange();
  return isSaved || (lead[field] ?? '') === value;
}

const LEAD_CHANGE = 'lead-change';

/** For a button or a menu, which shows the colleague's value if it came too late. */
export const useLeadChange = (lead: StoredLead, field: Exclude<Field, 'note'>) =>
  useMutation({
    mutationKey: [LEAD_CHANGE, lead.id, field],
    // A failure is kept for `FailedChanges` until someone has seen it.
    gcTime: Infinity,
    onMutate: () => forgetFailures(lead.id, field),
    async mutationFn(value: string) {
      if (!(await changeLead(lead.id, field, value, [lead[field] ?? ''])))
        throw new ApiError(`Someone else has just changed the ${field}.`);
    },
  });

function forgetFailures(...key: string[]) {
  const changes = queries.getMutationCache();
  for (const change of changes.findAll({ mutationKey: [LEAD_CHANGE, ...key], status: 'error' }))
    changes.remove(change);
}

/** A change can fail after its lead's drawer has closed, so the list tells of it too. */
export function FailedChanges() {
  const failures = useMutationState({
    filters: { mutationKey: [LEAD_CHANGE], status: 'error' },
    select: ({ options, state }) => ({ key: options.mutationKey as string[], error: state.error }),
  });
  const openId = useOpenLeadId();
  return failures.map(
    ({ key: [, id = '', field = ''], error }) =>
      id !== openId && (
        <Callout key={id + field} tone="bad">
          <p>
            <strong>{`A lead's ${field} was not saved.`}</strong> {error?.message}
          </p>
          <button
            type="button"
            className="button outline small"
            onClick={() => {
              forgetFailures(id, field);
              openLead(id);
            }}
          >
            Open the lead
          </button>
        </Callout>
      ),
  );
}
