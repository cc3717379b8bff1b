import { expect, it } from 'vitest';
import { checkLead } from '../../shared/lead/validate';
import { likelyAddress, questionAbout } from './unusual-answers';

it.each([
  'john..doe@x.com',
  '.john@x.com',
  'john.@x.com',
  'x@1.2',
  'x@10.0.0.1',
  'x@company.c0m.1a',
  `${'a'.repeat(65)}@x.com`,
])('asks about %s, which the server takes', (email) => {
  expect(questionAbout('email', email)).toBe('unusualEmail');
  expect(checkLead('newsletter', { email }).faults).toEqual({});
});

it.each([
  "john.o'neil+demo@x.com",
  'john.2@163.com',
  'x@mail.1und1.de',
  'x@пример.рф',
  ...['GMail.com', 'mail.com', 'ymail.com', 'cloud.com', 'yahoo.ca', 'hotmail.co.uk', 'acme.co'].map(
    (domain) => `x@${domain}`,
  ),
  'x@example.xn--p1ai',
  `${'a'.repeat(64)}@x.com`,
])('does not ask about %s', (email) => expect(questionAbout('email', email)).toBeUndefined());

it.each([
  ['gmail.con', 'gmail.com'],
  ['GMIAL.CON', 'gmail.com'],
  ['gmail.co', 'gmail.com'],
  ['gmail.comn', 'gmail.com'],
  ['gnail.com', 'gmail.com'],
  ['hotmal.com', 'hotmail.com'],
  ['outloook.com', 'outlook.com'],
  ['acme.cmo', 'acme.com'],
  ['acme.ogr', 'acme.org'],
])('asks whether %s means %s', (typed, meant) => {
  expect(questionAbout('email', `Ann@${typed}`)).toBe('unusualEmail');
  expect(likelyAddress(`Ann@${typed}`)).toBe(`Ann@${meant}`);
});

it.each(['abc', 'n/a', '---', '+', 'call after 5', '電話なし'])('asks about the number %s', (phone) =>
  expect(questionAbout('tel', phone)).toBe('unusualPhone'),
);

it.each(['', ' ', '4021', '+49 (0)30 1234-56', '555 0100 ext. 12', '０３-１２３４', '٠٥٠١٢٣٤'])(
  'does not ask about the number %j',
  (phone) => expect(questionAbout('tel', phone)).toBeUndefined(),
);
