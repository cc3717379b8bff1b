import type { HttpBindings } from '@hono/node-server';
import type { Logger } from 'pino';
import type { Outbox } from './outbox/outbox';
import type { Settings } from './settings/settings';
import type { Store } from './store/store';

/** The parts that routes are built from. */
export interface Services {
  settings: Settings;
  store: Store;
  outbox: Outbox;
  log: Logger;
  adminToken: string;
  /** The origin at which visitors reach this server. */
  publicUrl: string;
  distDir: string;
}

export interface AppEnv {
  Bindings: HttpBindings;
}
