import { useEffect, useEffectEvent, useId, useState } from 'react';
import { brand } from '../../brand';
import type { StoredLead } from '../../server/features/leads/lead-schemas';
import { Callout, Outcome } from '../components/callout';
import { usePartnerNames } from '../partners/partner-list';
import { useSession } from '../session';
import { useNoteDrafts, type NoteDraft } from './note-drafts';
import { leadLink, useOpenLeadId } from './open-lead';

const NOTE_LIMIT = 10_000;

const PROBLEMS: Partial<Record<NoteDraft['state'], string>> = {
  failed: 'It is kept in this tab, and will be tried again.',
  refused: 'Correct its text.',
  overtaken: 'Someone else changed it too. Choose what to keep.',
  gone: 'Its lead is no longer here. You wrote:',
};

const Quoted = ({ children }: { children: string }) => (
  <blockquote className="message" dir="auto">
    {children}
  </blockquote>
);

export function UnsavedNotes() {
  const openId = useOpenLeadId();
  const { drafts, discard } = useNoteDrafts();
  return Object.entries(drafts)
    .filter(([id, { state }]) => PROBLEMS[state] && (id !== openId || state === 'gone'))
    .map(([id, { state, text }]) => (
      <Callout key={id} tone="bad">
        <p>
          <strong>A note was not saved.</strong> {PROBLEMS[state]} {state === 'gone' && <bdi>{text}</bdi>}
        </p>
        {state === 'gone' ? (
          <button type="button" className="button outline small" onClick={() => discard(id)}>
            Discard
          </button>
        ) : (
          <a {...leadLink(id)}>Open its lead</a>
        )}
      </Callout>
    ));
}

/** Nothing is saved until one of these buttons is pressed. */
function Conflict({ id, mine, theirs }: { id: string; mine: string; theirs: string }) {
  const { replace, discard } = useNoteDrafts();
  const both = `${theirs}\n\n${mine}`;
  const choice = (label: string, choose: () => void, look = 'outline') => (
    <button type="button" className={`button small ${look}`} onClick={choose}>
      {label}
    </button>
  );
  return (
    <Outcome tone="waiting">
      <p>
        <strong>Someone else changed this note, so yours is not saved yet.</strong>{' '}
        {theirs ? 'Theirs says:' : 'They removed it.'}
      </p>
      {theirs && <Quoted>{theirs}</Quoted>}
      <div className="actions">
        {mine &&
          theirs &&
          both.length <= NOTE_LIMIT &&
          choice('Keep both', () => replace(id, both, theirs), '')}
        {choice('Keep mine', () => replace(id, mine, theirs))}
        {choice('Keep theirs', () => discard(id))}
      </div>
    </Outcome>
  );
}

/** Saves when the field, the lead or the page is left. Until someone types, it follows what colleagues write. */
export function NoteField({ lead }: { lead: StoredLead }) {
  const { id, note: stored = '', partnerNote } = lead;
  const fieldId = useId();
  const isPartners = Boolean(useSession().partner);
  const partner = usePartnerNames()(lead.partner);
  const { drafts, type, save } = useNoteDrafts();
  const draft = drafts[id];
  const [wasSaving, setWasSaving] = useState(false);
  if (draft && wasSaving !== Boolean(draft.isSaving)) setWasSaving(!wasSaving);
  const isOvertaken = draft && stored !== draft.text && !draft.seen.includes(stored);
  const saveOnLeaving = useEffectEvent(() => save(id));
  useEffect(() => () => saveOnLeaving(), []);

  return (
    <div className="note">
      <h3>
        <label htmlFor={fieldId}>Note</label>
      </h3>
      <p id={`${fieldId}-readers`} className="fine">
        {isPartners
          ? `Your team can read this, and so can the team at ${brand.product}, which runs this inbox.`
          : `Only your team sees this${partner ? `, not ${partner}` : ''}.`}
      </p>
      <textarea
        id={fieldId}
        dir="auto"
        rows={2}
        maxLength={NOTE_LIMIT}
        aria-describedby={`${fieldId}-readers`}
        value={draft?.text ?? stored}
        onChange={({ target }) => type(id, target.value, stored)}
        onBlur={() => isOvertaken || save(id)}
      />
      {draft?.error && (
        <Callout tone="bad">{`The note was not saved. ${draft.error} ${PROBLEMS[draft.state] ?? ''}`}</Callout>
      )}
      {isOvertaken ? (
        <Conflict id={id} mine={draft.text} theirs={stored} />
      ) : (
        <div className="actions">
          <button type="button" className="button outline small" onClick={() => save(id)}>
            Save note
          </button>
          <p className="fine" role="status">
            {draft?.isSaving ? 'Saving...' : wasSaving && !draft && 'Saved'}
          </p>
        </div>
      )}
      {partnerNote && (
        <>
          <h3>
            From <bdi>{partner}</bdi>’s team
          </h3>
          <Quoted>{partnerNote}</Quoted>
        </>
      )}
    </div>
  );
}
