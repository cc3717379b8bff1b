import { createApi } from './api';
import { createApp } from './app';
import { createLog } from './config/log';
import { OperatorError } from './config/operator-error';
import { createDataFolder, loadSecrets } from './config/secrets';
import { parseSettings, type Environment } from './config/settings';
import { openDatabase } from './db/open-database';
import { createActivityLog } from './features/activity/activity-log';
import { createOutbox } from './features/delivery/outbox';
import { createHealthCheck } from './features/health/health';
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
  await createDataFolder(settings);
  const database = await openDatabase(settings, (file) =>
    log.error(
      { file },
      'A database file was deleted or replaced. No lead is taken until the server restarts',
    ),
  );
  async function closeAndThrow(error: unknown): Promise<never> {
    await database.close();
    throw error instanceof OperatorError ? error : OperatorError.because('The server cannot start', error);
  }
  const { adminToken, secretKey } = await database.db
    .transaction()
    .execute(() => loadSecrets(settings))
    .catch(closeAndThrow);
  // With PORT=0 the address is known only once the server listens, and the routes need it.
  const listener = await listen(settings).catch(closeAndThrow);
  const context = { settings, log, publicUrl: settings.publicUrl ?? listener.url };

  const health = createHealthCheck(database);
  const leadWriter = createLeadWriter(
    database,
    createSpamCheck(settings.spamFilter),
    health.noteWriteFailure,
  );
  const refusalCounter = createRefusalCounter(database);
  const outbox = createOutbox({ ...context, database, secretKey: secretKey.value });
  const retention = createRetentionSweeper(database, context);
  const heldNotice = createHeldNotice(database, outbox.services.mailer, context);
  const api = createApi({
    ...context,
    database,
    activity: createActivityLog(database, log),
    health,
    leadWriter,
    refusalCounter,
    outbox,
    retention,
    adminToken: adminToken.value,
  });
  listener.serve(createApp(api, { ...context, database }, distDir));

  async function stop() {
    log.info('Stopping');
    await Promise.all([listener.close(), outbox.stop(), retention.stop(), heldNotice.stop()]);
    await Promise.all([leadWriter.settled(), refusalCounter.settled()]);
    await database.close();
  }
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
