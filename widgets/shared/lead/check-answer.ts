import { isText } from '../json-types';
import type { AddedField } from './added-fields';
import { CUSTOM_VALUE_LIMIT } from './answers';
import { isTicked } from './conditions';
import { readNumber } from './number';
import { checkValue, storablePart, type FieldFault } from './validate';

/** Each has its message under `error.<fault>` in the translations. */
export type AnswerFault = FieldFault | 'checkbox' | 'number' | 'ambiguousNumber' | 'url';

interface Question extends Pick<AddedField, 'required' | 'options'> {
  type?: string;
  /** The maximum length in characters. The default is `CUSTOM_VALUE_LIMIT`. */
  limit?: number;
}

/** People seldom type the scheme, so `company.example` is enough. */
const WEB_ADDRESS = /^(https?:\/\/)?[^\s./:@]+(\.[^\s./:@]+)+(:\d+)?([/?#]\S*)?$/i;

/**
 * Checks the answer to one field, and returns it as a lead stores it. Give `locale` only for text as a person typed
 * it: a widget sends its numbers with a `.` in every language.
 */
export function checkAnswer(
  { type = 'text', required, options, limit = CUSTOM_VALUE_LIMIT }: Question,
  text: string,
  locale = 'en',
): { value: string; fault?: AnswerFault } {
  // The visitor cannot change a hidden value, so it is cut and never refused.
  if (type === 'hidden') return { value: storablePart(text, limit) };
  if (type === 'checkbox')
    return isTicked(text) ? { value: 'yes' } : { value: 'no', fault: required ? 'checkbox' : undefined };
  const value = type === 'url' || type === 'number' ? text.trim() : text;
  const choices = type === 'select' ? options?.map((each) => (isText(each) ? each : each.value)) : undefined;
  const fault = checkValue(value, { control: type, required, limit, options: choices });
  if (fault || !value) return { value, fault };
  if (type === 'number') return { value, ...readNumber(value, locale) };
  return { value, fault: type === 'url' && !WEB_ADDRESS.test(value) ? 'url' : undefined };
}
