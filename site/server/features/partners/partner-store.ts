import type { Selectable, Transaction } from 'kysely';
import { orStoreError, transact, type Database } from '../../db/database';
import type { Tables } from '../../db/tables';
import type { NewPartner, Partner, PartnerChange } from './partner-schemas';

const toPartner = (row: Selectable<Tables['partners']>): Partner => ({
  id: row.id,
  name: row.name,
  origins: JSON.parse(row.origins) as string[],
  disabled: row.disabled === 1,
  createdAt: row.created_at,
});

const endSessions = (trx: Transaction<Tables>, id: string) =>
  trx.deleteFrom('sessions').where('partner', '=', id).execute();

/** Reads and changes all partners, so it is only for the operator and the server. Tokens are stored as hashes. */
export function partnerStore({ db }: Database) {
  const all = db.selectFrom('partners').selectAll();

  async function first(query: typeof all) {
    const row = await orStoreError(query.executeTakeFirst());
    return row && toPartner(row);
  }

  /** False if the id is taken, in any letter case. Release 0.1.0 allowed such pairs, so no index can enforce this. */
  const add = ({ id, name, origins = [] }: NewPartner, tokenHash: string) =>
    transact(db, async (trx) => {
      const sameId = trx
        .selectFrom('partners')
        .select('id')
        .where(({ fn }) => fn('lower', ['id']), '=', id.toLowerCase());
      if (await sameId.executeTakeFirst()) return false;
      await trx
        .insertInto('partners')
        .values({
          id,
          name,
          origins: JSON.stringify(origins),
          token_hash: tokenHash,
          created_at: new Date().toISOString(),
        })
        .execute();
      return true;
    });

  const change = (id: string, { name, origins, disabled }: PartnerChange) =>
    transact(db, async (trx) => {
      await trx
        .updateTable('partners')
        .set(({ ref }) => ({
          name: name ?? ref('name'),
          origins: origins && JSON.stringify(origins),
          disabled: disabled === undefined ? undefined : Number(disabled),
        }))
        .where('id', '=', id)
        .execute();
      if (disabled) await endSessions(trx, id);
    });

  const replaceToken = (id: string, tokenHash: string) =>
    transact(db, async (trx) => {
      await trx.updateTable('partners').set({ token_hash: tokenHash }).where('id', '=', id).execute();
      // The keys end with the token. Deleting them frees the leads that were assigned to them.
      await trx.deleteFrom('access_keys').where('owner', '=', id).execute();
      await endSessions(trx, id);
    });

  return {
    list: async () => (await orStoreError(all.orderBy('id').execute())).map(toPartner),
    get: (id: string) => first(all.where('id', '=', id)),
    withToken: (tokenHash: string) => first(all.where('token_hash', '=', tokenHash)),
    add,
    change,
    replaceToken,
  };
}
