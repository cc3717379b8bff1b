import { LeadForm } from '../../widgets/react';
import { brand } from '../brand';
import { Opening } from '../components/opening';
import { Section } from '../components/section';
import { contact } from '../content/company';
import { Relay } from '../pictures/relay';

export const { meta } = contact;

export default function Contact() {
  return (
    <>
      <Opening
        {...contact.opening}
        picture={<LeadForm kind="contact" heading="Send Us a Message" formType="Contact Message - Contact" />}
      >
        <dl className="contact-details">
          <dt>Sales</dt>
          <dd>
            <a href={`mailto:${brand.salesEmail}`}>{brand.salesEmail}</a>
          </dd>
          <dt>Office</dt>
          <dd>{brand.officeAddress.join('\n')}</dd>
        </dl>
      </Opening>
      <Section {...contact.next} tone="panel" layout="split">
        <Relay {...contact.relay} />
      </Section>
    </>
  );
}
