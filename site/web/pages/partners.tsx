import { LeadForm } from '../../../widgets/entries/react';
import { ArrowLink } from '../components/arrow-link';
import { CallToAction } from '../components/call-to-action';
import { Cards } from '../components/cards';
import { ClosingDemo, OpeningDemo } from '../components/demo-dialogs';
import { PageIntro } from '../components/page-intro';
import { Section } from '../components/section';
import { partners } from '../content/partners';
import { YourName } from '../diagrams/your-name';

export const { meta } = partners;

export default function Partners() {
  const { opening, programmes, widgets, callToAction } = partners;
  return (
    <>
      <PageIntro {...opening} picture={<YourName />}>
        <OpeningDemo page="Partners" />
      </PageIntro>
      <Section {...programmes} tone="panel">
        <ul className="programmes">
          {programmes.items.map(({ title, text, link, to, owners, terms }) => (
            <li key={to}>
              <div>
                <h3>{title}</h3>
                <p>{text}</p>
                <ArrowLink to={to}>{link}</ArrowLink>
              </div>
              <dl className="programme-jobs">
                {programmes.jobs.map((job, index) => (
                  <div key={job}>
                    <dt>{job}</dt>
                    <dd data-owner={owners[index]}>{owners[index]}</dd>
                  </div>
                ))}
              </dl>
              <dl className="programme-terms">
                {programmes.terms.map((term, index) => (
                  <div key={term}>
                    <dt>{term}</dt>
                    <dd>{terms[index]}</dd>
                  </div>
                ))}
              </dl>
            </li>
          ))}
        </ul>
      </Section>
      <Section {...widgets} tone="console" layout="split">
        <Cards items={widgets.items} />
      </Section>
      <CallToAction {...callToAction}>
        <LeadForm mode="dialog" label="Talk to the Partner Team" formType="Partner Enquiry - Partners" />
        <ClosingDemo outline />
      </CallToAction>
    </>
  );
}
