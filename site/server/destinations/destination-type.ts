import { KINDS, type Kind, type Lead } from '../../../widgets/shared/lead/fields';
import type { Mailer } from './mail/mailer';
import type { Settings } from '../config/settings';
import type { NoticeStore } from './mail/notice-store';
import type { VisitorMailStore } from './mail/visitor-mail-store';
import type { DeliveryError } from './delivery-error';
import type { GuardedHttp } from './guarded-http';

/** What every destination type may use. */
export interface DestinationServices {
  settings: Settings;
  publicUrl: string;
  http: GuardedHttp;
  mailer: Mailer;
  notices: NoticeStore;
  visitorMails: VisitorMailStore;
}

/**
 * What a hook is given. The caller holds the destination's lease, so no other hook of this destination runs at
 * the same time, on any server, except the calls of `deliver` that `concurrency` allows.
 */
export interface DeliveryContext<Config> extends DestinationServices {
  destinationId: string;
  config: Config;
  /** Fires when the lease is lost or the server stops. Pass it to every request. */
  signal: AbortSignal;
  /** Replaces the stored config, encrypted, at once: call it as soon as a token has rotated. */
  saveConfig(config: Config): Promise<void>;
}

export interface Delivery {
  lead: Lead;
  /**
   * True if the destination may have the lead already, because an earlier attempt was started or the lead is
   * older than the destination. Check for the lead before appending it.
   */
  outcomeUnknown: boolean;
}

/** A `text` is one line. A `url` is an address that the server sends to: it must be public, and use HTTPS. */
export const SETTING_KINDS = ['text', 'lines', 'url', 'emails', 'headers'] as const;

/** One thing that a user enters. The API's checks, its reference and the inbox's form all follow from it. */
export interface DestinationSetting {
  kind: (typeof SETTING_KINDS)[number];
  label: string;
  hint?: string;
  placeholder?: string;
  /** It is never shown again, and must be entered again when a `url` setting moves to another origin. */
  isSecret?: boolean;
  isOptional?: boolean;
  /** Lets a `url` be plain HTTP. */
  allowsHttp?: boolean;
  /** A further check of a `text` or `url`, which is given trimmed. Returns what is wrong, in the user's words. */
  check?(text: string): string | undefined;
}

/** How many leads a service takes in a period. */
export interface Pace {
  leads: number;
  perMs: number;
  /** Once `leads` have gone within `perMs`, one more still goes this often, so that a flood cannot stall it. */
  gapMs?: number;
}

/** How the inbox offers a type. Steps may have `code` and [links](/path), and no other Markdown. */
interface Guide {
  /** The type's `label` by default. */
  title?: string;
  summary: string;
  /** What to do in the service before filling in the form. */
  steps?: string[];
  /** Shown in place of the form while `checkSettings` returns an error. */
  serverSteps?(publicUrl: string): string[];
}

/** A kind of place that leads go to. Hooks fail by throwing a `DeliveryError`; any other error is retried. */
export interface DestinationType<Config = unknown> {
  /** The name of a destination that was given none. */
  label: string;
  /** Every type has one, unless it is built in. */
  guide?: Guide;
  /**
   * What a user enters, under the names that the API uses. The checked values are the config, which is stored
   * encrypted. An edit drops what `saveConfig` added to it, such as a token. A type without settings needs its own
   * route, which calls `outbox.add`.
   */
  settings?: Record<string, DestinationSetting>;
  /** The keys that `saveConfig` adds and that an edit must keep, such as the record of its pace. */
  keptOnEdit?: string[];
  /** It gets resumes only if its `kinds` ask for them. */
  skipsResumesByDefault?: boolean;
  /** It can take no other kinds than these. */
  onlyKinds?: Kind[];
  /** It writes to a lead's sender in the operator's name, so it takes only the operator's own new leads. */
  mailsVisitors?: boolean;
  /** Each lead is a message that people read, so the inbox warns before it sends many earlier leads. */
  isChat?: boolean;
  /** The pace that it keeps to. When it is minutes behind, the newest lead goes first. */
  pace?: Pace;
  /** It signs its requests. Its config then has the `SigningSecrets` too, and an edit keeps them. */
  hasSigningSecret?: boolean;
  /** The most leads in one call of `deliver`. */
  batchSize: number;
  /** The most calls of `deliver` at one time, once the service has taken a lead. Each has its own outcome. */
  concurrency?: number;
  /** If set, the server creates one destination of this type itself, with no config, for one form's leads. */
  builtIn?: { formType: string };
  /**
   * Set it if partners may not add this type; it is the message that they get. The operator can add it for
   * them.
   */
  operatorOnlyReason?: string;
  /**
   * Returns an error if a server setting is missing, so that the inbox shows it before any lead waits. A
   * restart may have fixed the settings, so it resumes the destinations of this type that an error had paused.
   */
  checkSettings?(settings: Settings): DeliveryError | undefined;
  /** What someone who tries to add it is told while `checkSettings` returns an error. That error by default. */
  notSetUpReason?: string;
  /** Says where the leads go. The inbox and alert mails show it, so it must contain nothing secret. */
  describe(config: Config): { target: string; link?: string };
  /**
   * Resolves once every lead of the batch has arrived. If it sent nothing, it resolves with the reason why the batch
   * is skipped, or with the time at which the service's pace allows it: see `paced`.
   */
  deliver(
    batch: Delivery[],
    context: DeliveryContext<Config>,
  ): Promise<void> | Promise<{ skipped: string } | { waitUntil: number } | undefined>;
  /** Runs for the Send test button. `sample` is a made-up lead. Resolves with a sentence on what was done. */
  test(sample: Lead, context: DeliveryContext<Config>): Promise<string>;
  /** Runs once a day, with or without leads, and also while the operator has paused the destination. */
  dailyCheck?(context: DeliveryContext<Config>): Promise<void>;
}

export const defaultKinds = ({ onlyKinds, skipsResumesByDefault }: DestinationType) =>
  onlyKinds ?? (skipsResumesByDefault ? KINDS.filter((kind) => kind !== 'resume') : null);

/**
 * Whether to look for a lead before adding it. A lead from before this process started counts too: the database may
 * have been restored from a copy that does not know that the lead was sent, such as a backup in which it was held.
 */
export const mayHaveArrived = ({ lead, outcomeUnknown }: Delivery) =>
  outcomeUnknown || Date.parse(lead.timestamp) < performance.timeOrigin;

export interface DestinationDraft {
  type: string;
  config: unknown;
  name?: string;
  /** Null: every kind. Left out: the type's default. */
  kinds?: Kind[] | null;
  includeEarlier?: boolean;
  allPartners?: boolean;
  /** A partner's id. Left out or null: the operator. */
  owner?: string | null;
}
