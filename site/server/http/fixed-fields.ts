import { isDeepStrictEqual } from 'node:util';
import { Problem } from './problem';

interface Names {
  changeable: string[];
  /** What changes by itself, such as a count. A program that sends back all that it read may have an older value. */
  passing: string[];
}

/** Throws a 422 if a `PATCH` gives another value to a name that it cannot change, which would do nothing. */
export function checkFixedFields(body: object, current: { id: string }, { changeable, passing }: Names) {
  const stored = new Map<string, unknown>(Object.entries(JSON.parse(JSON.stringify(current)) as object));
  const skipped = 'id' in body ? [...changeable, ...passing] : changeable;
  const refused = Object.entries(body).filter(
    // A flag that is off is left out of a reply.
    ([name, value]) => !skipped.includes(name) && !isDeepStrictEqual(value || null, stored.get(name) || null),
  );
  const rule = `This cannot be changed here. You can change ${changeable.join(', ')}.`;
  if (refused.length > 0) throw Problem.invalid(Object.fromEntries(refused.map(([name]) => [name, rule])));
}
