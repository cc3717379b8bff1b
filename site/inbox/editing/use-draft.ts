import { useEffect, useReducer } from 'react';
import { withoutTokens } from '../../web/embed-builder/common-mistakes';
import type { Change, Design } from '../../web/embed-builder/design';
import { useSession } from '../session';
import { merge } from './merge';

/** Unsaved work, and the stored design that it was made on. */
interface Draft {
  base: Design;
  mine: Design;
}

const STORAGE_KEY = 'aura-drafts';

/** The tab's drafts. They outlast a reload, Back and a new sign-in, but not the tab. */
const drafts = new Map<string, Draft>();
try {
  for (const [key, draft] of JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? '[]') as [string, Draft][])
    drafts.set(key, draft);
} catch {
  // Where storage is blocked, drafts last as long as the page.
}

addEventListener('beforeunload', (event) => {
  if (drafts.size) event.preventDefault();
});

const isSame = (a: Design, b: Design) => Object.keys({ ...a, ...b }).every((name) => a[name] === b[name]);

function store(key: string, draft?: Draft) {
  if (draft && !isSame(draft.base, draft.mine)) drafts.set(key, draft);
  else drafts.delete(key);
  try {
    sessionStorage.setItem(STORAGE_KEY, withoutTokens(JSON.stringify([...drafts])));
  } catch {
    // The warning before the page is left still stands.
  }
}

/** Someone else may sign in in the same tab, so each owner has drafts of their own. */
function useKeyOf() {
  const { partner } = useSession();
  return (id: string) => `${partner?.id ?? ''} ${id}`;
}

/** Finds and drops drafts, for a view that has no editor open. */
export function useDrafts() {
  const keyOf = useKeyOf();
  return { find: (id: string) => drafts.get(keyOf(id))?.mine, drop: (id: string) => store(keyOf(id)) };
}

/** Lays the unsaved work over `saved`. A setting that was not edited follows what someone else saves meanwhile. */
export function useDraft(id: string, saved: Design) {
  const key = useKeyOf()(id);
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const draftOn = (base: Design) => drafts.get(key) ?? { base, mine: base };

  function over(theirs: Design) {
    const { base, mine } = draftOn(theirs);
    return merge(base, mine, theirs);
  }

  function keep(draft?: Draft) {
    store(key, draft);
    redraw();
  }

  const change: Change = (name, value) => {
    const { design, clashes } = over(saved);
    // While there is a clash the draft stays on its old base, so that typing on does not settle it unseen.
    const { base, mine } = clashes.length ? draftOn(saved) : { base: saved, mine: design };
    const { [name]: _removed, ...others } = mine;
    keep({ base, mine: value === undefined ? others : { ...mine, [name]: value } });
  };

  function settle(winner: 'mine' | 'theirs') {
    const { base, mine } = draftOn(saved);
    keep({
      base: saved,
      mine: (winner === 'mine' ? merge(base, mine, saved) : merge(base, saved, mine)).design,
    });
  }

  const { design, clashes } = over(saved);
  const isChanged = !isSame(design, saved);
  // Someone else may have saved the very same change.
  useEffect(() => void (isChanged || store(key)), [isChanged, key]);

  return {
    design,
    clashes,
    isChanged,
    change,
    over,
    settle,
    discard: () => keep(),
    /** Starts a save. Call the result with the stored design: only what was typed meanwhile stays a draft. */
    checkpoint() {
      const { mine: sent } = draftOn(saved);
      return (stored: Design) =>
        store(key, { base: stored, mine: merge(sent, draftOn(sent).mine, stored).design });
    },
  };
}
