import { fieldsOf, type Kind } from '../leads/fields';

/** Spread under an expected lead, so that the test outlives a new optional field. */
export const blankFields = (kind: Kind) => Object.fromEntries(fieldsOf(kind).map((name) => [name, '']));
