/** When a form looks broken. A false notice teaches people to ignore the true ones, so each rule waits until chance is no explanation. */
import { DAY } from '../../config/time';

/** One form's totals, by day. */
export type History = Record<'views' | 'starts' | 'leads', Map<number, number>>;

/** Views are compared with this many days before them. A form that has been silent for as long was taken down on purpose. */
export const USUAL_DAYS = 21;
const STEADY_DAYS = 8;
/** A long weekend takes up to two working days. */
const SILENT_WORKING_DAYS = 3;
const MISSED_VIEWS = 15;

const RECENT_DAYS = 14;
const FRUITLESS_STARTS = 20;
const MISSED_LEADS = 7;

const sum = (amounts: number[]) => amounts.reduce((total, amount) => total + amount, 0);
const daysFrom = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, at) => first + at);
const isWorkingDay = (day: number) => new Date(day * DAY).getUTCDay() % 6 !== 0;

export function lostItsViews({ views, leads }: History, today: number) {
  const last = Math.max(...views.keys());
  // A lead shows that the form is still there, and only its counting has stopped.
  if (today - last > USUAL_DAYS || Math.max(...leads.keys()) > last + 1) return undefined;
  const before = daysFrom(Math.max(last - USUAL_DAYS + 1, Math.min(...views.keys())), last);
  if (before.filter((day) => views.has(day)).length < STEADY_DAYS) return undefined;

  // The median, so that one campaign's peak does not set the standard.
  const usual = before.filter(isWorkingDay).map((day) => views.get(day) ?? 0);
  const count = usual.sort((a, b) => a - b)[usual.length >> 1] ?? 0;
  const silent = daysFrom(last + 1, today - 1).filter(isWorkingDay).length;
  return silent >= SILENT_WORKING_DAYS && silent * count >= MISSED_VIEWS ? { since: last, count } : undefined;
}

export function bringsNoLeads({ starts, leads }: History, today: number) {
  const lastLead = Math.max(...leads.keys());
  const since = [...starts].filter(([day]) => day > lastLead);
  const recent = sum(since.map(([day, amount]) => (day > today - RECENT_DAYS ? amount : 0)));
  if (recent < FRUITLESS_STARTS) return undefined;

  // A form that few people ever finish needs a longer run.
  const count = sum(since.map(([, amount]) => amount));
  const earlier = sum([...starts.values()]) - count;
  if (earlier > 0 && (count * sum([...leads.values()])) / earlier < MISSED_LEADS) return undefined;
  return { since: Math.min(...since.map(([day]) => day)), count };
}
