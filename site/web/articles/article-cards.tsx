import { Link } from 'react-router';
import { Badges } from '../components/badges';
import { longDate, type ArticleSummary } from './article';
import { ArticleCover } from './article-cover';

const TAGS_ON_A_CARD = 2;

export function ArticleCard({ article, level = 3 }: { article: ArticleSummary; level?: 2 | 3 }) {
  const { slug, title, summary, date, readMinutes, author, tags } = article;
  const Heading = `h${level}` as const;
  return (
    <article className="article-card">
      <ArticleCover article={article} leading={level === 2} />
      <div>
        <Heading>
          <Link to={`/blogs/${slug}`}>{title}</Link>
        </Heading>
        <p>{summary}</p>
        <p className="fine">
          {`${author ? `${author} · ` : ''}${longDate(date)} · `}
          <span className="read-time">{`${readMinutes} min read`}</span>
        </p>
        {tags.length > 0 && <Badges items={tags.slice(0, TAGS_ON_A_CARD)} />}
      </div>
    </article>
  );
}

export function ArticleCards({ articles }: { articles: ArticleSummary[] }) {
  return (
    <div className="article-cards">
      {articles.map((article) => (
        <ArticleCard key={article.slug} article={article} />
      ))}
    </div>
  );
}
