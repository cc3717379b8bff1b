/** Who looks after a lead: a colleague, or a partner. */
import { useId, useState } from 'react';
import type { StoredLead } from '../../server/features/leads/lead-schemas';
import { api, useChange } from '../api';
import { Failure, Outcome } from '../components/callout';
import { ConfirmButton } from '../components/confirm-button';
import { PartnerOptions, usePartners } from '../partners/partner-list';
import { useSession } from '../session';
import { useLeadChange } from './change-lead';
import { useAssignees } from './lead-queries';

export function Assignee({ lead }: { lead: StoredLead }) {
  const fieldId = useId();
  const { key } = useSession();
  const colleagues = useAssignees();
  const assign = useLeadChange(lead, 'assignee');
  if (colleagues.length === 0) return null;
  return (
    <div className="assignment">
      <label htmlFor={fieldId}>Assigned to</label>
      <select
        id={fieldId}
        value={assign.isPending ? assign.variables : (lead.assignee ?? '')}
        onChange={({ target }) => assign.mutate(target.value)}
      >
        <option value="">Nobody</option>
        {colleagues.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
      {key && lead.assignee !== key.id && (
        <button type="button" className="button outline small" onClick={() => assign.mutate(key.id)}>
          Take
        </button>
      )}
      {assign.error && <Outcome tone="bad">{`Not saved. ${assign.error.message}`}</Outcome>}
    </div>
  );
}

export function Handover({ lead }: { lead: StoredLead }) {
  const partners = usePartners().filter(({ disabled }) => !disabled);
  const [chosenId, setChosenId] = useState('');
  const chosen = partners.find(({ id }) => id === chosenId);
  const handOver = useChange((partner: string) =>
    api.leads[':id'].handover.$post({ param: { id: lead.id }, json: { partner } }),
  );
  if (handOver.isSuccess) return <Outcome tone="good">{`Handed over to ${chosen?.name}.`}</Outcome>;
  if (partners.length === 0 || lead.partner || lead.held || lead.kind === 'resume')
    return <Failure error={handOver.error} />;
  return (
    <>
      <h3>Hand over</h3>
      <div className="assignment">
        <select
          aria-label="Partner to hand over to"
          value={chosenId}
          onChange={({ target }) => setChosenId(target.value)}
        >
          <option value="">Choose a partner</option>
          <PartnerOptions partners={partners} />
        </select>
        {chosen && (
          <ConfirmButton
            warning={`${chosen.name} gets what the visitor sent and where they came from, but not your note. You cannot take it back.`}
            onConfirm={() => handOver.mutate(chosen.id)}
          >
            Hand over
          </ConfirmButton>
        )}
        <Failure error={handOver.error} />
      </div>
    </>
  );
}
