// A page's modal keeps Tab inside itself with a list of its controls, and that list misses those in a shadow root.
// The focus then never enters a widget, or leaves the modal after it.

const MODAL = '[role*=dialog]:not([aria-modal=false]),[aria-modal=true]';

const childrenOf = (element: Partial<HTMLSlotElement> & Element) =>
  element.assignedElements?.({ flatten: true }) ?? [...(element.shadowRoot ?? element).children];

/** An element and all that is drawn in it, through shadow roots and slots, in the order of Tab. */
const flatten = (element: Element): Element[] => [element, ...childrenOf(element).flatMap(flatten)];

/** The controls in `scope` that Tab stops at, in the direction of this press, with `from` among them. */
function stopsIn(scope: Element, from: Element, { shiftKey }: KeyboardEvent) {
  const stops = (flatten(scope) as HTMLElement[]).filter(
    (element) =>
      element === from ||
      (element.tabIndex >= 0 && element.offsetHeight && !element.matches(':disabled,a:not([href])')),
  );
  return shiftKey ? stops.reverse() : stops;
}

/** A modal without a role gives itself away by cancelling the key, so this runs after the page has had it. */
function correctTab(event: KeyboardEvent, container: HTMLElement) {
  const [from, ...ancestors] = event.composedPath() as [HTMLElement, ...HTMLElement[]];
  // An editor or a list of suggestions also cancels Tab, and keeps the focus.
  const isTyping = from.matches(':read-write:focus') && !container.contains(from);
  if (!event.defaultPrevented || isTyping) return;
  const overlay = ancestors.find((node) => node.tagName && getComputedStyle(node).position === 'fixed');
  const stops = stopsIn(overlay ?? from.ownerDocument.body, from, event);
  const next = stops[stops.indexOf(from) + 1] ?? stops[0] ?? from;
  if (container.contains(next) || (overlay && container.contains(from))) next.focus();
}

/** Makes a press of Tab on `from` pass through the widget's controls, whatever the page's focus trap would do. */
export function guardTab(event: KeyboardEvent, from: HTMLElement, container: HTMLElement) {
  const modal = (event.composedPath() as Element[]).find((node) => node.matches?.(MODAL));
  if (modal) {
    const stops = stopsIn(modal, from, event);
    const following = stops[stops.indexOf(from) + 1];
    const next = following ?? (stops[0] as HTMLElement);
    if (!container.contains(from) && !container.contains(next)) return;
    event.stopImmediatePropagation();
    // The browser takes the step itself, unless the step goes round or an earlier listener has cancelled it.
    if (following && !event.defaultPrevented) return;
    event.preventDefault();
    next.focus();
  } else {
    event.view?.addEventListener('keydown', (bubbled) => bubbled === event && correctTab(event, container), {
      once: true,
    });
  }
}
