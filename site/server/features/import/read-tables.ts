/** Finds the header of each sheet, and gives each row the header above it. */
import { setImmediate } from 'node:timers/promises';
import { countKnownHeadings, isAddress, readColumns, type Choices, type Columns } from './columns';
import {
  lengthOf,
  MAX_COLUMNS,
  MAX_ROW_LENGTH,
  MAX_ROWS,
  MAX_TITLE_ROWS,
  refusal,
  textOf,
  tooManyRows,
  type Cell,
  type SheetRow,
} from './sheet';

/** A row with a `problem` holds a lead outside any table. */
type TableRow = SheetRow & ({ columns: Columns } | { problem: string });

/** It comes before its rows. A sheet that is not read gives the row that looks most like a header. */
export interface Header {
  header: Columns;
  isRead: boolean;
  below: SheetRow[];
}

const PAUSE_EVERY_MS = 5;

const isHeader = ({ places, rivals }: Columns) =>
  places.has('email') && (places.has('timestamp') || rivals.length > 0);

/** Yields the filled rows in groups. A sheet's first group is its top, and each later row is a group of its own. */
async function* grouped(rows: AsyncIterable<SheetRow>) {
  let top: SheetRow[] = [];
  let [sheet, length, pausedAt] = [undefined as string | undefined, 0, performance.now()];
  let isInTop = true;
  for await (const row of rows) {
    // The server takes leads meanwhile.
    if (performance.now() - pausedAt > PAUSE_EVERY_MS)
      pausedAt = await setImmediate().then(() => performance.now());
    if (row.cells.every((cell) => !textOf(cell).trim())) continue;
    const isNewSheet = row.sheet !== sheet;
    if (isInTop && (isNewSheet || top.length > MAX_TITLE_ROWS || length > 4 * MAX_ROW_LENGTH)) {
      if (top.length > 0) yield { isTop: true, rows: top };
      isInTop = false;
    }
    if (isNewSheet) [sheet, top, length, isInTop] = [row.sheet, [], 0, true];
    length += lengthOf(row.cells);
    if (isInTop) top.push(row);
    else yield { isTop: false, rows: [row] };
  }
  if (isInTop && top.length > 0) yield { isTop: true, rows: top };
}

/** A title may stand above the header. If no row is a header, it returns the one that looks most like it. */
function findHeader(top: SheetRow[], choices: Choices) {
  for (const [index, { cells }] of top.entries()) {
    const columns = readColumns(cells, choices);
    if (isHeader(columns)) return { index, columns };
  }
  const firstLead = top.findIndex(({ cells }, index) => index > 0 && cells.some(isAddress));
  const above = top.slice(0, firstLead < 0 ? undefined : firstLead);
  const score = (cells: Cell[]) =>
    cells.some(isAddress) ? -1 : cells.filter(Boolean).length + countKnownHeadings(cells);
  const scores = above.map(({ cells }) => score(cells));
  const index = scores.indexOf(Math.max(0, ...scores));
  // A sheet with no headings is read once the importer has said what its columns are.
  if (index < 0) return { index, columns: readColumns([], choices) };

  const below = top
    .slice(index + 1)
    .flatMap(({ cells }) => [...cells.keys()].filter((at) => isAddress(cells[at])));
  const [place, ...others] = new Set(below);
  const columns = readColumns(top[index]?.cells ?? [], choices, others.length === 0 ? place : undefined);
  return { index, columns };
}

/** Every sheet that has a header is read, and a header may come again further down. */
export async function* readTables(
  all: AsyncIterable<SheetRow>,
  choices: Choices,
): AsyncGenerator<TableRow | Header> {
  let columns: Columns | undefined;
  let headerText = '';
  let count = 0;
  for await (const group of grouped(all)) {
    let { rows } = group;
    if (group.isTop) {
      const { index, columns: found } = findHeader(rows, choices);
      const [above, header, below] = [rows.slice(0, Math.max(0, index)), rows[index], rows.slice(index + 1)];
      columns = isHeader(found) ? found : undefined;
      yield { header: found, isRead: Boolean(columns), below };
      if (!columns) {
        const lead = rows.find(({ cells }) => cells.some(isAddress));
        if (lead)
          yield { ...lead, problem: 'This sheet was not read. It has no header with Email and Timestamp.' };
        continue;
      }
      // A title may name an address too, but not as a lead does.
      const under = (row: SheetRow, key: 'email' | 'timestamp') => row.cells[found.places.get(key) ?? -1];
      for (const row of above) {
        if (isAddress(under(row, 'email')) && /\d/.test(textOf(under(row, 'timestamp'))))
          yield { ...row, problem: 'This row is above the header. Move it below.' };
      }
      [rows, headerText] = [below, String(header?.cells)];
    }

    for (const { cells, ...place } of rows) {
      if (!columns) break;
      if (++count > MAX_ROWS) throw tooManyRows();
      if (cells.slice(MAX_COLUMNS).some((cell) => /[^\s,;|]/.test(textOf(cell))))
        throw refusal(`Row ${place.row} has more than ${MAX_COLUMNS} columns.`);
      if (!textOf(cells[columns.places.get('email') ?? -1]).includes('@')) {
        if (String(cells) === headerText) continue;
        const header = readColumns(cells, choices);
        if (isHeader(header)) {
          [columns, headerText] = [header, String(cells)];
          yield { header, isRead: true, below: [] };
          continue;
        }
      }
      yield { ...place, cells: cells.slice(0, MAX_COLUMNS), columns };
    }
  }
}
