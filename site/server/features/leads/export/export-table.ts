import { CUSTOM_PREFIX } from '../../../../../widgets/shared/lead/answers';
import { fieldTitle } from '../../../../../widgets/shared/lead/field-title';
import { CONTEXT_KEYS, FIELDS, type FieldName, type Lead } from '../../../../../widgets/shared/lead/fields';
import { answerCell, SHEET_COLUMNS, sheetRow } from '../../../../../widgets/shared/lead/sheet-row';
import type { LeadFilter } from '../lead-filter';
import type { LeadStore, TeamLead } from '../lead-store';

/** A header, and rows of text that come a batch at a time. */
export interface ExportTable {
  header: string[];
  batches: AsyncIterable<string[][]>;
}

const MAX_CUSTOM_COLUMNS = 50;
/** Senders choose the names, so counting all of them could take any amount of memory. */
const MAX_COUNTED_NAMES = 10_000;

const IN_SHEET_ROW: FieldName[] = ['firstName', 'lastName', 'name', 'email', 'company', 'message'];

/** A field that is added to `FIELDS` gets its column from here. */
const FURTHER_KEYS: (Exclude<keyof Lead, 'custom' | 'labels'> | 'status' | 'note')[] = [
  'kind',
  'partner',
  ...(Object.keys(FIELDS) as FieldName[]).filter((name) => !IN_SHEET_ROW.includes(name)),
  ...CONTEXT_KEYS,
  'consent',
  'consentText',
  'corrects',
  'status',
  'note',
];

/** The most used names get the columns, so that a few leads with made-up names cannot displace a real form's. */
async function customHeadings(pages: AsyncIterable<Lead[]>): Promise<string[]> {
  const counts = new Map<string, number>();
  for await (const leads of pages) {
    for (const name of leads.flatMap(({ custom }) => Object.keys(custom ?? {}))) {
      if (counts.has(name) || counts.size < MAX_COUNTED_NAMES) counts.set(name, (counts.get(name) ?? 0) + 1);
    }
  }
  return [...counts]
    .sort(([, a], [, b]) => b - a)
    .slice(0, MAX_CUSTOM_COLUMNS)
    .map(([name]) => CUSTOM_PREFIX + name)
    .sort();
}

/**
 * The header is sent first, so the leads with answers are read once beforehand to choose its columns. If a lead
 * with a new name arrives in between, that answer goes in Other Answers.
 */
export async function exportTable(
  store: LeadStore,
  filter: LeadFilter,
  maxCellLength?: number,
): Promise<ExportTable> {
  const headings = [
    'Other Answers',
    ...(await customHeadings(await store.walk({ ...filter, withAnswers: true }))),
  ];
  // This column is last, so that the others are in the same place with it and without.
  const lastKeys = (await store.hasPartnerNotes(filter)) ? (['partnerNote'] as const) : [];
  const toRow = (lead: TeamLead) => [
    ...sheetRow(lead),
    ...FURTHER_KEYS.map((key) => lead[key] ?? ''),
    ...headings.map((heading) => answerCell(lead, heading, headings, maxCellLength) ?? ''),
    ...lastKeys.map((key) => lead[key] ?? ''),
  ];

  const pages = await store.walk(filter);
  async function* batches() {
    for await (const leads of pages) yield leads.map(toRow);
  }
  return {
    header: [...SHEET_COLUMNS, ...FURTHER_KEYS.map(fieldTitle), ...headings, ...lastKeys.map(fieldTitle)],
    batches: batches(),
  };
}
