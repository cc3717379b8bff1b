import { leadFormApi } from './api';

/** Opens the dialog that a clicked button names. If there is no such form, returns the id that was asked for. */
export function openOnClick(event: Event) {
  const button = (event.composedPath() as HTMLElement[]).find((node) => node.dataset?.auraOpen);
  if (!button) return undefined;
  const id = button.dataset.auraOpen as string;
  const form = (button.getRootNode() as Document).getElementById(id);
  if (form?.localName !== leadFormApi.tag) return id;
  event.preventDefault();
  // Safari does not focus a clicked button, so the focus would not return to it when the dialog closes.
  button.focus({ preventScroll: true });
  leadFormApi.methods.show.call(form);
  return undefined;
}

function openOrWarn(event: Event) {
  const missing = openOnClick(event);
  if (missing) console.warn(`<${leadFormApi.tag}>: none has the id in data-aura-open="${missing}".`);
}

/** Lets any button of the page open a dialog, with `data-aura-open="the-form's-id"` and no script of its own. */
export const openDialogsOnClick = (page = document) => page.addEventListener('click', openOrWarn);
