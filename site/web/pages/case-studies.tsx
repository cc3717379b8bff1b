import { Link } from 'react-router';
import { Badges } from '../components/badges';
import { CallToAction } from '../components/call-to-action';
import { Checklist } from '../components/checklist';
import { ClosingDemo, DemoDialog, OpeningDemo } from '../components/demo-dialogs';
import { PageIntro } from '../components/page-intro';
import { Section } from '../components/section';
import { caseStudies, type Course } from '../content/case-studies';
import { StoppedShort } from '../diagrams/stopped-short';

export const { meta } = caseStudies;

const { opening, stories, courses, callToAction } = caseStudies;

function StoryIndex() {
  return (
    <nav className="story-index" aria-label="Stories">
      {stories.map(({ id, industry, nearMiss }) => (
        <div key={id}>
          <Link to={`#${id}`}>{industry}</Link>
          <StoppedShort {...nearMiss} />
        </div>
      ))}
    </nav>
  );
}

function Timeline({ when, stake, steps, outcome }: Course & { when: 'before' | 'after'; stake: string }) {
  return (
    <div className="course timeline" data-when={when}>
      <h3>{courses[when]}</h3>
      <ol>
        {steps.map(({ tone, label, text }) => (
          <li key={label} data-tone={tone}>
            <strong>{label}</strong> {text}
          </li>
        ))}
      </ol>
      <p>
        {stake} <strong>{outcome}</strong>
      </p>
    </div>
  );
}

export default function CaseStudies() {
  return (
    <>
      <PageIntro {...opening} picture={<StoryIndex />}>
        <OpeningDemo page="Case Studies" />
      </PageIntro>
      {stories.map(({ id, title, company, industry, challenge, solution, results, ...story }, index) => (
        <Section
          key={id}
          id={id}
          title={title}
          tone={index % 2 ? 'page' : 'panel'}
          aside={<Badges items={[industry, company, 'Illustrative']} />}
        >
          <figure className="courses on-console">
            <Timeline when="before" stake={story.nearMiss.spared} {...story.before} />
            <Timeline when="after" stake={story.nearMiss.spared} {...story.after} />
            <figcaption className="fine">{courses.caption}</figcaption>
          </figure>
          <div className="story">
            <div>
              <h3>Challenge</h3>
              <p>{challenge}</p>
            </div>
            <div>
              <h3>Solution</h3>
              <p>{solution}</p>
            </div>
            <div>
              <h3>Results</h3>
              <Checklist items={results} />
            </div>
            <DemoDialog
              variant="outline"
              label="Discuss a Similar Case"
              formType={`Demo Request - ${industry}`}
            />
          </div>
        </Section>
      ))}
      <CallToAction {...callToAction}>
        <ClosingDemo />
      </CallToAction>
    </>
  );
}
