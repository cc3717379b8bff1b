import { brand } from '../../brand';
import { ALERT_REDUCTION_PERCENT, ANALYST_EFFICIENCY } from './claims';

const { product } = brand;

const counted = (noun: string) => (count: string) => (count === '1' ? noun : `${noun}s`);

/** The texts of the calculator on the why page. Numbers arrive already formatted. */
export const calculator = {
  fields: {
    alerts: { label: 'Alerts a day', hint: 'From all your tools together.' },
    minutes: { label: 'Minutes an alert', hint: 'On average, from opening it to closing it.' },
    analysts: { label: 'Analysts', hint: 'On duty over one day, all shifts together.' },
  },
  outOfRange: (min: string, max: string, whole: boolean) =>
    `Enter a ${whole ? 'whole ' : ''}number from ${min} to ${max}.`,
  ambiguous: (small: string, large: string) =>
    `The point could mark decimals or thousands. Enter ${small} or ${large}.`,
  noScript: 'Without JavaScript, the result stays on these example numbers.',
  claimLabel: 'Claim to apply',
  claims: {
    reduction: {
      label: `${ALERT_REDUCTION_PERCENT}% alert reduction`,
      operation: `× (100% − ${ALERT_REDUCTION_PERCENT}%)`,
    },
    efficiency: { label: `${ANALYST_EFFICIENCY}X analyst efficiency`, operation: `÷ ${ANALYST_EFFICIENCY}` },
  },
  incomplete: 'Correct the marked field to see your result.',
  hours: {
    unit: (hours: string) => `${counted('hour')(hours)} a day given back`,
    summary: (each: string, yearly: string) =>
      `That is ${each} h for each analyst, and ${yearly} h in a year.`,
    overloaded: (today: string, all: string) =>
      `All ${all} alerts would be covered, where today it is ${today}.`,
    bars: { today: 'Alert work today', after: `With ${product}` },
  },
  /** For a team whose alerts would still fill its day. */
  coverage: {
    unit: (alerts: string) => `more ${counted('alert')(alerts)} a day covered`,
    summary: (today: string, after: string, all: string) =>
      `Your team has time for ${today} of its ${all} alerts. In the same hours, it would cover ${after}.`,
    bars: { today: 'Alerts covered today', after: `With ${product}` },
  },
  formula: {
    title: 'The formula',
    needed: 'Alerts need',
    available: 'Your team has',
    left: 'Left afterwards',
    saved: 'Given back',
    covered: 'Covered',
    alerts: counted('alert'),
    minutes: counted('minute'),
    analysts: counted('analyst'),
    unknown: '?',
  },
  note: `Illustrative. It applies one of ${product}’s own claims at a time, and never gives back more hours than your team works. It is not a measurement or a promise.`,
  request: { label: 'Get a Demo on These Numbers', formType: 'Demo Request - Calculator' },
  sentAlong: 'The numbers that you entered are sent with this request.',
};
