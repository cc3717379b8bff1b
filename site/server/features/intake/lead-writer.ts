import { createHash } from 'node:crypto';
import type { Kysely, Transaction } from 'kysely';
import { CUSTOM_PREFIX, type Answers } from '../../../../widgets/shared/lead/answers';
import { type FieldValues, type Kind, type LeadContext } from '../../../../widgets/shared/lead/fields';
import { orStoreError, type Database } from '../../db/database';
import { derivedColumns } from '../../db/lead-row';
import type { Tables } from '../../db/tables';
import { enqueueLeads } from '../delivery/enqueue';
import type { Conduct, SpamCheck } from '../spam/spam-check';
import { writeQueues } from './write-queues';

export interface NewLead extends Conduct {
  id: string;
  kind: Kind;
  formType: string;
  partner: string | null;
  fields: FieldValues;
  answers?: Answers;
  context: LeadContext;
  formId?: string;
  labels?: Record<string, string>;
  /** The ids of earlier attempts, newest first. The lead corrects the first of them that its owner has. */
  corrects?: string[];
  resume?: Uint8Array;
}

/**
 * `held` is stored as likely spam, and sent nowhere until someone releases it. `repeated` is the same lead again,
 * and `conflict` is another lead under an id that is taken.
 */
type WriteOutcome = 'stored' | 'held' | 'repeated' | 'conflict';

/** Leaves out blank fields and their order, so that a retry still matches after a release adds a field. */
function fingerprintOf({ kind, formType, partner, fields, answers = {}, resume }: NewLead): string {
  const { custom = {}, ...consent } = answers;
  const filled = Object.entries({ ...fields, ...consent })
    .concat(Object.entries(custom).map(([name, value]) => [CUSTOM_PREFIX + name, value]))
    .filter(([, value]) => value)
    .sort(([a], [b]) => (a < b ? -1 : 1));
  return createHash('sha256')
    .update(JSON.stringify([kind, formType, partner, filled]))
    .update(resume ?? '')
    .digest('base64url');
}

/** A clock that is set back by more than this was wrong before, and retention must not go on counting from it. */
const MAX_AHEAD_MICROSECONDS = 60_000_000;

let lastArrival = 0;

/** Returns a higher number each time, so that leads from the same millisecond keep their order. */
function nextArrival(now: Date): number {
  const clock = now.getTime() * 1000;
  lastArrival = lastArrival - clock > MAX_AHEAD_MICROSECONDS ? clock : Math.max(lastArrival + 1, clock);
  return lastArrival;
}

function toRow(lead: NewLead, fingerprint: string, corrects: string | null) {
  const now = new Date();
  const values = {
    form_type: lead.formType,
    partner: lead.partner,
    fields: JSON.stringify(lead.fields),
    context: JSON.stringify(lead.context),
    answers: JSON.stringify(lead.answers ?? {}),
  };
  return {
    id: lead.id,
    arrival: nextArrival(now),
    received_at: now.toISOString(),
    kind: lead.kind,
    ...values,
    ...derivedColumns(values),
    corrects,
    form_id: lead.formId ?? null,
    labels: lead.labels ? JSON.stringify(lead.labels) : null,
    fingerprint,
    held: 0,
    held_for: null as string | null,
  };
}

/** The stored leads that these repeat or correct, by their ids. */
async function earlierLeads(trx: Transaction<Tables>, leads: NewLead[]) {
  const ids = leads.flatMap(({ id, corrects = [] }) => [id, ...corrects]);
  const query = trx.selectFrom('leads').select(['id', 'partner', 'fingerprint']).where('id', 'in', ids);
  return new Map((await query.execute()).map((row) => [row.id, row]));
}

async function writeBatch(trx: Transaction<Tables>, leads: NewLead[], spamCheck: SpamCheck) {
  const known = await earlierLeads(trx, leads);
  const added: { lead: NewLead; row: ReturnType<typeof toRow>; index: number }[] = [];
  const outcomes = leads.map((lead, index): WriteOutcome => {
    const fingerprint = fingerprintOf(lead);
    const stored = known.get(lead.id);
    if (stored) return stored.fingerprint === fingerprint ? 'repeated' : 'conflict';
    // Another owner's lead is treated exactly like one that does not exist.
    const corrected = lead.corrects?.find((id) => known.get(id)?.partner === lead.partner);
    const row = toRow(lead, fingerprint, corrected ?? null);
    known.set(row.id, row);
    added.push({ lead, row, index });
    return 'stored';
  });
  if (added.length === 0) return outcomes;

  const candidates = added.map(({ lead, row: { address, arrival } }) => ({ ...lead, address, arrival }));
  const reasons = await spamCheck.reasonsFor(trx, candidates);
  for (const [at, { row, index }] of added.entries()) {
    if (!reasons[at]?.length) continue;
    Object.assign(row, { held: 1, held_for: JSON.stringify(reasons[at]) });
    outcomes[index] = 'held';
  }

  const rows = added.map(({ row }) => row);
  await trx.insertInto('leads').values(rows).execute();
  for (const { id, resume } of candidates)
    if (resume) await trx.insertInto('resumes').values({ lead_id: id, content: resume }).execute();
  await enqueueLeads(
    trx,
    rows.map(({ id }) => id),
  );
  return outcomes;
}

/** Resolves once all the leads are on disk with their deliveries, and rejects with none of them written. */
export const writeLeads = (db: Kysely<Tables>, leads: NewLead[], spamCheck: SpamCheck) =>
  db.transaction().execute((trx) => writeBatch(trx, leads, spamCheck));

/** `add` resolves once the lead is synced to disk. Leads that arrive together share one transaction. */
export const createLeadWriter = ({ db }: Database, spamCheck: SpamCheck, onFailure?: () => void) =>
  writeQueues((leads: NewLead[]) =>
    orStoreError(writeLeads(db, leads, spamCheck)).catch((error: unknown) => {
      spamCheck.recount();
      onFailure?.();
      throw error;
    }),
  );

export type LeadWriter = ReturnType<typeof createLeadWriter>;
