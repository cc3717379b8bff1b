import { calculator } from '../content/calculator';
import { SHIFT_HOURS, type Claim, type Hours, type Quantity } from './hours-saved';

const { formula, bars } = calculator;

/** Writes `1,234.5`. A page's first `toLocaleString` would block a phone for 100 ms. */
export function formatNumber(value: number | undefined, decimals = 2) {
  if (value === undefined) return formula.unknown;
  const rounded = Math.round(value * 10 ** decimals) / 10 ** decimals;
  return String(rounded).replace(/\B(?=(\d{3})+(\.|$))/g, ',');
}

/** Small amounts keep a second decimal, so that they do not show as zero. */
const formatHours = (hours: number | undefined) => formatNumber(hours, hours && hours < 1 ? 2 : 1);

function summaryOf({ needed, available, saved }: Hours, analysts: number) {
  if (saved === 0) return calculator.stillOverloaded;
  const summary = calculator.summary(formatHours(saved / analysts), formatNumber(saved * 365, 0));
  return needed > available
    ? `${summary} ${calculator.overloaded(formatHours(needed - available))}`
    : summary;
}

function Bar({ label, hours, of = 1 }: { label: string; hours?: number; of?: number }) {
  return (
    <div className="hours-bar">
      <span>{label}</span> <strong>{`${formatHours(hours)} h`}</strong>
      <svg width="100%" height="12" aria-hidden="true">
        <rect width="100%" height="12" rx="3" />
        <rect width={`${((hours ?? 0) / of) * 100}%`} height="12" rx="3" />
      </svg>
    </div>
  );
}

interface ResultProps {
  numbers: Partial<Record<Quantity, number>>;
  claim: Claim;
  /** Undefined while one of the numbers is missing. */
  hours?: Hours;
}

export function CalculatorResult({ numbers: { alerts, minutes, analysts }, claim, hours }: ResultProps) {
  const inHours = (name: keyof Hours) => `${formatHours(hours?.[name])} h`;
  const difference = `${inHours('spent')} − ${inHours('left')}`;
  const lines = [
    [
      'needed',
      `${formatNumber(alerts)} ${formula.alerts} × ${formatNumber(minutes)} ${formula.minutes} ÷ 60`,
    ],
    ['available', `${formatNumber(analysts)} ${formula.analysts} × ${SHIFT_HOURS} h`],
    ['left', `${inHours('needed')} ${calculator.claims[claim].operation}`],
    ['saved', hours?.saved === 0 ? `max(0, ${difference})` : difference],
  ] as const;
  const saved = hours ? formatHours(hours.saved) : '–';

  return (
    <div className="calculator-result on-console">
      <div role="status">
        <p className="hours-saved">
          <strong>{saved}</strong> {calculator.unit(saved)}
        </p>
        <p className="hours-summary">
          {hours && analysts ? summaryOf(hours, analysts) : calculator.incomplete}
        </p>
      </div>
      <div className="hours-bars">
        <Bar label={bars.today} hours={hours?.needed} of={hours?.needed} />
        <Bar label={bars.after} hours={hours?.left} of={hours?.needed} />
      </div>
      <table className="formula">
        <caption className="visually-hidden">{formula.title}</caption>
        <tbody>
          {lines.map(([name, working]) => (
            <tr key={name}>
              <th scope="row">{formula[name]}</th>
              <td>{working}</td>
              <td>{`= ${inHours(name)}`}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="fine">{calculator.note}</p>
    </div>
  );
}
