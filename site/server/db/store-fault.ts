import type { StoreError } from './database';
import { NEWER_FORMAT } from './migrate';
import { FILES_REPLACED } from './sqlite-files';

/** Error codes of SQLite and PostgreSQL, and what each tells the operator. */
const FAULTS: [RegExp, string][] = [
  [
    // SQLite reports a quota or a limit on file size as a failed write.
    /^(SQLITE_FULL|SQLITE_IOERR_(WRITE|FSYNC|SHMSIZE)|53100)$/,
    "The database's disk is full, or takes no writes. Free some space on it. Until then, a token still reads the leads at /api/leads.",
  ],
  [/^(SQLITE_READONLY|25006$)/, 'The database is read-only.'],
  [/^(SQLITE_BUSY|55P03$)/, 'Another process has locked the database. Please try again in a moment.'],
  [
    new RegExp(`^${FILES_REPLACED}$`),
    "The database's files were deleted or replaced while the server was running. Restart the server.",
  ],
  [new RegExp(`^${NEWER_FORMAT}$`), 'A newer release has upgraded the database. Upgrade this server too.'],
];

/** Says why the store failed, if the cause is a known one. The text has no personal data and no path. */
export function describeStoreFault({ cause }: StoreError): string | undefined {
  const code = cause instanceof Error && 'code' in cause ? String(cause.code) : '';
  return FAULTS.find(([codes]) => codes.test(code))?.[1];
}
