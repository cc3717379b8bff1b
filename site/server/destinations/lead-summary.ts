/** A lead as labelled lines, for chat messages and for notes in a CRM. Every value may be a visitor's text. */
import { answersOf } from '../../../widgets/shared/lead/answers';
import { fieldTitle } from '../../../widgets/shared/lead/field-title';
import { CONTEXT_KEYS, type Kind, type Lead } from '../../../widgets/shared/lead/fields';

export type Line = [label: string, value: string];

export const HEADLINES: Record<Kind, string> = {
  lead: 'New lead',
  contact: 'New message',
  resume: 'New job application',
  newsletter: 'New subscriber',
};

export const inboxLink = (publicUrl: string, { id }: Lead) => `${publicUrl}/inbox?lead=${id}`;

export const singleLine = (text = '') => text.replace(/[\p{Cc}\s]+/gu, ' ').trim();

export const fullName = ({ name, firstName = '', lastName = '' }: Lead) =>
  singleLine(name ?? `${firstName} ${lastName}`);

/** A CRM wants two names. Of a name that was typed into one field, the last word is taken as the last name. */
export function splitName({ name, firstName, lastName }: Lead) {
  if (!name) return { first: singleLine(firstName), last: singleLine(lastName) };
  const words = singleLine(name).split(' ');
  return { first: words.slice(0, -1).join(' '), last: words.at(-1) ?? '' };
}

const filled = (lines: [string, string | null | undefined][]) =>
  lines.filter((line): line is Line => Boolean(line[1]?.trim()));

/** Who wrote, and through which form. */
export const contactLines = (lead: Lead) =>
  filled([
    ['Name', fullName(lead)],
    ['Email', lead.email],
    ['Phone', lead.phone],
    ['Company', lead.company],
    ['Position', lead.position],
    ['Resume', lead.resume],
    ['Form', lead.formType],
    ['Campaign', lead.utm_campaign],
    ['Partner', lead.partner],
  ]);

export const answerLines = (lead: Lead) =>
  filled(answersOf(lead).map(({ name, label, value }) => [label ?? name, value]));

/** All that a CRM keeps of a lead, except its message. The consent comes before any label that a sender chose. */
export const recordLines = (lead: Lead) =>
  filled([
    ...contactLines(lead),
    ['Received', lead.timestamp],
    ['Consent', lead.consent],
    ['Consent wording', lead.consentText],
    ...CONTEXT_KEYS.filter((key) => key !== 'utm_campaign').map((key): Line => [
      fieldTitle(key),
      lead[key] ?? '',
    ]),
    ...answerLines(lead).map(([name, value]): Line => [`Answer (${name})`, value]),
  ]);

/** Cuts text to `most` UTF-16 units, ellipsis included, and never through a surrogate pair. */
export const truncate = (text: string, most: number) =>
  text.length <= most ? text : `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, '')}…`;

/** A stored form's label may be a whole paragraph, so it gives way too, but stays long enough to tell. */
export const truncateLabel = (label: string, most: number) => truncate(label, Math.max(most, 50));

/** Indents a value's later lines, so that a visitor cannot forge a line that looks like one of ours. */
export const indent = (value: string) => value.replace(/\r\n|[\n\v\f\r\x85\u2028\u2029]/g, '\n    ');

export const linesAsText = (lines: Line[], most: number) =>
  lines.map(([label, value]) => `${truncateLabel(label, most)}: ${truncate(indent(value), most)}`).join('\n');

/**
 * Returns the fullest result of `build` that fits. `build` cuts each value to the length that it is given, so long
 * values lose their ends and short ones stay whole.
 */
export function longestThatFits<T>(build: (most: number) => T, fits: (result: T) => boolean): T {
  const whole = build(Infinity);
  if (fits(whole)) return whole;
  let [low, high] = [1, 65_536];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (fits(build(middle))) low = middle;
    else high = middle;
  }
  return build(low);
}

/** Escapes text for HTML content. Slack's markup escapes the same three characters. */
export const escapeMarkup = (text: string) =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
