/** Stored forms as `form-id` gets them: inside the script, or in a request of their own. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { ServedForm } from '../../../../widgets/shared/preload';
import type { Database } from '../../db/database';
import { findPublicForm } from '../forms/public-form';
import { STORE_TIMEOUT_MS } from './partner-settings';

const MOST_FORMS_IN_SCRIPT = 10;

/** The form, or why a page must not show it. `problem` is for the page's console. */
export async function servedForm(database: Database, id: string) {
  const form = await findPublicForm(database, id);
  if (!form) return { status: 404, problem: 'No form has this id.' } as const;
  if (!form.isCurrent) return { status: 410, problem: 'The form was deleted.' } as const;
  if (form.owner?.disabled) return { status: 410, problem: "The form's owner is disabled." } as const;
  // A dialog closes by losing its attribute, so one that is open by default could never close.
  const defaults = { ...form.defaults, open: undefined };
  return { form: { version: form.version, kind: form.kind, defaults } as ServedForm };
}

/** The forms that `?form=` names, by id. An element asks for one that is left out here, and then learns why. */
export async function formsInScript(database: Database, list: string) {
  const ids = [...new Set(list.split(/[\s,]+/))].slice(0, MOST_FORMS_IN_SCRIPT).sort();
  const timeout = sleep(STORE_TIMEOUT_MS, undefined, { ref: false });
  const entries = await Promise.all(
    ids.map(async (id) => {
      const found = await Promise.race([servedForm(database, id).catch(() => undefined), timeout]);
      return found?.form ? [[id, found.form] as const] : [];
    }),
  );
  return Object.fromEntries(entries.flat());
}
