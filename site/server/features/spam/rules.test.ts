import { describe, expect, it } from 'vitest';
import type { FieldValues } from '../../../../widgets/shared/lead/fields';
import { FIRST_HALF } from '../../../tests/spam-set/first-half';
import { SECOND_HALF } from '../../../tests/spam-set/second-half';
import { RecentLeads } from './recent-leads';
import { reasonsToHold } from './rules';

/** Those that the filter holds, when they arrive one after another. */
function heldAmong(leads: FieldValues[], sentBy: string) {
  const recent = new RecentLeads();
  return leads.filter((fields) => {
    const address = fields.email ?? '';
    const repeats = recent.add({ partner: null, address }, fields);
    return reasonsToHold({ ...fields, address, repeats, isFromBrowser: sentBy === 'browser' }).length > 0;
  });
}

it('holds random letters and digits from a program, but not colleagues who left no message', () => {
  const tokens = [
    { firstName: 'k3j4h5g6f7', lastName: '9d8f7g6h5j', company: 'Acme' },
    { firstName: 'aK3x9Qz2', lastName: 'Stone', message: 'x8Kq2Zp9Lw3m' },
  ];
  expect(heldAmong(tokens, 'program')).toEqual(tokens);
  expect(heldAmong([{ firstName: 'Ada', lastName: 'King2', company: '1Password' }], 'program')).toEqual([]);

  const colleagues = ['Anna', 'Tom', 'Li', 'Sara', 'Omar', 'Nina'].map((firstName) => {
    return { firstName, company: 'First National Bank of Omaha', email: `${firstName}@bank.example` };
  });
  expect(heldAmong(colleagues, 'program')).toEqual([]);
  const namesakes = colleagues.map((lead) => ({ ...lead, firstName: 'Mike' }));
  expect(heldAmong(namesakes, 'program')).toHaveLength(3);
});

it('lets a developer send the same lead five times', () => {
  const tries = Array(6).fill({ firstName: 'Ada', lastName: 'King', email: 'ada@example.com' });
  expect(heldAmong(tries, 'program')).toHaveLength(1);
});

describe.each([
  ['first', FIRST_HALF],
  ['second', SECOND_HALF],
])('the %s half of the model-written set', (_, { enquiries, junk }) => {
  it('has no enquiry that is held when a widget sends it', () => {
    expect(enquiries.length).toBeGreaterThanOrEqual(100);
    expect(heldAmong(enquiries, 'browser')).toEqual([]);
  });

  it.for(Object.entries(junk))('has at least 90%% of this kind held: %s', ([, { leads, sentBy }]) => {
    expect(heldAmong(leads, sentBy).length / leads.length).toBeGreaterThanOrEqual(0.9);
  });
});
