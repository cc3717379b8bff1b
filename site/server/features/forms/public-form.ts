/** A stored form as visitors meet it. */
import { attributeText } from '../../../../widgets/entries/server';
import type { Kind } from '../../../../widgets/shared/lead/fields';
import { orStoreError, type Database } from '../../db/database';
import { parseLook } from '../partners/widget-settings-store';
import { FORM_ID, graceLimit, toForm } from './form-store';

/**
 * Finds the given version, or else the newest. Undefined if no form ever had this id, so check `isCurrent` before
 * you show a form.
 */
export async function findPublicForm({ db }: Database, id: string, version?: number) {
  if (!FORM_ID.test(id)) return undefined;
  const newest = db
    .selectFrom('forms')
    .leftJoin('partners', 'partners.id', 'forms.owner')
    .leftJoin('logos', 'logos.partner', 'forms.owner')
    .selectAll('forms')
    .select(['partners.name as ownerName', 'origins', 'disabled', 'widgets', 'logos.hash as logo'])
    .where('forms.id', '=', id)
    .orderBy('version', 'desc')
    .limit(1);
  const row =
    (version && (await orStoreError(newest.where('version', '=', version).executeTakeFirst()))) ||
    (await orStoreError(newest.executeTakeFirst()));
  if (!row) return undefined;

  const { settings, ...form } = toForm(row);
  const look = parseLook(row.widgets);
  // An empty text means "not set", as it does in an attribute.
  const own = Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== ''));
  const properties = {
    formType: form.name,
    count: 'on',
    ...look,
    ...own,
    strings: { ...look.strings, ...(settings.strings as object) },
    partner: form.partner,
  };
  return {
    ...form,
    kind: (form.element === 'aura-newsletter'
      ? 'newsletter'
      : String(own.kind ?? 'lead')
          .trim()
          .toLowerCase()) as Kind,
    isCurrent: row.ended_at === null,
    takesLeads: row.ended_at === null || row.ended_at >= graceLimit(),
    /** The element's defaults as the texts of attributes, by property name: the form's settings over its owner's look. */
    defaults: Object.fromEntries(
      Object.entries(properties).flatMap(([name, value]) => {
        const text = attributeText(value);
        return text === null || value === '' || text === '{}' ? [] : [[name, text]];
      }),
    ) as Record<string, string | undefined>,
    /** Null for the operator's own form. `logo` is a hash of the picture. */
    owner: row.owner
      ? {
          name: row.ownerName ?? row.owner,
          origins: JSON.parse(row.origins ?? '[]') as string[],
          disabled: row.disabled === 1,
          logo: row.logo,
        }
      : null,
  };
}

export type PublicForm = NonNullable<Awaited<ReturnType<typeof findPublicForm>>>;

/** Reads a version as a lead or an address gives it. Anything but a number is no version. */
export const parseVersion = (given: unknown) =>
  typeof given !== 'object' && /^[1-9]\d{0,8}$/.test(String(given)) ? Number(given) : undefined;
