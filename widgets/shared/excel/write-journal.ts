/**
 * How long we wait for a write to show in a read. It can take 30 seconds. A lead can still get two rows if Microsoft
 * takes longer than this, or if the journal is lost within that time, as when a backup is restored or the destination
 * is removed and connected again.
 */
export const SETTLE_MS = 45_000;

/**
 * Maps the id of each recently written lead to the time by which its row will be readable, if the write succeeded.
 * Every attempt to write changes it, even a refused one.
 */
export type RecentWrites = Record<string, number>;

/**
 * Stores `RecentWrites` so that they survive a crash or a reload. Graph has no idempotency key, so without them a
 * retry could add a second row.
 */
export interface WriteJournal {
  /** Overrides `SETTLE_MS`. */
  settleMs?: number;
  read(): RecentWrites;
  save(writes: RecentWrites): Promise<void> | void;
}

/** The writes that a read may not show yet. */
export const unsettledWrites = (journal: WriteJournal): RecentWrites =>
  Object.fromEntries(Object.entries(journal.read()).filter(([, due]) => due > Date.now()));
