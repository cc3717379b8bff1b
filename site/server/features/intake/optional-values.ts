/**
 * Reads the values that a partner's own form adds. A bad value never refuses the lead: it is left out, and the
 * reply names it.
 */
import {
  CUSTOM_NAME,
  CUSTOM_PREFIX,
  CUSTOM_VALUE_LIMIT,
  MAX_CUSTOM_FIELDS,
  type Answers,
} from '../../../../widgets/shared/lead/answers';
import {
  CONTEXT_LIMIT,
  limitOf,
  takesOptionalPhone,
  type Kind,
} from '../../../../widgets/shared/lead/fields';
import { hasUnstorableCharacters, isLongerThan } from '../../../../widgets/shared/lead/validate';
import { parseLeadId } from '../leads/lead-schemas';
import { addValue, type Submission } from './submission';

/** A checkbox with no `value` attribute sends `on`. */
const CONSENTS = new Map<string, Answers['consent']>([
  ['yes', 'yes'],
  ['on', 'yes'],
  ['no', 'no'],
]);

const isText = (value: unknown, limit: number): value is string =>
  typeof value === 'string' && !isLongerThan(value, limit) && !hasUnstorableCharacters(value);

export class OptionalValues {
  /** The names of the values that were left out. */
  readonly ignored = new Set<string>();

  constructor(private readonly values: Submission['values']) {}

  /** Returns undefined for a value that is missing, empty or left out. */
  text(name: string, limit = CONTEXT_LIMIT): string | undefined {
    const value = this.values.get(name) ?? '';
    return isText(value, limit) ? value || undefined : this.ignore(name);
  }

  phone(kind: Kind) {
    const phone = this.text('phone', limitOf('phone'));
    return phone && !takesOptionalPhone(kind) ? this.ignore('phone') : phone;
  }

  omit() {
    return this.text('omit')?.split(/\s+/);
  }

  /** Only the id's form is checked here, so the reply never tells whether such a lead exists. */
  corrects() {
    const given = this.text('corrects');
    return given && (parseLeadId(given) ?? this.ignore('corrects'));
  }

  answers(): Answers {
    const consentText = this.text('consentText', CUSTOM_VALUE_LIMIT);
    return { custom: this.custom(), consent: this.consent(consentText), consentText };
  }

  private consent(wording?: string) {
    const given = this.text('consent');
    if (given) return CONSENTS.get(given) ?? this.ignore('consent');
    // A browser sends nothing for an unticked box. The wording shows that there was one.
    return wording && !this.ignored.has('consent') ? 'no' : undefined;
  }

  private custom() {
    const kept: [string, string][] = [];
    for (const [name, value] of this.sentAnswers()) {
      if (value === null) continue;
      if (kept.length < MAX_CUSTOM_FIELDS && CUSTOM_NAME.test(name) && isText(value, CUSTOM_VALUE_LIMIT))
        kept.push([name, value]);
      else this.ignore(CUSTOM_PREFIX + name);
    }
    return kept.length > 0 ? Object.fromEntries(kept) : undefined;
  }

  /** Merges the `custom` object of JSON with the `custom.<name>` values of a form. */
  private sentAnswers() {
    const object = this.values.get('custom') ?? '';
    const isObject = typeof object === 'object' && !Array.isArray(object);
    if (!isObject && object !== '') this.ignore('custom');

    const sent: Submission = { values: new Map(isObject ? Object.entries(object) : []) };
    for (const [name, value] of this.values)
      if (name.startsWith(CUSTOM_PREFIX)) addValue(sent, name.slice(CUSTOM_PREFIX.length), value);
    return sent.values;
  }

  private ignore(name: string): undefined {
    this.ignored.add(name);
  }
}
