import type { Page } from '../app/page';
import { articleData, faqData } from '../app/structured-data';
import type { Article } from './article';
import { Guide } from './guide';
import { Post } from './post';

export function articlePage(article: Article): Page {
  const Layout = article.layout === 'guide' ? Guide : Post;
  const { cover, faq } = article;
  return {
    default: () => <Layout article={article} />,
    meta: {
      title: article.title,
      description: article.summary,
      published: article.date,
      updated: article.updated,
      ...('motif' in cover ? { cover: { ...cover, seed: article.slug } } : { image: cover.card }),
      structuredData: (site, path) => [
        articleData(article, site, path),
        ...(faq.length ? [faqData(faq)] : []),
      ],
    },
  };
}
