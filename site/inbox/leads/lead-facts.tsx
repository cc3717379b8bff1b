/** The parts of an open lead that are only read. */
import type { ReactNode } from 'react';
import { answersOf } from '../../../widgets/shared/lead/answers';
import { fieldTitle } from '../../../widgets/shared/lead/field-title';
import { CONTEXT_KEYS, type LeadContext } from '../../../widgets/shared/lead/fields';
import { brand } from '../../brand';
import type { StoredLead } from '../../server/features/leads/lead-schemas';
import { Facts } from '../components/facts';
import { hasFailed, LoadState } from '../components/load-state';
import { Status } from '../components/status';
import { usePartnerNames } from '../partners/partner-list';
import { moment, positionName, readableAddress } from '../wording';
import { DeliveryStatus } from './delivery-status';
import { useRelated } from './lead-queries';
import { LeadStatus } from './lead-status';
import { mailTo } from './mailto';
import { leadLink } from './open-lead';

interface Props {
  lead: StoredLead;
}
type Fact = [name: string, value: ReactNode];

const CONTEXT_TITLES: LeadContext = {
  utm_source: 'Source',
  utm_medium: 'Medium',
  utm_campaign: 'Campaign',
  utm_term: 'Search term',
  utm_content: 'Ad content',
  landingPage: 'First page',
  locale: 'Language',
  notice: 'Notice shown',
};
const CHECKBOX_ANSWERS = new Map([
  ['yes', 'Yes'],
  ['no', 'No'],
]);

function languageName(tag: string) {
  try {
    return new Intl.DisplayNames('en', { type: 'language' }).of(tag);
  } catch {
    // A sender can put any text here.
    return tag;
  }
}

function contextValue(key: keyof LeadContext, value = '') {
  if (key === 'locale') return value && languageName(value);
  return key === 'page' || key === 'referrer' || key === 'landingPage' ? readableAddress(value) : value;
}

/** What the visitor wrote. */
export function Submission({ lead }: Props) {
  const { id, email = '', phone, resume, message, consent, consentText } = lead;
  const answers = answersOf(lead);
  const dialled = phone?.match(/^\s*\+?[\d\s().\-/]{4,}/)?.[0].replace(/\(0\)|[^\d+]/g, '');
  return (
    <>
      {message?.trim() && (
        <blockquote className="message" dir="auto">
          {message.trim()}
        </blockquote>
      )}
      <Facts
        items={[
          ['Email', email && <a href={mailTo(email)}>{readableAddress(email)}</a>],
          ['Phone', dialled ? <a href={`tel:${dialled}`}>{phone}</a> : phone],
          ['Company', lead.company],
          ['Position', positionName(lead.position)],
          [
            'Resume',
            resume && (
              <a download href={`/api/leads/${id}/resume`}>
                {resume}
              </a>
            ),
          ],
        ]}
      />
      {answers.length > 0 && <h3>Answers</h3>}
      <Facts
        items={answers.map(({ name, label, value }) => [
          label ?? fieldTitle(name),
          CHECKBOX_ANSWERS.get(value) ?? value,
        ])}
      />
      {(consent ?? consentText) && (
        <div className="consent">
          <h3>Consent</h3>
          <Status tone={consent === 'yes' ? 'good' : 'plain'}>
            {consent === 'yes' ? 'Given' : 'Not given'}
          </Status>
          {consentText && <p dir="auto">{consentText}</p>}
        </div>
      )}
    </>
  );
}

export function OtherLeads({ lead }: Props) {
  const related = useRelated(lead.id);
  const others = related.data?.leads ?? [];
  if (hasFailed(related) && !related.data)
    return <LoadState query={related} what="This person's other leads" />;
  if (others.length === 0) return null;
  return (
    <>
      <h3>Also from this person</h3>
      <ul className="other-leads">
        {others.map((other) => (
          <li key={other.id}>
            <a {...leadLink(other.id)}>
              <bdi>{other.formType}</bdi> <LeadStatus lead={other} /> <small>{moment(other.timestamp)}</small>{' '}
              {other.note && (
                <small>
                  Note: <bdi>{other.note}</bdi>
                </small>
              )}
            </a>
          </li>
        ))}
      </ul>
    </>
  );
}

export function AnsweredBy({ lead: { status, answeredBy, answeredAt } }: Props) {
  if (!answeredAt) return null;
  return (
    <>
      {status === 'answered' ? 'by ' : 'Answered by '}
      <bdi>{answeredBy === 'operator' ? brand.product : answeredBy}</bdi>,{' '}
      <time dateTime={answeredAt}>{moment(answeredAt)}</time>
    </>
  );
}

export function Origin({ lead }: Props) {
  const partnerName = usePartnerNames();
  return (
    <>
      <h3>Where it came from</h3>
      <Facts
        items={[
          ['Partner', partnerName(lead.partner)],
          ['Handed over', lead.handedOverAt && `By ${brand.product}, ${moment(lead.handedOverAt)}`],
          ...CONTEXT_KEYS.map((key): Fact => [
            CONTEXT_TITLES[key] ?? fieldTitle(key),
            contextValue(key, lead[key]),
          ]),
          ['Lead ID', lead.id],
        ]}
      />
    </>
  );
}

export function Deliveries({ lead: { deliveries = [] } }: Props) {
  return (
    <>
      <h3 className="delivery-heading">Delivery</h3>
      {deliveries.length === 0 && <p className="fine">Stored here, and sent to no destination.</p>}
      <Facts
        items={deliveries.map((delivery) => [
          delivery.destinationName,
          <>
            <DeliveryStatus deliveries={[delivery]} />
            <p className="fine">{delivery.deliveredAt ? moment(delivery.deliveredAt) : delivery.error}</p>
          </>,
        ])}
      />
    </>
  );
}
