import { Link } from 'react-router';
import { Badges } from '../components/badges';
import { CallToAction } from '../components/call-to-action';
import { Checklist } from '../components/checklist';
import { ClosingDemo, DemoDialog, OpeningDemo } from '../components/demo-dialogs';
import { PageIntro } from '../components/page-intro';
import { Section } from '../components/section';
import { Trace } from '../components/trace';
import { caseStudies } from '../content/case-studies';
import { StoppedShort } from '../diagrams/stopped-short';

export const { meta } = caseStudies;

export default function CaseStudies() {
  return (
    <>
      <PageIntro
        {...caseStudies.opening}
        picture={<StoppedShort attacks={caseStudies.stories.map(({ nearMiss }) => nearMiss)} />}
      >
        <OpeningDemo page="Case Studies" />
        <nav className="story-links" aria-label="Stories">
          {caseStudies.stories.map(({ id, industry }) => (
            <Link key={id} to={`#${id}`}>
              {industry}
            </Link>
          ))}
        </nav>
      </PageIntro>
      {caseStudies.stories.map(
        ({ id, title, company, industry, challenge, solution, results, trace }, index) => (
          <Section
            key={id}
            id={id}
            title={title}
            tone={index % 2 ? 'page' : 'panel'}
            above={<Badges items={[industry, company, 'Illustrative']} />}
          >
            <div className="story">
              <div>
                <h3>Challenge</h3>
                <p>{challenge}</p>
                <h3>Solution</h3>
                <p>{solution}</p>
                <h3>Results</h3>
                <Checklist items={results} />
                <DemoDialog
                  variant="outline"
                  label="Discuss a Similar Case"
                  formType={`Demo Request - ${industry}`}
                />
              </div>
              <Trace steps={trace} caption="The incident, as its case file shows it." />
            </div>
          </Section>
        ),
      )}
      <CallToAction {...caseStudies.callToAction}>
        <ClosingDemo />
      </CallToAction>
    </>
  );
}
