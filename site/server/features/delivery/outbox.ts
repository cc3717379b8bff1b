import { randomUUID } from 'node:crypto';
import type { Logger } from 'pino';
import type { Settings } from '../../config/settings';
import type { Database } from '../../db/database';
import { scopeOf } from '../../db/scope';
import {
  defaultKinds,
  type DestinationDraft,
  type DestinationServices,
} from '../../destinations/destination-type';
import { guardedHttp } from '../../destinations/guarded-http';
import { createMailer } from '../../destinations/mail/mailer';
import { noticeStore } from '../../destinations/mail/notice-store';
import { visitorMailStore } from '../../destinations/mail/visitor-mail-store';
import { DESTINATION_TYPES } from '../../destinations/registry';
import { destinationStore, type CountedDestination } from './destination-store';
import { destinationView } from './destination-view';
import type { OutboxContext } from './outbox-context';
import { queueStore } from './queue-store';
import { secretBox } from './secret-box';
import { outboxTiming } from './timing';
import { createWorker } from './worker';

interface OutboxOptions {
  settings: Settings;
  database: Database;
  log: Logger;
  secretKey: string;
  publicUrl: string;
  types?: OutboxContext['types'];
}

/** Creates the delivery worker, and the methods that routes call on it. Nothing is sent before `start`. */
export function createOutbox({
  settings,
  database,
  log,
  secretKey,
  publicUrl,
  types = DESTINATION_TYPES,
}: OutboxOptions) {
  const services: DestinationServices = {
    settings,
    publicUrl,
    http: guardedHttp(settings),
    mailer: createMailer(settings),
    notices: noticeStore(database),
    visitorMails: visitorMailStore(database),
  };
  const box = secretBox(secretKey);
  const timing = outboxTiming(settings.timeScale);
  const context: OutboxContext = { database, log, types, services, box, timing };
  const destinations = destinationStore(scopeOf(database, null));
  const worker = createWorker(context);

  async function add(id: string, { config, name, owner = null, ...draft }: DestinationDraft) {
    const type = types.get(draft.type);
    if (!type) throw new TypeError(`The registry lists no destination type "${draft.type}".`);
    await destinations.add({
      ...draft,
      id,
      owner,
      name: name ?? type.label,
      kinds: draft.kinds === undefined ? defaultKinds(type) : draft.kinds,
      formType: type.builtIn?.formType,
      sealedConfig: box.seal(id, config),
      checkAt: Date.now() + timing.checkEvery,
    });
    worker.wake();
    if (draft.includeEarlier) worker.queueEarlier();
    return id;
  }

  /** Replaces the config, ends any pause and retries the backlog. Resolves with false if the id is unknown. */
  async function reconnect(id: string, config: unknown) {
    const isKnown = await destinations.reconnect(id, box.seal(id, config));
    worker.wake();
    return isKnown;
  }

  /**
   * Adds each built-in destination whose settings are present, and removes the others unless leads wait for
   * them.
   */
  async function matchBuiltInsToSettings() {
    for (const [name, type] of types) {
      if (!type.builtIn) continue;
      if (!type.checkSettings?.(settings)) await add(name, { type: name, config: {} });
      else if ((await destinations.get(name))?.backlog === 0) await destinations.remove(name);
    }
  }

  async function start() {
    const setUpBySettings = [...types].filter(([, type]) => type.checkSettings).map(([name]) => name);
    await matchBuiltInsToSettings();
    await queueStore(database).restart(Date.now() + timing.longestWaitAfterRestart, setUpBySettings);
    worker.start();
  }

  return {
    /** Resolves with the new destination's id. */
    add: (draft: DestinationDraft) => add(randomUUID(), draft),
    reconnect,
    types,
    services,
    box,
    timing,
    view: (stored: CountedDestination) => destinationView(context, stored),
    test: worker.test,
    wake: worker.wake,
    start,
    stop: () => worker.stop().finally(services.mailer.close),
  };
}

export type Outbox = ReturnType<typeof createOutbox>;
