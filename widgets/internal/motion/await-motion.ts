import type { FirstView } from '../first-view/view';

/** React is fetched when a console is this close to the screen, so that it is moving by the time it is seen. */
const NEAR_VIEWPORT = '400px';

/** Fetches React for a still console, and keeps presses of its buttons until React can act on them. */
export const awaitMotion: FirstView['onPaint'] = (container, signal, fetchReact) => {
  const nearing = new IntersectionObserver(
    (entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      nearing.disconnect();
      fetchReact();
    },
    { rootMargin: NEAR_VIEWPORT },
  );
  nearing.observe(container);

  // A set, because a visitor who sees no response presses again, and a second press would undo a pause.
  const pressed = new Set<HTMLElement>();
  for (const button of container.querySelectorAll<HTMLElement>('[part=pause],[part=log]')) {
    const keep = () => {
      pressed.delete(button);
      pressed.add(button);
    };
    button.addEventListener('click', keep, { signal });
  }
  signal.addEventListener('abort', () => {
    nearing.disconnect();
    // React hydrates later in this task.
    for (const button of pressed) setTimeout(() => button.click());
  });
};
