import { createHash } from 'node:crypto';
import type { Kysely, Transaction } from 'kysely';
import { CUSTOM_PREFIX, type Answers } from '../../../../widgets/shared/lead/answers';
import { type FieldValues, type Kind, type LeadContext } from '../../../../widgets/shared/lead/fields';
import { orStoreError, type Database } from '../../db/database';
import { derivedColumns } from '../../db/lead-row';
import type { Tables } from '../../db/tables';
import { enqueueLeads } from '../delivery/enqueue';
import { writeQueues } from './write-queues';

export interface NewLead {
  id: string;
  kind: Kind;
  formType: string;
  partner: string | null;
  fields: FieldValues;
  answers?: Answers;
  context: LeadContext;
  formId?: string;
  labels?: Record<string, string>;
  /** The id of an earlier attempt, as the sender gave it. It is stored only if that lead has the same owner. */
  corrects?: string;
  resume?: Uint8Array;
  /** A held lead is suspected spam. It is stored, but sent nowhere until someone releases it. */
  held?: boolean;
}

/** `repeated` is the same lead again; `conflict` is another lead under an id that is taken. */
type WriteOutcome = 'stored' | 'repeated' | 'conflict';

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

/** Finds the corrected lead. Another owner's lead is treated exactly like one that does not exist. */
const correctedLead = (trx: Transaction<Tables>, id: string, partner: string | null) =>
  trx
    .selectFrom('leads')
    .select('id')
    .where('id', '=', id)
    .where('partner', partner === null ? 'is' : '=', partner)
    .executeTakeFirst();

/** A clock that is set back by more than this was wrong before, and retention must not go on counting from it. */
const MAX_AHEAD_MICROSECONDS = 60_000_000;

let lastArrival = 0;

/** Returns a higher number each time, so that leads from the same millisecond keep their order. */
function nextArrival(now: Date): number {
  const clock = now.getTime() * 1000;
  lastArrival = lastArrival - clock > MAX_AHEAD_MICROSECONDS ? clock : Math.max(lastArrival + 1, clock);
  return lastArrival;
}

async function writeLead(trx: Transaction<Tables>, lead: NewLead): Promise<WriteOutcome> {
  const corrected = lead.corrects ? await correctedLead(trx, lead.corrects, lead.partner) : undefined;
  const now = new Date();
  const fingerprint = fingerprintOf(lead);
  const values = {
    form_type: lead.formType,
    partner: lead.partner,
    fields: JSON.stringify(lead.fields),
    context: JSON.stringify(lead.context),
    answers: JSON.stringify(lead.answers ?? {}),
  };
  const { numInsertedOrUpdatedRows: inserted } = await trx
    .insertInto('leads')
    .values({
      id: lead.id,
      arrival: nextArrival(now),
      received_at: now.toISOString(),
      kind: lead.kind,
      ...values,
      ...derivedColumns(values),
      corrects: corrected?.id ?? null,
      form_id: lead.formId,
      labels: lead.labels && JSON.stringify(lead.labels),
      fingerprint,
      held: lead.held ? 1 : 0,
    })
    .onConflict((conflict) => conflict.column('id').doNothing())
    .executeTakeFirstOrThrow();

  if (!inserted) {
    const stored = await trx
      .selectFrom('leads')
      .select('fingerprint')
      .where('id', '=', lead.id)
      .executeTakeFirstOrThrow();
    return stored.fingerprint === fingerprint ? 'repeated' : 'conflict';
  }
  if (lead.resume)
    await trx.insertInto('resumes').values({ lead_id: lead.id, content: lead.resume }).execute();
  return 'stored';
}

/** Resolves once all the leads are on disk with their deliveries, and rejects with none of them written. */
export function writeLeads(db: Kysely<Tables>, leads: NewLead[]): Promise<WriteOutcome[]> {
  return db.transaction().execute(async (trx) => {
    const outcomes: WriteOutcome[] = [];
    for (const lead of leads) outcomes.push(await writeLead(trx, lead));
    const storedIds = leads.filter((_, index) => outcomes[index] === 'stored').map(({ id }) => id);
    await enqueueLeads(trx, storedIds);
    return outcomes;
  });
}

/** `add` resolves once the lead is synced to disk. Leads that arrive together share one transaction. */
export const createLeadWriter = ({ db }: Database, onFailure?: () => void) =>
  writeQueues((leads: NewLead[]) =>
    orStoreError(writeLeads(db, leads)).catch((error: unknown) => {
      onFailure?.();
      throw error;
    }),
  );

export type LeadWriter = ReturnType<typeof createLeadWriter>;
