import { useMemo } from 'react';
import { DemoDialog, useShareAnswers } from '../components/demo-dialogs';
import { calculator } from '../content/calculator';
import { Segmented } from '../components/segmented';
import { CalculatorResult, formatNumber } from './calculator-result';
import { hoursSaved, LIMITS, meaningsOf, type Claim, type Quantity } from './hours-saved';
import { TextField } from '../components/text-field';
import { useInputs } from './use-inputs';
import './calculator.css';

const QUANTITIES = Object.keys(LIMITS) as Quantity[];
const CLAIMS = Object.keys(calculator.claims) as Claim[];
const DEFAULTS = { alerts: '240', minutes: '10', analysts: '6', claim: 'reduction' as Claim };

/** The number that a visitor means, or why it cannot be told. */
function read(quantity: Quantity, typed: string) {
  const { min, max, whole } = LIMITS[quantity];
  const [value, other] = meaningsOf(quantity, typed);
  if (!value) return { error: calculator.outOfRange(formatNumber(min), formatNumber(max), whole) };
  return other ? { error: calculator.ambiguous(formatNumber(value, 2), String(other)) } : { value };
}

/** What is not a number, such as "about 500", is sent as it was typed. A salesperson can still read it. */
function answersOf(values: typeof DEFAULTS) {
  const textOf = (name: Quantity) => String(read(name, values[name]).value ?? values[name]);
  const answers = {
    alertsPerDay: textOf('alerts'),
    minutesPerAlert: textOf('minutes'),
    analysts: textOf('analysts'),
    claim: calculator.claims[values.claim].label,
  };
  return {
    description: calculator.sentAlong,
    fields: Object.entries(answers).map(([name, value]) => ({ name, type: 'hidden' as const, value })),
  };
}

/** Turns a visitor's own workload into the hours that the vendor's claims would give back. */
export function Calculator() {
  const [ref, values, change] = useInputs(DEFAULTS);
  const [alerts, minutes, analysts] = QUANTITIES.map((name) => read(name, values[name]).value);
  const numbers = { alerts, minutes, analysts };
  const hours =
    alerts && minutes && analysts ? hoursSaved({ alerts, minutes, analysts }, values.claim) : undefined;

  const answers = useMemo(() => answersOf(values), [values]);
  // The page's other buttons must not send the example's numbers as the visitor's own.
  useShareAnswers(QUANTITIES.some((name) => values[name] !== DEFAULTS[name]) ? answers : undefined);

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
            error={read(name, values[name]).error}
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
        <DemoDialog {...calculator.request} {...answers} />
      </div>
    </div>
  );
}
