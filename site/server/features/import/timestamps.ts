/** Reads dates as people and spreadsheets write them, and never guesses between day, month and year. */
import { DateTime, Info } from 'luxon';
import { DAY, MINUTE } from '../../config/time';
import type { Columns } from './columns';
import { quoted, RowError } from './sheet';

export const DATE_ORDERS = ['day-first', 'month-first', 'year-first'] as const;
type DateOrder = (typeof DATE_ORDERS)[number];

/** When a lead came, in milliseconds since 1970. */
export interface LeadTime {
  time: number;
  /** Each time that the row can mean, in any date order and as if it were in UTC. No option changes these. */
  written: number[];
  timeText: string;
  /** Whether its day and its time had a column each. */
  isJoined: boolean;
}

const EARLIEST = Date.UTC(1990, 0);
const MAX_LENGTH = 100;
/** Excel counts days from here. Such a number shows when a date cell has lost its format. */
const EXCEL_EPOCH = Date.UTC(1899, 11, 30);
const EXCEL_NUMBER = /^\d{5}([.,]\d+)?$/;
/** A workbook may count from 1904 instead. */
export const DAYS_TO_1904 = 1462;

const TIME = /(?:^|T|,? (?:at )?)(\d\d?):(\d\d)(?::(\d\d(?:[.,]\d+)?))? ?(?:([ap])\.?m\b\.?)?(.*)$/i;
const OFFSET = /^(?:Z|UTC|GMT)?(?:([+-])(\d\d?):?(\d\d)?)?(?: \(.*\))?$/i;
/** Hours from UTC. Google Forms writes the American names, and an offset for other zones. */
const ZONE_NAMES = new Map(
  Object.entries({
    ...{ HST: -10, AKST: -9, AKDT: -8, PST: -8, PDT: -7, MST: -7, MDT: -6, CST: -6, CDT: -5 },
    ...{ EST: -5, EDT: -4, AST: -4, ADT: -3, CET: 1, CEST: 2, EET: 2, EEST: 3 },
  }),
);
const MONTHS = Info.months('long', { locale: 'en-US' }).map((name) => name.toLowerCase());

/** A day's fraction is not exact, so it can be a millisecond short of the time that its cell shows. */
export function fromExcelDays(days: number) {
  const time = Math.round(EXCEL_EPOCH + days * DAY);
  return (time + 1) % 1000 === 0 ? time + 1 : time;
}

/** Returns midnight in UTC, or NaN. */
function dayOf(year = '', month = '', day = '') {
  if (!/^(\d\d){1,2} (\d\d?|[a-z]{3,}) \d\d?$/.test(`${year} ${month} ${day}`)) return NaN;
  const index = Number(month) ? Number(month) - 1 : MONTHS.findIndex((name) => name.startsWith(month));
  const century = year.length > 2 ? 0 : Number(year) > 60 ? 1900 : 2000;
  const date = new Date(Date.UTC(century + Number(year), index, Number(day)));
  return date.getUTCMonth() === index ? date.getTime() : NaN;
}

/** Returns the day in each of `DATE_ORDERS`, or NaN. A date that has only one reading has it in all three. */
function readDays(text: string): number[] {
  const [a = '', b = '', c = '', ...more] = text
    .toLowerCase()
    .replace(/^(mon|tue|wed|thu|fri|sat|sun)[a-z]*|(?<=\d)(st|nd|rd|th)\b/g, '')
    .replace(/^(\d{4})(\d\d)(\d\d)$/, '$1 $2 $3')
    .replace(/[\s,./年月日-]+/g, ' ')
    .trim()
    .split(' ');
  const inAnyOrder = (day: number) => DATE_ORDERS.map(() => day);
  if (more.length > 0) return inAnyOrder(NaN);
  if (a.length === 4 && Number(a)) return inAnyOrder(dayOf(a, b, c));
  if (text.includes('年')) return inAnyOrder(dayOf(a, b, c));
  if (/^[a-z]/.test(a)) return inAnyOrder(dayOf(c, a, b));
  if (/^[a-z]/.test(b)) return inAnyOrder(dayOf(c, b, a));
  return [dayOf(c, b, a), dayOf(c, a, b), dayOf(a, b, c)];
}

/** Returns the milliseconds since midnight, or NaN. */
function readClock([, hours = '0', minutes = '0', seconds = '0', half]: (string | undefined)[]): number {
  const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours);
  const [minute, second] = [Number(minutes), Number(seconds.replace(',', '.'))];
  if (Number(hours) > (half ? 12 : 23) || minute > 59 || second >= 60) return NaN;
  return Math.round(((hour * 60 + minute) * 60 + second) * 1000);
}

/** Returns the milliseconds by which a zone is ahead of UTC, or NaN. */
function readOffset(zone: string) {
  const [isOffset, sign, hours = 0, minutes = 0] = OFFSET.exec(zone) ?? [];
  if (!isOffset) return (ZONE_NAMES.get(zone.toUpperCase()) ?? NaN) * 60 * MINUTE;
  return (Number(hours) * 60 + Number(minutes)) * (sign === '-' ? -MINUTE : MINUTE);
}

/** `byOrder` has the time on the clock in each of `DATE_ORDERS`, or NaN. A time with no date is on day 0. */
function parse(cell: string) {
  if (EXCEL_NUMBER.test(cell))
    return { date: cell, byOrder: DATE_ORDERS.map(() => fromExcelDays(Number(cell.replace(',', '.')))) };
  const text = cell.length > MAX_LENGTH ? '' : cell.replace(/\s+/g, ' ');
  const time = TIME.exec(text);
  const date = text.slice(0, time?.index);
  const days = time && !date ? DATE_ORDERS.map(() => 0) : readDays(date);
  return { date, byOrder: days.map((day) => day + readClock(time ?? [])), zone: time?.[5]?.trim() };
}

const distinct = (times: number[]) => [...new Set(times.filter(Number.isFinite))];

/** The times that a text can mean. There are none if it is no date or time. */
export const writtenTimes = (text: string) => distinct(parse(text).byOrder);

export const minuteOf = (time: number) => Math.floor(time / MINUTE);

/** Whether two texts show the same minute. 03/04 may be what 2025-04-03 shows, but never what 04/03 shows. */
export function isSameMinute(a: number[], b: number[]) {
  const count = a.length > 1 && b.length > 1 ? 1 : undefined;
  return a
    .slice(0, count)
    .some((one) => b.slice(0, count).some((other) => minuteOf(one) === minuteOf(other)));
}

/** Takes a row's first filled date, and its time of day from another column if the date has none. */
export function findTimestamp(texts: string[], { timePlaces }: Columns) {
  const filled = timePlaces.flatMap(({ place, zone }) => {
    const text = texts[place]?.trim();
    return text ? { place, zone, text } : [];
  });
  const isDate = ({ text }: { text: string }) => writtenTimes(text).some((time) => time >= DAY);
  const date = (filled.length > 1 && filled.find(isDate)) || filled[0];
  if (!date) return undefined;
  const clock = !date.text.includes(':') && filled.find((other) => other !== date && !isDate(other));
  const parts = clock ? [date, clock] : [date];
  return {
    text: parts.map(({ text }) => text).join(' '),
    places: parts.map(({ place }) => place),
    zone: parts.find(({ zone }) => zone)?.zone,
  };
}

type Timestamp = NonNullable<ReturnType<typeof findTimestamp>>;
export type TimestampReader = (timestamp: Timestamp) => LeadTime;

/** Collects what a file's dates show about their order. One date such as 25/04/2025 settles it for all. */
class OrderEvidence {
  /** For each pattern of readings, the first date that had it. There are only a few patterns. */
  private readonly examples = new Map<string, { example: string; byOrder: number[] }>();

  constructor(private readonly hasDots: boolean) {}

  add({ date, byOrder: [dayFirst = NaN, monthFirst = NaN, yearFirst = NaN] }: Parsed, row: number) {
    // 31/12/25 does not begin with the year, because no lead is from 2031.
    const byOrder = [dayFirst, monthFirst, isPossible(yearFirst) ? yearFirst : NaN];
    const pattern = String(byOrder.map((time) => byOrder.indexOf(time)));
    if (byOrder.some(Number.isFinite) && !this.examples.has(pattern))
      this.examples.set(pattern, { example: `${quoted(date)} in row ${row}`, byOrder });
  }

  settle(): { order: DateOrder } | { question: string } {
    const dates = [...this.examples.values()];
    let orders = [...DATE_ORDERS.keys()];
    let last;
    for (const { example, byOrder } of dates) {
      const fitting = orders.filter((order) => Number.isFinite(byOrder[order]));
      if (fitting.length === 0) {
        const others = [...DATE_ORDERS.keys()].filter((order) => Number.isFinite(byOrder[order]));
        return { question: `The date ${last} has ${parts(orders)} first, but ${example} ${parts(others)}.` };
      }
      if (fitting.length < orders.length) [orders, last] = [fitting, example];
    }
    // Wherever dates are written with dots, the day comes before the month.
    if (this.hasDots && orders.includes(0)) orders = orders.filter((order) => order !== 1);
    const unclear = dates.find(({ byOrder }) => new Set(orders.map((order) => byOrder[order])).size > 1);
    if (unclear)
      return { question: `The date ${unclear.example} is ambiguous: it could begin with ${parts(orders)}.` };
    return { order: DATE_ORDERS[orders[0] ?? 0] ?? 'day-first' };
  }
}

type Parsed = ReturnType<typeof parse>;

const parts = (orders: number[]) =>
  orders.map((order) => `the ${['day', 'month', 'year'][order]}`).join(' or ');
const isPossible = (time: number) => time >= EARLIEST && time < Date.now() + DAY;
const hasDots = ({ date }: Parsed) => /^\d+ ?\./.test(date);

/**
 * Show it every timestamp of a file, and then ask it for a `reader`. `timeZone` is for times that name none, in
 * their cell or their heading.
 */
export function surveyDates({ dateOrder, timeZone }: { dateOrder?: DateOrder; timeZone: string }) {
  // Dates with dots come from another hand than those with slashes, so neither settles the other.
  const [dotted, others] = [new OrderEvidence(true), new OrderEvidence(false)];

  function add({ text }: Timestamp, row: number) {
    const parsed = parse(text);
    (hasDots(parsed) ? dotted : others).add(parsed, row);
  }

  const inZone = (clockTime: number) =>
    timeZone === 'UTC' || Number.isNaN(clockTime)
      ? clockTime
      : DateTime.fromMillis(clockTime, { zone: 'utc' }).setZone(timeZone, { keepLocalTime: true }).toMillis();

  /** `ask` makes the error to throw if the file does not show its order. */
  function reader(ask: (question: string) => Error): TimestampReader {
    const [withDots = 0, withoutDots = 0] = [dotted, others].map((evidence) => {
      const outcome = dateOrder ? { order: dateOrder } : evidence.settle();
      if ('order' in outcome) return DATE_ORDERS.indexOf(outcome.order);
      throw ask(
        `${outcome.question} Say which comes first (dateOrder: ${DATE_ORDERS.join(', ')}), or write dates as 2025-12-31.`,
      );
    });
    return ({ text, places, zone: zoneOfHeading }) => {
      const parsed = parse(text);
      const clockTime = (parsed.date ? parsed.byOrder[hasDots(parsed) ? withDots : withoutDots] : NaN) ?? NaN;
      const zone = parsed.zone || zoneOfHeading;
      const time = zone ? clockTime - readOffset(zone) : inZone(clockTime);
      if (isPossible(time))
        return { time, written: distinct(parsed.byOrder), timeText: text, isJoined: places.length > 1 };
      const timestamp = `The timestamp ${quoted(text)}`;
      if (Number.isNaN(time))
        throw new RowError(`${timestamp} cannot be read. Write it as 2025-12-31 14:30.`);
      throw new RowError(`${timestamp} is ${time < EARLIEST ? 'before 1990' : 'in the future'}.`);
    };
  }

  return { add, reader };
}
