import { z } from '@hono/zod-openapi';
import { Problem } from '../../http/problem';
import { apiRoute, createRouter, json, problem } from '../../http/router';
import { IdParam } from '../../http/schemas';
import { IMPORT_FORM, ImportResult, PastImport, RetentionDays } from './import-schemas';
import { importStore } from './import-store';
import { runImport, type ImportServices } from './run-import';
import { MAX_FILE_MB, MAX_ROWS, MAX_UNPACKED_MB } from './sheet';

const shared = { access: 'owner' as const, tags: ['Leads'] };

const getImportRules = apiRoute({
  ...shared,
  method: 'get',
  path: '/api/import',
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
  path: '/api/import',
  operationId: 'importLeads',
  summary: 'Import leads from a workbook or a CSV file',
  description: `They belong to the importer, keep their timestamps, start \`closed\` and go to no destination. A file may have ${MAX_ROWS} rows and ${MAX_FILE_MB} MB, and may unpack to ${MAX_UNPACKED_MB} MB.`,
  request: { body: { required: true, content: { 'multipart/form-data': { schema: IMPORT_FORM } } } },
  responses: {
    200: json(ImportResult, 'Importing the same file again adds nothing.'),
    422: problem(
      'The file is unreadable, ambiguous or too large. Nothing was imported. `errors` names the field that can settle it. With a question about `columns` or `dateOrder` come the `columns` that were found.',
    ),
  },
});

const listImports = apiRoute({
  ...shared,
  method: 'get',
  path: '/api/imports',
  operationId: 'listImports',
  summary: 'List the last 100 imports that added leads',
  responses: { 200: json(z.object({ imports: z.array(PastImport) }), 'Newest first.') },
});

const undoImport = apiRoute({
  ...shared,
  method: 'delete',
  path: '/api/imports/{id}',
  operationId: 'undoImport',
  summary: 'Undo an import',
  description: 'Erases the leads that it added, except those that someone has worked on since.',
  request: { params: IdParam },
  responses: {
    200: json(
      z.object({ updated: z.int(), kept: z.int() }),
      'How many leads were erased, and how many kept.',
    ),
    404: problem('There is no such import.'),
  },
});

export function importRoutes(services: ImportServices) {
  const { activity, retention } = services;

  // One at a time, so that several files need no more memory than one, and an undo cannot overtake its import.
  let previous: Promise<unknown> = Promise.resolve();
  function inTurn<T>(work: () => Promise<T>) {
    const result = previous.then(work);
    previous = result.catch(() => undefined);
    return result;
  }

  return createRouter()
    .openapi(getImportRules, async (c) =>
      c.json({ maxRows: MAX_ROWS, maxMegabytes: MAX_FILE_MB, retentionDays: await retention.getDays() }, 200),
    )
    .openapi(importLeads, async (c) => c.json(await inTurn(() => runImport(c, services)), 200))
    .openapi(listImports, async (c) => c.json({ imports: await importStore(c.var.scope).list() }, 200))
    .openapi(undoImport, async (c) => {
      const outcome = await inTurn(() => importStore(c.var.scope).undo(c.req.valid('param').id));
      if (!outcome) throw new Problem(404, 'There is no such import.');
      const [erased, kept] = [outcome.updated, outcome.kept].map((count) => count.toLocaleString('en'));
      await activity.record(c.var.viewer, 'import.undone', `Erased: ${erased}. Kept: ${kept}`);
      return c.json(outcome, 200);
    });
}
