import { sql, type Kysely } from 'kysely';
import type { Logger } from 'pino';
import { SECOND } from '../../config/time';
import { transact, yieldToWriters, type Database } from '../../db/database';
import type { Tables } from '../../db/tables';
import { ANY_FORM, DayRows, type Count } from './count-keys';

const WRITE_AFTER_MS = 2 * SECOND;
/** Past this many rows in memory, a count keeps only its owner and its day. */
const MAX_WAITING_ROWS = 10_000;
const ROWS_PER_INSERT = 250;

/** Adds to the totals. Write transactions run one at a time, so the bound holds with several servers too. */
const addToStore = (db: Kysely<Tables>, counts: Count[]) =>
  transact(db, async (trx) => {
    const { day, owner } = counts[0] as Count;
    const stored = trx.selectFrom('counts').select('hash').where('day', '=', day).where('owner', '=', owner);
    const added = new DayRows(new Set((await stored.execute()).map(({ hash }) => hash)));
    for (const count of counts) added.add(count);
    const rows = [...added.rows].map(([hash, row]) => ({ ...row, hash }));
    while (rows.length > 0) {
      await trx
        .insertInto('counts')
        .values(rows.splice(0, ROWS_PER_INSERT))
        .onConflict((conflict) =>
          conflict.columns(['day', 'owner', 'hash']).doUpdateSet({
            views: sql`counts.views + excluded.views`,
            starts: sql`counts.starts + excluded.starts`,
          }),
        )
        .execute();
    }
  });

/** Adds views and starts up in memory, and writes them every few seconds. */
export function createViewCounter({ db }: Database, log: Logger) {
  let waiting = new Map<string, DayRows>();
  let size = 0;
  let timer: NodeJS.Timeout | undefined;
  let writing = Promise.resolve();
  let isStopped = false;

  function add(count: Count) {
    const key = `${count.day} ${count.owner}`;
    const day = waiting.get(key) ?? new DayRows();
    waiting.set(key, day);
    size -= day.rows.size;
    day.add(size + day.rows.size < MAX_WAITING_ROWS ? count : { ...count, ...ANY_FORM });
    size += day.rows.size;
    if (!isStopped) timer ??= setTimeout(flush, WRITE_AFTER_MS);
  }

  async function write() {
    const days = [...waiting.values()].map(({ rows }) => [...rows.values()]);
    [waiting, size, timer] = [new Map(), 0, undefined];
    try {
      for (; days[0]; days.shift()) {
        await addToStore(db, days[0]);
        await yieldToWriters();
      }
    } catch (error) {
      log.warn({ error }, 'Views could not be written');
      days.flat().forEach(add);
    }
  }

  function flush() {
    clearTimeout(timer);
    return (writing = writing.then(write));
  }

  return {
    add,
    /** Writes all that has been counted. */
    stop() {
      isStopped = true;
      return flush();
    },
  };
}

export type ViewCounter = ReturnType<typeof createViewCounter>;
