import {
  CUSTOM_NAME,
  CUSTOM_VALUE_LIMIT,
  MAX_CUSTOM_FIELDS,
  type Answers,
} from '../../../../widgets/shared/lead/answers';
import { fieldTitle } from '../../../../widgets/shared/lead/field-title';
import {
  CONTEXT_KEYS,
  CONTEXT_LIMIT,
  DEFAULT_FORM_TYPES,
  fieldsOf,
  KINDS,
  SHORT_TEXT_LIMIT,
  takesOptionalPhone,
  type FieldName,
  type FieldValues,
  type Kind,
  type LeadContext,
} from '../../../../widgets/shared/lead/fields';
import {
  checkLead,
  describeFault,
  FAULT_MESSAGES,
  hasUnstorableCharacters,
  isLongerThan,
} from '../../../../widgets/shared/lead/validate';
import { NOTE_LIMIT, parseLeadId } from '../leads/lead-schemas';
import type { ColumnKey, Columns } from './columns';
import { quoted, RowError, textOf, type Cell } from './sheet';
import { findTimestamp, type LeadTime, type TimestampReader } from './timestamps';

export interface RowLead extends LeadTime {
  /** Its Lead ID, if the row has one. */
  id?: string;
  kind: Kind;
  formType: string;
  fields: FieldValues;
  answers: Answers;
  context: LeadContext;
  note?: string;
}

const CONSENTS = new Map<string, Answers['consent']>([
  ['yes', 'yes'],
  ['true', 'yes'],
  ['no', 'no'],
  ['false', 'no'],
]);
/** The apostrophe with which our CSV export keeps a spreadsheet from running a cell as a formula. */
const FORMULA_GUARD = /^'(?=[\t\r]|\s*[=+@＝＋－＠-])/;
/** A CSV file holds a spreadsheet's errors as text. */
const ERROR_TEXT = /^#(NAME\?|VALUE!|REF!|DIV\/0!|NUM!|NULL!|N\/A|SPILL!|ERROR!)$/;
/** A spreadsheet shows a long number as 4.42079E+11, and saves it so in a CSV file. */
const SHORTENED_NUMBER = /^\d[.,]\d+E\+\d+$/;

/** Hands out each of a row's cells once. Whatever no field takes becomes an answer, so no cell is lost. */
class RowCells {
  private readonly texts: string[];

  constructor(
    cells: Cell[],
    private readonly columns: Columns,
    isCsv: boolean,
  ) {
    this.texts = cells.map((cell, place) => {
      if (columns.isLeftOut(place)) return '';
      // In our own export, such a text is what a visitor typed.
      if (typeof cell !== 'string' || (isCsv && !columns.isExport && ERROR_TEXT.test(cell.trim())))
        throw new RowError(
          `${quoted(columns.headingOf(place))} holds the error ${quoted(textOf(cell))}. Correct the cell, or leave the column out.`,
        );
      if (!columns.isExport) return cell.trim().replaceAll('\r\n', '\n');
      return isCsv ? cell.replace(FORMULA_GUARD, '') : cell;
    });
    if (this.texts.some(hasUnstorableCharacters)) throw new RowError('It has characters that are not text.');
  }

  peek(key: ColumnKey) {
    return this.texts[this.columns.places.get(key) ?? -1] ?? '';
  }

  take(key: ColumnKey, limit = Infinity) {
    const text = this.peek(key);
    if (isLongerThan(text, limit)) throw tooLong(fieldTitle(key), limit);
    if (text) this.texts[this.columns.places.get(key) ?? -1] = '';
    return text;
  }

  /** Takes the cell only if `parse` can read it. */
  takeAs<Value>(key: ColumnKey, parse: (text: string) => Value | undefined) {
    const value = parse(this.peek(key).trim());
    if (value !== undefined) this.take(key);
    return value;
  }

  takeTimestamp() {
    const timestamp = findTimestamp(this.texts, this.columns);
    if (!timestamp) throw new RowError('It has no timestamp.');
    for (const place of timestamp.places) this.texts[place] = '';
    return timestamp;
  }

  rest(): Answer[] {
    return this.texts.flatMap((text, place) => (text ? [[this.columns.nameOf(place), text]] : []));
  }
}

type Answer = [name: string, value: string];

const tooLong = (title: string, limit: number) =>
  new RowError(`${title}: Use at most ${limit.toLocaleString('en')} characters.`);

/** A sheet has no Kind column. There, a subscriber is a row of a newsletter form that has no name. */
function readKind(cells: RowCells): Kind {
  const given = cells.takeAs('kind', (text) => KINDS.find((kind) => kind === text.toLowerCase()));
  const hasText = (['firstName', 'lastName', 'name', 'message'] as const).some((key) => cells.peek(key));
  return given ?? (!hasText && /newsletter/i.test(cells.peek('formType')) ? 'newsletter' : 'lead');
}

function readFields(cells: RowCells, kind: Kind): FieldValues {
  const names = fieldsOf(kind);
  const typed: FieldValues = Object.fromEntries(names.map((name) => [name, cells.take(name)]));
  // In a sheet, a single name goes whole into First Name.
  if (names.includes('name')) typed.name ||= cells.take('firstName');
  if (names.includes('firstName')) typed.firstName ||= cells.take('name');
  if (takesOptionalPhone(kind)) typed.phone = cells.take('phone');
  if (typed.phone && SHORTENED_NUMBER.test(typed.phone))
    throw new RowError(
      `The phone number ${quoted(typed.phone)} has lost digits. Import the workbook instead.`,
    );

  // Only the address is required. An export holds no resumes, so an application comes without its file.
  const { values, faults } = checkLead(kind, typed, undefined, names);
  delete faults.resume;
  if (faults.email === 'required') throw new RowError('It has no e-mail address.');
  if (faults.email) throw new RowError(`${quoted(typed.email ?? '')} is not an e-mail address.`);
  for (const [name, fault] of Object.entries(faults))
    throw new RowError(`${fieldTitle(name)}: ${describeFault(FAULT_MESSAGES[fault], name as FieldName)}`);
  return values;
}

/** Undoes `answerCell`. Text of another shape is left in its cell. */
function parseOtherAnswers(text: string): Answer[] | undefined {
  const answers = text.split(/\r?\n(?! {2})/).map((entry): Answer => {
    const [, name = '', value = ''] = /^(\w+): (.*)$/s.exec(entry) ?? [];
    return [name, value.replaceAll('\n  ', '\n')];
  });
  return answers.every(([name]) => CUSTOM_NAME.test(name)) ? answers : undefined;
}

function readAnswers(cells: RowCells): Answers {
  const consent = cells.takeAs('consent', (text) => CONSENTS.get(text.toLowerCase()));
  const consentText = cells.take('consentText', CUSTOM_VALUE_LIMIT) || undefined;
  const custom = [...(cells.takeAs('otherAnswers', parseOtherAnswers) ?? []), ...cells.rest()];
  if (custom.length > MAX_CUSTOM_FIELDS)
    throw new RowError(
      `It fills ${custom.length} further columns. A lead can have ${MAX_CUSTOM_FIELDS}, so leave some out.`,
    );
  for (const [name, value] of custom)
    if (isLongerThan(value, CUSTOM_VALUE_LIMIT)) throw tooLong(name, CUSTOM_VALUE_LIMIT);
  return { custom: custom.length > 0 ? Object.fromEntries(custom) : undefined, consent, consentText };
}

/** Throws a `RowError` if the row cannot be stored whole. */
export function readRow(row: Cell[], columns: Columns, isCsv: boolean, readTime: TimestampReader): RowLead {
  const cells = new RowCells(row, columns, isCsv);
  const kind = readKind(cells);
  const fields = readFields(cells, kind);
  const time = readTime(cells.takeTimestamp());

  const context: LeadContext = {};
  for (const key of CONTEXT_KEYS) if (cells.peek(key)) context[key] = cells.take(key, CONTEXT_LIMIT);

  return {
    id: cells.takeAs('id', parseLeadId),
    kind,
    formType: cells.take('formType', SHORT_TEXT_LIMIT) || DEFAULT_FORM_TYPES[kind],
    ...time,
    fields,
    context,
    note: cells.take('note', NOTE_LIMIT) || undefined,
    // This comes last, because it takes every cell that is left.
    answers: readAnswers(cells),
  };
}
