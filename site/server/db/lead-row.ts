/** How a lead maps to its row, and the columns that are derived from it for lookups. */
import { domainToASCII } from 'node:url';
import type { Selection } from 'kysely';
import type { Answers } from '../../../widgets/shared/lead/answers';
import type { FieldValues, Lead, LeadContext } from '../../../widgets/shared/lead/fields';
import { pageAddress } from '../../../widgets/shared/page-address';
import { searchText } from './search-text';
import type { Tables } from './tables';

export const LEAD_COLUMNS = [
  'leads.id',
  'leads.arrival',
  'received_at',
  'kind',
  'form_type',
  'partner',
  'fields',
  'context',
  'answers',
  'corrects',
  'form_id',
  'labels',
] as const;

export type LeadRow = Selection<Tables, 'leads', (typeof LEAD_COLUMNS)[number]>;

export function toLead(row: LeadRow): Lead {
  return {
    id: row.id,
    kind: row.kind,
    ...(JSON.parse(row.fields) as FieldValues),
    ...(JSON.parse(row.answers) as Answers),
    formType: row.form_type,
    partner: row.partner,
    timestamp: row.received_at,
    ...(JSON.parse(row.context) as LeadContext),
    ...(row.form_id && { formId: row.form_id }),
    ...(row.labels && { labels: JSON.parse(row.labels) as Lead['labels'] }),
    ...(row.corrects && { corrects: row.corrects }),
  };
}

/** For the `address` column: an e-mail address in lower case, with an international domain as punycode. */
export const addressKey = (email: string) =>
  email
    .trim()
    .toLowerCase()
    .replace(/(?<=@)[^@]+$/, (domain) => domainToASCII(domain) || domain);

/** The names that the statistics count a lead under: its form type, partner, campaign, page and referring host. */
export type Sources = [form: string, partner: string, campaign: string, page: string, referrer: string];

const hostOf = (address: string) => URL.parse(address)?.host || address;

/** The columns that follow from a lead's others. Whatever inserts a lead must fill them from here. */
export function derivedColumns(
  row: Pick<LeadRow, 'form_type' | 'partner' | 'fields' | 'context' | 'answers'>,
) {
  const fields = JSON.parse(row.fields) as FieldValues;
  const { custom = {} } = JSON.parse(row.answers) as Answers;
  const { page = '', referrer = '', utm_campaign: campaign = '' } = JSON.parse(row.context) as LeadContext;
  // A referrer on the same site is not a source of visitors.
  const source = hostOf(referrer) === hostOf(page) ? '' : hostOf(referrer);
  const sources: Sources = [row.form_type, row.partner ?? '', campaign, pageAddress(page), source];
  return {
    address: addressKey(fields.email ?? ''),
    search_text: searchText(fields, [...Object.values(custom), row.form_type]),
    campaign: campaign || null,
    sources: JSON.stringify(sources),
  };
}
