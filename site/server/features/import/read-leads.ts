/** A file is read twice, so that it is never in memory: first for what could refuse it, and then for its leads. */
import type { ColumnPreview, ImportOptions, RowProblem } from './import-schemas';
import { openCsv } from './read-csv';
import { readRow, type RowLead } from './read-row';
import { readTables, type Header } from './read-tables';
import { openWorkbook } from './read-workbook';
import type { ScratchFile } from './scratch-file';
import { lengthOf, MAX_COLUMNS, MB, quoted, refusal, RowError, textOf, type Rows } from './sheet';
import { findTimestamp, surveyDates } from './timestamps';

const ZIP_SIGNATURE = 'PK\x03\x04';
/** An .xls file, and an .xlsx file with a password. */
const OLD_EXCEL_SIGNATURE = '\xd0\xcf\x11\xe0';
/** Storing one batch takes some milliseconds, during which new leads have to wait. */
const BATCH = { rows: 200, length: MB / 4 };

/** Adds a header's columns to `known`, each with its first filled cell. */
function describe({ header, below }: Header, known: Map<string, [string | null, string]>) {
  const width = Math.max(header.width, ...below.map(({ cells }) => cells.findLastIndex(Boolean) + 1));
  for (let place = 0; place < width && known.size < MAX_COLUMNS; place++) {
    const heading = header.headingOf(place);
    const example = below.map(({ cells }) => textOf(cells[place]).trim().slice(0, 100)).find(Boolean);
    const isBlank = !example && heading.startsWith('Column ');
    if (known.has(heading) || isBlank) continue;
    known.set(structuredClone(heading), structuredClone([header.becomes(place), example ?? '']));
  }
}

function missingHeading({ places, rivals }: Header['header']) {
  if (!places.has('email'))
    return 'The file has no header with an Email column. Say which column has the addresses, or add a row of headings: First Name, Last Name, Email, Company, Message, Form Type, Timestamp.';
  const choose = 'Say which column tells when each lead came.';
  if (rivals.length === 0) return `The file has no Timestamp column. ${choose}`;
  return `${rivals.slice(0, 5).map(quoted).join(' and ')} could each be the lead's time. ${choose}`;
}

/** Throws a 422 if the file as a whole cannot be imported, or if the importer must settle something first. */
async function survey(rows: Rows, options: ImportOptions, signal?: AbortSignal) {
  const dates = surveyDates(options);
  const known = new Map<string, [string | null, string]>();
  const unknown = new Set(options.columns.keys());
  const preview = (): ColumnPreview => ({
    columns: [...known].map(([heading, [becomes]]) => ({ heading, becomes })),
    examples: options.dryRun ? [...known.values()].map(([, example]) => example) : undefined,
  });
  let unread: Header | undefined;
  for await (const found of readTables(rows(), options.columns)) {
    if (signal?.aborted) throw refusal('The request was cancelled.');
    if ('header' in found) {
      const { header, isRead } = found;
      if (isRead) describe(found, known);
      else if (!unread || header.places.size > unread.header.places.size) unread = found;
      if (isRead && header.rivals.length > 0) throw refusal(missingHeading(header), 'columns', preview());
      for (let place = 0; unknown.size > 0 && place < MAX_COLUMNS; place++)
        unknown.delete(header.headingOf(place));
    } else if ('columns' in found) {
      const timestamp = findTimestamp(
        found.cells.map((cell) => textOf(cell)),
        found.columns,
      );
      if (timestamp) dates.add(timestamp, found.row);
    }
  }
  const hasTable = known.size > 0;
  if (!hasTable && !unread) throw refusal('The file is empty.');
  if (!hasTable && unread) describe(unread, known);
  for (const heading of unknown)
    throw refusal(`The file has no column ${quoted(heading)}.`, 'columns', preview());
  if (!hasTable && unread) throw refusal(missingHeading(unread.header), 'columns', preview());
  return {
    preview: preview(),
    readTime: dates.reader((question) => refusal(question, 'dateOrder', preview())),
  };
}

/** Opens a workbook or a CSV file, whatever its name. `spare` is an empty file that it may use. */
export async function readLeads(
  file: ScratchFile,
  spare: ScratchFile,
  options: ImportOptions,
  signal?: AbortSignal,
) {
  const signature = file.read(0, 4).toString('latin1');
  if (signature === OLD_EXCEL_SIGNATURE)
    throw refusal('This is an .xls file, or has a password. Save it as .xlsx or CSV, with no password.');
  const isCsv = signature !== ZIP_SIGNATURE;
  const rows = isCsv ? openCsv(file, options.encoding) : await openWorkbook(file, spare);
  const { preview, readTime } = await survey(rows, options, signal);

  async function* batches(report: (problem: RowProblem) => void) {
    let [batch, length]: [RowLead[], number] = [[], 0];
    for await (const found of readTables(rows(), options.columns)) {
      if ('header' in found) continue;
      const { sheet, row, cells } = found;
      try {
        if ('problem' in found) throw new RowError(found.problem);
        batch.push(readRow(cells, found.columns, isCsv, readTime));
        length += lengthOf(cells);
      } catch (error) {
        if (!(error instanceof RowError)) throw error;
        report({ sheet, row, detail: error.message });
      }
      if (batch.length < BATCH.rows && length < BATCH.length) continue;
      yield batch;
      [batch, length] = [[], 0];
    }
    if (batch.length > 0) yield batch;
  }

  return { preview, batches };
}
