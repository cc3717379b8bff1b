import { WHY_PATH } from '../app/routes';
import { Backdrop, PARALLAX } from '../components/backdrop';
import { Badges } from '../components/badges';
import { ButtonLink } from '../components/button-link';
import { Checklist } from '../components/checklist';
import { DemoDialog, OpeningDemo } from '../components/demo-dialogs';
import { PageIntro } from '../components/page-intro';
import { Rows } from '../components/rows';
import { Section } from '../components/section';
import { agent } from '../content/agent';
import { Baseline } from '../diagrams/baseline';
import { OneIdentity } from '../diagrams/one-identity';
import { QuestionTree } from '../diagrams/question-tree';
import { Reasoning } from '../diagrams/reasoning';
import { SmallestStep } from '../diagrams/smallest-step';

const PICTURES = {
  'real-time-detection': <Baseline />,
  'threat-investigation': <QuestionTree />,
  'intelligent-response': <SmallestStep />,
  'unified-security': <OneIdentity />,
};

export const { meta } = agent;

export default function Agent() {
  return (
    <>
      <PageIntro
        {...agent.opening}
        tone="console"
        backdrop={
          <Backdrop speed={PARALLAX.gentle}>
            <Reasoning />
          </Backdrop>
        }
      >
        <OpeningDemo page={agent.meta.title} group="agent" />
        <ButtonLink to="/#simulation" outline>
          Watch it work
        </ButtonLink>
        <ButtonLink to={`${WHY_PATH}#comparison`} outline>
          Compare with SIEM and EDR
        </ButtonLink>
        <Badges items={agent.badges} />
      </PageIntro>
      <div className="problem-banner on-panel">
        <div className="wrap">
          {agent.banner.map(({ title, text }) => (
            <div key={title}>
              <h2>{title}</h2>
              <p>{text}</p>
            </div>
          ))}
        </div>
      </div>
      <Section {...agent.pillars}>
        <Rows items={agent.pillars.items} columns={3} />
      </Section>
      {agent.features.map((feature, index) => (
        <Section
          key={feature.id}
          {...feature}
          layout={index % 2 ? 'reversed' : 'split'}
          above={<Badges items={[feature.badge]} />}
          aside={<Checklist items={feature.bullets} />}
        >
          {PICTURES[feature.id]}
        </Section>
      ))}
      <Section {...agent.callToAction} tone="console">
        <ul className="ways-in">
          {agent.dialogs.map(({ title, text, ...dialog }, index) => (
            <li key={title}>
              <h3>{title}</h3>
              <p>{text}</p>
              <DemoDialog {...dialog} group="agent" variant={index ? 'outline' : 'solid'} />
            </li>
          ))}
        </ul>
      </Section>
    </>
  );
}
