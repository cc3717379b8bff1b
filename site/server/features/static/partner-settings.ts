import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { PARTNER_ID } from '../../../../widgets/shared/lead/partner-id';
import type { Database } from '../../db/database';
import { scopeOf } from '../../db/scope';
import type { WidgetSettings } from '../partners/widget-settings';
import { widgetSettingsStore } from '../partners/widget-settings-store';

/** A partner's page shows no widget while its script waits for the store. */
export const STORE_TIMEOUT_MS = 500;

/** No partner can have this id, so the leads from a copy of an unknown partner's script are refused too. */
const UNKNOWN_ID = '(unknown)';

export interface PartnerSettings {
  /** The partner's id goes with their look, so that a copy of the script under another address keeps both. */
  settings: WidgetSettings & { partner?: string };
  /** For the page's console. It follows the words "the partner". */
  problem?: string;
  isRefused?: boolean;
}

/** Returns the function that finds the settings for `?partner=`. It never rejects, so the widgets are always drawn. */
export function partnerSettings(database: Database, log: Logger) {
  const store = widgetSettingsStore(scopeOf(database, null));
  // With these, a partner's page keeps its brand while the store is down.
  const lastRead = new Map<string, PartnerSettings['settings']>();

  async function read(id: string): Promise<PartnerSettings> {
    const found = PARTNER_ID.test(id) && (await store.get(id));
    if (!found)
      return {
        settings: { partner: UNKNOWN_ID },
        problem: 'is unknown: it has no stored settings, and its leads are refused',
        isRefused: true,
      };
    const settings = { ...found.settings, partner: id };
    lastRead.set(id, settings);
    return found.disabled
      ? { settings, problem: 'is disabled: its leads are refused', isRefused: true }
      : { settings };
  }

  return async (id: string): Promise<PartnerSettings> => {
    const timeout = sleep(STORE_TIMEOUT_MS, undefined, { ref: false });
    const found = await Promise.race([read(id).catch(() => undefined), timeout]);
    if (found) return found;
    log.error("A partner's stored settings could not be read");
    const settings = lastRead.get(id);
    const problem = `${settings ? 'may have outdated' : 'lacks its'} stored settings: the server's store is not available`;
    return { settings: settings ?? { partner: id }, problem };
  };
}
