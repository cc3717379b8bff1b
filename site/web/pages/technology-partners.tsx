import { Fragment } from 'react';
import { ButtonLink } from '../components/button-link';
import { CallToAction } from '../components/call-to-action';
import { Comparison } from '../components/comparison';
import { ClosingDemo, OpeningDemo } from '../components/demo-dialogs';
import { PageIntro } from '../components/page-intro';
import { Rows } from '../components/rows';
import { Section } from '../components/section';
import { Steps } from '../components/steps';
import { technologyPartners } from '../content/technology-partners';
import { ConnectorPorts } from '../diagrams/connector-ports';

export const { meta } = technologyPartners;

/** An HTTP request or reply: its first line, and its body as JSON. */
function Payload({ label, line, body }: { label: string; line: string; body: object }) {
  return (
    <figure>
      <figcaption>
        {label} <code>{line}</code>
      </figcaption>
      <pre>
        <code>
          {'{'}
          {Object.entries(body).map(([key, value], index) => (
            <Fragment key={key}>
              {`${index ? ',' : ''}\n  "${key}": `}
              <span>{JSON.stringify(value)}</span>
            </Fragment>
          ))}
          {'\n}'}
        </code>
      </pre>
    </figure>
  );
}

export default function TechnologyPartners() {
  const { opening, example, failures, path, wanted } = technologyPartners;
  return (
    <>
      <PageIntro {...opening} tone="console" picture={<ConnectorPorts />}>
        <ButtonLink to="/contact">Explore Integration</ButtonLink>
        <OpeningDemo page="Technology" outline />
      </PageIntro>
      <Section {...example} tone="console">
        <ol className="exchanges">
          {example.exchanges.map(({ title, text, caller, request, reply }) => (
            <li key={title}>
              <div>
                <h3>{title}</h3>
                <p>{text}</p>
              </div>
              <div className="exchange" data-caller={caller}>
                <Payload label={example.labels[caller].request} {...request} />
                <Payload label={example.labels[caller].reply} {...reply} />
              </div>
            </li>
          ))}
        </ol>
        <p className="fine">{example.note}</p>
      </Section>
      <Section {...failures} tone="panel" layout="split">
        <Rows items={failures.items} />
      </Section>
      <Section {...wanted} tone="panel">
        <Comparison {...wanted} />
      </Section>
      <CallToAction {...path} example={<Steps items={path.items} down />}>
        <ClosingDemo />
      </CallToAction>
    </>
  );
}
