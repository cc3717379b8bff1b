import type { CSSProperties } from 'react';
import type { FunnelReport } from '../../server/features/funnel/funnel-schemas';
import { count, utcDay } from '../wording';
import { leadRate, percent, type Amounts } from './rates';

export const STEPS = ['views', 'starts', 'leads'] as const;
export const STEP_NAMES = { views: 'Views', starts: 'Starts', leads: 'Leads' };
const DAY = 86_400_000;
/** A longer period has a bar for each week. */
const MOST_BARS = 90;

export const sized = (amount: number, most: number) => ({ '--size': amount / (most || 1) }) as CSSProperties;

/** One band that narrows from views to leads. Each step's thickness is true to its number. */
export function Stream({ total }: { total: Amounts }) {
  const { views, starts } = total;
  const { rate, why } = leadRate(total);
  const most = Math.max(1, ...STEPS.map((step) => total[step]));
  const half = (step: (typeof STEPS)[number]) => Math.max(0.4, (50 * total[step]) / most);
  const notes = {
    views: views > 0 ? 'saw a form' : 'none counted',
    starts: views > 0 && starts <= views ? `${percent(starts / views)} of views` : 'began one',
    leads: rate ? `${rate} of views` : most > 1 || total.leads > 0 ? why : 'sent one',
  };
  return (
    <div className="stream">
      <dl>
        {STEPS.map((step) => (
          <div key={step} data-step={step}>
            <dt>{STEP_NAMES[step]}</dt>
            <dd>
              <strong>{total[step].toLocaleString('en')}</strong> {notes[step]}
            </dd>
          </div>
        ))}
      </dl>
      <svg viewBox="0 -50 300 100" preserveAspectRatio="none" aria-hidden="true">
        {STEPS.map((step, at) => {
          const [from, to] = [half(step), half(STEPS[at + 1] ?? step)];
          const path = `M0 ${-from}H45C75 ${-from} 70 ${-to} 100 ${-to}V${to}C70 ${to} 75 ${from} 45 ${from}H0Z`;
          return <path key={step} data-step={step} d={path} transform={`translate(${at * 100})`} />;
        })}
      </svg>
    </div>
  );
}

/** The period's days, or its weeks, with the three steps in front of one another. */
export function Trend({ days, from, length }: { days: FunnelReport['days']; from: string; length: number }) {
  const span = length > MOST_BARS ? 7 : 1;
  const bars = Array.from({ length: Math.floor(length / span) }, (_, at) => {
    // Weeks are counted back from today, and only whole ones have a bar.
    const last = length - 1 - at * span;
    const own = days.filter(({ date }) => {
      const day = (Date.parse(date) - Date.parse(from)) / DAY;
      return day <= last && day > last - span;
    });
    const amounts = STEPS.map((step) => own.reduce((sum, day) => sum + day[step], 0));
    return { date: utcDay(Date.parse(from) + last * DAY), amounts };
  }).reverse();
  const most = Math.max(...bars.flatMap(({ amounts }) => amounts));
  const unit = span > 1 ? 'week' : 'day';
  return (
    <figure className="trend">
      <div role="img" aria-label={`Views, starts and leads in each ${unit}`}>
        {bars.map(({ date, amounts: [views = 0, starts = 0, leads = 0], amounts }) => (
          <div
            key={date}
            title={`${span > 1 ? 'The week to ' : ''}${date}: ${count(views, 'view')}, ${count(starts, 'start')}, ${count(leads, 'lead')}`}
          >
            {STEPS.map((step, at) => (
              <i key={step} data-step={step} style={sized(amounts[at] ?? 0, most)} />
            ))}
          </div>
        ))}
      </div>
      <figcaption className="fine">
        <span>{utcDay(Date.parse(from))}</span>
        <span>{`Up to ${most.toLocaleString('en')} a ${unit}`}</span>
        <span>Today</span>
      </figcaption>
    </figure>
  );
}
