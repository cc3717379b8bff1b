/** Keeps the operator's keys working when their database moves to a server with another token. */
import type { Kysely } from 'kysely';
import type { Tables } from '../../db/tables';
import { liveKeys } from '../auth/key-store';
import { deleteOtherKeys, operatorHash, operatorsKeys } from '../auth/operator-token';

/**
 * Releases up to 0.2.0 kept the dead keys of earlier tokens. The live ones are those of a token that the old server
 * may have had or, if none is known, those made last.
 */
async function hashOfLiveKeys(backup: Kysely<Tables>, oldTokens?: string[]) {
  const keys = await operatorsKeys(backup).select('owner_token_hash').orderBy('created_at', 'desc').execute();
  const hashes = keys.map((key) => key.owner_token_hash);
  return oldTokens ? oldTokens.map(operatorHash).find((hash) => hashes.includes(hash)) : hashes[0];
}

/** Changes the temporary copy of a backup, and resolves with the names of all its live keys. */
export async function carryKeys(backup: Kysely<Tables>, newToken: string, oldTokens?: string[]) {
  await deleteOtherKeys(backup, (await hashOfLiveKeys(backup, oldTokens)) ?? '');
  await backup
    .updateTable('access_keys')
    .set({ owner_token_hash: operatorHash(newToken) })
    .where('owner', 'is', null)
    .execute();
  const keys = await liveKeys(backup.selectFrom('access_keys'), newToken)
    .select(['access_keys.name', 'owner'])
    .where((eb) => eb.or([eb('owner', 'is', null), eb('disabled', '=', 0)]))
    .orderBy('access_keys.created_at')
    .execute();
  return keys.map(({ name, owner }) => (owner ? `${name} (${owner})` : name));
}
