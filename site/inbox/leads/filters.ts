/** The filters in the address. They have the API's names, and `days` stands for a period that ends today. */
import { KINDS, type Kind } from '../../../widgets/shared/lead/fields';
import { PARTNER_ID } from '../../../widgets/shared/lead/partner-id';
import { addressWith, navigate, useAddress } from '../address';

export const STATUS_NAMES = {
  unanswered: 'To answer',
  overdue: 'Overdue',
  new: 'New',
  answered: 'Answered',
  closed: 'Closed',
  all: 'All',
};
export type StatusChoice = keyof typeof STATUS_NAMES;

const isInstant = (text: string) => /^\d{4}-\d\d-\d\d/.test(text) && Date.parse(text) >= 0;

/** An address can be cut short or edited by hand. A value that fails its check is ignored. */
const CHECKS = {
  status: (text: string) => Object.hasOwn(STATUS_NAMES, text),
  q: Boolean,
  kind: (text: string) => KINDS.includes(text as Kind),
  formType: Boolean,
  campaign: Boolean,
  partner: (text: string) => text === '-' || PARTNER_ID.test(text),
  assignee: (text: string) => /^(me|-|[\da-f-]{36})$/.test(text),
  held: (text: string) => text === 'true',
  days: (text: string) => /^[1-9]\d{0,3}$/.test(text),
  from: isInstant,
  to: isInstant,
};

export type Filters = Partial<Record<keyof typeof CHECKS, string>>;

export const NO_FILTERS: Filters = Object.fromEntries(Object.keys(CHECKS).map((name) => [name, undefined]));

export function useFilters(): Filters {
  const parameters = new URLSearchParams(useAddress('search'));
  return Object.fromEntries(
    Object.entries(CHECKS).flatMap(([name, isValid]) => {
      const value = parameters.get(name) ?? '';
      return isValid(value) ? [[name, value]] : [];
    }),
  );
}

export const setFilters = (changes: Filters) => navigate(addressWith(changes));

/** Until a status is chosen, the list shows what needs an answer. Someone who looks for anything else gets all leads. */
export function statusOf({ status, q, held, kind }: Filters) {
  const wantsAll = q || held || kind === 'newsletter' || kind === 'resume';
  return (status ?? (wantsAll ? 'all' : 'unanswered')) as StatusChoice;
}

/** The local midnight that starts the day of `time`, or a day this many later. */
export function midnight(time: string | number, daysLater = 0) {
  const date = new Date(time);
  return new Date(date.getFullYear(), date.getMonth(), date.getDate() + daysLater).toISOString();
}

export type LeadQuery = Record<string, string>;

/** What the list, the counts, the chart and the exports all send to the server. */
export function queryOf(filters: Filters): LeadQuery {
  const { days, from, to, ...others } = filters;
  const status = statusOf(filters);
  const query = {
    ...others,
    status: status !== 'all' && status,
    from: from ? new Date(from).toISOString() : days && !to && midnight(Date.now(), 1 - Number(days)),
    to: to && new Date(to).toISOString(),
  };
  return Object.fromEntries(Object.entries(query).filter(([, value]) => value)) as LeadQuery;
}
