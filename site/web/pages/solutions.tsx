import { ArrowLink } from '../components/arrow-link';
import { CallToAction } from '../components/call-to-action';
import { ClosingDemo, OpeningDemo } from '../components/demo-dialogs';
import { PageIntro } from '../components/page-intro';
import { Pairs } from '../components/pairs';
import { Section } from '../components/section';
import { solutions } from '../content/solutions';
import { AutonomyScale } from '../diagrams/autonomy-scale';
import { ManySites, SmallOffice, WalledSite } from '../diagrams/estates';

const PICTURES = { smb: <SmallOffice />, enterprise: <ManySites />, government: <WalledSite /> };

export const { meta } = solutions;

function SetUps() {
  const { setUps, questions, note } = solutions;
  return (
    <div className="set-ups">
      {setUps.map(({ id, title, text, link, answers }) => (
        <section key={id}>
          {PICTURES[id]}
          <div>
            <h2>{title}</h2>
            <p>{text}</p>
          </div>
          <dl>
            {questions.map(([key, question]) => (
              <div key={key}>
                <dt>{question}</dt>
                <dd>{answers[key]}</dd>
              </div>
            ))}
          </dl>
          <ArrowLink to={`/solutions/${id}`}>{link}</ArrowLink>
        </section>
      ))}
      <p className="fine">{note}</p>
    </div>
  );
}

export default function Solutions() {
  return (
    <>
      <PageIntro {...solutions.opening} size="wide" tone="panel" picture={<SetUps />}>
        <OpeningDemo page="Solutions" />
      </PageIntro>
      <Section {...solutions.mix} layout="reversed">
        <AutonomyScale />
      </Section>
      <div className="audiences on-panel">
        {[solutions.smb, solutions.enterprise].map(({ items, ...audience }) => (
          <Section key={audience.title} {...audience} tone="panel">
            <Pairs items={items} />
          </Section>
        ))}
      </div>
      <CallToAction {...solutions.callToAction} tone="console">
        <ClosingDemo />
      </CallToAction>
    </>
  );
}
