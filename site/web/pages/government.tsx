import { ButtonLink } from '../components/button-link';
import { CallToAction } from '../components/call-to-action';
import { ClosingDemo, DemoDialog } from '../components/demo-dialogs';
import { PageIntro } from '../components/page-intro';
import { Pairs } from '../components/pairs';
import { Rows } from '../components/rows';
import { Section } from '../components/section';
import { government } from '../content/government';
import { Deployments } from '../diagrams/deployments';
import { Paper } from '../diagrams/paper';

export const { meta } = government;

export default function Government() {
  return (
    <>
      <PageIntro {...government.opening} tone="console" picture={<Deployments />}>
        <DemoDialog label="Request Demo" formType="Demo Request - Government" />
        <ButtonLink to="#challenges" outline>
          Know More
        </ButtonLink>
      </PageIntro>
      <Section {...government.challenges} id="challenges">
        <Pairs items={government.challenges.items} />
      </Section>
      <Section {...government.deadline} tone="panel" layout="split">
        <Paper {...government.deadline.report} />
      </Section>
      <Section {...government.features}>
        <Rows items={government.features.items} columns={3} />
      </Section>
      <CallToAction {...government.callToAction} tone="console">
        <ClosingDemo />
        <ButtonLink to="/contact" outline>
          Contact Us
        </ButtonLink>
      </CallToAction>
    </>
  );
}
