import { OpenAPIHono } from '@hono/zod-openapi';
import type { Database } from './db/database';
import type { ActivityLog } from './features/activity/activity-log';
import { activityRoutes } from './features/activity/activity-routes';
import { createAuth } from './features/auth/auth';
import { keyRoutes } from './features/auth/key-routes';
import { sessionRoutes } from './features/auth/session-routes';
import { connectExcelRoute, excelCallbackRoute } from './features/connect-excel/connect-excel-routes';
import { destinationRoutes } from './features/delivery/destination-routes';
import { destinationTypeRoutes } from './features/delivery/destination-type-routes';
import { monitorRoutes } from './features/delivery/monitor-routes';
import type { Outbox } from './features/delivery/outbox';
import { formRoutes } from './features/forms/form-routes';
import { countRoutes } from './features/funnel/count-routes';
import { funnelRoutes } from './features/funnel/funnel-routes';
import type { ViewCounter } from './features/funnel/view-counter';
import { healthRoutes, type HealthCheck } from './features/health/health';
import { importRoutes } from './features/import/import-routes';
import type { Intake } from './features/intake/intake';
import { intakeRoutes } from './features/intake/intake-routes';
import { refusalRoutes } from './features/intake/refusal-routes';
import type { RefusalCounter } from './features/intake/refusal-store';
import { handoverRoutes } from './features/leads/handover';
import { leadRoutes } from './features/leads/lead-routes';
import { statsRoutes } from './features/leads/stats-routes';
import { statusRoutes } from './features/leads/status-routes';
import { logoRoutes } from './features/partners/logo-routes';
import { partnerRoutes } from './features/partners/partner-routes';
import { widgetSettingsRoutes } from './features/partners/widget-settings-routes';
import { erasureRoutes } from './features/privacy/erasure-routes';
import type { RetentionSweeper } from './features/privacy/retention';
import { retentionRoutes } from './features/privacy/retention-routes';
import { blocklistRoutes } from './features/spam/blocklist-routes';
import { cleanUpRoutes } from './features/spam/clean-up-routes';
import type { PublicEnv, ServerContext } from './http/context';

/** Everything that `start.ts` sets up. Each feature's routes declare the part that they need. */
export interface Services extends ServerContext {
  database: Database;
  adminToken: string;
  activity: ActivityLog;
  health: HealthCheck;
  intake: Intake;
  refusalCounter: RefusalCounter;
  viewCounter: ViewCounter;
  outbox: Outbox;
  retention: RetentionSweeper;
}

const parametersIn = ({ path }: { path: string }) => path.split('/:').length - 1;

export function createApi(services: Services) {
  const auth = createAuth(services);
  const root = new OpenAPIHono<PublicEnv>();
  root.use((c, next) => {
    c.set('authenticate', () => auth.authenticate(c));
    return next();
  });

  // In alphabetical order. Each route says who may call it.
  const api = root
    .route('/', activityRoutes())
    .route('/', blocklistRoutes(services))
    .route('/', cleanUpRoutes(services))
    .route('/', connectExcelRoute(services))
    .route('/', countRoutes(services))
    .route('/', destinationRoutes(services))
    .route('/', destinationTypeRoutes(services))
    .route('/', erasureRoutes(services))
    .route('/', excelCallbackRoute(services))
    .route('/', formRoutes(services))
    .route('/', handoverRoutes(services))
    .route('/', funnelRoutes())
    .route('/', healthRoutes(services))
    .route('/', importRoutes(services))
    .route('/', intakeRoutes(services))
    .route('/', keyRoutes(services, auth))
    .route('/', leadRoutes(services))
    .route('/', logoRoutes(services))
    .route('/', monitorRoutes(services))
    .route('/', partnerRoutes(services))
    .route('/', refusalRoutes(services))
    .route('/', retentionRoutes(services))
    .route('/', sessionRoutes(services, auth))
    .route('/', statsRoutes())
    .route('/', statusRoutes(auth))
    .route('/', widgetSettingsRoutes(services));

  // The app mounts this list and takes the first match, so `/api/leads/count` must come before `/api/leads/:id`.
  api.routes.sort((a, b) => parametersIn(a) - parametersIn(b));
  return api;
}

/** The inbox's client and docs/openapi.yaml are both made from this. */
export type Api = ReturnType<typeof createApi>;
