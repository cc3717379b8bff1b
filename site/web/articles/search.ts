// This module, with the articles' texts, is fetched only when someone searches.
import MiniSearch, { type Query } from 'minisearch';
import { stemmer } from 'stemmer';
import { summaries } from './summaries';

const BOOST = { title: 8, author: 8, tags: 4, summary: 2, text: 1 };
const FIELDS = Object.keys(BOOST) as (keyof typeof BOOST)[];
const STOP_WORDS = new Set(
  'a an and are by do does for how i in is it of on or s the to versus vs what why with'.split(' '),
);

const texts = Object.values(
  import.meta.glob<{ slug: string; text: string }>('../content/articles/*.md', {
    query: '?text',
    import: 'default',
    eager: true,
  }),
);

const wordsOf = (text: string): string[] =>
  text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** "multi-cloud" is also indexed as "multicloud". */
const compoundsOf = (text: string) => (text.match(/\w+(-\w+)+/g) ?? []).map((word) => wordsOf(word).join(''));

/** The stems of a text, in a form in which `includes` finds a phrase. */
const stemsOf = (text: string) => ` ${wordsOf(text).map(stemmer).join(' ')} `;

const documents = summaries.map(({ slug, title, author = '', tags, category = '', summary }) => ({
  id: slug,
  title,
  author,
  summary,
  tags: [category, ...tags].join(', '),
  text: texts.find((article) => article.slug === slug)?.text ?? '',
}));

const index = new MiniSearch({
  fields: FIELDS,
  tokenize: (text) => [...wordsOf(text), ...compoundsOf(text)],
  // The stem forgives endings. The whole word is kept too, for prefixes and typos.
  processTerm: (word) => [...new Set([word, stemmer(word)])],
  searchOptions: { boost: BOOST, processTerm: (word) => word },
});
index.addAll(documents);

/** The word with each pair of neighbouring letters swapped, as in "seim" for "siem". */
const swapsOf = (word: string) =>
  Array.from(word.slice(1), (next, at) => word.slice(0, at) + next + word.charAt(at) + word.slice(at + 2));

/** The closest reading of a word that finds anything. A known word is never taken for a typo of another. */
function queryFor(word: string): Query {
  const spelled = { combineWith: 'OR', queries: [word, stemmer(word)] } as const satisfies Query;
  const readings: Query[] = [spelled, { queries: [word], prefix: true }];
  if (word.length >= 4)
    readings.push({ combineWith: 'OR', queries: swapsOf(word) }, { ...spelled, fuzzy: 1 });
  if (word.length >= 7) readings.push({ ...spelled, fuzzy: 2 });
  return readings.find((reading) => index.search(reading).length > 0) ?? spelled;
}

/** The articles that have every word of the query, best first. Words in quotes must stand together. */
export function search(query: string) {
  const words = wordsOf(query);
  const telling = words.filter((word) => !STOP_WORDS.has(word));
  const phrases = (query.match(/["“][^"“”]+["”]/g) ?? []).map(stemsOf);
  const hasPhrases = (document: (typeof documents)[number]) =>
    phrases.every((phrase) => FIELDS.some((field) => stemsOf(document[field]).includes(phrase)));
  const allowed = new Set(documents.filter(hasPhrases).map(({ id }) => id));
  return index
    .search({ combineWith: 'AND', queries: (telling.length ? telling : words).map(queryFor) })
    .flatMap(({ id }) => summaries.filter(({ slug }) => slug === id && allowed.has(slug)));
}
