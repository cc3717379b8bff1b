import { newLeadId } from '../../shared/lead/lead-id';
import type { OutgoingLead } from '../../transports/transport';

type Content = Pick<
  OutgoingLead,
  'kind' | 'formType' | 'partner' | 'storedForm' | 'values' | 'answers' | 'resume'
>;
type Attempt = Pick<OutgoingLead, 'id' | 'corrects'>;

interface History {
  /** The attempt that was made last, even if it was refused or never sent. */
  latest?: Attempt;
  /** The attempts that were sent and not acknowledged, newest first. Any of them may have been stored. */
  unanswered: Attempt[];
  asked?: Set<string>;
}

/** Each element's unacknowledged leads. They are stored outside React, so they survive an unmount. */
const histories = new WeakMap<object, History>();

const fingerprints = new WeakMap<Attempt, string>();

function historyOf(owner: object): History {
  const history = histories.get(owner) ?? { unanswered: [] };
  histories.set(owner, history);
  return history;
}

/**
 * Returns the same id for a retry, so that a lost reply does not create a second lead. Edited content gets a new id,
 * and names the attempts that it corrects. So does content that was changed back, since the server's newest lead may
 * say otherwise. Pass `id` to reuse one that was made elsewhere.
 */
export function attemptFor(owner: object, content: Content, id?: string): Attempt {
  const { kind, formType, partner, values, answers, resume } = content;
  const history = historyOf(owner);
  const { latest, unanswered } = history;
  const fingerprint = JSON.stringify([
    kind,
    formType,
    partner,
    content.storedForm?.id,
    values,
    answers,
    resume?.size,
    resume?.lastModified,
  ]);
  const retried = [unanswered[0], latest].find((each) => each && fingerprints.get(each) === fingerprint);
  const attempt = (!id && retried) || {
    id: id ?? newLeadId(),
    corrects: unanswered.map((each) => each.id).filter((other) => other !== id),
  };
  fingerprints.set(attempt, fingerprint);
  return (history.latest = attempt);
}

/** Call this as an attempt is sent. The function that it returns takes that back, for when the server refuses it. */
export function markUnanswered(owner: object, attempt: Attempt) {
  const history = historyOf(owner);
  // A refused retry does not undo what its first sending may have stored.
  if (history.unanswered.some(({ id }) => id === attempt.id)) return () => undefined;
  history.unanswered.unshift(attempt);
  return () => void (history.unanswered = history.unanswered.filter((each) => each !== attempt));
}

/** The unusual answers that the visitor has already been asked about. */
export const askedIn = (owner: object) => (historyOf(owner).asked ??= new Set());

/** An element that takes over another's text also takes its ids, so that sending it again adds no second lead. */
export const inheritAttempts = (heir: object, owner: object) => histories.set(heir, historyOf(owner));

export const clearAttempts = (owner: object) => histories.delete(owner);
