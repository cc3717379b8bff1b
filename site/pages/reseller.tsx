import { ButtonLink } from '../components/button-link';
import { Checklist } from '../components/checklist';
import { Opening } from '../components/opening';
import { Rows } from '../components/rows';
import { Section } from '../components/section';
import { reseller } from '../content/reseller';
import { Relay } from '../pictures/relay';

export const { meta } = reseller;

export default function Reseller() {
  return (
    <>
      <Opening {...reseller.opening} tone="panel">
        <ButtonLink to="/contact">Become a Partner</ButtonLink>
      </Opening>
      <Section {...reseller.deal} layout="split">
        <Relay {...reseller.relay} />
      </Section>
      <Section {...reseller.fit} tone="panel">
        <Rows items={reseller.fit.items} columns={3} />
      </Section>
      <Section {...reseller.support} layout="split">
        <Checklist items={reseller.support.items} />
      </Section>
    </>
  );
}
