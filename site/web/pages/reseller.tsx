import { ButtonLink } from '../components/button-link';
import { CallToAction } from '../components/call-to-action';
import { ClosingDemo, OpeningDemo } from '../components/demo-dialogs';
import { PageIntro } from '../components/page-intro';
import { Rows } from '../components/rows';
import { Section } from '../components/section';
import { reseller } from '../content/reseller';
import { Paper } from '../diagrams/paper';
import { ProofOfValue } from '../diagrams/proof-of-value';

export const { meta } = reseller;

/** The stages of a deal. A line passes from side to side, to whoever leads. */
function Relay() {
  const { sides, stages, doneWhen } = reseller.deal;
  return (
    <div className="relay">
      <p className="relay-sides" aria-hidden="true">
        {sides.map((side) => (
          <span key={side}>{side}</span>
        ))}
      </p>
      <ol className="relay-stages">
        {stages.map(({ title, leader, leads, helps, done }) => (
          <li key={title} data-leader={leader}>
            <div>
              <h3>{title}</h3>
              <p>{leads}</p>
              <p className="relay-done">
                {doneWhen} <strong>{done}</strong>
              </p>
            </div>
            <p>{helps}</p>
            <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
              <path d={leader === 'you' ? 'M0 0C1 0 0 1 1 1' : 'M1 0C0 0 1 1 0 1'} />
            </svg>
          </li>
        ))}
      </ol>
    </div>
  );
}

export default function Reseller() {
  const { opening, fit, deal, rules, callToAction } = reseller;
  return (
    <>
      <PageIntro {...opening} tone="panel" picture={<ProofOfValue />}>
        <ButtonLink to="/contact">Become a Partner</ButtonLink>
        <OpeningDemo page="Reseller" outline />
      </PageIntro>
      <Section {...deal}>
        <Relay />
      </Section>
      <Section {...fit} tone="console">
        <ul className="cues">
          {fit.items.map(({ quote, text, question }) => (
            <li key={quote}>
              <h3>{`“${quote}”`}</h3>
              <p>
                {text} <strong>{`${fit.ask} ${question}`}</strong>
              </p>
            </li>
          ))}
        </ul>
      </Section>
      <Section {...rules}>
        <Rows items={rules.items} columns={3} />
      </Section>
      <CallToAction {...callToAction} tone="panel" example={<Paper {...callToAction.registration} />}>
        <ButtonLink to="/contact">Contact the Partner Team</ButtonLink>
        <ClosingDemo outline />
      </CallToAction>
    </>
  );
}
