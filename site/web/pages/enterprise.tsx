import { faqData } from '../app/structured-data';
import { Backdrop, PARALLAX } from '../components/backdrop';
import { CallToAction } from '../components/call-to-action';
import { Cards } from '../components/cards';
import { ClosingDemo, DemoDialog } from '../components/demo-dialogs';
import { FaqSection } from '../components/faq-section';
import { PageIntro } from '../components/page-intro';
import { Rows } from '../components/rows';
import { Section } from '../components/section';
import { enterprise } from '../content/enterprise';
import { OneCampaign } from '../diagrams/one-campaign';
import { OneQueue } from '../diagrams/one-queue';
import { Rollout } from '../diagrams/rollout';

export const meta = { ...enterprise.meta, structuredData: () => [faqData(enterprise.faq)] };

export default function Enterprise() {
  return (
    <>
      <PageIntro
        {...enterprise.opening}
        tone="panel"
        backdrop={
          <Backdrop speed={PARALLAX.usual}>
            <OneQueue />
          </Backdrop>
        }
      >
        <DemoDialog label="Request Enterprise Demo" formType="Demo Request - Enterprise" />
      </PageIntro>
      <Section
        {...enterprise.challenges}
        layout="split"
        aside={<Rows items={enterprise.challenges.items} columns={1} />}
      >
        <OneCampaign />
      </Section>
      <Section {...enterprise.capabilities} tone="panel">
        <Cards items={enterprise.capabilities.items} columns={4} />
      </Section>
      <FaqSection items={enterprise.faq} />
      <CallToAction {...enterprise.callToAction} tone="panel" example={<Rollout />}>
        <DemoDialog label="Schedule a Consultation" formType="Consultation - Enterprise" />
        <ClosingDemo outline />
      </CallToAction>
    </>
  );
}
