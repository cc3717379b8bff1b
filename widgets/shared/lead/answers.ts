/** What a partner's own form adds to a lead. */

/** The name of an added field. Its input, and its column in a sheet, are named `custom.<name>`. */
export const CUSTOM_NAME = /^[A-Za-z]\w{0,39}$/;
export const CUSTOM_PREFIX = 'custom.';
export const MAX_CUSTOM_FIELDS = 30;
/** The maximum length in characters of an answer, and of the consent wording. */
export const CUSTOM_VALUE_LIMIT = 2000;

/** All three count as fields when a repeated id is compared, so a change to any of them needs a new id. */
export interface Answers {
  /** By field name. `constructor` is a valid name, so read only the object's own keys. */
  custom?: Record<string, string>;
  /** Absent when the form showed no consent box. */
  consent?: 'yes' | 'no';
  /** The exact wording beside the consent box. */
  consentText?: string;
}

/** A lead's filled answers. One that came through a stored form has the label that the visitor saw, on one line. */
export const answersOf = ({ custom = {}, labels = {} }: Answers & { labels?: Record<string, string> }) =>
  Object.entries(custom)
    .filter(([, value]) => value)
    .map(([name, value]) => ({
      name,
      label: Object.hasOwn(labels, name) ? labels[name]?.replace(/[\p{Cc}\s]+/gu, ' ') : undefined,
      value,
    }));
