import { z } from '@hono/zod-openapi';
import type { Context } from 'hono';
import { IANAZone } from 'luxon';
import { DAY } from '../../config/time';
import type { SignedInEnv } from '../../http/context';
import { apiRoute, createRouter, json, problem } from '../../http/router';
import type { ActivityLog } from '../activity/activity-log';
import { importStore } from './import-store';
import { readLeads } from './read-leads';
import { readUpload } from './read-upload';
import { MAX_FILE_MB, MAX_ROWS, MAX_UNPACKED_MB, refusal } from './sheet';
import { DATE_ORDERS, type DateOptions } from './timestamps';

const MAX_LISTED_PROBLEMS = 1000;

const shared = { path: '/api/import' as const, tags: ['Leads'] };
const RetentionDays = z.int().nullable().describe('The retention period. Null keeps leads for ever.');

const ImportResult = z
  .object({
    added: z.int(),
    skipped: z.int().describe('Rows that the importer has already.'),
    problems: z
      .array(z.object({ row: z.int(), sheet: z.string().optional(), detail: z.string() }))
      .describe(`The first ${MAX_LISTED_PROBLEMS} rows that were not imported.`),
    problemCount: z.int(),
    retentionDays: RetentionDays,
    expired: z.int().describe('Added leads that are older than the period. They are erased within the hour.'),
    warning: z.string().optional().describe('Says so in words, if `expired` is not 0.'),
  })
  .openapi('ImportResult');
export type ImportResult = z.infer<typeof ImportResult>;

const getImportRules = apiRoute({
  ...shared,
  method: 'get',
  access: 'owner',
  operationId: 'getImportRules',
  summary: 'Read the limits that apply to an import',
  responses: {
    200: json(
      z.object({ maxRows: z.int(), maxMegabytes: z.int(), retentionDays: RetentionDays }),
      'The limits.',
    ),
  },
});

const importLeads = apiRoute({
  ...shared,
  method: 'post',
  access: 'owner',
  operationId: 'importLeads',
  summary: 'Import leads from a workbook or a CSV file',
  description: `They belong to the importer, keep their timestamps, start \`closed\` and go to no destination. A file may have ${MAX_ROWS} rows and ${MAX_FILE_MB} MB, and may unpack to ${MAX_UNPACKED_MB} MB.`,
  request: {
    body: {
      required: true,
      content: {
        // This is no Zod schema, because Hono's validator would read a body of any size.
        'multipart/form-data': {
          schema: {
            type: 'object',
            required: ['file'],
            properties: {
              file: { type: 'string', format: 'binary' },
              dateOrder: {
                type: 'string',
                enum: [...DATE_ORDERS],
                description: 'For dates such as 03/04/2025.',
              },
              timeZone: {
                type: 'string',
                default: 'UTC',
                description: 'For times that name none, as `Asia/Kolkata`.',
              },
            },
          },
        },
      },
    },
  },
  responses: {
    200: json(ImportResult, 'Importing the same file again adds nothing.'),
    422: problem('The file is unreadable, ambiguous or too large. Nothing was imported.'),
  },
});

function checkOptions(order: string | undefined, timeZone = 'UTC'): DateOptions {
  const dateOrder = DATE_ORDERS.find((known) => known === order);
  if (order && !dateOrder) throw refusal(`For dateOrder, use ${DATE_ORDERS.join(' or ')}.`, 'dateOrder');
  if (!IANAZone.isValidZone(timeZone)) throw refusal('Name a time zone as in Europe/Berlin.', 'timeZone');
  return { dateOrder, timeZone };
}

interface ImportServices {
  activity: ActivityLog;
  retention: { getDays(): Promise<number | null> };
}

export function importRoutes({ activity, retention }: ImportServices) {
  async function runImport(c: Context<SignedInEnv>): Promise<ImportResult> {
    const { viewer, scope } = c.var;
    const { file, textOf } = await readUpload(c.env.incoming);
    const { leads, problems } = await readLeads(file, checkOptions(textOf('dateOrder'), textOf('timeZone')));

    const retentionDays = await retention.getDays();
    const cutoff = Date.now() - (retentionDays ?? Infinity) * DAY;
    let [added, expired] = [0, 0];
    try {
      for await (const times of importStore(scope, viewer.partner?.id ?? null).store(leads)) {
        added += times.length;
        expired += times.filter((time) => time < cutoff).length;
      }
    } finally {
      await activity.record(viewer, 'leads.imported', `Added: ${added.toLocaleString('en')}`);
    }
    const warning = `The retention period will erase ${expired.toLocaleString('en')} of these leads within the hour, because they are over ${retentionDays} days old.`;
    return {
      added,
      skipped: leads.length - added,
      problems: problems.slice(0, MAX_LISTED_PROBLEMS),
      problemCount: problems.length,
      retentionDays,
      expired,
      warning: expired > 0 ? warning : undefined,
    };
  }

  // An import holds its whole file in memory, so each waits for the one before it.
  let previous: Promise<unknown> = Promise.resolve();

  return createRouter()
    .openapi(getImportRules, async (c) =>
      c.json({ maxRows: MAX_ROWS, maxMegabytes: MAX_FILE_MB, retentionDays: await retention.getDays() }, 200),
    )
    .openapi(importLeads, async (c) => {
      const result = previous.then(() => runImport(c));
      previous = result.catch(() => undefined);
      return c.json(await result, 200);
    });
}
