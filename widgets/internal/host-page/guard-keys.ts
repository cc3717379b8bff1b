import { guardTab } from './guard-tab';
import { windowOf } from '../element/shadow-root';

const IME_KEY_CODE = 229;

function guardKey(event: KeyboardEvent, container: HTMLElement) {
  const [target] = event.composedPath() as [HTMLElement];
  // A script may send a key to the window or the document.
  if (!target.matches) return;
  if (event.key === 'Tab' && event.type === 'keydown') guardTab(event, target, container);
  if (!container.contains(target)) return;
  // Safari ends a composition before the Enter that confirms it, which would then submit the form.
  const confirmsWord = event.key === 'Enter' && (event.isComposing || event.keyCode === IME_KEY_CODE);
  if (confirmsWord && target.matches('input')) event.preventDefault();
  const movesAway = event.key === 'Tab' || event.key === 'Escape';
  const activates = event.key === ' ' || event.key === 'Enter';
  const isOurs =
    target.closest('dialog') || activates || (!movesAway && target.matches('input,textarea,select'));
  if (isOurs) event.stopImmediatePropagation();
}

/**
 * Stops a widget's key events from reaching the page. The page sees the host element as the target, not an input,
 * so its shortcuts on `s` or `/` would block typing, and Escape would close its own modal along with ours.
 */
export function guardKeys(container: HTMLElement, signal?: AbortSignal) {
  // A capturing listener on the window runs before the page's listeners. The one on the container is for a widget
  // inside a closed shadow root, which the window cannot see into.
  for (const listener of [windowOf(container), container]) {
    for (const type of ['keydown', 'keypress', 'keyup']) {
      listener.addEventListener(type, (event) => guardKey(event as KeyboardEvent, container), {
        capture: true,
        signal,
      });
    }
  }
}
