import { randomBytes } from 'node:crypto';
import type { Selectable, Transaction } from 'kysely';
import { DAY } from '../../config/time';
import { orStoreError, transact } from '../../db/database';
import type { Scope } from '../../db/scope';
import type { Tables } from '../../db/tables';
import type { Precondition } from '../../http/if-match';
import type { Form } from './form-schemas';

export type FormVersion = Omit<Form, 'url'>;
export type FormContent = Pick<Form, 'name' | 'element' | 'settings' | 'layout' | 'partner'>;

export const FORM_ID = /^[\da-f]{24}$/;
export const FORMS_PER_OWNER = 500;

/** A version that ended before this time takes no more leads. Until then, a visitor may still have it open. */
export const graceLimit = () => new Date(Date.now() - 7 * DAY).toISOString();

export const toForm = (row: Selectable<Tables['forms']>): FormVersion => ({
  id: row.id,
  version: row.version,
  name: row.name,
  element: row.element,
  settings: JSON.parse(row.settings) as Form['settings'],
  layout: row.layout,
  partner: row.owner,
  createdAt: row.created_at,
  updatedAt: row.saved_at,
});

async function addVersion(trx: Transaction<Tables>, content: FormContent, previous?: FormVersion) {
  const { name, element, layout, settings, partner } = content;
  const now = new Date().toISOString();
  const row = {
    id: previous?.id ?? randomBytes(12).toString('hex'),
    version: (previous?.version ?? 0) + 1,
    owner: partner,
    name,
    element,
    layout,
    settings: JSON.stringify(settings),
    created_at: previous?.createdAt ?? now,
    saved_at: now,
    ended_at: null,
  };
  await trx.insertInto('forms').values(row).execute();
  return toForm(row);
}

/** The forms that a viewer may see. A change adds a version, and ends the one before. */
export function formStore({ database: { db }, forms }: Scope) {
  const withId = (id: string) => forms.selectAll().where('id', '=', FORM_ID.test(id) ? id : '');

  /** Ends the current version, and then calls `follow` in the same transaction. */
  const end = <Result>(
    id: string,
    isCurrent: Precondition,
    follow: (trx: Transaction<Tables>, ended: FormVersion) => Promise<Result>,
  ) =>
    transact(db, async (trx) => {
      const [row] = (await trx.executeQuery(withId(id))).rows;
      if (!row) return 'missing' as const;
      if (!isCurrent(toForm(row))) return 'stale' as const;
      // The version that ends now stays, so the link of a deleted form can always say that it is gone.
      await trx.deleteFrom('forms').where('id', '=', id).where('ended_at', '<', graceLimit()).execute();
      await trx
        .updateTable('forms')
        .set({ ended_at: new Date().toISOString() })
        .where('id', '=', id)
        .where('version', '=', row.version)
        .execute();
      return follow(trx, toForm(row));
    });

  return {
    list: async () =>
      (await orStoreError(forms.selectAll().orderBy('created_at').orderBy('id').execute())).map(toForm),

    async get(id: string) {
      const row = await orStoreError(withId(id).executeTakeFirst());
      return row && toForm(row);
    },

    /** Resolves with undefined if the owner has too many. */
    add: (content: FormContent) =>
      transact(db, async (trx) => {
        const owned = forms.select('id').where('owner', content.partner ? '=' : 'is', content.partner);
        return (await trx.executeQuery(owned)).rows.length < FORMS_PER_OWNER
          ? addVersion(trx, content)
          : undefined;
      }),

    replace: (id: string, content: FormContent, isCurrent: Precondition) =>
      end(id, isCurrent, (trx, ended) => addVersion(trx, content, ended)),

    remove: (id: string, isCurrent: Precondition) => end(id, isCurrent, async (_, ended) => ended),
  };
}
