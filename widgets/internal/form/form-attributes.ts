import {
  checkFields,
  isStartingValue,
  usableFields,
  type FieldEntry,
  type StartingValue,
} from '../../shared/lead/added-fields';
import { CUSTOM_VALUE_LIMIT } from '../../shared/lead/answers';
import { canOmit, FIELDS } from '../../shared/lead/fields';
import { isLongerThan } from '../../shared/lead/validate';
import {
  flag,
  isRecord,
  json,
  link,
  oneOf,
  text,
  type Attribute,
  type PropsOf,
} from '../api/attribute-types';

/** A bad entry is left out and the others stay, so that the form still takes a lead. */
const fieldEntries = (): Attribute<FieldEntry[]> => ({
  fallback: [],
  expected: 'a JSON array of fields',
  parse(text, warn) {
    const entries: unknown = JSON.parse(text);
    if (!Array.isArray(entries)) return undefined;
    // The loader leaves the console to React, so its build drops the wording of each problem.
    if (import.meta.env?.LOADER) return usableFields(entries);
    const { usable, problems } = checkFields(entries);
    if (problems.length) warn?.(`has entries that are left out. ${problems.join(' ')}`);
    return usable;
  },
});

/** A text that is always used, with a console line if `problemOf` finds a flaw. */
const checkedText = (problemOf: (value: string) => string | false): Attribute<string> => ({
  ...text(),
  parse(value, warn) {
    const problem = problemOf(value);
    if (problem) warn?.(problem);
    return value;
  },
});

const wordingProblem = (value: string) =>
  isLongerThan(value, CUSTOM_VALUE_LIMIT) &&
  `has more than ${CUSTOM_VALUE_LIMIT} characters, so only that many are shown and stored.`;

function omitProblem(value: string) {
  const known = Object.keys(FIELDS).filter(canOmit);
  const others = value.split(/\s+/).filter((name) => name && !known.includes(name));
  return others.length > 0 && `cannot leave out ${others.join(' ')}. It takes ${known.join(' ')}.`;
}

/** Every element with a form has these. */
export const formAttributes = {
  /**
   * The id of a stored form, whose settings are then the defaults. `fields`, `omit`, `consent`, `consent-required`,
   * `kind` and `partner` are ignored.
   */
  formId: text(),
  /**
   * Added fields, shown in order before the message. Each is `"phone"`, or
   * `{name, label, type, required, options, value, param, placeholder, when}`.
   */
  fields: fieldEntries(),
  /** Starting values, by input name. They never replace what the visitor typed, and never tick `consent`. */
  values: json<{ [name: string]: StartingValue }>(
    {},
    'a JSON object of values',
    (value) => isRecord(value) && Object.values(value).every((each) => isStartingValue(each ?? '')),
  ),
  /** The wording of an unticked consent box. It is stored with the answer. */
  consent: import.meta.env?.LOADER ? text() : checkedText(wordingProblem),
  /** Whether the consent box must be ticked. */
  consentRequired: flag(),
  /** The address to go to once the lead is saved, after `aura-success`. */
  redirect: link(),
  /** In a frame, `top` takes the whole window to `redirect` if the browser allows it. `self` takes only the frame. */
  redirectTarget: oneOf('top', 'self'),
};

/** The lead form's, which the hero's dialog has too. */
export const leadFormAttributes = {
  ...formAttributes,
  /** Built-in fields to leave out, with spaces between, as in `company message`. Never `email` or `resume`. */
  omit: import.meta.env?.LOADER ? text() : checkedText(omitProblem),
  /** A booking page to link to once the lead is saved. The visitor's `name` and `email` are added to its query. */
  bookingUrl: link(),
};

export type FormSettings = PropsOf<typeof formAttributes> & { omit?: string };
