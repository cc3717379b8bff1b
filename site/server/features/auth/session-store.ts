import { orStoreError, transact, type Database } from '../../db/database';
import type { Viewer } from '../../http/context';

/** The inbox's sessions. Only a hash of each cookie (`proof`) is stored, so the database reveals no cookie. */
export function sessionStore({ db }: Database) {
  return {
    /** False if the partner was disabled, their token replaced or the key revoked, since the token was checked. */
    open: (proof: string, expiresAt: number, { partner, key }: Viewer, operatorHash: string) =>
      transact(db, async (trx) => {
        if (partner) {
          const current = await trx
            .selectFrom('partners')
            .select('id')
            .where('token_hash', '=', partner.tokenHash)
            .where('disabled', '=', 0)
            .executeTakeFirst();
          if (!current) return false;
        }
        if (
          key &&
          !(await trx.selectFrom('access_keys').select('id').where('id', '=', key.id).executeTakeFirst())
        )
          return false;
        await trx.deleteFrom('sessions').where('expires_at', '<=', Date.now()).execute();
        await trx
          .insertInto('sessions')
          .values({
            proof,
            partner: partner?.id ?? null,
            key_id: key?.id ?? null,
            expires_at: expiresAt,
            operator_hash: operatorHash,
          })
          .execute();
        return true;
      }),
    async find(proof: string): Promise<Viewer | undefined> {
      const row = await orStoreError(
        db
          .selectFrom('sessions')
          .leftJoin('partners', 'partners.id', 'sessions.partner')
          .leftJoin('access_keys', 'access_keys.id', 'sessions.key_id')
          .select([
            'partner',
            'partners.name',
            'partners.token_hash',
            'key_id',
            'access_keys.name as keyName',
          ])
          .where('proof', '=', proof)
          .where('expires_at', '>', Date.now())
          .executeTakeFirst(),
      );
      if (!row) return undefined;
      const { partner: id, name, token_hash: tokenHash, key_id: keyId, keyName } = row;
      return {
        partner: id === null ? null : { id, name: name ?? id, tokenHash: tokenHash ?? '' },
        key: keyId === null ? undefined : { id: keyId, name: keyName ?? '' },
      };
    },
    end: (proof: string) =>
      transact(db, (trx) => trx.deleteFrom('sessions').where('proof', '=', proof).execute()),
  };
}

export type SessionStore = ReturnType<typeof sessionStore>;
