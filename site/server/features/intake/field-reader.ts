import { TEXTS } from '../../../../widgets/entries/server';
import type { AnswerFault } from '../../../../widgets/shared/lead/check-answer';
import { CONTEXT_LIMIT } from '../../../../widgets/shared/lead/fields';
import { checkValue } from '../../../../widgets/shared/lead/validate';
import type { Submission } from './submission';

/** Reads a submission's values as text, and gathers what is wrong with them. */
export class FieldReader {
  readonly errors: Record<string, string> = {};
  /** The same errors as codes, which a form turns into its own language. */
  readonly faults: Record<string, AnswerFault> = {};
  /** The names of the context that was left out. */
  readonly ignored = new Set<string>();

  constructor(readonly values: Submission['values']) {}

  /** A value that is missing or null reads as empty. */
  text(name: string, value = this.values.get(name)): string {
    if (typeof value === 'string') return value;
    if (value !== undefined && value !== null) this.refuse(name, 'Send this field once, as text.');
    return '';
  }

  /** Like `text`, but it also refuses what cannot be stored whole. */
  wholeText(name: string, limit: number, value?: unknown): string {
    const text = this.text(name, value);
    const fault = checkValue(text, { control: 'text', limit });
    if (fault) this.addFault(name, fault, limit);
    return text;
  }

  /** For a value that the visitor did not type, and so cannot correct. A bad one is left out, never refused. */
  context(name: string): string | undefined {
    const value = this.values.get(name) ?? '';
    const isWhole =
      typeof value === 'string' && !checkValue(value, { control: 'text', limit: CONTEXT_LIMIT });
    return isWhole ? value || undefined : this.ignore(name);
  }

  ignore(name: string): undefined {
    this.ignored.add(name);
  }

  /** Only the first error of each field is reported. */
  refuse(name: string, message: string) {
    this.errors[name] ??= message;
  }

  addFault(name: string, fault: AnswerFault, limit: number) {
    if (name in this.errors) return;
    this.errors[name] = TEXTS[`error.${fault}`].replace('{limit}', limit.toLocaleString('en'));
    this.faults[name] = fault;
  }
}
