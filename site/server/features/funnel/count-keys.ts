/** What views and leads are filed under, and how the number of such keys is bounded. */
import { hash } from 'node:crypto';
import { OTHER } from '../../../../widgets/shared/funnel';
import { storablePart } from '../../../../widgets/shared/lead/validate';
import { DAY } from '../../config/time';
import type { Tables } from '../../db/tables';

export type Count = Omit<Tables['counts'], 'hash'>;

const KEY_LIMIT = 300;
/** An owner's day has this many rows with a page and a campaign, then this many with only a form, and then one for the rest. */
const FULL_ROWS = 1000;
const FORM_ROWS = 200;
export const MAX_ROWS_A_DAY = FULL_ROWS + FORM_ROWS + 1;

/** Days since 1970, in UTC. */
export const dayOf = (time: number) => Math.floor(time / DAY);
export const dateOf = (day: number) => new Date(day * DAY).toISOString().slice(0, 10);

/** Views and leads both pass through this, so that their keys match. */
export const keyOf = (text: string) => storablePart(text, KEY_LIMIT);

const hashOf = ({ form_type, form_id, page, campaign, elsewhere }: Count) =>
  hash('sha256', JSON.stringify([form_type, form_id, page, campaign, elsewhere]), 'base64url').slice(0, 22);

const ANY_PAGE = { site: '', page: OTHER, campaign: OTHER };
export const ANY_FORM = { ...ANY_PAGE, form_type: OTHER, form_id: '', elsewhere: 0 };

/** The rows that are to be added to one owner's day. Anyone can invent a page, so a full day loses detail, but no count. */
export class DayRows {
  readonly rows = new Map<string, Count>();

  /** `taken` has the hashes of the rows that the day has already. */
  constructor(private readonly taken = new Set<string>()) {}

  add(count: Count) {
    const [key, placed] =
      this.place(count, FULL_ROWS) ??
      this.place({ ...count, ...ANY_PAGE }, FULL_ROWS + FORM_ROWS) ??
      (this.place({ ...count, ...ANY_FORM }, Infinity) as [string, Count]);
    const { views = 0, starts = 0 } = this.rows.get(key) ?? {};
    this.taken.add(key);
    this.rows.set(key, { ...placed, views: views + count.views, starts: starts + count.starts });
  }

  private place(count: Count, limit: number): [string, Count] | undefined {
    const key = hashOf(count);
    return this.taken.has(key) || this.taken.size < limit ? [key, count] : undefined;
  }
}
