import { ButtonLink } from '../components/button-link';
import { CallToAction } from '../components/call-to-action';
import { Checklist } from '../components/checklist';
import { ClosingDemo } from '../components/demo-dialogs';
import { FaqSection } from '../components/faq-section';
import { PageIntro } from '../components/page-intro';
import { Prose, ProseLayout } from '../components/prose';
import type { Article } from './article';
import { ArticleCover } from './article-cover';
import { Byline, Dateline } from './byline';
import { DataSheetForm } from './data-sheet-form';
import { Related } from './related';
import { UseCaseTabs } from './use-case-tabs';

const TABS_PLACEHOLDER = '<p>[[use-cases]]</p>';

export function Guide({ article }: { article: Article }) {
  const [before = '', after = ''] = article.html.split(TABS_PLACEHOLDER);
  const [start] = article.headings;
  return (
    <>
      <article>
        <PageIntro
          title={article.title}
          text={article.summary}
          tone="console"
          above={<Dateline {...article} />}
          picture={
            <div className="guide-contents">
              <ArticleCover article={article} leading />
              {article.checklist && <Checklist items={article.checklist} />}
            </div>
          }
        >
          {start && <ButtonLink to={`#${start.id}`}>Start Reading</ButtonLink>}
          <DataSheetForm />
        </PageIntro>
        <ProseLayout headings={article.headings}>
          <Byline {...article} />
          <Prose html={before} />
          {article.useCases && <UseCaseTabs useCases={article.useCases} />}
          <Prose html={after} />
        </ProseLayout>
        {article.faq.length > 0 && <FaqSection items={article.faq} />}
      </article>
      <Related article={article} title="Related resources" />
      <CallToAction
        title="Run the ninety days with us"
        text="We will help you choose the first sources and write the exit tests."
      >
        <ClosingDemo />
        <ButtonLink to="/contact" outline>
          Contact Us
        </ButtonLink>
        <ButtonLink to="/products" outline>
          See the Platform
        </ButtonLink>
      </CallToAction>
    </>
  );
}
