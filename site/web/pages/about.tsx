import { ArrowLink } from '../components/arrow-link';
import { ButtonLink } from '../components/button-link';
import { CallToAction } from '../components/call-to-action';
import { ClosingDemo, OpeningDemo } from '../components/demo-dialogs';
import { PageIntro } from '../components/page-intro';
import { Rows } from '../components/rows';
import { Section } from '../components/section';
import { about } from '../content/company';
import { RingsOfAuthority } from '../diagrams/rings-of-authority';

export const { meta } = about;

export default function About() {
  const { opening, purpose, values, facts, callToAction } = about;
  return (
    <>
      <PageIntro {...opening} picture={<RingsOfAuthority />}>
        <OpeningDemo page="About" />
        <ButtonLink to="/contact" outline>
          Contact Us
        </ButtonLink>
      </PageIntro>
      <div className="purpose on-panel">
        {purpose.map(({ title, text }) => (
          <section key={title} className="wrap">
            <h2>{title}</h2>
            <p>{text}</p>
          </section>
        ))}
      </div>
      <Section {...values}>
        <ol className="charter">
          {values.items.map(({ title, will, never, proof }) => (
            <li key={title}>
              <div>
                <h3>{title}</h3>
                <ArrowLink to={proof.to}>{proof.title}</ArrowLink>
              </div>
              <p>
                <strong>{values.labels.will}</strong> {will}
              </p>
              <p className="on-console">
                <strong>{values.labels.never}</strong> {never}
              </p>
            </li>
          ))}
        </ol>
      </Section>
      <Section {...facts} tone="panel" layout="split">
        <Rows items={facts.items} />
      </Section>
      <CallToAction {...callToAction} tone="console">
        <ClosingDemo />
        <ButtonLink to="/careers" outline>
          See Careers
        </ButtonLink>
      </CallToAction>
    </>
  );
}
