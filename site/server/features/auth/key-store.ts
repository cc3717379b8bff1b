import { randomUUID } from 'node:crypto';
import { orStoreError, transact, type Database } from '../../db/database';
import type { Scope } from '../../db/scope';
import type { Viewer } from '../../http/context';
import { newToken } from '../partners/tokens';
import { operatorHash } from './operator-token';

export const KEYS_PER_OWNER = 200;

/** Two names that are the same in this form look alike in the activity log. */
export const nameAsSeen = (name: string) =>
  name
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase();

/** Each key stores a hash of the token that its owner had, and works only while the owner still has that token. */
export const liveKeys = (keys: Scope['keys'], adminToken: string) =>
  keys
    .leftJoin('partners', 'partners.id', 'access_keys.owner')
    .where((eb) =>
      eb('owner_token_hash', '=', eb.fn.coalesce('partners.token_hash', eb.val(operatorHash(adminToken)))),
    );

export function keyStore({ db }: Database, adminToken: string) {
  const current = (keys: Scope['keys']) => liveKeys(keys, adminToken);

  async function viewerWith(tokenHash: string): Promise<Viewer | 'disabled' | undefined> {
    const row = await orStoreError(
      current(db.selectFrom('access_keys'))
        .select(['access_keys.id', 'access_keys.name', 'owner', 'owner_token_hash'])
        .select(['partners.name as partnerName', 'disabled'])
        .where('access_keys.token_hash', '=', tokenHash)
        .executeTakeFirst(),
    );
    if (!row) return undefined;
    if (row.disabled) return 'disabled';
    const { id, name, owner, partnerName, owner_token_hash } = row;
    const partner = owner ? { id: owner, name: partnerName ?? owner, tokenHash: owner_token_hash } : null;
    return { partner, key: { id, name } };
  }

  const add = ({ partner }: Viewer, name: string) =>
    transact(db, async (trx) => {
      const ownerHash = partner?.tokenHash ?? operatorHash(adminToken);
      const owned = await trx
        .selectFrom('access_keys')
        .select('name')
        .where('owner_token_hash', '=', ownerHash)
        .execute();
      if (owned.some((key) => nameAsSeen(key.name) === nameAsSeen(name))) return 'name-taken';
      if (owned.length >= KEYS_PER_OWNER) return 'too-many';
      const [id, { token, hash }] = [randomUUID(), newToken()];
      await trx
        .insertInto('access_keys')
        .values({
          id,
          owner: partner?.id ?? null,
          name,
          token_hash: hash,
          owner_token_hash: ownerHash,
          created_at: new Date().toISOString(),
        })
        .execute();
      return { id, token };
    });

  const list = ({ keys }: Scope) =>
    orStoreError(
      current(keys)
        .select(['access_keys.id', 'access_keys.name', 'owner as partner'])
        .select('access_keys.created_at as createdAt')
        .orderBy('access_keys.created_at')
        .execute(),
    );

  /** Resolves with the key's name, or with undefined if the scope has no such key. Its sessions go with it. */
  const revoke = async ({ keys }: Scope, id: string) => {
    const revoked = await transact(db, (trx) =>
      trx
        .deleteFrom('access_keys')
        .where('id', 'in', keys.select('id').where('id', '=', id))
        .returning('name')
        .executeTakeFirst(),
    );
    return revoked?.name;
  };

  return { viewerWith, add, list, revoke };
}
