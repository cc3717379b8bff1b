import { expect, test } from 'vitest';
import { designOf, settingsOf } from './design';
import { checkDrafts, readDrafts } from './field-drafts';
import { keepNames, optionsFrom, replaceDraft } from './field-edits';

const check = (drafts, builtIn = []) => checkDrafts(readDrafts(JSON.stringify(drafts)), builtIn);
const namesOf = (drafts) => check(drafts).map(({ entry }) => entry.name);
const labelled = (...labels) => labels.map((label) => ({ label }));
const fieldsOf = (drafts) => settingsOf({ fields: JSON.stringify(drafts) }).fields;

const SIZE = { type: 'select', label: 'Size', options: ['Small', 'Large'] };
const SITES = { label: 'Sites', when: { field: 'size', is: ['Large'] } };

test('a name spells out its label, and a field that cannot work is left out', () => {
  expect(namesOf(labelled('Unternehmensgröße', 'Størrelse', 'Équipe 2', 'Equipe 2'))).toEqual([
    'unternehmensgrosse',
    'storrelse',
    'equipe_2',
    'equipe_2_2',
  ]);
  expect(fieldsOf([{ name: '1st' }, 'phone', 'phone'])).toEqual(['phone']);
  expect(fieldsOf(Array(31).fill({ label: 'A' }))).toHaveLength(30);
});

test('a label in another script has the same name wherever it stands', () => {
  const labels = ['会社の規模', '部署', 'IT担当者', 'IT予算', 'Отдел', `${'a'.repeat(50)}部署`];
  expect(namesOf(labelled(...labels.toReversed()))).toEqual(namesOf(labelled(...labels)).toReversed());
  expect(fieldsOf(labelled(...labels))).toHaveLength(labels.length);
});

test('fields with one label keep their names when they are moved or one is removed', () => {
  const before = check(labelled('Other', 'Other'));
  const [first, second] = before.map(({ draft }) => draft);
  expect(namesOf(keepNames(before, [second, first], []))).toEqual(['other_2', 'other']);
  expect(namesOf(keepNames(before, [second], []))).toEqual(['other_2']);
});

test('a condition follows its question when that is relabelled, and a choice when that is reworded', () => {
  let drafts = [SIZE, SITES];
  for (const edit of [{ label: 'Team' }, { options: ['Small', ''] }, { options: ['Small', '> 50'] }])
    drafts = replaceDraft(check(drafts), 0, { ...drafts[0], ...edit }, []);
  expect(fieldsOf(drafts)[1].when).toEqual({ field: 'team', is: ['> 50'] });
});

test('a condition that cannot hold is reported, and its question is not asked of everyone instead', () => {
  for (const [drafts, problem] of [
    [[SITES, SIZE], 'must stand above it'],
    [[{ ...SIZE, options: ['Small'] }, SITES], 'at least one answer'],
  ]) {
    expect(check(drafts).find(({ draft }) => draft.when).problem).toContain(problem);
    expect(fieldsOf(drafts).map(({ name }) => name)).toEqual(['size']);
  }
  expect(check([{ when: { field: 'position', is: ['other'] } }], ['position'])[0].problem).toBeUndefined();
});

test('a form that was stored through the API is saved again whole', () => {
  const settings = {
    theme: 'light',
    group: 'shared',
    label: 'For a page that shows it in a dialog',
    values: { company: 'Acme' },
    omit: 'message',
    consent: 'Yes',
    consentRequired: true,
    strings: { email: 'Mail' },
    fields: [
      { name: 'phone', required: true },
      { name: 'plan', type: 'select', options: ['Free', { value: 'p2', label: 'Pro' }], value: 'p2' },
      { name: 'seats', type: 'number', value: 0, when: { field: 'plan', is: ['p2'] } },
    ],
  };
  expect(settingsOf(designOf(settings), settings)).toEqual(settings);
  expect(optionsFrom(['Free', 'Team'], settings.fields[1].options)).toEqual([
    'Free',
    { value: 'p2', label: 'Team' },
  ]);
});
