import { orStoreError, transact } from '../../db/database';
import type { Scope } from '../../db/scope';
import type { Precondition } from '../../http/if-match';
import type { WidgetSettings } from './widget-settings';

export const parseLook = (stored: string | null) => JSON.parse(stored ?? '{}') as WidgetSettings;

export function widgetSettingsStore({ database: { db }, partners }: Scope) {
  const withId = (id: string) => partners.select(['widgets', 'disabled']).where('id', '=', id);
  return {
    async get(id: string) {
      const row = await orStoreError(withId(id).executeTakeFirst());
      return row && { settings: parseLook(row.widgets), disabled: row.disabled === 1 };
    },
    /** False if nothing was stored. */
    put: (id: string, settings: WidgetSettings, isCurrent: Precondition) =>
      transact(db, async (trx) => {
        const [row] = (await trx.executeQuery(withId(id))).rows;
        if (!row || !isCurrent(parseLook(row.widgets))) return false;
        await trx
          .updateTable('partners')
          .set({ widgets: JSON.stringify(settings) })
          .where('id', '=', id)
          .execute();
        return true;
      }),
  };
}
