import type { Kind } from '../../shared/lead/fields';

interface FormDetail {
  kind: Kind;
  formType: string;
}

interface LeadDetail extends FormDetail {
  id: string;
}

/** Each event's `detail`. None contains anything that a visitor typed. */
export interface EventDetails {
  /** The form first came on screen, or its dialog first opened. Detail: `kind`, `formType`. */
  'aura-view': FormDetail;
  /** The visitor began to fill the form in. Detail: `kind`, `formType`. */
  'aura-start': FormDetail;
  /** The dialog opened. Detail: `kind`, `formType`. */
  'aura-open': FormDetail;
  /** The dialog closed. Detail: `kind`, `formType`. */
  'aura-close': FormDetail;
  /** A submit was stopped, and the form shows why. Detail: `kind`, `formType`, and the inputs' names in `fields`. */
  'aura-invalid': FormDetail & { fields: string[] };
  /** A valid form is about to be sent; `preventDefault()` stops it. Detail: `id`, `kind`, `formType`. */
  'aura-submit': LeadDetail;
  /** The lead was acknowledged. Detail: `id`, `kind`, `formType`. */
  'aura-success': LeadDetail;
  /** The lead was not acknowledged. Detail: `id`, `kind`, `formType`, and a `reason`: `network`, `timeout`, `refused`, `unacknowledged` or `configuration`. After a 429 it also has `rateLimited`. */
  'aura-error': LeadDetail & { reason: string; rateLimited?: boolean };
  /** The simulation entered a stage. Detail: the log's `index`, `source` and `severity`, `stage` (0 to 3), `progress`. */
  'aura-stage': { index: number; source: string; severity: string; stage: number; progress: number };
}

/** Returns false if a listener cancelled the event. */
export function emit<Name extends keyof EventDetails>(
  host: EventTarget | undefined,
  name: Name,
  detail: EventDetails[Name],
): boolean {
  const init = { detail, bubbles: true, composed: true, cancelable: name === 'aura-submit' };
  return host?.dispatchEvent(new CustomEvent(name, init)) ?? true;
}
