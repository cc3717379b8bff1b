/** The notes that are typed and not saved yet. They outlast their lead's drawer, a reload and a lost connection. */
import { useEffect, useSyncExternalStore } from 'react';
import type { Session } from '../../server/features/auth/session-routes';
import { api, ApiError, parseResponse, queries, REFRESH_MS } from '../api';
import { useSession } from '../session';
import { changeLead } from './change-lead';

export interface NoteDraft {
  text: string;
  /** The notes that it may replace: the one that it began from, and each text that was sent since. */
  seen: string[];
  /** Only `failed` is tried again by itself. `overtaken` waits for a choice, and `gone` has lost its lead. */
  state: 'typing' | 'failed' | 'refused' | 'overtaken' | 'gone';
  error?: string;
  isSaving?: boolean;
}
type Drafts = Record<string, NoteDraft>;

const STORAGE_KEY = 'aura-notes';
const NONE: Drafts = {};

/** By their writer, and then by the lead's id. */
const drafts = new Map<string, Drafts>();
const listeners = new Set<() => void>();

const writerOf = (session: Session) =>
  session.signedIn ? `${session.partner?.id ?? ''} ${session.key?.id ?? ''}` : '';

try {
  const [writer, stored] = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? '["", {}]') as [string, Drafts];
  for (const draft of Object.values(stored)) Object.assign(draft, { state: 'failed', isSaving: false });
  drafts.set(writer, stored);
} catch {
  // Where storage is blocked, drafts last as long as the page.
}

/** Whoever is signed in. The tab's storage holds only their drafts, so the next person finds none there. */
let present = '';

function persist() {
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify([present, drafts.get(present) ?? NONE]));
  } catch {
    // The question before the page is left still stands.
  }
}

addEventListener('beforeunload', (event) => {
  if ([...drafts.values()].some((own) => Object.keys(own).length > 0)) event.preventDefault();
});

function put(writer: string, id: string, draft?: NoteDraft) {
  const { [id]: _replaced, ...others } = drafts.get(writer) ?? NONE;
  drafts.set(writer, draft ? { ...others, [id]: draft } : others);
  persist();
  for (const notify of listeners) notify();
}

/** Another tab may have signed in as someone else, whose team must not get this note. */
async function requireWriter(writer: string) {
  if (writerOf(await parseResponse(api.session.$get())) === writer) return;
  void queries.invalidateQueries({ queryKey: ['session'] });
  throw new ApiError('You have been signed out. Sign in again.', 401);
}

const FINAL_STATES: Record<number, NoteDraft['state']> = { 404: 'gone', 413: 'refused', 422: 'refused' };

/** A page that is closing has time for one request only. */
async function save(writer: string, id: string, { isClosing = false } = {}) {
  const current = () => drafts.get(writer)?.[id];
  const draft = current();
  if (!draft || draft.isSaving || writer !== present) return;
  const { text, seen } = draft;
  function update(change: Partial<NoteDraft>) {
    const now = current();
    if (now) put(writer, id, { ...now, isSaving: false, ...change });
  }

  // The text may be stored although the reply is lost, and must not then pass for a colleague's.
  update({ isSaving: true, seen: [...new Set([...seen, text])] });
  try {
    if (!isClosing) await requireWriter(writer);
    if (!(await changeLead(id, 'note', text, seen))) return update({ state: 'overtaken', error: undefined });
    if (current()?.text === text) return put(writer, id);
    // More was typed meanwhile, and the field may have been left since.
    update({ state: 'typing', error: undefined, seen: [text] });
    void save(writer, id);
  } catch (error) {
    const { status, message } = error as ApiError;
    update({ state: FINAL_STATES[status] ?? 'failed', error: message });
  }
}

function subscribe(notify: () => void) {
  listeners.add(notify);
  return () => void listeners.delete(notify);
}

/** The drafts of whoever is signed in. `stored` is the note that the lead has on screen. */
export function useNoteDrafts() {
  const writer = writerOf(useSession());
  const own = useSyncExternalStore(subscribe, () => drafts.get(writer) ?? NONE);
  return {
    drafts: own,
    type: (id: string, text: string, stored: string) =>
      put(writer, id, { seen: [stored], state: 'typing', ...drafts.get(writer)?.[id], text }),
    save: (id: string) => void save(writer, id),
    /** Saves `text` over a colleague's note that the writer has now read. */
    replace(id: string, text: string, stored: string) {
      put(writer, id, { text, seen: [stored], state: 'typing' });
      void save(writer, id);
    },
    discard: (id: string) => put(writer, id),
  };
}

/** While someone is signed in, tries their failed saves again, and saves what they typed when the page is hidden. */
export function useNoteSaving() {
  const writer = writerOf(useSession());
  useEffect(() => {
    function saveAll(wanted: NoteDraft['state'], isClosing = false) {
      for (const [id, { state }] of Object.entries(drafts.get(writer) ?? NONE))
        if (state === wanted) void save(writer, id, { isClosing });
    }
    const retry = () => saveAll('failed');
    const signedOut = new AbortController();
    const timer = setInterval(retry, REFRESH_MS);
    addEventListener('online', retry, signedOut);
    document.addEventListener('visibilitychange', () => saveAll('typing', document.hidden), signedOut);
    present = writer;
    persist();
    // These were left when the writer's last session ended.
    saveAll('typing');
    retry();
    return () => {
      clearInterval(timer);
      signedOut.abort();
      present = '';
      persist();
    };
  }, [writer]);
}
