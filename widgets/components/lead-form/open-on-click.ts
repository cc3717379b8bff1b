// Lets any button of the page open a dialog, with `data-aura-open="the-form's-id"` and no script of its own.
import { leadFormApi } from './api';

/** Opens the dialog that a clicked button names. If there is no such form, returns the id that was asked for. */
function openOnClick(event: Event) {
  const button = (event.composedPath() as HTMLElement[]).find((node) => node.dataset?.auraOpen);
  if (!button) return undefined;
  const id = button.dataset.auraOpen as string;
  const form =
    (button.getRootNode() as Document).getElementById(id) ?? button.ownerDocument.getElementById(id);
  if (form?.localName !== leadFormApi.tag) return id;
  // Stop only a link or a form's button: a menu ignores a cancelled click, and would stay open.
  const follows = (node: HTMLButtonElement) =>
    node.matches?.('a[href]') || (node.form && node.type !== 'button');
  if ((event.composedPath() as HTMLButtonElement[]).some(follows)) event.preventDefault();
  // Safari does not focus a clicked button, so the focus would not return to it when the dialog closes.
  button.focus({ preventScroll: true });
  leadFormApi.methods.show.call(form);
  return undefined;
}

/** Where the clicks of the buttons near a form can be heard. The document cannot see into a closed shadow root. */
export function clickRootOf(host: HTMLElement): Node {
  const root = host.getRootNode() as ShadowRoot;
  return root.mode === 'closed' ? root : host.ownerDocument;
}

function openOrWarn(event: Event) {
  const missing = openOnClick(event);
  if (missing) console.warn(`<${leadFormApi.tag}>: none has the id in data-aura-open="${missing}".`);
}

/** The listener captures, because a menu may stop the clicks of its items. */
export const openDialogsOnClick = (root: Node = document) =>
  root.addEventListener('click', import.meta.env?.LOADER ? openOnClick : openOrWarn, true);
