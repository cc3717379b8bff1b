/**
 * Reads a workbook's cells as they are shown. Libraries unzip it, parse the XML and apply the number formats. Those
 * that do all three (read-excel-file, ExcelJS, xlstream) keep every text of the workbook in memory.
 */
import { posix } from 'node:path';
import SSF from 'ssf';
import { edgesOf } from '../../../../widgets/shared/excel/cells';
import type { ScratchFile } from './scratch-file';
import {
  MAX_COLUMNS,
  MAX_ROW_LENGTH,
  MAX_UNPACKED_MB,
  MB,
  refusal,
  textOf,
  type Cell,
  type Rows,
  type SheetRow,
} from './sheet';
import { DAYS_TO_1904, fromExcelDays } from './timestamps';
import { damaged, openParts, tooLarge, tooLong, type ElementsOf, type XmlElement } from './workbook-parts';

const MAX_SHARED_STRINGS = 8_000_000;
/** For the parts that list the sheets and the styles, which are read into memory. */
const MAX_LIST_BYTES = 16 * MB;
const MAX_FORMAT_LENGTH = 255;
/** Built-in formats are named by number alone. Most of these are East Asian dates, which the library lacks. */
const BUILT_IN_DATE = /^(1[4-9]|2[0-27-9]|3[0-6]|4[57]|5[0-8])$/;
/** A program that writes a workbook may leave its formulas for Excel to work out. */
const NOT_CALCULATED = { error: 'formula with no result' };

/** A string may be in several runs. `rPh` holds its pronunciation, which is not shown. */
const isShownText = ({ name, parent }: XmlElement) => name === 't' && parent?.name !== 'rPh';

const unescape = (text: string) =>
  text.replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));

/** Copies the workbook's texts to `file`, and returns a function from a text's number to the text. */
async function readSharedStrings(elements: AsyncIterable<XmlElement[]> | [], file: ScratchFile) {
  // The system gives such an array memory only as it is filled.
  const starts = new Uint32Array(MAX_SHARED_STRINGS + 1);
  let [count, text] = [0, ''];
  for await (const chunk of elements) {
    const texts: string[] = [];
    for (const element of chunk) {
      if (isShownText(element) && (text += element.text).length > MAX_ROW_LENGTH) throw tooLong();
      if (element.name !== 'si') continue;
      if (count === MAX_SHARED_STRINGS)
        throw refusal('The workbook has too many cells to read. Split it, or save it as CSV.');
      starts[count + 1] = (starts[count] ?? 0) + Buffer.byteLength(text);
      texts.push(text);
      [count, text] = [count + 1, ''];
    }
    file.append(Buffer.from(texts.join('')));
  }
  return (index: number) => {
    if (!Number.isInteger(index) || index < 0 || index >= count) throw damaged();
    return file.read(starts[index] ?? 0, starts[index + 1] ?? 0).toString();
  };
}

/** Resolves with each style's number format. `date` stands for any date or time, and undefined for the full number. */
async function readFormats(elements: AsyncIterable<XmlElement[]> | []) {
  const formats = new Map<string, string | undefined>();
  function simplified(code = '') {
    if (code.length > MAX_FORMAT_LENGTH || /^(general|@|)$|0e[+-]/i.test(code)) return undefined;
    // [h]:mm is a duration.
    return SSF.is_date(code) && !/\[(h+|m+|s+)]/i.test(code) ? 'date' : code;
  }
  for (let id = 0; id < 60; id++)
    formats.set(String(id), BUILT_IN_DATE.test(String(id)) ? 'date' : simplified(SSF.get_table()[id]));

  const byStyle: (string | undefined)[] = [];
  for await (const chunk of elements) {
    for (const { attributes, parent } of chunk) {
      const { numFmtId = '0', formatCode } = attributes;
      if (parent?.name === 'numFmts') formats.set(numFmtId, simplified(formatCode));
      if (parent?.name === 'cellXfs') byStyle.push(formats.get(numFmtId));
    }
  }
  return byStyle;
}

async function readContents(elementsOf: ElementsOf) {
  const paths = new Map<string, string>();
  const sheetPaths = new Map<string | undefined, string>();
  for await (const chunk of elementsOf('xl/_rels/workbook.xml.rels', MAX_LIST_BYTES)) {
    for (const { Id, Type = '', Target = '' } of chunk.map(({ attributes }) => attributes)) {
      const [type, path] = [posix.basename(Type), posix.resolve('/xl', Target).slice(1).toLowerCase()];
      if (type === 'worksheet') sheetPaths.set(Id, path);
      else paths.set(type, path);
    }
  }
  const sheets = new Map<string, string>();
  let is1904 = false;
  for await (const chunk of elementsOf('xl/workbook.xml', MAX_LIST_BYTES)) {
    for (const { name, attributes } of chunk) {
      if (name === 'workbookPr') is1904 ||= ['1', 'true'].includes(attributes.date1904 ?? '');
      const id = Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1];
      const path = name === 'sheet' && sheetPaths.get(id);
      if (path) sheets.set(path, (attributes.name ?? '').slice(0, 100));
    }
  }
  return { sheets, is1904, strings: paths.get('sharedStrings'), styles: paths.get('styles') };
}

function showNumber(number: number, format: string | undefined, is1904: boolean) {
  if (format === 'date') {
    const time = new Date(fromExcelDays(number + (is1904 ? DAYS_TO_1904 : 0))).toJSON() as string | null;
    const text = time?.replace(/(\.000)?Z$/, '') ?? String(number);
    return number >= 0 && number < 1 ? text.slice(11) : text.replace('T00:00:00', '');
  }
  try {
    return (format && SSF.format(format, number).trim()) || String(number);
  } catch {
    return String(number);
  }
}

/** `texts` is an empty file, in which the workbook's texts are kept while its rows are read. */
export async function openWorkbook(file: ScratchFile, texts: ScratchFile): Promise<Rows> {
  const elementsOf = await openParts(file);
  const { sheets, is1904, strings, styles } = await readContents(elementsOf);
  const formats = await readFormats(styles ? elementsOf(styles, MAX_LIST_BYTES) : []);
  const sharedString = await readSharedStrings(strings ? elementsOf(strings) : [], texts);

  function readCell({ t: type = 'n', s: style = '0' }: XmlElement['attributes'], value: string): Cell {
    if (type === 's') return unescape(sharedString(Number(value)));
    if (type === 'e') return { error: value };
    if (type === 'b') return String(value === '1' || value === 'true');
    if (type === 'd') return value.replace(/Z$/, '');
    const isNumber = type === 'n' && value.trim() && Number.isFinite(Number(value));
    return isNumber ? showNumber(Number(value), formats[Number(style)], is1904) : unescape(value);
  }

  return async function* (): AsyncGenerator<SheetRow> {
    // Many cells may share one long text, so this can pass the size of the parts.
    let total = 0;
    for (const [path, sheet] of sheets) {
      let [row, column, length, value, isFormula] = [0, -1, 0, '', false];
      let cells: Cell[] = [];
      for await (const chunk of elementsOf(path)) {
        for (const element of chunk) {
          const { name, attributes } = element;
          if (name === 'v' || isShownText(element)) {
            value += element.text;
          } else if (name === 'f') {
            isFormula = true;
          } else if (name === 'c') {
            column = attributes.r ? edgesOf(attributes.r.slice(0, 12)).left : column + 1;
            const isPending = isFormula && !value && attributes.t !== 'str';
            const cell: Cell = isPending ? NOT_CALCULATED : value && readCell(attributes, value);
            if (cell) cells[Math.min(column, MAX_COLUMNS)] = cell;
            [length, value, isFormula] = [length + textOf(cell).length, '', false];
          } else if (name === 'row') {
            row = Number(attributes.r) || row + 1;
            if ((total += length) > MAX_UNPACKED_MB * MB) throw tooLarge();
            if (length > 0)
              yield {
                sheet: sheets.size > 1 ? sheet : undefined,
                row,
                cells: Array.from(cells, (cell = '') => cell),
              };
            [column, length, cells] = [-1, 0, []];
          }
          if (length + value.length > MAX_ROW_LENGTH) throw tooLong();
        }
      }
    }
  };
}
