import reply from '@phosphor-icons/core/regular/arrow-bend-up-left.svg?raw';
import type { MouseEvent } from 'react';
import type { StoredLead } from '../../server/features/leads/lead-schemas';
import { Icon, SvgIcon } from '../../web/components/icon';
import { api, useChange } from '../api';
import { Callout, Failure, Outcome } from '../components/callout';
import { ConfirmButton } from '../components/confirm-button';
import { Drawer } from '../components/drawer';
import { hasFailed, LoadState } from '../components/load-state';
import { Status } from '../components/status';
import { useSession } from '../session';
import { moment, senderOf, timeSince } from '../wording';
import { Assignee, Handover } from './assignment';
import { useLeadChange } from './change-lead';
import { CorrectionLinks } from './correction-links';
import { AnsweredBy, Deliveries, Origin, OtherLeads, Submission } from './lead-facts';
import { useLead } from './lead-queries';
import { LeadStatus, needsAnswer } from './lead-status';
import { replyLink } from './mailto';
import { NoteField } from './note';
import { closeLead, openLead } from './open-lead';

/** These buttons take each other's place, so the second click of a double click must do nothing. */
const once = (action: () => void) => (event: MouseEvent) => event.detail > 1 || action();

/** The next older lead that needs an answer, or else the newest. */
function nextToAnswer({ id, timestamp }: StoredLead, listed: StoredLead[]) {
  const waiting = listed.filter((lead) => needsAnswer(lead) && lead.id !== id);
  return waiting.find((lead) => lead.timestamp <= timestamp) ?? waiting[0];
}

function OpenLead({ lead, listed }: { lead: StoredLead; listed: StoredLead[] }) {
  const param = { id: lead.id };
  const mayErase = useSession().role !== 'key';
  const mark = useLeadChange(lead, 'status');
  const release = useChange(() => api.leads[':id'].release.$post({ param }));
  const spam = useChange(() => api.leads.spam.$post({ query: {}, json: { ids: [lead.id] } }));
  const erase = useChange(() => api.leads[':id'].$delete({ param }).then(closeLead), { erases: true });
  const next = nextToAnswer(lead, listed);
  const markButton = (status: StoredLead['status'], label: string) =>
    lead.status !== status && (
      <button type="button" className="text-button" onClick={once(() => mark.mutate(status))}>
        {label}
      </button>
    );

  function mainAction(): [label: string, icon: 'check' | 'arrowRight', action: () => void] {
    if (lead.held) return ['Release', 'check', () => release.mutate(undefined, { onSuccess: closeLead })];
    if (lead.status === 'new') return ['Mark answered', 'check', () => mark.mutate('answered')];
    if (next) return ['Next to answer', 'arrowRight', () => openLead(next.id, { replace: true })];
    return ['Back to the list', 'arrowRight', closeLead];
  }
  const [label, icon, action] = mainAction();

  return (
    <>
      <p className="fine lead-byline">
        <bdi>{lead.formType}</bdi> <time dateTime={lead.timestamp}>{moment(lead.timestamp)}</time>
      </p>
      <div className="lead-state">
        <p role="status">
          <LeadStatus lead={lead} />{' '}
          {needsAnswer(lead) && !lead.held && `Waiting for ${timeSince(lead.timestamp)}`}
          <AnsweredBy lead={lead} />
        </p>
        {markButton('new', 'Reopen')}
        {markButton('closed', 'Mark closed')}
      </div>
      {lead.held && (
        <Callout tone="waiting">
          <p>
            <strong>{lead.heldFor?.join(' ')}</strong> It goes to no destination until you release it.
          </p>
        </Callout>
      )}
      <CorrectionLinks lead={lead} />
      <Submission lead={lead} />
      <Assignee lead={lead} />
      <NoteField lead={lead} />
      <OtherLeads lead={lead} />
      <Origin lead={lead} />
      <Deliveries lead={lead} />
      <Handover lead={lead} />
      <div className="actions">
        {!lead.held && (
          <button
            type="button"
            className="button outline small"
            onClick={once(() => spam.mutate(undefined, { onSuccess: closeLead }))}
          >
            Mark as spam
          </button>
        )}
        {mayErase && (
          <ConfirmButton
            warning="This erases the lead, its notes, its resume and its waiting deliveries. Rows already in a sheet stay."
            onConfirm={() => erase.mutate()}
          >
            Erase
          </ConfirmButton>
        )}
      </div>
      <div className="lead-actions">
        {mark.error && <Outcome tone="bad">{`The status was not saved. ${mark.error.message}`}</Outcome>}
        <Failure error={release.error ?? spam.error ?? erase.error} />
        {/* The status at the top may have scrolled out of sight. */}
        {mark.isSuccess && lead.status === 'answered' && <Status tone="good">Marked answered</Status>}
        {lead.email && (
          <a className="button outline" href={replyLink(lead)}>
            <SvgIcon source={reply} /> Reply
          </a>
        )}
        <button type="button" className="button" aria-disabled={mark.isPending} onClick={once(action)}>
          {label} <Icon name={icon} />
        </button>
      </div>
    </>
  );
}

/** Opens at once with what the list has, and then follows the lead itself, which may drop out of the list. */
export function LeadDrawer({ id, listed }: { id: string; listed: StoredLead[] }) {
  const query = useLead(id);
  const lead = query.data === undefined ? listed.find((row) => row.id === id) : query.data;
  return (
    <Drawer title={lead ? senderOf(lead) : 'Lead'} isInAddress onClose={closeLead}>
      {(!lead || hasFailed(query)) && <LoadState query={query} what="This lead" />}
      {lead === null && (
        <Callout tone="plain">
          This lead is not here. It was erased, or it is in someone else's inbox.
        </Callout>
      )}
      {lead && <OpenLead lead={lead} listed={listed} />}
    </Drawer>
  );
}
