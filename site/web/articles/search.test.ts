import { expect, test } from 'vitest';
import { search } from './search';
import { summaries } from './summaries';

const slugs = (query) => search(query).map(({ slug }) => slug);

test.each([
  ['XDR vs SIEM', 'xdr-siem-soar-comparison'],
  ['ransomware?', 'ransomware-as-a-service'],
  ['What is ransomware?', 'ransomware-as-a-service'],
  ['"incident response"', 'automating-incident-response'],
  ['“incident response”', 'automating-incident-response'],
  ['multicloud', 'ai-xdr-multi-cloud'],
  ['multi-cloud', 'ai-xdr-multi-cloud'],
  ['multi cloud', 'ai-xdr-multi-cloud'],
  ['automated', 'automating-incident-response'],
  ['identities', 'identity-based-attacks'],
  ['failing SIEM', 'siems-failing-enterprises'],
  ['ransomw', 'ransomware-as-a-service'],
  ['ransomwear', 'ransomware-as-a-service'],
  ['idnetity attaks', 'identity-based-attacks'],
  ['seim soar', 'xdr-siem-soar-comparison'],
  ['IDENTITÉ', 'identity-based-attacks'],
])('%s finds %s first', (query, slug) => expect(slugs(query)[0]).toBe(slug));

test.each([...new Set(summaries.flatMap(({ author }) => author ?? []))])(
  'the articles by %s come first',
  (author) => {
    const own = summaries.filter((article) => article.author === author);
    expect(search(author).slice(0, own.length)).toEqual(expect.arrayContaining(own));
  },
);

test('each article is found first by its own title', () => {
  for (const { title, slug } of summaries) expect(slugs(title)[0]).toBe(slug);
});

test('words in quotes must stand together', () => {
  expect(slugs('service ransomware')).toContain('ransomware-as-a-service');
  expect(slugs('"service ransomware"')).toEqual([]);
});

test.each(['zebra', 'ransomware zebra', '?', '"', '(*', '__proto__', '日本語'])('%s finds nothing', (query) =>
  expect(slugs(query)).toEqual([]),
);
