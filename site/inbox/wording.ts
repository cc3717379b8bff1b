// The slash picks the package, and not Node's module of the same name.
import { toUnicode } from 'punycode/';
import type { Kind, Lead } from '../../widgets/shared/lead/fields';
import { TEXTS } from '../../widgets/translations/en';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
/** A label of a domain, and not of the part before an `@`. */
const PUNYCODE_LABEL = /(?<![\w-])xn--[a-z\d-]+(?![^\s/]*@)/gi;

export const KIND_NAMES: Record<Kind, string> = {
  lead: 'Leads',
  contact: 'Messages',
  resume: 'Resumes',
  newsletter: 'Subscribers',
};

export const count = (amount: number, one: string, many = `${one}s`) =>
  `${amount.toLocaleString('en')} ${amount === 1 ? one : many}`;

// A list formats hundreds of times, and making a format is slow.
const MOMENT = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });
const UTC_DATE = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeZone: 'UTC' });

export const moment = (time: string) => MOMENT.format(new Date(time));
export const calendarDay = (time: number) => DATE.format(time);
export const utcDay = (time: number) => UTC_DATE.format(time);

/** How long it is since `time`, as in "5 hours". */
export function timeSince(time: string) {
  const age = Date.now() - Date.parse(time);
  if (age < HOUR) return `${Math.max(1, Math.floor(age / MINUTE))} min`;
  return age < 2 * DAY ? count(Math.floor(age / HOUR), 'hour') : count(Math.floor(age / DAY), 'day');
}

export const ago = (time: string) =>
  Date.now() - Date.parse(time) < 30 * DAY ? `${timeSince(time)} ago` : calendarDay(Date.parse(time));

/** Shows the international domain of an e-mail or web address in its own letters, as in müller.example. */
export const readableAddress = (address: string) =>
  address.replace(PUNYCODE_LABEL, (label) => {
    try {
      const decoded = toUnicode(label.toLowerCase());
      // A made-up label can decode to another domain's name, or to invisible characters.
      return new URL(`http://${decoded}`).hostname === label.toLowerCase() ? decoded : label;
    } catch {
      return label;
    }
  });

export const shortAddress = (address: string) =>
  readableAddress(address.replace(`${location.origin}/`, '/').replace(/^https?:\/\//, ''));

export const positionName = (code = '') => (TEXTS as Record<string, string>)[`position.${code}`] ?? code;

export const senderOf = ({ firstName, lastName, name, email = '' }: Lead) =>
  [firstName, lastName, name].filter(Boolean).join(' ').trim() || readableAddress(email);
