import { windowOf } from '../element/shadow-root';

/**
 * Hides scrolling in a widget's dialog or in a long message from the page. A smooth-scrolling script cancels every
 * turn of the wheel, and moves the page instead.
 */
export function guardScroll(container: HTMLElement, signal: AbortSignal) {
  function guard(event: Event) {
    const scroller = (event.composedPath() as Element[]).find(
      (node) =>
        node.matches?.('dialog,textarea') &&
        container.contains(node) &&
        node.scrollHeight > node.clientHeight,
    );
    if (!scroller) return;
    event.stopImmediatePropagation();
    // The page's listener was on the window before ours.
    if (event.defaultPrevented) scroller.scrollBy(0, (event as WheelEvent).deltaY);
  }
  for (const type of ['wheel', 'touchmove'])
    windowOf(container).addEventListener(type, guard, { capture: true, passive: true, signal });
}
