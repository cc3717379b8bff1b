import { DemoDialog } from '../components/demo-dialogs';
import { calculator } from '../content/calculator';
import { Segmented } from '../components/segmented';
import { CalculatorResult, formatNumber } from './calculator-result';
import { hoursSaved, LIMITS, parseQuantity, type Claim, type Quantity } from './hours-saved';
import { TextField } from '../components/text-field';
import { useInputs } from './use-inputs';
import './calculator.css';

const QUANTITIES = Object.keys(LIMITS) as Quantity[];
const CLAIMS = Object.keys(calculator.claims) as Claim[];
const DEFAULTS = { alerts: '240', minutes: '10', analysts: '6', claim: 'reduction' as Claim };

function rangeError(quantity: Quantity) {
  const { min, max, whole } = LIMITS[quantity];
  return calculator.outOfRange(formatNumber(min), formatNumber(max), whole);
}

/** Turns a visitor's own workload into the hours that the vendor's claims would give back. */
export function Calculator() {
  const [ref, values, change] = useInputs(DEFAULTS);
  const [alerts, minutes, analysts] = QUANTITIES.map((name) => parseQuantity(name, values[name]));
  const numbers = { alerts, minutes, analysts };
  const hours =
    alerts && minutes && analysts ? hoursSaved({ alerts, minutes, analysts }, values.claim) : undefined;

  // What is not a number, such as "about 500", is sent as it was typed. A salesperson can still read it.
  const answers = {
    alertsPerDay: alerts ?? values.alerts,
    minutesPerAlert: minutes ?? values.minutes,
    analysts: analysts ?? values.analysts,
    claim: calculator.claims[values.claim].label,
  };

  return (
    <div ref={ref} className="calculator">
      <div className="calculator-inputs">
        <noscript>{calculator.noScript}</noscript>
        {QUANTITIES.map((name) => (
          <TextField
            key={name}
            {...calculator.fields[name]}
            name={name}
            inputMode={LIMITS[name].whole ? 'numeric' : 'decimal'}
            maxLength={20}
            value={values[name]}
            error={numbers[name] ? undefined : rangeError(name)}
            onChange={(value) => change({ [name]: value })}
          />
        ))}
        <div className="calculator-claim">
          <p aria-hidden="true">{calculator.claimLabel}</p>
          <Segmented
            legend={calculator.claimLabel}
            name="claim"
            options={CLAIMS}
            labelOf={(claim) => calculator.claims[claim].label}
            value={values.claim}
            onChange={(claim) => change({ claim })}
          />
        </div>
      </div>
      <CalculatorResult numbers={numbers} claim={values.claim} hours={hours} />
      <div className="calculator-request">
        <DemoDialog
          {...calculator.request}
          fields={Object.entries(answers).map(([name, value]) => ({
            name,
            type: 'hidden',
            value: String(value),
          }))}
        />
      </div>
    </div>
  );
}
