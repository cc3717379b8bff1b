import { randomUUID } from 'node:crypto';
import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { sql } from 'kysely';
import { transact } from '../../site/server/db/database';
import { derivedColumns } from '../../site/server/db/lead-row';
import { openDatabase, type DatabasePlace } from '../../site/server/db/open-database';
import type { NewLead } from '../../site/server/features/intake/lead-writer';
import type { Postgres } from '../../site/tests/support/postgres-cluster';
import { startAura } from '../../site/tests/support/server';

export const PARTNER = 'acme';
const AT_ONCE = 500;

/** Every stored lead is in the period of these requests, and most match the filters. */
export const STATS_REQUESTS = {
  Stats: '/api/stats',
  'Stats, with filters': '/api/stats?status=new&kind=lead&partner=-',
  'Stats, unassigned': '/api/stats?assignee=-',
};

/** One in ten is a partner's, and one in five a subscriber. A message has up to 600 characters. */
export function numberedLead(n: number): NewLead {
  const email = `visitor-${n}@company-${n % 5000}.example`;
  const message = `We have ${n} endpoints to watch. `.repeat(n % 19);
  const person = {
    firstName: `Zoë ${n}`,
    lastName: 'Tester',
    email,
    company: `Company ${n % 5000}`,
    message,
  };
  return {
    id: randomUUID(),
    ...(n % 5 === 0
      ? { kind: 'newsletter', formType: 'Newsletter', fields: { email } }
      : { kind: 'lead', formType: `Demo Request - ${n % 12}`, fields: person }),
    partner: n % 10 === 1 ? PARTNER : null,
    context: {
      page: `https://vendor.example/page-${n % 30}?visit=${n}`,
      referrer: `https://site-${n % 200}.example/`,
      utm_campaign: `campaign-${n % 20}`,
      notice: 'By submitting this form, you agree to our Privacy Policy and Terms of Service.',
    },
  };
}

function rowOf({ id, kind, formType, partner, fields, context }: NewLead, arrival: number) {
  const values = {
    form_type: formType,
    partner,
    fields: JSON.stringify(fields),
    context: JSON.stringify(context),
    answers: '{}',
  };
  const received_at = new Date(arrival / 1000).toISOString();
  return { id, kind, arrival, received_at, fingerprint: id, held: 0, ...values, ...derivedColumns(values) };
}

/** Inserts the rows directly, in a fraction of the time that posting them would take. */
export async function fillStore(place: DatabasePlace, count: number) {
  const database = await openDatabase(place);
  const firstArrival = Date.now() * 1000 - count;
  for (let start = 0; start < count; start += AT_ONCE) {
    const numbers = Array.from({ length: Math.min(AT_ONCE, count - start) }, (_, at) => start + at);
    const rows = numbers.map((n) => rowOf(numberedLead(n), firstArrival + n));
    await transact(database.db, (trx) => trx.insertInto('leads').values(rows).execute());
  }
  // PostgreSQL does this by itself within a minute, and then plans its queries differently.
  if (place.databaseUrl) await sql`analyze`.execute(database.db);
  await database.close();
}

/** Starts a server that has this many leads, with its data in a new folder inside `folder`. */
export async function serveLeads(size: number, folder: string, postgres?: Postgres) {
  const place = { dataDir: await mkdtemp(join(folder, 'data-')), databaseUrl: await postgres?.newDatabase() };
  await fillStore(place, size);
  return startAura({
    dataDir: place.dataDir,
    env: {
      DATABASE_URL: place.databaseUrl ?? '',
      AURA_ADMIN_TOKEN: 'a-token-for-the-benchmark',
      AURA_SECRET_KEY: 'benchmark',
      AURA_ALLOW_PRIVATE_DESTINATIONS: '1',
      AURA_LOG_LEVEL: 'warn',
    },
  });
}
