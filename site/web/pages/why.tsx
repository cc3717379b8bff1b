import { ButtonLink } from '../components/button-link';
import { CallToAction } from '../components/call-to-action';
import { Comparison } from '../components/comparison';
import { OpeningDemo, SalesDialogs, SharedAnswers } from '../components/demo-dialogs';
import { Figures } from '../components/figures';
import { PageIntro } from '../components/page-intro';
import { Rows } from '../components/rows';
import { Section } from '../components/section';
import { platformClaims } from '../content/claims';
import { why } from '../content/why';
import { Calculator } from '../demos/calculator';
import { ProcessTree } from '../diagrams/process-tree';
import { SideBySide } from '../diagrams/side-by-side';
import { TwoNights } from '../diagrams/two-nights';

export const { meta } = why;

export default function Why() {
  return (
    <SharedAnswers>
      <PageIntro {...why.opening} tone="console" picture={<TwoNights />}>
        <OpeningDemo page="Why" />
        <ButtonLink to="#calculator" outline>
          Try your own numbers
        </ButtonLink>
      </PageIntro>
      <Section {...why.process} layout="reversed">
        <ProcessTree />
      </Section>
      <Section {...why.agentic} tone="panel">
        <ul className="contrasts">
          {why.agentic.items.map(({ title, rule, note }) => (
            <li key={title}>
              <h3>{title}</h3>
              <p>
                <strong>{why.agentic.labels.rule}</strong> <code>{rule}</code>
              </p>
              <p className="on-console">
                <strong>{why.agentic.labels.note}</strong> {note}
              </p>
            </li>
          ))}
        </ul>
      </Section>
      <Section {...why.differences}>
        <Rows items={why.differences.items} columns={3} />
      </Section>
      <Section {...why.comparison} id="comparison" tone="panel">
        <Comparison {...why.comparison} favoursFirst />
      </Section>
      <Section {...why.figures}>
        <Figures items={platformClaims} />
      </Section>
      <Section {...why.calculator}>
        <div id="calculator">
          <Calculator />
        </div>
      </Section>
      <CallToAction {...why.callToAction} tone="panel" example={<SideBySide />}>
        <SalesDialogs />
      </CallToAction>
    </SharedAnswers>
  );
}
