import { expect, it } from 'vitest';
import { checkFields, type AddedField } from './added-fields';
import { checkAnswer } from './check-answer';
import { fieldsThatHold } from './conditions';

const FIELDS: AddedField[] = [
  { name: 'role', type: 'select', options: ['buyer', { value: 'mssp', label: 'Provider' }] },
  { name: 'soc', type: 'checkbox', when: { field: 'role', is: ['mssp'] } },
  { name: 'analysts', type: 'number', when: { field: 'soc', is: ['yes'] } },
  { name: 'plans', when: { field: 'soc', is: ['no'] } },
];

it.each([
  [{}, 'role'],
  [{ role: 'buyer', soc: 'yes' }, 'role'],
  [{ role: 'mssp' }, 'role soc plans'],
  [{ role: 'mssp', soc: 'no' }, 'role soc plans'],
  [{ role: 'mssp', soc: 'on' }, 'role soc analysts'],
])('for the answers %j, asks %s', (answers: Record<string, string>, asked) => {
  const names = fieldsThatHold(FIELDS, (name) => answers[name]).map(({ name }) => name);
  expect(names.join(' ')).toBe(asked);
});

it.each([
  'role',
  { field: 'role' },
  { field: 'role', is: [] },
  { field: 'role', is: 'mssp' },
  { field: 'soc', is: ['ticked'] },
  { field: 'plans', is: ['none'] },
  { field: 'odd', is: ['yes'] },
  { field: 'later', is: ['yes'] },
])('leaves out and names an entry whose when is %j', (when) => {
  const later = { name: 'later', type: 'checkbox' };
  expect(checkFields([...FIELDS, { name: 'odd', type: 'checkbox', when }, later])).toEqual({
    usable: [...FIELDS, later],
    problems: [expect.stringMatching(/^Entry 5, .*as its when/)],
  });
});

it.each([
  [{ type: 'checkbox' }, '', { value: 'no' }],
  [{ type: 'checkbox', required: true }, 'no', { fault: 'checkbox' }],
  [{ type: 'select', options: [{ value: 'a' }] }, 'b', { fault: 'option' }],
  [{ type: 'number' }, ' ', { value: '' }],
  [{ type: 'number', required: true }, ' ', { fault: 'required' }],
  [{ type: 'number' }, '1.125', { value: '1.125' }],
  [{ type: 'url' }, ' acme.example ', { value: 'acme.example' }],
  [{ type: 'url' }, 'acme', { fault: 'url' }],
  [{ limit: 2 }, 'abc', { fault: 'tooLong' }],
  [{ type: 'hidden', limit: 2 }, 'abc', { value: 'ab' }],
])('checks an answer to %j: %j', (field, text, expected) => {
  const { value, fault } = checkAnswer(field, text);
  expect(fault ? { fault } : { value }).toEqual(expected);
});
