import { calculator } from '../content/calculator';
import { round, SHIFT_HOURS, type Claim, type Hours, type Quantity } from './hours-saved';

const { formula } = calculator;

/** Writes `1,234.5`. A page's first `toLocaleString` would block a phone for 100 ms. */
export function formatNumber(value: number | undefined, decimals = 4) {
  if (value === undefined) return formula.unknown;
  return String(round(value, decimals)).replace(/^\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ','));
}

/** Small amounts keep a second decimal, and never show as zero. */
function formatHours(hours: number | undefined) {
  if (hours && hours < 0.005) return '< 0.01';
  return formatNumber(hours, hours && hours < 1 ? 2 : 1);
}

const inHours = (hours: number | undefined) => `${formatHours(hours)} h`;

/** What the result leads with, and the last line of its working. */
interface Gain {
  figure: string;
  unit: string;
  summary: string;
  bars: { label: string; text: string; share: number }[];
  line: [label: string, working: string, result: string];
}

function hoursGain(
  hours: Hours | undefined,
  { alerts = 0, analysts = 1 }: Partial<Record<Quantity, number>>,
): Gain {
  const { unit, summary, overloaded, bars } = calculator.hours;
  const figure = hours ? formatHours(hours.saved) : '–';
  const sentences = hours
    ? [
        summary(
          formatHours(hours.saved / analysts),
          formatHours(round(hours.saved * 365, hours.saved < 0.1 ? 1 : 0)),
        ),
        hours.coveredToday < alerts && overloaded(formatNumber(hours.coveredToday), formatNumber(alerts)),
      ]
    : [calculator.incomplete];
  return {
    figure,
    unit: unit(figure),
    summary: sentences.filter(Boolean).join(' '),
    bars: [
      { label: bars.today, text: inHours(hours?.needed), share: hours ? 1 : 0 },
      { label: bars.after, text: inHours(hours?.left), share: hours ? hours.left / hours.needed : 0 },
    ],
    line: [formula.saved, `${inHours(hours?.spent)} − ${inHours(hours?.left)}`, inHours(hours?.saved)],
  };
}

/** A team whose alerts would still fill its day gets no hours back. It gets through more alerts. */
function coverageGain({ available, left, coveredToday, coveredAfter }: Hours, alerts: number): Gain {
  const { unit, summary, bars } = calculator.coverage;
  const figure = formatNumber(coveredAfter - coveredToday);
  const [today, after, all] = [formatNumber(coveredToday), formatNumber(coveredAfter), formatNumber(alerts)];
  return {
    figure,
    unit: unit(figure),
    summary: summary(today, after, all),
    bars: [
      { label: bars.today, text: today, share: coveredToday / alerts },
      { label: bars.after, text: after, share: coveredAfter / alerts },
    ],
    line: [
      formula.covered,
      `${all} ${formula.alerts(all)} × ${inHours(available)} ÷ ${inHours(left)}`,
      after,
    ],
  };
}

interface ResultProps {
  numbers: Partial<Record<Quantity, number>>;
  claim: Claim;
  /** Undefined while one of the numbers is missing. */
  hours?: Hours;
}

export function CalculatorResult({ numbers, claim, hours }: ResultProps) {
  const counted = (name: Quantity) => {
    const count = formatNumber(numbers[name]);
    return `${count} ${formula[name](count)}`;
  };
  const gain =
    hours?.saved === 0 && numbers.alerts ? coverageGain(hours, numbers.alerts) : hoursGain(hours, numbers);
  const lines = [
    [formula.needed, `${counted('alerts')} × ${counted('minutes')} ÷ 60`, inHours(hours?.needed)],
    [formula.available, `${counted('analysts')} × ${SHIFT_HOURS} h`, inHours(hours?.available)],
    [formula.left, `${inHours(hours?.needed)} ${calculator.claims[claim].operation}`, inHours(hours?.left)],
    gain.line,
  ];

  return (
    <div className="calculator-result on-console">
      <div role="status">
        <p className="hours-saved">
          <strong>{gain.figure}</strong> {gain.unit}
        </p>
        <p className="hours-summary">{gain.summary}</p>
      </div>
      <div className="hours-bars">
        {gain.bars.map(({ label, text, share }) => (
          <div key={label} className="hours-bar">
            <span>{label}</span> <strong>{text}</strong>
            <svg width="100%" height="12" aria-hidden="true">
              <rect width="100%" height="12" rx="3" />
              <rect width={`${share * 100}%`} height="12" rx="3" />
            </svg>
          </div>
        ))}
      </div>
      <table className="formula">
        <caption className="visually-hidden">{formula.title}</caption>
        <tbody>
          {lines.map(([label, working, result]) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              <td>{working}</td>
              <td>{`= ${result}`}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="fine">{calculator.note}</p>
    </div>
  );
}
