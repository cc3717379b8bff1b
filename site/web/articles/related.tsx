import { Section } from '../components/section';
import type { Article } from './article';
import { ArticleCards } from './article-cards';
import { summaries } from './summaries';

/** The articles that this one names, or else the three that share the most tags with it. */
export function Related({
  article: { slug, tags, related, faq },
  title,
}: {
  article: Article;
  title: string;
}) {
  const shared = (other: string[]) => other.filter((tag) => tags.includes(tag)).length;
  const articles = summaries
    .filter((other) => (related ? related.includes(other.slug) : other.slug !== slug))
    .sort((a, b) => shared(b.tags) - shared(a.tags))
    .slice(0, 3);
  if (articles.length === 0) return null;
  return (
    <Section title={title} tone={faq.length > 0 ? 'panel' : 'page'}>
      <ArticleCards articles={articles} />
    </Section>
  );
}
