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
