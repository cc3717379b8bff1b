import { faqData } from '../app/structured-data';
import { ButtonLink } from '../components/button-link';
import { CallToAction } from '../components/call-to-action';
import { Cards } from '../components/cards';
import { Comparison } from '../components/comparison';
import { DemoHero, SalesDialogs } from '../components/demo-dialogs';
import { FaqSection } from '../components/faq-section';
import { Quotes } from '../components/quotes';
import { Rows } from '../components/rows';
import { Section } from '../components/section';
import { Steps } from '../components/steps';
import { Trace } from '../components/trace';
import { products } from '../content/products';
import { CaseConsole } from '../demos/case-console';
import { BelowThreshold } from '../diagrams/below-threshold';
import { CaseView } from '../diagrams/case-view';

export const meta = { ...products.meta, structuredData: () => [faqData(products.faq)] };

export default function Products() {
  return (
    <>
      <DemoHero {...products.hero} className="page-hero" formType="Demo Request - Products">
        <div slot="actions" className="on-console">
          <ButtonLink to="#case" outline>
            {products.tryIt}
          </ButtonLink>
        </div>
        <div slot="picture" className="picture-pair on-console">
          <CaseView />
        </div>
      </DemoHero>
      <Section {...products.console}>
        {/* This anchor is below the heading, so that a link to it shows the whole console on screen. */}
        <div id="case">
          <CaseConsole />
        </div>
        <div className="case-abilities">
          <Rows items={products.agentic} columns={4} />
        </div>
      </Section>
      <Section {...products.features} tone="panel">
        <Cards items={products.features.items} columns={3} />
      </Section>
      <Section {...products.narrative} layout="split">
        <BelowThreshold />
      </Section>
      <Section {...products.coverage} tone="panel">
        <Comparison {...products.coverage} />
      </Section>
      <Section {...products.useCases}>
        <ul className="attack-traces">
          {products.useCases.items.map(({ title, ...trace }) => (
            <li key={title}>
              <h3>{title}</h3>
              <Trace {...trace} />
            </li>
          ))}
        </ul>
      </Section>
      <Section {...products.quotes} tone="panel">
        <Quotes items={products.quotes.items} />
      </Section>
      <FaqSection items={products.faq} />
      <CallToAction
        {...products.callToAction}
        tone="console"
        example={<Steps items={products.callToAction.steps} down />}
      >
        <SalesDialogs />
      </CallToAction>
    </>
  );
}
