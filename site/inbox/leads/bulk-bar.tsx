import { useState } from 'react';
import { newLeadId } from '../../../widgets/shared/lead/lead-id';
import { Icon } from '../../web/components/icon';
import { announceChange, useChange } from '../api';
import { useSession } from '../session';
import { count } from '../wording';
import {
  apply,
  ERASE,
  idsOf,
  MARK_AS_SPAM,
  NOT_SPAM,
  STATUS_ACTIONS,
  type BulkAction,
  type Selection,
  type Ticked,
} from './bulk-actions';

interface BulkBarProps {
  ticked: Ticked[];
  /** Set once the user has chosen all the leads that match, and not only the ticked ones. */
  allMatching?: Selection & { total: number };
  /** Set while more leads match than are shown, and all that are shown are ticked. */
  offer?: { total: number; accept: () => void };
  isHeld: boolean;
  onDeselect: () => void;
}

/** The button that was pressed has gone, and a second Enter must not answer the question. */
const takeFocus = (question: HTMLElement | null) => question?.focus();

/** What can be done with the selected leads. Afterwards it says what was done, and offers to undo it. */
export function BulkBar({ ticked, allMatching, offer, isHeld, onDeselect }: BulkBarProps) {
  const mayErase = useSession().role !== 'key';
  const size = allMatching?.total ?? ticked.length;
  // A question is about one selection, so it ends when that changes.
  const [question, setQuestion] = useState<{ action: BulkAction; size: number }>();
  if (question && question.size !== size) setQuestion(undefined);

  const undo = useChange((revert: () => Promise<number>) => revert());
  const change = useChange(async (action: BulkAction) => {
    undo.reset();
    const changeId = newLeadId();
    const updated = await apply(action.send, allMatching ?? { leads: ticked }, changeId);
    if (action === ERASE) announceChange({ erases: true });
    onDeselect();
    const revert = allMatching ? undefined : action.undo;
    const left = 'status' in action && !allMatching ? idsOf(ticked).length - updated : 0;
    const exception = left ? `, but not ${count(left, 'lead')} that someone has changed since` : '';
    return {
      news: `${count(allMatching ? updated : size - left, 'lead')} ${action.done}${exception}.`,
      /** Resolves with the number of leads that it left as they are. */
      undo: revert && (async () => updated - (await apply(revert, { leads: ticked }, changeId))),
    };
  });
  const error = change.error ?? undo.error;
  const last = size === 0 ? change.data : undefined;
  const news =
    last && undo.data
      ? `Undone, except for ${count(undo.data, 'lead')} that someone has changed since.`
      : last?.news;
  if (size === 0 && !last) return null;

  function dismiss() {
    onDeselect();
    change.reset();
    undo.reset();
  }

  const button = (label: string, onClick: () => void, look = 'outline') => (
    <button
      key={label}
      type="button"
      className={`button small ${look}`}
      disabled={change.isPending || undo.isPending}
      // These buttons take each other's place, so the second click of a double click must do nothing.
      onClick={({ detail }) => detail > 1 || onClick()}
    >
      {label}
    </button>
  );

  function buttons() {
    if (last) {
      const revert = last.undo;
      const onSuccess = (left: number) => left > 0 || dismiss();
      return revert && !undo.data && button('Undo', () => undo.mutate(revert, { onSuccess }));
    }
    if (question) {
      const { action } = question;
      return [
        button(
          `Yes, ${action.label.toLowerCase()}`,
          () => change.mutate(action),
          action === ERASE ? 'danger' : '',
        ),
        button('Cancel', () => setQuestion(undefined)),
      ];
    }
    const statuses = STATUS_ACTIONS.filter(({ status }) => ticked.some((lead) => lead.status !== status));
    const actions = [...(isHeld ? [NOT_SPAM] : [...statuses, MARK_AS_SPAM]), ...(mayErase ? [ERASE] : [])];
    return actions.map((action, at) =>
      button(
        action.label,
        () => (allMatching || action === ERASE ? setQuestion({ action, size }) : change.mutate(action)),
        at === 0 ? '' : 'outline',
      ),
    );
  }

  return (
    <div
      className="bulk-bar on-console"
      role="group"
      aria-label="Selected leads"
      aria-busy={change.isPending}
    >
      {question ? (
        <p key="question" ref={takeFocus} tabIndex={-1} role="status">
          {change.isPending
            ? `Working on ${count(size, 'lead')}…`
            : question.action.question(count(size, 'lead'))}
        </p>
      ) : (
        <p role="status">{news ?? `${allMatching ? 'All ' : ''}${size.toLocaleString('en')} selected`}</p>
      )}
      {offer && !question && (
        <button type="button" className="text-button" onClick={offer.accept}>
          {`Select all ${offer.total.toLocaleString('en')}`}
        </button>
      )}
      <div className="actions">{buttons()}</div>
      <button
        type="button"
        className="icon-button"
        aria-label={last ? 'Dismiss' : 'Select none'}
        onClick={dismiss}
      >
        <Icon name="cross" />
      </button>
      {error && <p role="alert">{`Not saved. ${error.message}`}</p>}
    </div>
  );
}
