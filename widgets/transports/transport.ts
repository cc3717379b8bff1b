import type { Answers } from '../shared/lead/answers';
import type { FieldValues, Kind, LeadContext } from '../shared/lead/fields';
import type { FieldFaults } from '../shared/lead/validate';

/** A validated form, ready to send. */
export interface OutgoingLead {
  id: string;
  kind: Kind;
  formType: string;
  partner: string;
  /** The stored form, in the version that the visitor saw. */
  storedForm?: { id: string; version?: number };
  values: FieldValues;
  answers: Answers;
  /** The text of the `omit` attribute. */
  omit: string;
  /** The ids of earlier attempts that were not acknowledged, and which the visitor then edited. The newest is first. */
  corrects?: string[];
  context: LeadContext;
  honeypot: string;
  resume?: File;
}

export interface TransportSettings {
  transport: 'http' | 'apps-script' | 'excel';
  endpoint: string;
  clientId: string;
  authority: string;
  redirectUri: string;
}

type FailureReason = 'network' | 'timeout' | 'refused' | 'unacknowledged' | 'configuration';

/**
 * Thrown when a lead was not acknowledged. The message is for the developer's console, and contains nothing that
 * the visitor typed.
 */
export class SendError extends Error {
  constructor(
    readonly reason: FailureReason,
    message: string,
    readonly faults: FieldFaults = {},
    readonly rateLimited = false,
  ) {
    super(message);
  }
}
