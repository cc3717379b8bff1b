import { createApi } from './api';
import { createApp } from './app';
import { createLog } from './config/log';
import { OperatorError } from './config/operator-error';
import { loadSecrets } from './config/secrets';
import { parseSettings, type Environment } from './config/settings';
import { claimDataFolder } from './db/data-folder';
import { openDatabase } from './db/open-database';
import { createActivityLog } from './features/activity/activity-log';
import { endEarlierAccess } from './features/auth/operator-token';
import { createOutbox } from './features/delivery/outbox';
import { createViewCounter } from './features/funnel/view-counter';
import { createHealthCheck } from './features/health/health';
import { createIntake } from './features/intake/intake';
import { createLeadWriter } from './features/intake/lead-writer';
import { createRefusalCounter } from './features/intake/refusal-store';
import { createRetentionSweeper } from './features/privacy/retention';
import { createHeldNotice } from './features/spam/held-notice';
import { createSpamCheck } from './features/spam/spam-check';
import { listen } from './http/listen';

interface ServerOptions {
  /** The settings, as variables. Neither `process.env` nor a `.env` file is read here. */
  env: Environment;
  /** The folder that holds the built `site/` and `widgets/`. */
  distDir: string;
}

/** Opens the database, starts listening, and starts the background jobs: delivery, retention and the notice of held leads. */
export async function startServer({ env, distDir }: ServerOptions) {
  const settings = parseSettings(env);
  const log = createLog(settings.logLevel);
  const releaseFolder = claimDataFolder(settings);
  const database = await openDatabase(settings, (file) =>
    log.error(
      { file },
      'A database file was deleted or replaced. No lead is taken until the server restarts',
    ),
  ).catch((error: unknown) => {
    releaseFolder();
    throw error;
  });
  const closeStore = () => database.close().finally(releaseFolder);
  async function closeAndThrow(error: unknown): Promise<never> {
    await closeStore();
    throw error instanceof OperatorError ? error : OperatorError.because('The server cannot start', error);
  }
  const { adminToken, secretKey } = await loadSecrets(settings).catch(closeAndThrow);
  // With PORT=0 the address is known only once the server listens, and the routes need it.
  const listener = await listen(settings).catch(closeAndThrow);
  const context = { settings, log, publicUrl: settings.publicUrl ?? listener.url };

  const activity = createActivityLog(database, log);
  const health = createHealthCheck(database);
  const leadWriter = createLeadWriter(
    database,
    createSpamCheck(settings.spamFilter),
    health.noteWriteFailure,
  );
  const refusalCounter = createRefusalCounter(database);
  const viewCounter = createViewCounter(database, log);
  const outbox = createOutbox({ ...context, database, secretKey: secretKey.value });
  const retention = createRetentionSweeper(database, context);
  const heldNotice = createHeldNotice(database, outbox.services.mailer, context);
  const intake = createIntake({ ...context, database, refusalCounter, leadWriter, outbox });
  const api = createApi({
    ...context,
    database,
    activity,
    health,
    intake,
    refusalCounter,
    viewCounter,
    outbox,
    retention,
    adminToken: adminToken.value,
  });
  listener.serve(createApp(api, { ...context, database, intake }, distDir));

  async function stop() {
    log.info('Stopping');
    await Promise.all([listener.close(), outbox.stop(), retention.stop(), heldNotice.stop()]);
    await Promise.all([leadWriter.settled(), refusalCounter.settled(), viewCounter.stop()]);
    await closeStore();
  }
  // This comes after `listen`, so that a start that fails ends nobody's key.
  const endedKeys = await endEarlierAccess(database, adminToken.value).catch(async (error: Error) => {
    await stop();
    throw OperatorError.because('The server cannot start', error.cause ?? error);
  });
  for (const name of endedKeys) await activity.record({ partner: null }, 'key.revoked', name);
  if (endedKeys.length > 0)
    log.warn({ keys: endedKeys.length }, "The operator's token has changed, which ended its keys");
  await outbox.start().catch(async (error: Error) => {
    await stop();
    throw OperatorError.because('The outbox cannot start', error.cause ?? error);
  });
  retention.start();
  heldNotice.start();
  let stopped: Promise<void> | undefined;

  return {
    /** Where the server listens, with no trailing slash. */
    url: listener.url,
    publicUrl: context.publicUrl,
    settings,
    /** Where the operator's token is stored, unless a setting gave it. */
    adminTokenFile: adminToken.file,
    api,
    /** Finishes the requests and deliveries in flight, then closes the database. */
    close: () => (stopped ??= stop()),
  };
}

export type RunningServer = Awaited<ReturnType<typeof startServer>>;
