import type { HttpBindings } from '@hono/node-server';
import type { Logger } from 'pino';
import type { Settings } from '../config/settings';
import type { Scope } from '../db/scope';

/**
 * What any feature's routes may ask for. The database is left out on purpose: routes that partners can call
 * read through `c.var.scope`, so they cannot reach another owner's rows by mistake.
 */
export interface ServerContext {
  settings: Settings;
  log: Logger;
  /** The origin at which visitors reach this server. */
  publicUrl: string;
}

/** Who is signed in. `partner` is null for the operator. */
export interface Viewer {
  partner: { id: string; name: string; tokenHash: string } | null;
  /** Set for a colleague who uses a key that this partner, or the operator, made. */
  key?: { id: string; name: string };
}

/** A caller whose token or session is valid, and the rows that they may see. */
export interface Caller {
  viewer: Viewer;
  scope: Scope;
}

export interface PublicEnv {
  Bindings: HttpBindings;
  Variables: {
    /** Finds the caller of this request, or throws a `Problem`. A route's guard calls it. */
    authenticate: () => Promise<Caller>;
  };
}

/** For routes whose `access` is not `public`. */
export interface SignedInEnv extends PublicEnv {
  Variables: PublicEnv['Variables'] & Caller;
}
