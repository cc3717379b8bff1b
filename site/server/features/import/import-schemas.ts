import { normalizeEncoding } from '@exodus/bytes/encoding.js';
import { z } from '@hono/zod-openapi';
import { IANAZone } from 'luxon';
import { CUSTOM_PREFIX } from '../../../../widgets/shared/lead/answers';
import { customNameOf } from '../../../../widgets/shared/lead/sheet-row';
import { IMPORT_STATES } from '../../db/tables';
import { Timestamp } from '../../http/schemas';
import { StoredLead } from '../leads/lead-schemas';
import { COLUMN_KEYS, type Choices } from './columns';
import { quoted, refusal } from './sheet';
import { DATE_ORDERS } from './timestamps';

export const MAX_LISTED_PROBLEMS = 1000;
export const SAMPLE_SIZE = 5;

export const RetentionDays = z.int().nullable().describe('The retention period. Null keeps leads for ever.');

const RowProblem = z.object({ row: z.int(), sheet: z.string().optional(), detail: z.string() });
export type RowProblem = z.infer<typeof RowProblem>;

const ColumnPreview = z.object({
  columns: z.array(z.object({ heading: z.string(), becomes: z.string().nullable() })),
  examples: z
    .array(z.string())
    .optional()
    .describe('In a dry run: the first filled cell of each of `columns`.'),
});
export type ColumnPreview = z.infer<typeof ColumnPreview>;

export const ImportResult = z
  .object({
    importId: z.uuid().optional().describe('Absent in a dry run.'),
    added: z.int(),
    skipped: z.int().describe('Rows that the importer has already.'),
    problems: z.array(RowProblem).describe(`The first ${MAX_LISTED_PROBLEMS} rows that were not imported.`),
    problemCount: z.int(),
    ...ColumnPreview.shape,
    sample: z.array(StoredLead).describe(`The first ${SAMPLE_SIZE} new leads, as they are stored.`),
    retentionDays: RetentionDays,
    expired: z.int().describe('Added leads that are older than the period. They are erased within the hour.'),
    warning: z.string().optional().describe('Says so in words, if `expired` is not 0.'),
  })
  .openapi('ImportResult');
export type ImportResult = z.infer<typeof ImportResult>;

export const PastImport = z
  .object({
    id: z.uuid(),
    partner: z.string().nullable(),
    fileName: z.string(),
    startedAt: Timestamp,
    state: z.enum(IMPORT_STATES).describe('An `unfinished` import is still running, or was interrupted.'),
    added: z.int(),
    kept: z.int().describe('How many leads were left when it was undone.'),
  })
  .openapi('PastImport');
export type PastImport = z.infer<typeof PastImport>;

/** This is no Zod schema, because Hono's validator would read a body of any size. */
export const IMPORT_FORM = {
  type: 'object' as const,
  required: ['file'],
  properties: {
    file: { type: 'string' as const, format: 'binary' },
    dryRun: { type: 'boolean' as const, description: 'Stores nothing, and answers as the import would.' },
    columns: {
      type: 'string' as const,
      description: `A JSON object from a heading to what it becomes: \`custom.<name>\`, null to leave it out, or one of ${COLUMN_KEYS.map((key) => `\`${key}\``).join(', ')}. A date and a time may both become \`timestamp\`. Headings that it does not name are read as usual.`,
    },
    dateOrder: {
      type: 'string' as const,
      enum: [...DATE_ORDERS],
      description: 'For dates such as 03/04/25.',
    },
    timeZone: {
      type: 'string' as const,
      default: 'UTC',
      description: 'For times that name none in their cell or heading, as `Asia/Kolkata`.',
    },
    encoding: {
      type: 'string' as const,
      default: 'utf-8',
      description: 'A WHATWG label such as `windows-1252`, for a CSV file with no byte order mark.',
    },
  },
};

function parseChoices(json: string): Choices {
  let given;
  try {
    given = z.record(z.string(), z.string().nullable()).parse(JSON.parse(json));
  } catch {
    throw refusal('Send columns as a JSON object, as in {"Mail": "email", "Score": null}.', 'columns');
  }
  const choices: Choices = new Map();
  const taken = new Set<string | null>();
  for (const [heading, target] of Object.entries(given)) {
    const isValid = (text: string) =>
      COLUMN_KEYS.some((key) => key === text) || text === CUSTOM_PREFIX + customNameOf(text);
    if (target !== null && !isValid(target))
      throw refusal(
        `${quoted(heading)} cannot become ${quoted(target)}. Use a lead's field such as email, custom.<name>, or null.`,
        'columns',
      );
    if (taken.has(target)) throw refusal(`Only one column can become ${target}.`, 'columns');
    if (target !== null && target !== 'timestamp') taken.add(target);
    choices.set(heading.trim(), target);
  }
  return choices;
}

export function parseOptions(fields: Record<string, string | undefined>) {
  const { dryRun = 'false', columns = '{}', timeZone = 'UTC' } = fields;
  const dateOrder = DATE_ORDERS.find((known) => known === fields.dateOrder);
  const encoding = normalizeEncoding(fields.encoding ?? 'utf-8');
  if (dryRun !== 'true' && dryRun !== 'false') throw refusal('For dryRun, use true or false.', 'dryRun');
  if (fields.dateOrder && !dateOrder)
    throw refusal(`For dateOrder, use ${DATE_ORDERS.join(', ')}.`, 'dateOrder');
  if (!IANAZone.isValidZone(timeZone)) throw refusal('Name a time zone as in Europe/Berlin.', 'timeZone');
  if (!encoding || encoding === 'replacement')
    throw refusal('Name an encoding as in windows-1252.', 'encoding');
  return { dryRun: dryRun === 'true', columns: parseChoices(columns), dateOrder, timeZone, encoding };
}
export type ImportOptions = ReturnType<typeof parseOptions>;
