/**
 * Adds each lead that it is sent to this spreadsheet, once.
 *
 * 1. In the spreadsheet, choose Extensions > Apps Script. Replace all that is there with this file, and save.
 * 2. Choose setUp in the list beside Run, press Run, and allow access.
 * 3. Choose Deploy > New deployment > Web app. Set "Execute as" to Me, and "Who has access" to Anyone.
 * 4. Deploy, and copy the web app's address, which ends in /exec.
 *
 * Google asks for access to all your spreadsheets, because a script needs that to open one by its id. This script
 * opens only this one, and only adds rows. It gives nothing from the sheet to anyone.
 */

const SHEET_NAME = 'Sheet1';
/** The tab for leads that filled the form's hidden spam trap. */
const HELD_SHEET_NAME = 'Held';
const HONEYPOT_FIELD = 'aura_hp';
const ID_PROPERTY = 'spreadsheetId';
const NOT_SET_UP = 'The script has no spreadsheet. Open it from Extensions > Apps Script, and run setUp.';
const ID_HEADING = 'Lead ID';
const LOCK_WAIT_MS = 10000;
const MOST_LEADS = 100;
const MOST_CHARACTERS = 32767;
const CUT_MARK = '… (cut to fit the cell)';
const CUSTOM_NAME = /^[A-Za-z]\w{0,39}$/;
const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;

/** Each heading, and what goes under it. */
const COLUMNS = {
  'First Name': (lead) => lead.firstName || lead.name,
  'Last Name': (lead) => lead.lastName,
  Email: (lead) => lead.email,
  Company: (lead) => lead.company,
  Message: (lead) => lead.message,
  'Form Type': (lead) => lead.formType,
  Timestamp: (lead) => lead.timestamp || new Date().toISOString(),
  [ID_HEADING]: (lead) => lead.id,
};
const HEADINGS = Object.keys(COLUMNS);
/** An empty sheet gets these too. Any other sheet gets answers only in the columns that you add. */
const ANSWER_HEADINGS = ['Phone', 'Consent', 'Other Answers'];

/** Run this once in the editor. It notes the spreadsheet's id, which Google does not promise to tell a web app. */
function setUp() {
  const spreadsheet = SpreadsheetApp.getActiveSpreadsheet();
  if (!spreadsheet) throw new Error(NOT_SET_UP);
  PropertiesService.getScriptProperties().setProperty(ID_PROPERTY, spreadsheet.getId());
}

/** If setUp was skipped, the active spreadsheet is often still there. */
function openSpreadsheet_() {
  const id = PropertiesService.getScriptProperties().getProperty(ID_PROPERTY);
  return id ? SpreadsheetApp.openById(id) : SpreadsheetApp.getActiveSpreadsheet();
}

/** Lets you check the deployment by opening its address. */
function doGet() {
  return ContentService.createTextOutput(openSpreadsheet_() ? 'The script is ready for leads.' : NOT_SET_UP);
}

/** Takes one lead and answers `{id}`, or takes `{leads}` and answers `{ids}`. A refusal is `{error, detail}`. */
function doPost(e) {
  const contents = e.postData ? e.postData.contents : '';
  if (contents[0] !== '{' && e.parameter.email) return answerPlainForm_(e.parameter, e.parameters);

  const body = parse_(contents);
  const isBatch = Array.isArray(body.leads);
  const leads = isBatch ? body.leads : [body];
  const receipt = () => (isBatch ? { ids: leads.map((lead) => lead.id) } : { id: body.id });
  return ContentService.createTextOutput(JSON.stringify(keep_(leads) || receipt())).setMimeType(
    ContentService.MimeType.JSON,
  );
}

/** A form that was posted with JavaScript off has no id, and a person reads the answer. */
function answerPlainForm_(fields, allValues) {
  const custom = Object.create(null);
  // A group of checkboxes sends one value for each tick.
  for (const key of Object.keys(fields))
    if (/^custom\./i.test(key))
      custom[key.slice('custom.'.length)] = allValues[key].filter(Boolean).join(', ');
  // A browser sends nothing for an unticked box. The wording shows that there was one.
  const consent = fields.consent === 'on' ? 'yes' : fields.consent || (fields.consentText && 'no');
  const refusal = keep_([Object.assign({}, fields, { id: Utilities.getUuid(), custom, consent })]);
  return ContentService.createTextOutput(
    refusal
      ? 'There was an error submitting the form. Please go back and try again.'
      : 'Thank you. We have received what you sent.',
  );
}

function parse_(contents) {
  try {
    return JSON.parse(contents) || {};
  } catch (error) {
    return {};
  }
}

function isLead_(lead) {
  if (!lead || typeof lead.id !== 'string' || !UUID.test(lead.id) || !lead.email) return false;
  const answers = answersOf_(lead);
  const texts = HEADINGS.map((heading) => COLUMNS[heading](lead)).concat(
    [lead.phone],
    answers.map(([, text]) => text),
  );
  return (
    texts.every((text) => typeof (text ?? '') === 'string' && (text ?? '').length <= MOST_CHARACTERS) &&
    answers.every(([name]) => CUSTOM_NAME.test(name)) &&
    ['yes', 'no'].includes(lead.consent || 'no')
  );
}

/** Returns nothing once every lead has its row, and otherwise the refusal. */
function keep_(leads) {
  if (leads.length > MOST_LEADS || !leads.every(isLead_)) {
    return {
      error: 'invalid',
      detail:
        'A lead needs a UUID as its id, an email, text in every field, plain names for its answers, and yes or no as its consent.',
    };
  }
  const lock = LockService.getScriptLock();
  if (!lock.tryLock(LOCK_WAIT_MS)) return { error: 'busy', detail: 'The sheet is busy.' };
  try {
    const spreadsheet = openSpreadsheet_();
    if (!spreadsheet) return { error: 'layout', detail: NOT_SET_UP };
    const held = leads.filter((lead) => lead[HONEYPOT_FIELD]);
    const ordinary = leads.filter((lead) => !lead[HONEYPOT_FIELD]);
    // The first tab has another name in other languages.
    const sheet = spreadsheet.getSheetByName(SHEET_NAME) || spreadsheet.getSheets()[0];
    const refusal = ordinary.length ? append_(sheet, ordinary) : undefined;
    return refusal || (held.length ? append_(heldSheet_(spreadsheet), held) : undefined);
  } finally {
    // The next run must see these rows when it looks for known ids.
    SpreadsheetApp.flush();
    lock.releaseLock();
  }
}

function heldSheet_(spreadsheet) {
  return (
    spreadsheet.getSheetByName(HELD_SHEET_NAME) ||
    spreadsheet.insertSheet(HELD_SHEET_NAME, spreadsheet.getSheets().length)
  );
}

function comparable_(cell) {
  return String(cell).trim().toLowerCase();
}

/** Returns `seats` for `custom.seats`, and nothing for a heading of another form. */
function customName_(heading) {
  const name = (/^custom\.(.*)$/i.exec(String(heading).trim()) || [])[1];
  return name && CUSTOM_NAME.test(name) ? name : undefined;
}

/** The names and values of the answers that are not blank. */
function answersOf_(lead) {
  return Object.entries(lead.custom || {}).filter(([, value]) => value !== '' && value !== null);
}

/** The lead's text under Phone, Consent, Other Answers or `custom.<name>`. Any other column gets nothing. */
function answerCell_(lead, heading, headings) {
  const title = comparable_(heading);
  if (title === 'phone' || title === 'consent') return lead[title];

  const answers = answersOf_(lead);
  if (title !== 'other answers') return new Map(answers).get(customName_(heading));

  const withColumn = headings.map(customName_);
  // A value's further lines are indented, so that none can pass for another answer.
  const text = answers
    .filter(([name]) => !withColumn.includes(name))
    .map(([name, value]) => name + ': ' + value.replace(/\n/g, '\n  '))
    .join('\n');
  if (text.length < MOST_CHARACTERS) return text;
  // The cut leaves room for the apostrophe, and must not leave half of an emoji.
  return text.slice(0, MOST_CHARACTERS - 1 - CUT_MARK.length).replace(/[\uD800-\uDBFF]$/, '') + CUT_MARK;
}

function isAnswerHeading_(heading) {
  return Boolean(customName_(heading)) || ANSWER_HEADINGS.map(comparable_).includes(comparable_(heading));
}

/**
 * The last row with anything in a lead's columns. Your own columns may be filled much further down, with a formula
 * or a checkbox, and appendRow would write below those.
 */
function lastLeadRow_(sheet, ids, isOurs) {
  const lastWithId = ids.map((row) => row[0] !== '').lastIndexOf(true) + 1;
  if (lastWithId === ids.length) return lastWithId;
  const below = sheet.getRange(lastWithId + 1, 1, ids.length - lastWithId, isOurs.length).getValues();
  return (
    lastWithId + below.map((row) => row.some((cell, at) => isOurs[at] && cell !== '')).lastIndexOf(true) + 1
  );
}

/** Leaves the row's other cells as they are. The id goes last, so that a retry never skips a row that is not whole. */
function fillRow_(sheet, row, cells, idAt) {
  cells.forEach((cell, at) => cell && at !== idAt && sheet.getRange(row, at + 1).setValue(cell));
  sheet.getRange(row, idAt + 1).setValue(cells[idAt]);
}

/** Columns are found by their headings, so you may sort the sheet, move columns and add your own. */
function append_(sheet, leads) {
  if (sheet.getLastRow() === 0) sheet.appendRow(HEADINGS.concat(ANSWER_HEADINGS));
  const headings = sheet.getRange(1, 1, 1, sheet.getLastColumn()).getValues()[0];
  const columns = headings.map((cell) =>
    HEADINGS.find((heading) => comparable_(heading) === comparable_(cell)),
  );
  const absent = HEADINGS.filter((heading) => heading !== ID_HEADING && !columns.includes(heading));
  if (absent.length) {
    return { error: 'layout', detail: 'Row 1 of the sheet lacks these headings: ' + absent.join(', ') + '.' };
  }
  if (!columns.includes(ID_HEADING)) {
    if (sheet.getMaxColumns() === columns.length) sheet.insertColumnAfter(columns.length);
    columns.push(ID_HEADING);
    sheet.getRange(1, columns.length).setValue(ID_HEADING);
  }

  const ids = sheet.getRange(1, columns.indexOf(ID_HEADING) + 1, sheet.getLastRow(), 1).getValues();
  const known = new Set(ids.map((row) => comparable_(row[0])));
  const isOurs = columns.map((heading, at) => Boolean(heading) || isAnswerHeading_(headings[at]));
  const lastFilledRow = ids.length;
  let row = lastLeadRow_(sheet, ids, isOurs);
  for (const lead of leads) {
    if (known.has(comparable_(lead.id))) continue;
    known.add(comparable_(lead.id));
    const texts = columns.map((heading, at) =>
      heading ? COLUMNS[heading](lead) : answerCell_(lead, headings[at], headings),
    );
    // Without the apostrophe, Sheets would run a formula and turn 007 into 7.
    const cells = texts.map((text) => (text ? "'" + text : ''));
    row++;
    if (row > lastFilledRow) sheet.appendRow(cells);
    else fillRow_(sheet, row, cells, columns.indexOf(ID_HEADING));
  }
}
