/** What each column of a sheet becomes. */
import { columnName } from '../../../../widgets/shared/excel/cells';
import { CUSTOM_PREFIX } from '../../../../widgets/shared/lead/answers';
import { isEmailAddress } from '../../../../widgets/shared/lead/email';
import { CONTEXT_KEYS, FIELDS, type FieldName } from '../../../../widgets/shared/lead/fields';
import { customNameOf } from '../../../../widgets/shared/lead/sheet-row';
import { answerName, MAX_NAME_LENGTH } from '../../../../widgets/shared/lead/answer-name';
import { MAX_COLUMNS, textOf, type Cell } from './sheet';

const MAX_HEADING_LENGTH = 300;

export const COLUMN_KEYS = [
  ...(Object.keys(FIELDS) as FieldName[]),
  ...(['timestamp', 'formType', 'consent', 'consentText', 'note', 'kind', 'id', 'otherAnswers'] as const),
  ...CONTEXT_KEYS,
];
export type ColumnKey = (typeof COLUMN_KEYS)[number];

/** The importer's choices, by heading: one of `COLUMN_KEYS`, `custom.<name>`, or null to leave the column out. */
export type Choices = Map<string, string | null>;

/** In a team's own sheet these headings mean something else: Position is a job title there. */
const ONLY_IN_EXPORTS: ColumnKey[] = ['kind', 'note', 'position', 'resume', 'notice', 'locale'];
/** Columns of our export. An imported lead belongs to the importer, starts closed, and corrects no other. */
const NEVER_IMPORTED = ['partner', 'status', 'corrects', 'partnernote'];

/** Usual headings, the best first. Any other key is its own heading. */
const HEADINGS: Partial<Record<ColumnKey, string[]>> = {
  id: ['lead id'],
  firstName: ['first name', 'given name'],
  lastName: ['last name', 'surname', 'family name'],
  name: ['name', 'full name'],
  email: ['email', 'email address', 'work email'],
  company: [
    'company',
    'company name',
    'organisation',
    'organization',
    'associated company',
    'company / account',
  ],
  phone: ['phone', 'phone number', 'telephone'],
};

/** Headings of a lead's time. The first group that a sheet has wins, and two of one group are a question. */
const TIME_HEADINGS = [
  ['timestamp'],
  // From HubSpot, Salesforce, Typeform and Mailchimp.
  ['createdate', 'createddate', 'submitdate', 'optintime'],
  ['confirmtime'],
  ['submitted', 'submittedat', 'created', 'createdat', 'received'],
  ['date'],
];
const ZONE_IN_HEADING = /(?<![a-z])(UTC|GMT)(?![a-z])( ?[+−-] ?\d\d?(:?\d\d)?)?/i;

const zoneIn = (heading = '') => ZONE_IN_HEADING.exec(heading)?.[0].replaceAll(' ', '').replace('−', '-');

/** Headings of a column that completes this one: its time of day, or the date for rows where it is empty. */
function companionsOf(heading: string, all: string[]) {
  if (heading === 'optintime') return ['confirmtime'];
  if (heading === 'timestamp') return [];
  // Where there is a plain Date, a plain Time belongs to that.
  return [`${heading.replace(/date$/, '')}time`, ...(all.includes('date') ? [] : ['time'])];
}

const simplify = (heading: string) =>
  heading
    .replace(ZONE_IN_HEADING, '')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

const USUAL = new Map(COLUMN_KEYS.map((key) => [key, (HEADINGS[key] ?? [key]).map(simplify)]));
USUAL.delete('timestamp');
const KNOWN_HEADINGS = new Set([...USUAL.values(), ...TIME_HEADINGS].flat());

const headingIn = (cell: Cell) => textOf(cell).slice(0, MAX_HEADING_LENGTH).trim();

export const countKnownHeadings = (cells: Cell[]) =>
  cells.filter((cell) => KNOWN_HEADINGS.has(simplify(headingIn(cell)))).length;

export const isAddress = (cell: Cell | undefined) =>
  typeof cell === 'string' && cell.length < 1000 && cell.includes('@') && isEmailAddress(cell.trim());

/**
 * Reads a row as a header. It is one only if `places` has `email` and `timestamp`. `addressPlace` is where the rows
 * below have their addresses, for a form whose headings are its questions.
 */
export function readColumns(cells: Cell[], choices: Choices, addressPlace?: number) {
  const texts = cells.slice(0, MAX_COLUMNS).map(headingIn);
  const simple = texts.map(simplify);
  const isExport = ['leadid', 'kind', 'partner'].every((heading) => simple.includes(heading));

  /** A blank or repeated heading gets its column's letter, so that a choice can name it. */
  function headingOf(place: number) {
    const text = texts[place];
    if (!text) return `Column ${columnName(place)}`;
    return texts.indexOf(text) < place ? `${text} (${columnName(place)})` : text;
  }

  const targets = new Map<number, string | null>();
  for (let place = 0; choices.size > 0 && place < MAX_COLUMNS; place++) {
    const choice = choices.get(headingOf(place));
    if (choice !== undefined) targets.set(place, choice);
  }
  const placesOf = (key: string) => [...targets.keys()].filter((place) => targets.get(place) === key);
  const free = (headings: string[]) =>
    headings.flatMap((heading) =>
      [...simple.keys()].filter((place) => simple[place] === heading && !targets.has(place)),
    );
  function propose(key: ColumnKey, place: number | undefined) {
    if (place !== undefined && !targets.has(place) && placesOf(key).length === 0) targets.set(place, key);
  }

  if (isExport) for (const place of free(NEVER_IMPORTED)) targets.set(place, null);
  for (const [key, headings] of USUAL) {
    const isNeedless = key === 'name' && placesOf('firstName').length > 0;
    if (!isNeedless && (isExport || !ONLY_IN_EXPORTS.includes(key))) propose(key, free(headings)[0]);
  }
  propose('email', addressPlace);

  const isTimeChosen = placesOf('timestamp').length > 0;
  const rivals = isTimeChosen ? [] : (TIME_HEADINGS.map(free).find((found) => found.length > 0) ?? []);
  for (const place of rivals.length === 1 ? rivals : []) {
    const companion = free(companionsOf(simple[place] ?? '', simple));
    for (const one of [place, ...companion.slice(0, 1)]) targets.set(one, 'timestamp');
  }
  const timePlaces = placesOf('timestamp')
    .sort((a, b) => Number(simple[a] === 'confirmtime') - Number(simple[b] === 'confirmtime'))
    .map((place) => ({ place, zone: zoneIn(texts[place]) }));

  const chosenName = (place: number) => customNameOf(targets.get(place) ?? '');
  const names: string[] = [];
  /** The name of the answer that a column's cell becomes if it fits no built-in field. Each column has its own. */
  function nameOf(place: number): string {
    while (names.length <= place) {
      const heading = texts[names.length] ?? '';
      const wanted = customNameOf(heading) ?? answerName(heading, names.length);
      let name = wanted;
      for (let count = 2; names.includes(name) || placesOf(CUSTOM_PREFIX + name).length > 0; count++)
        name = `${wanted.slice(0, MAX_NAME_LENGTH - 4)}_${count}`;
      names.push(chosenName(names.length) ?? name);
    }
    return names[place] ?? '';
  }

  const isLeftOut = (place: number) => targets.get(place) === null;
  return {
    places: new Map([...targets].map(([place, key]) => [key as ColumnKey, place])),
    timePlaces,
    /** The headings that could each be the lead's time, if there are several and none was chosen. */
    rivals: rivals.length > 1 ? rivals.map(headingOf) : [],
    isExport,
    width: texts.findLastIndex(Boolean) + 1,
    headingOf,
    nameOf,
    isLeftOut,
    becomes: (place: number) =>
      isLeftOut(place) ? null : (targets.get(place) ?? CUSTOM_PREFIX + nameOf(place)),
  };
}

export type Columns = ReturnType<typeof readColumns>;
