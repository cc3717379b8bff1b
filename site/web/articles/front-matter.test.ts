import { expect, test } from 'vitest';
import { articleSchema, readFrontMatter } from './front-matter';

const SHORT = '---\ntitle: We have moved\nsummary: Come and see.\ndate: 2026-03-02\n---\nText';
const read = (source) => readFrontMatter(source, articleSchema);
const withLine = (line) => SHORT.replace('\n---', `\n${line}\n---`);

test.each([
  ['as it is', SHORT],
  ['with CRLF and a byte order mark', `\uFEFF${SHORT.replaceAll('\n', '\r\n')}`],
  ['with a quoted date', SHORT.replace('2026-03-02', '"2026-03-02"')],
  ['with stray white space', `\n${SHORT.replaceAll('---', '--- ')}`],
  ['with empty fields', withLine("author:\ntags:\nfaq:\ncover:\ncategory: ''")],
])('a title, a summary and a date are enough, %s', (_, source) => {
  expect(read(source)).toEqual({
    fields: { title: 'We have moved', summary: 'Come and see.', date: '2026-03-02', tags: [], faq: [] },
    body: 'Text',
  });
});

test('a file may end with its front matter', () => expect(read(SHORT.replace('\nText', '')).body).toBe(''));

test.each([
  ['./photo.png', { image: './photo.png' }],
  ['/photo.png', { image: '/photo.png' }],
  ['{ image: photo.png, alt: Our door }', { image: 'photo.png', alt: 'Our door' }],
  ['flood', { motif: 'flood' }],
  ['{ motif: flood, label: dns }', { motif: 'flood', label: 'dns' }],
])('the cover may be %s', (text, cover) =>
  expect(read(withLine(`cover: ${text}`)).fields.cover).toEqual(cover),
);

test.each([
  [SHORT.replace('summary: Come and see.\n', ''), /^summary: is missing$/],
  [SHORT.replace('2026-03-02', '02/03/2026'), /^date: must be a date like/],
  [SHORT.replace('We have moved', 'News: we have moved'), /^line 2 \(title: News: we have moved\).*quotes/],
  [SHORT.replace('We have moved', '{product} has moved'), /^line 2 .*quotes/],
  [withLine('tags: SIEM, EDR'), /^tags: must be a list/],
  [withLine('autor: Sales'), /"autor"/],
  [withLine('cover: { url: a.png }'), /^cover: must be a picture/],
  [`Text\n${SHORT}`, /must start with front matter/],
])('a mistake is named (%#)', (source, message) => expect(() => read(source)).toThrow(message));
