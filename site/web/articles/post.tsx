import { brand } from '../../brand';
import { DemoDialog } from '../components/demo-dialogs';
import { FaqSection } from '../components/faq-section';
import { PageIntro } from '../components/page-intro';
import { Prose, ProseLayout } from '../components/prose';
import type { Article } from './article';
import { ArticleCover } from './article-cover';
import { Byline, Dateline } from './byline';
import { Related } from './related';

export function Post({ article }: { article: Article }) {
  return (
    <>
      <article>
        <PageIntro
          title={article.title}
          text={article.summary}
          size="article"
          above={<Dateline {...article} />}
          picture={<ArticleCover article={article} leading />}
        >
          {article.author && <Byline {...article} />}
        </PageIntro>
        <ProseLayout headings={article.headings}>
          {article.html && <Prose html={article.html} />}
          <div className="article-invitation on-console">
            <h2>{`See ${brand.agent} at work`}</h2>
            <p>What it sees, what it may do unasked, and how each action is undone.</p>
            <div className="actions">
              <DemoDialog label="Request a Demo" formType="Demo Request - Article" />
              <a className="button outline" href="/agent-k9-technology">
                {`Explore ${brand.agent} Technology`}
              </a>
            </div>
          </div>
        </ProseLayout>
        {article.faq.length > 0 && <FaqSection items={article.faq} />}
      </article>
      <Related article={article} title="Keep reading" />
    </>
  );
}
