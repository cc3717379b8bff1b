import type { Condition } from './added-fields';

/** Whether a checkbox's answer or starting value means a tick. A form without JavaScript posts `on`. */
export const isTicked = (text = '') => /^(yes|true|on|1)$/i.test(text);

/**
 * Returns the fields that are asked for these answers: those with no `when`, and those whose `when` holds. A field
 * that depends on one that is not asked is not asked either. `answerOf` takes a field's name.
 */
export function fieldsThatHold<Field extends { name: string; type?: string; when?: Condition }>(
  fields: Field[],
  answerOf: (name: string) => string | undefined,
): Field[] {
  function holds({ when }: Field): boolean {
    if (!when) return true;
    const source = fields.find(({ name }) => name === when.field);
    const text = answerOf(when.field) ?? '';
    const answer = source?.type === 'checkbox' ? (isTicked(text) ? 'yes' : 'no') : text;
    return when.is.includes(answer) && (!source || holds(source));
  }
  return fields.filter(holds);
}
