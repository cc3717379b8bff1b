import { useEffect, useEffectEvent, useLayoutEffect } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router';
import { addCampaignToLinks } from './campaign';
import { reportPage } from './data-layer';
import { updateHead } from './head';
import type { PageMeta } from './page';
import { routePath } from './page-cache';
import { scrollToId } from './scroll';
import { useIsHydrated } from './use-is-hydrated';
import { clickedLink, rememberView, restoreView, saveViews, viewOfEntry, type View } from './views';

const HASH_SCROLL_DELAY_MS = 100;
const SCROLL_PAUSE_MS = 250;

/** The location that was shown last. It is kept outside React, because the error screen takes a page's place. */
let shown: { path: string; state: string } | undefined;

const isBusy = () => document.querySelector('main [aria-busy=true]') !== null;

/** A page that is still fetching its content marks it with `aria-busy`. Until then it has the wrong height. */
function whenSettled(run: () => void, signal: AbortSignal) {
  if (signal.aborted) return;
  if (isBusy()) requestAnimationFrame(() => whenSettled(run, signal));
  else run();
}

/** Keeps the entry's view up to date, until `signal` aborts. */
function trackView(entry: string, path: string, link: View['link'], signal: AbortSignal) {
  let pause: ReturnType<typeof setTimeout> | undefined;
  // The address changes first, and this page stays on screen until the next one has loaded.
  const isCurrent = () => !signal.aborted && routePath(location.pathname) === path;
  const remember = () =>
    isCurrent() && rememberView(entry, path, { search: location.search, top: scrollY, link });
  const save = () => isCurrent() && saveViews(entry);
  function onScroll() {
    remember();
    clearTimeout(pause);
    pause = setTimeout(save, SCROLL_PAUSE_MS);
  }
  function onClick(event: Event) {
    const clicked = clickedLink(event);
    if (!clicked) return;
    link = clicked;
    remember();
    save();
  }
  remember();
  addEventListener('scroll', onScroll, { passive: true, signal });
  addEventListener('click', onClick, { capture: true, signal });
}

/** After a navigation, updates the document's head, the scroll position and the focus, and reports the page. */
export function useNavigationEffects(path: string, meta: PageMeta) {
  const { key, search, hash, ...rest } = useLocation();
  const navigation = useNavigationType();
  const entry = key + path + hash;

  useEffect(() => updateHead(path, meta), [path, meta]);
  useEffect(() => reportPage(path, meta.title), [path, meta]);

  // We restore the scroll position ourselves, because the browser would do it before the page has rendered. For
  // full page loads the browser does it sooner, so it gets control back on `pagehide`.
  useEffect(() => {
    const restoreBy = (who: ScrollRestoration) => () => void (history.scrollRestoration = who);
    const listening = new AbortController();
    restoreBy('manual')();
    addEventListener('pageshow', restoreBy('manual'), { signal: listening.signal });
    addEventListener('pagehide', restoreBy('auto'), { signal: listening.signal });
    return () => listening.abort();
  }, []);

  const arrive = useEffectEvent((signal: AbortSignal) => {
    const previous = shown;
    shown = { path, state: search + hash };
    // A link such as "Back to Blog" brings the view that it leads back to.
    const brought = (rest.state as { view?: View } | null)?.view;
    const view = (navigation === NavigationType.Pop ? viewOfEntry(entry) : undefined) ?? brought;
    const track = () => trackView(entry, path, view?.link, signal);
    const scrollToHash = () =>
      setTimeout(() => signal.aborted || scrollToId(hash.slice(1)), HASH_SCROLL_DELAY_MS);
    function restore() {
      // The link to focus is known by its address, campaign included.
      addCampaignToLinks();
      if (view) restoreView(view);
      track();
    }

    if (!previous) {
      // On a first load, a visitor who has already scrolled on is left where they are.
      if (hash && !view && scrollY === 0) scrollToHash();
      if (!view) return track();
      return whenSettled(isBusy() || scrollY === 0 || scrollY === view.top ? restore : track, signal);
    }
    // A page that stores its state in the address replaces the history entry, or adds one with `inPlace`. That must
    // not move the scroll or the focus.
    const isInPlace =
      navigation === NavigationType.Replace ||
      (navigation === NavigationType.Push && (rest.state as { inPlace?: boolean } | null)?.inPlace);
    if (isInPlace && previous.path === path && previous.state !== shown.state) return track();

    if (view || !hash || previous.path !== path) {
      scrollTo({ top: 0, behavior: 'instant' });
      document.querySelector('main')?.focus({ preventScroll: true });
    }
    if (hash && !view) scrollToHash();
    whenSettled(() => (restore(), saveViews(entry)), signal);
  });

  // A page reads its address only once it is hydrated, and may then begin to fetch.
  const isHydrated = useIsHydrated();
  useLayoutEffect(() => {
    if (!isHydrated) return;
    const leaving = new AbortController();
    arrive(leaving.signal);
    return () => leaving.abort();
  }, [entry, isHydrated]);
}
