// On Back, a router shows a copy of the page: a clone of it, or the server's markup again. The copy's elements are
// new, and their forms are empty. This file hands them what was typed, which is kept in memory only.
import { useEffect, type RefObject } from 'react';
import { newLeadId } from '../../shared/lead/lead-id';
import { inNextTask } from '../element/next-task';
import { rememberInput } from '../element/restore-input';
import { inheritAttempts } from './attempts';
import { isEdited, type Control } from './controls';

interface Draft {
  host: HTMLElement;
  form: HTMLFormElement;
  /** The page's address, and which element of that page it is. */
  place: string;
  purpose: string;
}

/** The oldest draft makes room for a new one, because each keeps its whole page in memory. */
const MAX_DRAFTS = 10;

/** By an id that is also in the element's `data-aura-draft`, so that a clone carries it. */
const drafts = new Map<string, Draft>();

/** The address that Back or Forward last led to. Any other new element starts empty. */
let returnedTo: string | undefined;
const onReturn = () => (returnedTo = location.href);

/** Gives a form the text of the one that it replaces. Two forms with another `purpose` never share a text. */
export function useDraft(
  formRef: RefObject<HTMLFormElement | null>,
  host: HTMLElement | undefined,
  purpose: string,
) {
  useEffect(() => {
    const form = formRef.current;
    if (!form || !host) return;
    const id = newLeadId();
    const placeNow = () =>
      [location.href, [...document.querySelectorAll(host.localName)].indexOf(host), host.id].join();

    const keep = () => {
      addEventListener('popstate', onReturn);
      host.dataset.auraDraft = id;
      drafts.set(id, { host, form, place: placeNow(), purpose });
      if (drafts.size > MAX_DRAFTS) drafts.delete(drafts.keys().next().value as string);
    };

    const restore = () => {
      // A form that has left the page would take the text away from the copy that replaces it.
      if (!form.isConnected) return;
      for (const [key, draft] of drafts) {
        const isCopy =
          key === host.dataset.auraDraft || (returnedTo === location.href && draft.place === placeNow());
        if (!isCopy || draft.purpose !== purpose || draft.form.isConnected) continue;
        drafts.delete(key);
        inheritAttempts(host, draft.host);
        return rememberInput(draft.form, form)();
      }
    };

    form.addEventListener('input', keep);
    if ([...form.querySelectorAll<Control>('[part=input]')].some(isEdited)) keep();
    restore();
    // A router may draw the page before `onReturn` has heard of it.
    inNextTask(restore);
    return () => form.removeEventListener('input', keep);
  }, [formRef, host, purpose]);
}
