import { useInfiniteQuery } from '@tanstack/react-query';
import type { ActivityEntry } from '../../server/features/activity/activity-routes';
import { api, parseResponse } from '../api';
import { LoadState } from '../components/load-state';
import { useSession } from '../session';
import { moment } from '../wording';

const DID: Record<ActivityEntry['action'], string> = {
  'leads.exported': 'exported leads',
  'leads.imported': 'imported leads',
  'import.undone': 'undid an import',
  'leads.marked-spam': 'marked leads as spam',
  'leads.released': 'released held leads',
  'leads.erased': 'erased leads',
  'lead.erased': 'erased a lead',
  'lead.handed-over': 'handed a lead over',
  'subject.exported': "exported one person's data",
  'subject.erased': "erased one person's data",
  'key.created': 'made a key',
  'key.revoked': 'revoked a key',
  'partner.added': 'added a partner',
  'partner.changed': 'changed a partner',
  'partner.token-replaced': "replaced a partner's token",
  'form.added': 'made a form',
  'form.changed': 'edited a form',
  'form.removed': 'deleted a form',
  'destination.added': 'added a destination',
  'destination.changed': 'edited a destination',
  'destination.secret-replaced': 'replaced a signing secret',
  'destination.paused': 'paused a destination',
  'destination.resumed': 'resumed a destination',
  'destination.retried': 'retried a destination',
  'destination.removed': 'removed a destination',
  'blocklist.changed': 'changed the blocklist',
  'retention.changed': 'set the retention period',
};

function Entry({ at, who, partner, byKey, action, detail }: ActivityEntry) {
  const isOperator = useSession().role === 'operator';
  return (
    <li>
      <div>
        <strong>
          <bdi>{byKey || partner ? who : 'The operator'}</bdi>
        </strong>
        {byKey && partner && isOperator && ` (of ${partner})`} {DID[action]}
        <p className="fine">
          <bdi>{detail}</bdi>
        </p>
      </div>
      <time className="fine" dateTime={at}>
        {moment(at)}
      </time>
    </li>
  );
}

export function ActivityView() {
  const query = useInfiniteQuery({
    queryKey: ['activity'],
    queryFn: ({ pageParam: cursor }) => parseResponse(api.activity.$get({ query: { cursor } })),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ next }) => next,
    refetchInterval: 60_000,
  });
  const entries = query.data?.pages.flatMap((page) => page.entries);
  return (
    <>
      <div>
        <h1>Activity</h1>
        <p className="lede">Who exported, imported or erased leads, and who changed a setting.</p>
      </div>
      <LoadState query={query} what="The activity" />
      {entries?.length === 0 && <p className="fine">Nothing has been logged yet.</p>}
      {Boolean(entries?.length) && (
        <ol className="card rows" aria-label="Activity, newest first">
          {entries?.map((entry, index) => (
            <Entry key={index} {...entry} />
          ))}
        </ol>
      )}
      {query.hasNextPage && (
        <div className="actions">
          <button type="button" className="button outline small" onClick={() => void query.fetchNextPage()}>
            Show earlier
          </button>
        </div>
      )}
    </>
  );
}
