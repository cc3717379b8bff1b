import type { ColumnType, Generated } from 'kysely';
import type { Kind } from '../../../widgets/shared/lead/fields';

export const DELIVERY_STATES = ['pending', 'delivered', 'failed', 'skipped'] as const;

export const LEAD_STATUSES = ['new', 'answered', 'closed'] as const;
export type LeadStatus = (typeof LEAD_STATUSES)[number];

export const REFUSAL_REASONS = [
  'unknown-partner',
  'disabled-partner',
  'partner-origin',
  'server-origin',
  'rate-limit',
  'proxy-limit',
] as const;
export type RefusalReason = (typeof REFUSAL_REASONS)[number];

export const FORM_ELEMENTS = ['aura-lead-form', 'aura-newsletter'] as const;
export const FORM_LAYOUTS = ['form', 'landing'] as const;

export const IMPORT_STATES = ['unfinished', 'finished', 'undone'] as const;

export const ACTIONS = [
  'leads.exported',
  'leads.imported',
  'import.undone',
  'leads.marked-spam',
  'leads.released',
  'leads.erased',
  'lead.erased',
  'lead.handed-over',
  'subject.exported',
  'subject.erased',
  'key.created',
  'key.revoked',
  'partner.added',
  'partner.changed',
  'partner.token-replaced',
  'form.added',
  'form.changed',
  'form.removed',
  'destination.added',
  'destination.changed',
  'destination.secret-replaced',
  'destination.paused',
  'destination.resumed',
  'destination.retried',
  'destination.removed',
  'retention.changed',
  'blocklist.changed',
] as const;
export type Action = (typeof ACTIONS)[number];

/** Milliseconds since 1970, where 0 means "at once". Some drivers return such large numbers as text. */
type Moment = ColumnType<number | string, number | undefined, number>;

/** The tables as the newest migration leaves them. */
export interface Tables {
  leads: {
    id: string;
    /** Microseconds since 1970, which order the leads. Some drivers return such large numbers as text. */
    arrival: ColumnType<number | string, number, never>;
    received_at: string;
    kind: Kind;
    form_type: string;
    partner: string | null;
    /** JSON, like `context`, so that a new field needs no migration. */
    fields: string;
    context: string;
    /** JSON of `Answers`. */
    answers: string;
    /** The stored form that it came through, and JSON of the labels that its answers had there. */
    form_id: string | null;
    labels: string | null;
    /** The id of an earlier lead of the same owner. Erasing that lead clears it. */
    corrects: string | null;
    /** A hash of the values. It tells a retry from a different lead that uses the same id. */
    fingerprint: string;
    search_text: string;
    /** 1 while it is held as spam. */
    held: Generated<number>;
    /** While it is held, a JSON list of the reasons, in words. */
    held_for: string | null;
    /** 1 from when it is marked as spam until one of its owner's leads from the same address is released. */
    blocks_sender: Generated<number>;
    /** The `addressKey` of its e-mail address. */
    address: string;
    status: Generated<LeadStatus>;
    /** 1 if it was stored before leads had a status. It then began as `new`, even if someone had answered it. */
    before_status: Generated<number>;
    /** The operator's note, and the id of one of the operator's keys. No partner or destination gets either. */
    note: string | null;
    assignee: string | null;
    /** The same for the lead's partner. Deleting a key clears both kinds of assignee. */
    partner_note: string | null;
    partner_assignee: string | null;
    /** JSON of `Answered`. Reopening the lead clears it. */
    answered: string | null;
    /** The bulk change that set its status, and the values before it, for Undo. A later status clears the id. */
    change_id: string | null;
    earlier_status: LeadStatus | null;
    earlier_answered: string | null;
    /** When the operator gave it to its partner. */
    handed_over_at: string | null;
    /** Its `utm_campaign`, for the filter. */
    campaign: string | null;
    /** JSON of `Sources`, so that the statistics read one short value for each lead. */
    sources: string;
    /** 1 if it came from a file. It then goes to no destination, not even as an earlier lead. */
    imported: Generated<number>;
    /** The import that added it. Release 0.2.0 kept neither this nor `written_time`. */
    import_id: string | null;
    /** JSON of each time that its row could mean, before a zone or a date order was applied. */
    written_time: string | null;
    /** 1 once someone has set its status, a note or an assignee, or handed it over. Undoing its import then keeps it. */
    edited: Generated<number>;
  };
  imports: {
    id: string;
    /** A partner's id, or null for the operator. */
    owner: string | null;
    file_name: string;
    started_at: string;
    state: (typeof IMPORT_STATES)[number];
    added: Generated<number>;
    /** How many of its leads were left when it was undone. */
    kept: Generated<number>;
  };
  resumes: { lead_id: string; content: Uint8Array };
  destinations: {
    id: string;
    /** A partner's id, or null for the operator. */
    owner: string | null;
    type: string;
    name: string;
    /** A JSON list. Null takes every kind, as a null `form_type` takes every form. */
    kinds: string | null;
    form_type: string | null;
    /** 1 if the operator's destination gets every partner's leads too. */
    all_partners: Generated<number>;
    /** Encrypted JSON. */
    config: string;
    /** A counter that goes up each time the owner changes the config. */
    connection: Generated<number>;
    created_at: string;
    /** `operator` means that a person paused it, `gone` that a 410 did, and `fault` that another error did. */
    paused_by: 'operator' | 'gone' | 'fault' | null;
    /** The number of failures in a row, which sets the length of the back-off. */
    failures: Generated<number>;
    failing_since: string | null;
    last_success_at: string | null;
    /** JSON. */
    last_error: string | null;
    /** `due_at` ends our own back-off. `throttled_until` ends the wait that the service asked for. */
    due_at: Moment;
    throttled_until: Moment;
    /** When the next daily check is due. */
    upkeep_at: Moment;
    /** A JSON list of the incidents in the last alert mail. `alert_at` is when the next mail may be tried. */
    alerted: Generated<string>;
    alert_at: Moment;
    lease: string | null;
    lease_until: Moment;
    /** While earlier leads are being queued, the `arrival` at which the next step starts. Otherwise null. */
    earlier_from: ColumnType<number | string | null, number | null, number | null>;
  };
  /** The outbox: one row per lead and destination. A row has no personal data, and is erased with its lead. */
  deliveries: {
    lead_id: string;
    destination_id: string;
    /** A copy of the lead's `arrival`, so that one index orders the queue. */
    arrival: ColumnType<number | string, number, never>;
    state: Generated<(typeof DELIVERY_STATES)[number]>;
    due_at: Moment;
    attempts: Generated<number>;
    /** The number of failures that this lead may have caused. See features/delivery/retry-policy.ts. */
    strikes: Generated<number>;
    /** Set to 1 before the first attempt, so that after a crash we know that the lead may have arrived. */
    maybe_sent: Generated<number>;
    attempted_at: string | null;
    delivered_at: string | null;
    error: string | null;
    /** For mail that reached only part of the team: a JSON list of the addresses that have it. */
    notified: string | null;
  };
  /** `mailbox` is a hash of the address. */
  visitor_mails: { lead_id: string; mailbox: string; granted_at: Moment; deferrals: Generated<number> };
  partners: {
    id: string;
    name: string;
    /** A JSON list. */
    origins: string;
    token_hash: string;
    disabled: Generated<number>;
    /** JSON of `WidgetSettings`. */
    widgets: string | null;
    created_at: string;
  };
  logos: { partner: string; type: string; hash: string; content: Uint8Array };
  /** One row for each version of a stored form. */
  forms: {
    id: string;
    version: number;
    /** A partner's id, or null for the operator. */
    owner: string | null;
    name: string;
    element: (typeof FORM_ELEMENTS)[number];
    layout: (typeof FORM_LAYOUTS)[number];
    /** JSON. */
    settings: string;
    created_at: string;
    saved_at: string;
    /** When this version was replaced or deleted. Null for the current one. */
    ended_at: string | null;
  };
  /** `partner` and `origin` are empty where the sender gave none. */
  refusals: {
    partner: string;
    origin: string;
    reason: RefusalReason;
    /** The partner whose limit of rows this one counts toward. Empty for unknown senders, and `*` for 429s. */
    share: string;
    count: ColumnType<number | string, number, number>;
    first_at: string;
    last_at: string;
  };
  /** Daily totals, with nothing about any visitor. A text is empty where there is none, and `owner` for the operator. */
  counts: {
    /** Days since 1970, in UTC. */
    day: number;
    owner: string;
    /** Of the columns below, which together are too long for an index. */
    hash: string;
    form_type: string;
    form_id: string;
    /** The page's origin. */
    site: string;
    page: string;
    campaign: string;
    /** 1 if the form does not send its leads to this server. */
    elsewhere: number;
    views: number;
    starts: number;
  };
  access_keys: {
    id: string;
    /** The partner that made it, or null for the operator. */
    owner: string | null;
    name: string;
    token_hash: string;
    owner_token_hash: string;
    created_at: string;
  };
  sessions: {
    proof: string;
    partner: string | null;
    key_id: string | null;
    expires_at: Moment;
    /** The `operatorHash` of the token that the server had. Null until a server starts on a session from 0.2.0. */
    operator_hash: string | null;
  };
  /** It holds no visitor's data, so erasure and retention leave it alone. */
  activity: {
    /** Microseconds since 1970, and higher for each entry. */
    position: ColumnType<number | string, number, never>;
    /** The partner that acted, or that made the key. Null for the operator. */
    partner: string | null;
    key_name: string | null;
    action: Action;
    detail: string;
  };
  /** `owner` is a partner's id, or empty for the operator. `entries` is a JSON list, and each save has a new `version`. */
  blocklists: { owner: string; version: string; entries: string };
  /** One row. `told_until` is the `arrival` of the newest held lead that the operator has had a mail about. */
  held_notice: { id: number; due_at: Moment; told_until: ColumnType<number | string, number, number> };
  /** Has one row once a retention period has been set. */
  retention: { id: number; days: number | null };
  /** One row, which the health check rewrites. */
  heartbeat: { id: number; checked_at: string; ballast: Uint8Array | null };
}
