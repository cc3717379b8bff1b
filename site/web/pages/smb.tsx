import { CallToAction } from '../components/call-to-action';
import { Checklist } from '../components/checklist';
import { ClosingDemo, DemoDialog } from '../components/demo-dialogs';
import { PageIntro } from '../components/page-intro';
import { Rows } from '../components/rows';
import { Section } from '../components/section';
import { Steps } from '../components/steps';
import { smb } from '../content/smb';
import { NightWatch } from '../diagrams/night-watch';
import { Paper } from '../diagrams/paper';

export const { meta } = smb;

export default function Smb() {
  return (
    <>
      <PageIntro {...smb.opening} picture={<NightWatch />}>
        <DemoDialog label="Request SMB Demo" formType="Demo Request - SMB" group="smb" />
      </PageIntro>
      <Section {...smb.challenges} tone="panel">
        <Rows items={smb.challenges.items} columns={3} />
      </Section>
      <Section {...smb.features} layout="reversed" aside={<Checklist items={smb.features.items} />}>
        <Paper {...smb.note} />
      </Section>
      <CallToAction
        {...smb.callToAction}
        tone="panel"
        example={<Steps items={smb.callToAction.steps} down />}
      >
        <DemoDialog label="Get Started" formType="Get Started - SMB" group="smb" />
        <ClosingDemo outline group="smb" />
      </CallToAction>
    </>
  );
}
