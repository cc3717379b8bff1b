import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { scrollToId } from '../../web/app/scroll';
import { embedBuilder } from '../../web/content/embed-builder';
import { TEXT_PREFIX, type Change, type Design } from '../../web/embed-builder/design';
import { Editor, type EditorProps } from '../../web/embed-builder/editor';
import { namedFields } from '../../web/embed-builder/field-edits';
import { useStoredLook } from '../../web/embed-builder/use-stored-look';
import { ApiError, queries, useChange } from '../api';
import { useDraft } from './use-draft';
import type { Version } from './version';

/** What is stored changes seldom, and a save in this browser is announced anyway. */
export const STORED_REFRESH_MS = 60_000;

/** For the controls that a look or a form adds to the editor. */
export type Controls = Pick<EditorProps, 'design' | 'change'> & { errors: Record<string, string> };

interface StoredEditorProps<Stored extends Version> extends Pick<EditorProps, 'subject' | 'intros'> {
  /** Names its draft, and is the key of the query that holds `saved`. */
  id: string;
  saved: Stored;
  /** It has not been stored yet, so there is always something to save. */
  isNew?: boolean;
  load: () => Promise<Stored>;
  /** Rejects with a 412 unless `replaced` is still the current version. */
  store: (design: Design, replaced: Stored) => Promise<Stored>;
  onSaved?: (saved: Stored) => void;
  extras: (controls: Controls) => EditorProps['extras'];
}

const NAMES: Design = {
  name: 'Name',
  layout: 'Its link shows',
  widget: 'Widget',
  fields: 'Fields',
  omit: 'Fields',
};

const titleOf = (name: string) =>
  name.startsWith(TEXT_PREFIX) ? 'Texts' : (embedBuilder.settings[name]?.label ?? NAMES[name] ?? name);

const BarButton = (props: { className?: string; onClick: () => void; children: ReactNode }) => (
  <button type="button" {...props} className={`text-button ${props.className ?? ''}`} />
);

/** The editor for something that the server keeps, and that someone else may be editing too. */
export function StoredEditor<Stored extends Version>(props: StoredEditorProps<Stored>) {
  const { subject, intros, id, saved, isNew, load, store, onSaved, extras } = props;
  const draft = useDraft(id, saved.design);
  const { design } = draft;
  const look = useStoredLook(design);
  const [wasRefused, setWasRefused] = useState(false);

  /** If someone else saved first, their changes and these are saved together, unless they clash. */
  async function saveOver(version: Stored, mayRetry = true): Promise<Stored> {
    const finish = draft.checkpoint();
    try {
      const stored = await store(draft.over(version.design).design, version);
      if (isNew) draft.discard();
      else finish(stored.design);
      return stored;
    } catch (error) {
      const status = error instanceof ApiError && error.status;
      if (status === 404) void queries.invalidateQueries({ queryKey: [id] });
      if (status !== 412 || !mayRetry) throw error;
      const theirs = await load();
      queries.setQueryData([id], theirs);
      if (draft.over(theirs.design).clashes.length) throw error;
      return saveOver(theirs, false);
    }
  }

  const save = useChange(async () => {
    const stored = await saveOver(saved);
    queries.setQueryData([id], stored);
    onSaved?.(stored);
  });
  const clashes = save.isPending ? [] : [...new Set(draft.clashes.map(titleOf))];
  const errors = Object.fromEntries(
    Object.entries(save.error?.errors ?? {}).map(([name, error]) => [name.replace('settings.', ''), error]),
  );

  function startOver() {
    setWasRefused(false);
    if (!save.isPending) save.reset();
  }

  const change: Change = (name, value) => {
    draft.change(name, value);
    startOver();
  };

  /** For a button that goes away when it is pressed. The focus moves on to Save. */
  const once = (action: () => void) => () => {
    document.getElementById('save')?.focus();
    action();
    startOver();
  };

  function submit(event: SyntheticEvent<HTMLFormElement>) {
    event.preventDefault();
    const invalid = event.currentTarget.querySelector<HTMLElement>('[aria-invalid=true], [data-invalid]');
    invalid?.focus();
    setWasRefused(Boolean(invalid));
    if (invalid || save.isPending || clashes.length) return;
    draft.change('fields', namedFields(design));
    save.mutate();
  }

  function failure() {
    if (clashes.length) return `Not saved: someone else has also changed ${clashes.join(', ')}.`;
    if (wasRefused) return 'Nothing was saved. Correct what is marked.';
    return save.error && `Nothing was saved. ${save.error.message.replace(' Nothing was saved.', '')}`;
  }

  function status() {
    if (save.isPending) return 'Saving...';
    if (draft.isChanged || isNew) return 'Not saved yet.';
    return save.isSuccess ? 'Saved. Pages follow within a minute.' : 'No changes to save.';
  }

  return (
    <form className="stored-editor" noValidate onSubmit={submit}>
      <Editor
        {...{ subject, design, change, look, errors, intros }}
        extras={extras({ design, change, errors })}
      >
        <div className="save-bar on-console">
          <p className="fine" role="status" data-tone={failure() ? 'error' : undefined}>
            {failure() ?? status()}
          </p>
          {clashes.length ? (
            <>
              <BarButton onClick={once(() => draft.settle('theirs'))}>Use theirs</BarButton>
              <BarButton onClick={once(() => draft.settle('mine'))}>Keep mine</BarButton>
            </>
          ) : (
            <>
              <BarButton className="to-preview" onClick={() => scrollToId('preview')}>
                Preview
              </BarButton>
              {draft.isChanged && <BarButton onClick={once(draft.discard)}>Discard</BarButton>}
            </>
          )}
          <button id="save" type="submit" className="button small">
            Save
          </button>
        </div>
      </Editor>
    </form>
  );
}
