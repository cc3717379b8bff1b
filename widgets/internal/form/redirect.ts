import { pageOf } from '../host-page/visit';

/** Goes to `address`. From a frame it takes the whole window there, unless `target` or the browser says otherwise. */
export function redirect(form: HTMLFormElement, address: string, target: 'top' | 'self') {
  // The page may have put the form into a frame, and removed that since.
  const view = form.ownerDocument.defaultView ?? window;
  const { href } = new URL(address, pageOf(view).baseURI);
  try {
    // Another origin's window has no `assign`.
    (view[target] ?? view).location.href = href;
  } catch {
    view.location.href = href;
  }
}
