/** Tells which rows of a file are new, and which repeat a stored lead or an earlier row. */
import { createHash, randomUUID } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import type { Answers } from '../../../../widgets/shared/lead/answers';
import type { FieldValues, LeadContext } from '../../../../widgets/shared/lead/fields';
import { DAY, MINUTE } from '../../config/time';
import { orStoreError, type Database } from '../../db/database';
import { addressKey, LEAD_COLUMNS, toLead } from '../../db/lead-row';
import type { RowLead } from './read-row';
import { DAYS_TO_1904, isSameMinute, minuteOf, writtenTimes } from './timestamps';

/** These bound the work for an address with very many leads. The same file is still recognised, by its ids. */
const MAX_LISTED = 3000;
const MAX_COMPARED = 50;
const LOADED_AT_ONCE = 100;

/** A version 8 UUID, which is the same for the same parts. No widget makes that version. */
function stableId(...parts: unknown[]) {
  const hex = createHash('sha256').update(JSON.stringify(parts)).digest('hex');
  return [
    hex.slice(0, 8),
    hex.slice(8, 12),
    `8${hex.slice(13, 16)}`,
    `8${hex.slice(17, 20)}`,
    hex.slice(20, 32),
  ].join('-');
}
const isStableId = (id: string) => id[14] === '8';

const plain = (text = '') => text.normalize().replace(/\s+/g, ' ').trim();

/** A lead's cells, without the differences that saving a sheet in another way can make. */
function contentOf(
  { firstName, lastName, name, company, message, phone }: FieldValues,
  { consent, custom }: Answers,
  { utm_campaign }: LeadContext,
  formType: string,
) {
  // No answer's name starts with a dot.
  const all = { '.phone': phone, '.consent': consent, '.campaign': utm_campaign, ...custom };
  const answers = new Map(Object.entries(all).flatMap(([key, text]) => (text ? [[key, plain(text)]] : [])));
  const texts = [firstName ?? name, lastName, message, formType, company].map(plain);
  return {
    main: JSON.stringify([plain(texts.slice(0, 2).join(' ')), ...texts.slice(2, -1)]),
    company: plain(company),
    answers,
    /** The same, whichever column became what. */
    cells: JSON.stringify([...texts, ...answers.values()].filter(Boolean).sort()),
  };
}
type Content = ReturnType<typeof contentOf>;

interface Stored {
  id: string;
  time: number;
  written: number[];
  /** Release 0.2.0 imported it, and kept no record of how its row was written. */
  isOld: boolean;
}

/** A workbook and its CSV file spell a date or a tick differently. */
const isSameAnswer = (a: string, b: string) =>
  a === b ||
  (/^(true|false)$/i.test(a) && a.toLowerCase() === b.toLowerCase()) ||
  isSameMinute(writtenTimes(a), writtenTimes(b));

/** An answer that only one of them has makes no difference, so a sheet that has gained a column adds no lead twice. */
function isSameContent(row: Content, stored: Content, { isOld }: Stored) {
  if (row.cells === stored.cells) return true;
  // 0.2.0 knew fewer headings for the company, and kept it as an answer.
  const wasAnswer = isOld && !stored.company && [...stored.answers.values()].includes(row.company);
  if (row.main !== stored.main || (row.company !== stored.company && !wasAnswer)) return false;
  return [...stored.answers].every(([name, text]) => {
    const given = row.answers.get(name) ?? text;
    // 0.2.0 stored a workbook's numbers without their formats.
    const mayBeFormatted = isOld && /^-?[\d.]+$/.test(text) && !/^-?([1-9]\d*|0)$/.test(given);
    return mayBeFormatted || isSameAnswer(given, text);
  });
}

/** Whether 0.2.0 could have made `time` of this row: in any zone, without its Time column, or counting from 1900. */
function wasReadAs({ written, isJoined }: RowLead, time: number) {
  return written
    .flatMap((one) => (isJoined ? [one, one - (one % DAY)] : one))
    .flatMap((one) => [one, one - DAYS_TO_1904 * DAY])
    .map((one) => Math.abs(minuteOf(one) - minuteOf(time)))
    .some((minutes) => minutes <= 14 * 60 && minutes % 15 === 0);
}

/** Higher for a closer match, and 0 for another time. */
function timeScore(lead: RowLead, { time, written, isOld }: Stored) {
  const seconds = Number(hasSameSeconds(lead.time, time));
  if (!isOld && isSameMinute(lead.written, written)) return 6 + seconds;
  if (minuteOf(lead.time) === minuteOf(time)) return 4 + seconds;
  return isOld && wasReadAs(lead, time) ? 2 + seconds : 0;
}

const hasSameSeconds = (a: number, b: number) =>
  Math.floor((a % MINUTE) / 1000) === Math.floor((b % MINUTE) / 1000);

function toCandidate(row: RowLead, owner: string | null) {
  // The id is remembered, and as a piece of a longer text it would keep all of that in memory.
  const lead = { ...row, id: row.id && structuredClone(row.id) };
  const content = contentOf(lead.fields, lead.answers, lead.context, lead.formType);
  const address = addressKey(lead.fields.email ?? '');
  const { main, company, answers } = content;
  const fingerprint = stableId(owner, address, main, company, [...answers].sort(), lead.written);
  const id = lead.id ?? fingerprint;
  // If another owner has a lead's id, it gets a stable substitute.
  return { lead, content, address, fingerprint, ids: [id, stableId(owner, id)] };
}
type Candidate = ReturnType<typeof toCandidate>;

/**
 * Returns a function that takes a file's leads, a batch at a time, and gives back the new ones with their ids. It
 * gives the same whether or not those are stored meanwhile. `owner` is a partner's id, or null for the operator.
 */
export function repeatFilter({ db }: Database, owner: string | null) {
  /** The leads that a row has matched or become. No second row can match them. */
  const used = new Set<string>();
  const earlierRows = new Set<string>();

  /** Yields the rows in groups, each with the owner's unused leads from its addresses. */
  async function* withStored(rows: Candidate[]): AsyncGenerator<[Candidate, Stored[]][]> {
    const addresses = [...new Set(rows.map(({ address }) => address))];
    const query = db
      .selectFrom('leads')
      .select(['id', 'address', 'arrival', 'written_time', 'imported'])
      .where('address', 'in', addresses)
      // As an expression, so that the index of addresses is the one that is used.
      .where(({ fn, val }) => fn.coalesce('partner', val('')), '=', owner ?? '')
      .limit(MAX_LISTED);
    let found = await orStoreError(query.execute());
    if (found.length === MAX_LISTED && addresses.length > 1) {
      for (const one of addresses) yield* withStored(rows.filter(({ address }) => address === one));
      return;
    }
    if (found.length === MAX_LISTED) {
      const from = Math.min(...rows.map(({ lead }) => lead.time)) - DAY;
      found = await orStoreError(
        query
          .where('arrival', '>=', from * 1000)
          .orderBy('arrival')
          .execute(),
      );
    }
    const byAddress = new Map<string, Stored[]>(addresses.map((address) => [address, []]));
    for (const { id, address, arrival, written_time: written, imported } of found) {
      if (used.has(id)) continue;
      const time = Math.floor(Number(arrival) / 1000);
      const isOld = imported === 1 && !written;
      byAddress
        .get(address)
        ?.push({ id, time, isOld, written: written ? (JSON.parse(written) as number[]) : [time] });
    }
    yield rows.map((row) => [row, byAddress.get(row.address) ?? []]);
  }

  /** Resolves with each row and stored lead that could be the same, the closest first. */
  async function findPairs(rows: Candidate[]) {
    const near: { row: Candidate; stored: Stored; score: number }[] = [];
    for await (const group of withStored(rows)) {
      for (const [row, leads] of group) {
        if (leads.length > MAX_COMPARED) await setImmediate();
        const pairs = leads
          // Two leads that each have a Lead ID are the same only if the ids are.
          .filter(({ id }) => !row.lead.id || isStableId(id))
          .map((stored) => ({ row, stored, score: timeScore(row.lead, stored) }))
          .filter(({ stored, score }) => score > 0 || stored.isOld);
        near.push(...pairs.sort((a, b) => b.score - a.score).slice(0, MAX_COMPARED));
      }
    }

    const same: typeof near = [];
    for (let at = 0; at < near.length; at += LOADED_AT_ONCE) {
      const pairs = near.slice(at, at + LOADED_AT_ONCE);
      const ids = pairs.map(({ stored }) => stored.id);
      const leads = await orStoreError(
        db.selectFrom('leads').select(LEAD_COLUMNS).where('id', 'in', ids).execute(),
      );
      const contents = new Map(
        leads.map(toLead).map((lead) => [lead.id, contentOf(lead, lead, lead, lead.formType)]),
      );
      for (const { row, stored, score } of pairs) {
        const content = contents.get(stored.id);
        if (!content || !isSameContent(row.content, content, stored)) continue;
        // Where 0.2.0 took the time from another column, it kept this one as an answer.
        if (score === 0 && ![...content.answers.values()].includes(row.lead.timeText)) continue;
        same.push({ row, stored, score: 2 * score + Number(content.cells === row.content.cells) });
      }
      await setImmediate();
    }
    return same.sort((a, b) => b.score - a.score);
  }

  return async (leads: RowLead[]) => {
    const rows = leads.map((lead) => toCandidate(lead, owner));
    const allIds = rows.flatMap(({ ids }) => ids);
    const taken = await orStoreError(
      db.selectFrom('leads').select(['id', 'partner']).where('id', 'in', allIds).execute(),
    );
    const owners = new Map(taken.map(({ id, partner }) => [id, partner]));
    // The operator's export has partners' leads too. A copy would outlive the partner's erasure.
    const isKnown = (id: string) => owners.has(id) && (owner === null || owners.get(id) === owner);

    const open = new Set<Candidate>();
    for (const row of rows) {
      const { lead, ids, fingerprint } = row;
      const known = ids.find((id) => isKnown(id) && !used.has(id));
      const hasRepeatedId = lead.id !== undefined && earlierRows.has(lead.id);
      if (lead.id) earlierRows.add(lead.id);
      if (known) used.add(known);
      if (known) earlierRows.add(fingerprint);
      else if (!hasRepeatedId && !(lead.id && ids.some(isKnown))) open.add(row);
    }

    for (const { row, stored } of open.size > 0 ? await findPairs([...open]) : []) {
      if (used.has(stored.id) || !open.delete(row)) continue;
      used.add(stored.id);
      // In a file that has lost its seconds, a second such row may be another lead.
      if (hasSameSeconds(row.lead.time, stored.time)) earlierRows.add(row.fingerprint);
    }

    return [...open].flatMap(({ lead, ids, fingerprint }) => {
      if (!lead.id && earlierRows.has(fingerprint)) return [];
      const id = ids.find((one) => !owners.has(one) && !used.has(one)) ?? stableId(randomUUID());
      earlierRows.add(fingerprint);
      used.add(id);
      return { ...lead, id };
    });
  };
}

export type NewLead = RowLead & { id: string };
