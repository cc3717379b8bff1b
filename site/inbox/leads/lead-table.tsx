import notePencil from '@phosphor-icons/core/regular/note-pencil.svg?raw';
import { Fragment, type ReactNode } from 'react';
import { brand } from '../../brand';
import type { StoredLead } from '../../server/features/leads/lead-schemas';
import { SvgIcon } from '../../web/components/icon';
import { usePartnerNames } from '../partners/partner-list';
import { ago, moment, positionName, readableAddress, senderOf } from '../wording';
import { DeliveryStatus } from './delivery-status';
import { useAssignees } from './lead-queries';
import { LeadStatus } from './lead-status';
import { leadLink } from './open-lead';

const COLUMNS = ['Select', 'From', 'About', 'Status', 'Received'];
/** More than a row can show. */
const EXCERPT_LENGTH = 160;

/** Each part keeps its own direction, so an Arabic company does not swap places with the address beside it. */
const dotted = (parts: ReactNode[]) =>
  parts.filter(Boolean).map((part, at) => (
    <Fragment key={at}>
      {at > 0 && ' · '}
      <bdi>{part}</bdi>
    </Fragment>
  ));

const correctionOf = ({ correctedBy, corrects }: StoredLead) =>
  correctedBy ? 'Corrected by a later lead' : corrects && 'Corrects an earlier lead';

interface LeadTableProps {
  leads: StoredLead[];
  /** Set while these are the leads of the filters before. */
  isStale: boolean;
  selectedIds: ReadonlySet<string>;
  onSelect: (ids: Set<string>) => void;
}

export function LeadTable({ leads, isStale, selectedIds, onSelect }: LeadTableProps) {
  const partnerName = usePartnerNames();
  const colleagues = useAssignees();
  function toggle(id: string) {
    const ids = new Set(selectedIds);
    if (!ids.delete(id)) ids.add(id);
    onSelect(ids);
  }

  return (
    <table className="lead-table" aria-busy={isStale}>
      <thead className="visually-hidden">
        <tr>
          {COLUMNS.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {leads.map((lead) => {
          const [sender, email] = [senderOf(lead), readableAddress(lead.email ?? '')];
          const excerpt = lead.message?.trim().slice(0, EXCERPT_LENGTH) || positionName(lead.position);
          const subscribed = lead.repeats && `Subscribed ${lead.repeats.length + 1} times`;
          const partner = partnerName(lead.partner);
          const handedOver =
            lead.handedOverAt && (partner ? `handed to ${partner}` : `from ${brand.product}`);
          const assignee = colleagues.find(({ id }) => id === lead.assignee);
          return (
            <tr key={lead.id}>
              <td>
                <label className="tick">
                  <input
                    type="checkbox"
                    aria-label={`Select ${sender}`}
                    checked={selectedIds.has(lead.id)}
                    onChange={() => toggle(lead.id)}
                  />
                </label>
              </td>
              <td className="from">
                <a dir="auto" {...leadLink(lead.id)}>
                  {sender}
                </a>
                <small>{dotted([lead.company, sender !== email && email, subscribed])}</small>
              </td>
              <td className="about">
                {excerpt && <span dir="auto">{excerpt}</span>}
                <small>
                  {(lead.note ?? lead.partnerNote) && (
                    <span role="img" aria-label="Has a note">
                      <SvgIcon source={notePencil} size={15} />
                    </span>
                  )}
                  {dotted([
                    assignee && `For ${assignee.name}`,
                    correctionOf(lead),
                    lead.formType,
                    handedOver ?? (partner && `via ${partner}`),
                  ])}
                </small>
                {lead.heldFor && <small className="held-for">{lead.heldFor.join(' ')}</small>}
              </td>
              <td className="state">
                <LeadStatus lead={lead} />
                {lead.deliveries?.length ? <DeliveryStatus deliveries={lead.deliveries} /> : null}
              </td>
              <td className="received">
                <time dateTime={lead.timestamp} title={moment(lead.timestamp)}>
                  {ago(lead.timestamp)}
                </time>
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
