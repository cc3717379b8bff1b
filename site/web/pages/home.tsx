import { ThreatSim } from '../../../widgets/entries/react';
import { brand } from '../../brand';
import { WHY_PATH } from '../app/routes';
import { Banner } from '../components/banner';
import { ButtonLink } from '../components/button-link';
import { Cards } from '../components/cards';
import { DemoDialog, DemoHero, SalesDialogs } from '../components/demo-dialogs';
import { Figures } from '../components/figures';
import { IsoBadge } from '../components/iso-badge';
import { Metrics } from '../components/metrics';
import { NewsletterBand } from '../components/newsletter-band';
import { Section } from '../components/section';
import { Steps } from '../components/steps';
import { headlineClaims } from '../content/claims';
import { home } from '../content/home';
import { Receipt } from '../diagrams/receipt';

export const { meta } = home;

function BookingButton() {
  if (!brand.bookingUrl)
    return <DemoDialog label={home.agent.button} formType={`Demo Request - ${brand.agent}`} />;
  return (
    <a className="button" href={brand.bookingUrl} target="_blank" rel="noreferrer">
      {home.agent.button}
    </a>
  );
}

export default function Home() {
  return (
    <>
      <DemoHero className="page-hero">
        <div slot="actions" className="on-console">
          <ButtonLink to="#simulation" outline>
            Watch it work
          </ButtonLink>
        </div>
      </DemoHero>
      <div className="proof on-panel">
        <div className="wrap">
          {brand.isoBadge && (
            <p>
              <IsoBadge /> {home.iso}
            </p>
          )}
          <Figures items={headlineClaims} />
        </div>
      </div>
      <Section {...home.trio}>
        <Steps items={home.trio.items} />
      </Section>
      <Section {...home.simulation} tone="panel">
        {/* This anchor is below the heading, so that a link to it shows the whole simulation on screen. */}
        <div id="simulation">
          <ThreatSim />
        </div>
        <div className="actions">
          <ButtonLink to="/products#case" outline>
            {home.simulation.link}
          </ButtonLink>
        </div>
      </Section>
      <Section {...home.agentic} layout="split">
        <Cards items={home.agentic.items} />
      </Section>
      <Section
        {...home.agent}
        tone="panel"
        layout="reversed"
        aside={
          <div className="actions">
            <BookingButton />
          </div>
        }
      >
        <Receipt />
      </Section>
      <Section
        {...home.efficiency}
        layout="split"
        aside={
          <div className="actions">
            <ButtonLink to={`${WHY_PATH}#calculator`} outline>
              {home.efficiency.link}
            </ButtonLink>
          </div>
        }
      >
        <Metrics items={home.efficiency.items} />
      </Section>
      <Section {...home.capabilities} tone="panel">
        <Cards items={home.capabilities.items} columns={4} />
      </Section>
      <Banner {...home.banner}>
        <SalesDialogs />
      </Banner>
      <NewsletterBand formType="Newsletter - Home" />
    </>
  );
}
