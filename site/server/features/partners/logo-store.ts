import { createHash } from 'node:crypto';
import { orStoreError, transact } from '../../db/database';
import type { Scope } from '../../db/scope';

export function logoStore({ database: { db }, partners }: Scope) {
  const visible = (id: string) => partners.select('id').where('id', '=', id);
  return {
    get: (id: string) =>
      orStoreError(db.selectFrom('logos').selectAll().where('partner', 'in', visible(id)).executeTakeFirst()),

    /** Without a logo, it removes the stored one. */
    set: (id: string, logo?: { type: string; content: Buffer }) =>
      transact(db, async (trx) => {
        await trx.deleteFrom('logos').where('partner', 'in', visible(id)).execute();
        if (!logo || (await trx.executeQuery(visible(id))).rows.length === 0) return;
        const hash = createHash('sha256').update(logo.content).digest('hex').slice(0, 16);
        await trx
          .insertInto('logos')
          .values({ partner: id, hash, ...logo })
          .execute();
      }),
  };
}
