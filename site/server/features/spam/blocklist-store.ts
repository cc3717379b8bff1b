import { randomUUID } from 'node:crypto';
import type { Transaction } from 'kysely';
import type { Answers } from '../../../../widgets/shared/lead/answers';
import type { FieldValues } from '../../../../widgets/shared/lead/fields';
import { orStoreError, transact } from '../../db/database';
import type { Scope } from '../../db/scope';
import type { Tables } from '../../db/tables';
import { chunksOf } from '../leads/lead-scan';
import { compileBlocklist, type Blocklist } from './blocklist';

/** Each lead's whole text is read, and new leads wait meanwhile. */
const PREVIEWED_AT_ONCE = 200;

const parse = (row?: { entries: string }) => (row ? (JSON.parse(row.entries) as string[]) : []);

/** One owner's blocklist. It applies to their own leads alone, so the operator's holds none of a partner's. */
export function blocklistStore({ database: { db }, leads, team }: Scope, partner: string | null) {
  const owner = partner ?? '';

  const get = async () =>
    parse(
      await orStoreError(
        db.selectFrom('blocklists').select('entries').where('owner', '=', owner).executeTakeFirst(),
      ),
    );

  async function replace(entries: string[]) {
    const values = { version: randomUUID(), entries: JSON.stringify(entries) };
    await transact(db, (trx) =>
      trx
        .insertInto('blocklists')
        .values({ owner, ...values })
        .onConflict((conflict) => conflict.column('owner').doUpdateSet(values))
        .execute(),
    );
  }

  async function preview(entries: string[]) {
    const blocks = compileBlocklist(entries);
    const counts = { matches: 0, answered: 0 };
    for await (const chunk of chunksOf({ leads, team }, { partner, held: 'too' }, PREVIEWED_AT_ONCE)) {
      const rows = await orStoreError(
        chunk.select(['address', 'fields', 'answers', 'status', 'answered']).execute(),
      );
      for (const { address, status, answered, ...row } of rows) {
        const [fields, answers] = [JSON.parse(row.fields) as FieldValues, JSON.parse(row.answers) as Answers];
        if (!blocks({ address, fields, answers })) continue;
        counts.matches++;
        // A lead that was answered and then closed still has `answered`.
        if (status === 'answered' || answered) counts.answered++;
      }
    }
    return counts;
  }

  return { get, replace, preview };
}

/** Keeps the lists compiled. It checks their versions each time, because another server may have changed one. */
export function createBlocklistCache() {
  const compiled = new Map<string, { version: string; blocks: Blocklist }>();

  return async (trx: Transaction<Tables>, partners: (string | null)[]) => {
    const lists = trx.selectFrom('blocklists');
    const owners = [...new Set(partners.map((partner) => partner ?? ''))];
    const stored = await lists.select(['owner', 'version']).where('owner', 'in', owners).execute();
    for (const { owner, version } of stored) {
      if (compiled.get(owner)?.version === version) continue;
      const row = await lists.select('entries').where('owner', '=', owner).executeTakeFirst();
      compiled.set(owner, { version, blocks: compileBlocklist(parse(row)) });
    }
    return (partner: string | null) => compiled.get(partner ?? '')?.blocks;
  };
}
