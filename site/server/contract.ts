/** What the inbox and the server say to each other. Types only. Every time is ISO 8601, in UTC. */
import type { Kind, Lead } from '../../widgets/leads/fields';

/** The body of every error. */
export interface ProblemDocument {
  title: string;
  status: number;
  detail: string;
  /** On a 422, a message per field. */
  errors?: Record<string, string>;
}

/** `POST /api/session` → 200 `Session`, or 401. `DELETE /api/session` → 204. */
export interface SignIn {
  token: string;
}

/** `GET /api/session`, always a 200. */
export type Session =
  | { signedIn: false }
  | {
      signedIn: true;
      role: 'operator';
      publicUrl: string;
      /** Whether the server has the settings that each needs. */
      setUp: { mail: boolean; excel: boolean };
    };

/** `GET /api/leads?limit=&cursor=&kind=&formType=&q=&include=deliveries` */
export interface LeadPage {
  leads: Lead[];
  next: string | null;
  /** With `include=deliveries`: an entry for each lead of the page, by its id. */
  deliveries?: Record<string, LeadDelivery[]>;
}

/** `GET /api/leads/:id` is the flat lead. `?include=deliveries` adds the list. */
export type LeadDetail = Lead & { deliveries?: LeadDelivery[] };

/** `failed` was refused, and is set aside until Retry. `skipped` was left out on purpose. */
export type DeliveryState = 'pending' | 'delivered' | 'failed' | 'skipped';

export interface LeadDelivery {
  destinationId: string;
  destinationName: string;
  destinationType: DestinationTypeName;
  state: DeliveryState;
  attempts: number;
  deliveredAt: string | null;
  /** Why the last attempt failed, or why the lead was skipped. */
  error: string | null;
}

export interface Tally {
  name: string;
  count: number;
}

/** `GET /api/stats?days=30&utcOffset=330`. The offset is in minutes east: `-new Date().getTimezoneOffset()`. */
export interface Stats {
  /** All leads ever kept. Everything else covers the days asked for. */
  total: number;
  /** Oldest first and ending today, empty days included. `date` is like 2025-05-20. */
  days: { date: string; count: number; forms: Tally[] }[];
  /** Largest first, like the lists below. */
  forms: Tally[];
  /** The top ten of each. A page is named without its query, and a referrer by its host. */
  pages: Tally[];
  referrers: Tally[];
  campaigns: Tally[];
}

/** `data-sheet` is built in: it mails the data sheet's link, and is listed when mail is set up. */
export type DestinationTypeName = 'webhook' | 'mail' | 'excel' | 'google-sheets' | 'data-sheet';

/**
 * - `untested`: nothing has reached it yet.
 * - `failing`: its last attempt or test failed, or it has not taken some lead. Retries go on.
 * - `broken`: a lasting fault paused it. `lastError.advice` says what to do.
 * - `paused`: by the operator.
 */
export type Health = 'untested' | 'healthy' | 'failing' | 'broken' | 'paused';

export interface Destination {
  id: string;
  type: DestinationTypeName;
  name: string;
  /** Where it delivers, with nothing secret in it. */
  target: string;
  /** Opens the sheet, if there is one. */
  link: string | null;
  /** Null means every kind. */
  kinds: Kind[] | null;
  /** It cannot be changed or removed, only paused. */
  builtIn: boolean;
  health: Health;
  /** Leads that wait. */
  backlog: number;
  /** Leads that it refused. They are set aside until Retry. */
  failed: number;
  lastSuccessAt: string | null;
  /** Kept after a recovery, so read `health` first. */
  lastError: { message: string; advice: string | null; at: string } | null;
  /** When a retry is planned. */
  nextAttemptAt: string | null;
  createdAt: string;
}

/** `GET /api/destinations` */
export interface DestinationList {
  destinations: Destination[];
}

/**
 * `PATCH /api/destinations/:id` → `Destination`. So do `POST /api/destinations/:id/retry`, `/pause`
 * and `/resume`, which take no body. `DELETE /api/destinations/:id` → 204.
 */
export interface DestinationChange {
  name?: string;
  kinds?: Kind[] | null;
}

/** `POST /api/destinations` → 201 `CreatedDestination`. Excel is made by `ConnectExcel`. */
export type NewDestination = DestinationChange & { includeEarlier?: boolean } & (
    | { type: 'webhook'; url: string }
    | { type: 'google-sheets'; url: string }
    /** A list of addresses, or one text with commas between them. */
    | { type: 'mail'; to: string | string[] }
  );

export interface CreatedDestination {
  id: string;
  /** A webhook's signing secret. It is shown only here. */
  secret?: string;
}

/** `POST /api/destinations/:id/test`, a 200 whether or not the test passed. */
export interface TestResult {
  ok: boolean;
  message: string;
  advice: string | null;
  destination: Destination;
}

/** `POST /api/microsoft/connect` → `ExcelSignIn`. */
export interface ConnectExcel {
  kinds?: Kind[] | null;
  includeEarlier?: boolean;
  /** Connects this destination again, in place of making one. */
  destinationId?: string;
}

export interface ExcelSignIn {
  /** Send the browser here. It comes back to `/inbox?connected=excel#destinations`, or with `?error=`. */
  url: string;
}

/** Why Excel was not connected, as in `/inbox?error=cancelled#destinations`. */
export type ConnectExcelError =
  /** The operator declined on Microsoft's page. */
  | 'cancelled'
  /** The sign-in took over 15 minutes, was used already, or was begun in another browser. */
  | 'expired'
  /** An administrator of the organisation has to approve the application. */
  | 'needs-approval'
  /** Microsoft refused `AURA_MS_CLIENT_ID` or `AURA_MS_CLIENT_SECRET`, which may have expired. */
  | 'bad-client'
  /** Microsoft could not be reached, or refused for another reason. The server's log has its code. */
  | 'sign-in-failed'
  /** Another destination already writes to this account's workbook. */
  | 'already-connected'
  /** The account has no OneDrive that can be written to. */
  | 'no-drive'
  /** The drive holds a form-submissions.xlsx that is damaged, or has other columns. */
  | 'bad-workbook'
  /** The destination to connect again has been removed. */
  | 'removed';
