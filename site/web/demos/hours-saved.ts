import { readSeparated } from '../../../widgets/shared/lead/number';
import { ALERT_REDUCTION_PERCENT, ANALYST_EFFICIENCY } from '../content/claims';

export const SHIFT_HOURS = 8;

export const LIMITS = {
  alerts: { min: 1, max: 10_000_000, whole: true },
  minutes: { min: 0.1, max: 480, whole: false },
  analysts: { min: 0.5, max: 10_000, whole: false },
};

export type Quantity = keyof typeof LIMITS;

/** The share of the work that each claim leaves. The claims overlap, so only one is applied at a time. */
const SHARE_LEFT = { reduction: 1 - ALERT_REDUCTION_PERCENT / 100, efficiency: 1 / ANALYST_EFFICIENCY };

export type Claim = keyof typeof SHARE_LEFT;

const ENGLISH = { group: ',', decimal: '.' };
const CONTINENTAL = { group: '.', decimal: ',' };

/**
 * Every number within the quantity's limits that a text can mean. `1.200` has two meanings for analysts, but one for
 * alerts, which are whole, and one for minutes, which stop at 480.
 */
export function meaningsOf(quantity: Quantity, typed: string): number[] {
  const { min, max, whole } = LIMITS[quantity];
  // A mark at the end is a number that is still being typed.
  const text = typed.replace(/[.,]\s*$/, '');
  // The page is in English, so `1,200` has one meaning.
  const readings = (text.includes('.') ? [ENGLISH, CONTINENTAL] : [ENGLISH]).map((marks) =>
    readSeparated(text, marks),
  );
  const numbers = new Set(readings.flatMap((reading) => (reading.fault ? [] : Number(reading.value))));
  return [...numbers].filter((value) => value >= min && value <= max && (!whole || Number.isInteger(value)));
}

/** Rounds as on paper, where binary arithmetic has made 6.7499… of 6.75. */
export const round = (value: number, decimals = 0) =>
  Math.round(Number((value * 10 ** decimals).toPrecision(14))) / 10 ** decimals;

/**
 * Hours a day, and the alerts that the team's hours cover. A team cannot get back more hours than it works, however
 * many its alerts would need.
 */
export function hoursSaved({ alerts, minutes, analysts }: Record<Quantity, number>, claim: Claim) {
  const needed = (alerts * minutes) / 60;
  const available = analysts * SHIFT_HOURS;
  const spent = Math.min(needed, available);
  const left = needed * SHARE_LEFT[claim];
  const coveredOf = (work: number) => Math.floor(round(alerts * Math.min(1, available / work), 6));
  const [coveredToday, coveredAfter] = [coveredOf(needed), coveredOf(left)];
  return {
    needed,
    available,
    spent,
    left,
    saved: Math.max(0, round(spent - left, 9)),
    coveredToday,
    coveredAfter,
  };
}

export type Hours = ReturnType<typeof hoursSaved>;
