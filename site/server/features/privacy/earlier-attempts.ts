import { distance } from 'fastest-levenshtein';
import type { Lead } from '../../../../widgets/shared/lead/fields';
import { orStoreError } from '../../db/database';
import { addressKey, LEAD_COLUMNS, toLead } from '../../db/lead-row';
import type { Scope } from '../../db/scope';

/** From this length on, two wrong characters are more likely a slip than another person. */
const LONG_TEXT = 10;

const sorted = (text: string) => [...text].sort().join('');

/** True for the same text but for one character, two swapped ones, or two in a long text. */
function isNearly(a: string, b: string) {
  const allowed = Math.min(a.length, b.length) >= LONG_TEXT || sorted(a) === sorted(b) ? 2 : 1;
  return a !== '' && b !== '' && distance(a, b) <= allowed;
}

export const nameOf = ({ name, firstName = '', lastName = '' }: Lead) =>
  (name ?? `${firstName} ${lastName}`).trim();

function isSamePerson(a: Lead, b: Lead) {
  // The halves are compared apart, because colleagues share the longer one.
  const half = ({ email = '' }: Lead, at: number) => addressKey(email).split('@')[at] ?? '';
  return (
    isNearly(nameOf(a).toLowerCase(), nameOf(b).toLowerCase()) ||
    [0, 1].every((at) => isNearly(half(a, at), half(b, at)))
  );
}

/**
 * The attempts under another address that this address's leads correct, directly or through others. On a shared
 * device an attempt may be someone else's, so it counts only if its name or its address nearly matches.
 */
export async function earlierAttempts(visible: Scope['leads'], address: string): Promise<Lead[]> {
  const read = async (leads: typeof visible) =>
    (await orStoreError(leads.select(LEAD_COLUMNS).execute())).map(toLead);
  const attempts: Lead[] = [];
  const seen = new Set<string>();
  for (const own of await read(visible.where('address', '=', address).where('corrects', 'is not', null))) {
    for (let id = own.corrects; id && !seen.has(id);) {
      seen.add(id);
      const [attempt] = await read(visible.where('id', '=', id).where('address', '<>', address));
      if (attempt && isSamePerson(own, attempt)) attempts.push(attempt);
      id = attempt?.corrects;
    }
  }
  return attempts;
}
