/** What the readers of CSV files and workbooks have in common. */
import { Problem } from '../../http/problem';

export const MAX_ROWS = 120_000;
export const MAX_FILE_MB = 100;
/** A workbook is a ZIP file, so a small one can hold far more than this. */
export const MAX_UNPACKED_MB = 300;
export const MAX_COLUMNS = 200;
/** The header may be below a title, but no further down than this. */
export const MAX_TITLE_ROWS = 100;
export const MB = 1_048_576;
export const MAX_ROW_LENGTH = MB;

/** A cell's text, or the error that a workbook shows in its place. A date is text too, as 2025-12-31T14:30:00. */
export type Cell = string | { error: string };

export const textOf = (cell: Cell = '') => (typeof cell === 'string' ? cell : cell.error);
export const lengthOf = (cells: Cell[]) => cells.reduce((sum, cell) => sum + textOf(cell).length, 0);

export interface SheetRow {
  /** The name of the sheet, in a workbook that has several. */
  sheet?: string;
  /** The number that a spreadsheet program shows beside the row. */
  row: number;
  cells: Cell[];
}

/** Reads a file from its start, each time that it is called. */
export type Rows = () => AsyncIterable<SheetRow>;

/** Refuses the whole file. `field` is the part of the form that can settle it. */
export const refusal = (detail: string, field = 'file', extensions?: object) =>
  new Problem(422, detail, { errors: { [field]: detail }, extensions });

export const tooManyRows = () =>
  refusal(`The file has more than ${MAX_ROWS.toLocaleString('en')} rows. Split it, and import each part.`);

/** Says what is wrong with one row. The other rows are still imported. */
export class RowError extends Error {}

/** Quotes a cell in a message. */
export const quoted = (text: string) => `“${text.length > 60 ? `${text.slice(0, 60)}…` : text}”`;
