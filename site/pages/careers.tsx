import { LeadForm } from '../../widgets/react';
import { ButtonLink } from '../components/button-link';
import { Opening } from '../components/opening';
import { Rows } from '../components/rows';
import { Section } from '../components/section';
import { careers } from '../content/company';
import { ReplayTest } from '../pictures/replay-test';

export const { meta } = careers;

export default function Careers() {
  return (
    <>
      <Opening {...careers.opening} tone="panel">
        <ButtonLink to="#apply">Apply</ButtonLink>
      </Opening>
      <Section
        {...careers.culture}
        tone="console"
        layout="split"
        aside={<Rows items={careers.culture.items} columns={1} />}
      >
        <ReplayTest />
      </Section>
      <Section {...careers.apply} id="apply" layout="split">
        <LeadForm kind="resume" formType="Resume - Careers" />
      </Section>
    </>
  );
}
