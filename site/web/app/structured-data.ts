import type { Article } from '../articles/article';
import { brand } from '../../brand';
import type { Faq } from '../content/types';

export const socialCardPath = (path: string) => `/cards${path === '/' ? '/home' : path}.png`;

export const organisationData = (site: string) => ({
  '@type': 'Organization',
  name: brand.product,
  url: `${site}/`,
  logo: `${site}/apple-touch-icon.png`,
  email: brand.salesEmail,
  sameAs: brand.social.map(({ url }) => url).filter(Boolean),
});

export const articleData = (article: Article, site: string, path: string) => ({
  '@type': 'Article',
  headline: article.title,
  description: article.summary,
  image: site + ('card' in article.cover ? article.cover.card : socialCardPath(path)),
  mainEntityOfPage: site + path,
  datePublished: article.date,
  dateModified: article.updated ?? article.date,
  author: { '@type': 'Organization', name: `${brand.product} ${article.author ?? ''}`.trim() },
  publisher: organisationData(site),
});

export const faqData = (items: Faq[]) => ({
  '@type': 'FAQPage',
  mainEntity: items.map(({ question, answer }) => ({
    '@type': 'Question',
    name: question,
    acceptedAnswer: { '@type': 'Answer', text: answer },
  })),
});
