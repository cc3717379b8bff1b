import { expect, test } from 'vitest';
import { readDrafts, writeDrafts } from '../../web/embed-builder/field-drafts';
import { merge } from './merge';

const form = (...fields) => ({ fields: writeDrafts(fields) });
const [A, B, C] = ['a', 'b', 'c'].map((name) => ({ name, label: name }));

function merged(mine, theirs) {
  const { design, clashes } = merge(form(A, B), form(...mine), form(...theirs));
  return [readDrafts(design.fields).map(({ label }) => label), clashes];
}

test('changes to different settings are joined, and only different changes to one clash', () => {
  const base = { brand: 'A', accent: 'red', theme: 'dark', locale: 'de' };
  const mine = { brand: 'Mine', accent: 'red', theme: 'auto' };
  expect(merge(base, mine, { brand: 'Theirs', theme: 'auto', locale: 'fr', heading: 'Hi' })).toEqual({
    design: { brand: 'Mine', theme: 'auto', heading: 'Hi' },
    clashes: ['brand', 'locale'],
  });
});

test('questions are joined one by one', () => {
  expect(merged([{ ...A, label: 'Mine' }, B], [A, C, B])).toEqual([['Mine', 'c', 'b'], []]);
  expect(merged([A, B, { label: 'New' }], [B, A])).toEqual([['b', 'a', 'New'], []]);
  expect(merged([B], [A, B, C])).toEqual([['b', 'c'], []]);
  expect(merged([{ ...A, label: 'Mine' }, B], [B])[1]).toEqual(['fields']);
  expect(merged([A, C, B], [B, A])[1]).toEqual(['fields']);
});
