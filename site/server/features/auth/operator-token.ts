/** What the operator's token vouches for: the operator's keys, and every session. */
import { scryptSync } from 'node:crypto';
import type { Kysely } from 'kysely';
import { orStoreError, transact, type Database } from '../../db/database';
import type { Tables } from '../../db/tables';

let last: { token: string; hash: string } | undefined;

/** A person may have chosen the token, so a backup must not make it quick to guess. It is slow, and so remembered. */
export function operatorHash(token: string) {
  if (last?.token !== token)
    last = { token, hash: scryptSync(token, 'access_keys', 32).toString('base64url') };
  return last.hash;
}

export const operatorsKeys = (db: Kysely<Tables>) => db.selectFrom('access_keys').where('owner', 'is', null);

/** Resolves with the names of the keys that it deleted. */
export async function deleteOtherKeys(trx: Kysely<Tables>, hash: string) {
  const keys = trx.deleteFrom('access_keys').where('owner', 'is', null).where('owner_token_hash', '!=', hash);
  return (await keys.returning('name').execute()).map(({ name }) => name);
}

/**
 * Deletes the keys and sessions of earlier tokens, or going back to one would revive them. Resolves with the names
 * of those keys.
 */
export async function endEarlierAccess({ db }: Database, token: string): Promise<string[]> {
  const any = operatorsKeys(db)
    .select('id')
    .unionAll(db.selectFrom('sessions').select('proof as id'))
    .limit(1);
  if (!(await orStoreError(any.executeTakeFirst()))) return [];
  const hash = operatorHash(token);
  return transact(db, async (trx) => {
    await trx
      .updateTable('sessions')
      .set({ operator_hash: hash })
      .where('operator_hash', 'is', null)
      .execute();
    await trx.deleteFrom('sessions').where('operator_hash', '!=', hash).execute();
    return deleteOtherKeys(trx, hash);
  });
}
