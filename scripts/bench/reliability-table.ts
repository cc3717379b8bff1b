import { markdownTable, type Result } from './result';

/**
 * Prints results as rows of a Markdown table, with a column for each database that was measured.
 * Returns whether every figure is within its limit.
 */
export function printTable(byDatabase: Map<string, Result[]>): boolean {
  const databases = ['SQLite', 'PostgreSQL'];
  const all = [...byDatabase.values()].flat();
  const limits = new Map(all.map(({ what, target = '' }) => [what, target]));

  function cell(database: string, name: string) {
    const { measured = '', met } = byDatabase.get(database)?.find(({ what }) => what === name) ?? {};
    return met === false ? `${measured} MISSED` : measured;
  }
  const header = ['Figure', ...databases, 'Limit'];
  const rows = [...limits].map(([name, limit]) => [
    name,
    ...databases.map((each) => cell(each, name)),
    limit,
  ]);
  const missed = all.filter(({ met }) => met === false).length;
  const verdict = missed ? `Limits missed: ${missed}.` : 'Every figure is within its limit.';
  console.log(`\n${markdownTable(header, rows)}\n\n${verdict}`);
  return missed === 0;
}
