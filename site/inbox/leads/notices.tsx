import { useState } from 'react';
import { api, parseResponse, useApi, useChange } from '../api';
import { Callout } from '../components/callout';
import { DestinationAlerts } from '../destinations/destination-alerts';
import { FormNotices } from '../funnel/embed-health';
import { usePartners } from '../partners/partner-list';
import { Refusals } from '../partners/refusals';
import { useSession } from '../session';
import { count } from '../wording';
import { FailedChanges } from './change-lead';
import { NO_FILTERS, setFilters, type Filters } from './filters';
import { UnsavedNotes } from './note';

/** Set in local storage once the offer to close old leads is declined. */
const KEEPS_OLD_LEADS = 'aura-keeps-old-leads';

function HeldLeads({ isReviewing }: { isReviewing: boolean }) {
  const held = useApi(['held'], () => parseResponse(api.held.$get({ query: {} }))).data?.count;
  if (!held && !isReviewing) return null;
  return (
    <Callout tone={held === 0 ? 'good' : 'waiting'}>
      <p>
        {held === 0 && 'No held lead is left to review.'}
        {held ? <strong>{`${count(held, 'lead is', 'leads are')} held as likely spam.`}</strong> : null}
        {isReviewing && held !== 0 && ' A held lead goes to no destination until you release it.'}
      </p>
      <button
        type="button"
        className="button outline small"
        onClick={() => setFilters({ ...NO_FILTERS, held: isReviewing ? '' : 'true' })}
      >
        {isReviewing ? 'Back to the inbox' : 'Review'}
      </button>
    </Callout>
  );
}

/** Leads from before the inbox had statuses all look overdue, although most were answered long ago. */
function OldLeads({ partner }: Pick<Filters, 'partner'>) {
  const query = { partner };
  const old = useApi(['old', partner], () => parseResponse(api.leads.old.$get({ query })), 60_000).data;
  const close = useChange((before: string) =>
    parseResponse(api.leads.close.$post({ query, json: { before } })),
  );
  const [isDeclined, setIsDeclined] = useState(() => localStorage.getItem(KEEPS_OLD_LEADS) !== null);
  const hasPartners = usePartners().length > 0 && !partner;

  if (close.data && !old?.before) {
    return (
      <Callout tone="good">{`Closed ${count(close.data.updated, 'old lead')}. Find them under Closed.`}</Callout>
    );
  }
  if (!old?.before || isDeclined) return null;
  const { before } = old;
  return (
    <Callout tone={close.error ? 'bad' : 'plain'}>
      <p>
        <strong>{`${count(old.count, 'lead')} from before the upgrade`}</strong>
        {` ${old.count === 1 ? 'is' : 'are'} still marked new. `}
        {hasPartners && "This covers partners' leads too. "}
        {close.error?.message}
      </p>
      <div className="actions">
        <button
          type="button"
          className="button small"
          disabled={close.isPending}
          onClick={() => close.mutate(before)}
        >
          Close old leads
        </button>
        <button
          type="button"
          className="button outline small"
          onClick={() => {
            localStorage.setItem(KEEPS_OLD_LEADS, 'yes');
            setIsDeclined(true);
          }}
        >
          Keep open
        </button>
      </div>
    </Callout>
  );
}

/** On a phone these stand side by side and scroll, so that they cannot push the leads off the screen. */
export function Notices({ filters }: { filters: Filters }) {
  const isReviewing = Boolean(filters.held);
  const isKey = useSession().role === 'key';
  return (
    <div className="notices">
      <UnsavedNotes />
      <FailedChanges />
      {!isReviewing && !isKey && (
        <>
          <DestinationAlerts />
          <Refusals />
          <FormNotices />
        </>
      )}
      {!isReviewing && <OldLeads partner={filters.partner} />}
      <HeldLeads isReviewing={isReviewing} />
    </div>
  );
}
