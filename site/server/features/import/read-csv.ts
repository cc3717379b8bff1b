import { pipeline } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import { CsvError, parse, type Options } from 'csv-parse';
import { parse as parseAtOnce } from 'csv-parse/sync';
import { MAX_SHEET_ROWS } from '../leads/export/xlsx';
import { countKnownHeadings, isAddress } from './columns';
import type { ScratchFile } from './scratch-file';
import {
  MAX_COLUMNS,
  MAX_ROW_LENGTH,
  MAX_TITLE_ROWS,
  refusal,
  tooManyRows,
  type Rows,
  type SheetRow,
} from './sheet';

interface ParsedRow {
  record: string[];
  raw: string;
}

const SEPARATORS = [',', ';', '\t', '|'];
const CHUNK_BYTES = 16_384;

const OPTIONS: Options = {
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
  // Further separators stay in the last cell, so that a line of them cannot become a million cells.
  ignore_last_delimiters: MAX_COLUMNS + 1,
};

/** The separator is the one that splits a row near the top into the most headings that we know, or into an address. */
function findSeparator(top: string) {
  const scores = SEPARATORS.map((delimiter) => {
    const rows = parseAtOnce(top, {
      ...OPTIONS,
      delimiter,
      skip_records_with_error: true,
      to: MAX_TITLE_ROWS,
    });
    return Math.max(0, ...rows.map(countKnownHeadings)) + Number(rows.some((cells) => cells.some(isAddress)));
  });
  return SEPARATORS[scores.indexOf(Math.max(...scores))];
}

/**
 * A quotation mark at the start of an unquoted cell opens a quoted one, which then swallows the rows below, up to the
 * next mark. The relaxed parser leaves the opening mark in such a cell.
 */
function swallowsRows({ record, raw }: ParsedRow, delimiter?: string) {
  if (!record.some((cell) => cell.startsWith('"') && /[\r\n]/.test(cell))) return false;
  try {
    parseAtOnce(raw, { ...OPTIONS, delimiter, relax_quotes: false, rtrim: true });
    return false;
  } catch {
    return true;
  }
}

const unclosedQuote = (row: number) =>
  refusal(`Row ${row} has a quotation mark that is never closed, or is over 1 MB long.`);

function* decode(file: ScratchFile, chosen: string) {
  const encoding = getBOMEncoding(file.read(0, 3)) ?? chosen;
  const decoder = new TextDecoder(encoding, { fatal: true });
  try {
    for (let at = 0; at < file.size; at += CHUNK_BYTES)
      yield decoder.decode(file.read(at, at + CHUNK_BYTES), { stream: at + CHUNK_BYTES < file.size });
  } catch {
    throw refusal(
      `The file is not ${encoding.toUpperCase()} text, so its letters cannot be read. Choose its encoding, such as windows-1252, or save it as "CSV UTF-8".`,
      'encoding',
    );
  }
}

async function* readCsv(file: ScratchFile, encoding: string, delimiter?: string): AsyncGenerator<SheetRow> {
  const parser = parse({ ...OPTIONS, delimiter, raw: true });
  // The parser's own limit does not count the spaces that it trims, and it keeps them in `raw`.
  async function* chunks() {
    let [records, length] = [0, 0];
    for (const text of decode(file, encoding)) {
      length = parser.info.records > records ? 0 : length + text.length;
      records = parser.info.records;
      if (length > MAX_ROW_LENGTH) throw unclosedQuote(records + 1);
      yield text;
      await setImmediate();
    }
  }
  let row = 0;
  try {
    const rows: AsyncIterable<ParsedRow> = pipeline(chunks(), parser, () => undefined);
    for await (const parsed of rows) {
      if (++row > MAX_SHEET_ROWS) throw tooManyRows();
      if (swallowsRows(parsed, delimiter)) throw unclosedQuote(row);
      yield { row, cells: parsed.record };
    }
  } catch (error) {
    throw error instanceof CsvError ? unclosedQuote(parser.info.records + 1) : error;
  }
}

export function openCsv(file: ScratchFile, encoding: string): Rows {
  const [top = ''] = decode(file, encoding);
  const delimiter = findSeparator(top);
  return () => readCsv(file, encoding, delimiter);
}
