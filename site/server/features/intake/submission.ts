import { CUSTOM_PREFIX } from '../../../../widgets/shared/lead/answers';

/** Several times the size of a lead with every field at its limit, in the longest encoding. */
export const MAX_TEXT_BYTES = 1_048_576;

export interface Upload {
  name: string;
  /** Cut one byte past the limit, which is enough to tell that it is too large. */
  content: Buffer;
}

/** What a request carried, before any of it is checked. */
export interface Submission {
  values: Map<string, unknown>;
  resume?: Upload;
}

/**
 * A repeated answer is joined, since a group of checkboxes sends one value for each tick. Under any other name, two
 * different values become a list, which no field accepts.
 */
export function addValue({ values }: Submission, name: string, value: unknown) {
  const earlier = values.get(name);
  if (name.startsWith(CUSTOM_PREFIX) && typeof earlier === 'string' && typeof value === 'string')
    values.set(name, earlier && value ? `${earlier}, ${value}` : earlier || value);
  else values.set(name, (earlier ?? value) === value ? value : [earlier, value]);
}
