/** Long enough for the page's first frames to come first. */
const WARM_UP_DELAY_MS = 150;

/**
 * Opens and closes a first view's dialog until React takes over. Returns a function to call with the value of
 * `open` when that attribute changes.
 */
export function controlDialog(host: HTMLElement, dialog: HTMLDialogElement, signal: AbortSignal) {
  const onClickOf = (target: Element | null, open: boolean) =>
    target?.addEventListener(
      'click',
      (event) => {
        event.preventDefault();
        (event.target as Element).closest('button')?.focus();
        if (open) host.setAttribute('open', '');
        else dialog.close();
      },
      { signal, capture: true },
    );
  onClickOf(dialog.previousElementSibling, true);
  onClickOf(dialog.querySelector('.close'), false);
  // Dragging a text selection out of the dialog also clicks the backdrop. Close only if the press began there too.
  let pressed: EventTarget | null;
  dialog.addEventListener('pointerdown', ({ target }) => (pressed = target), { signal });
  dialog.addEventListener(
    'click',
    ({ target }) => target === dialog && pressed === dialog && dialog.close(),
    { signal },
  );
  // A smooth-scrolling script would cancel the wheel, and move the page instead.
  dialog.addEventListener('wheel', (event) => event.stopPropagation(), { signal });
  dialog.addEventListener('close', () => dialog.open || host.removeAttribute('open'), { signal });

  // Lay the dialog out once, invisibly. Its styles and fonts are then ready, and it opens faster on the first tap.
  const warmUp = setTimeout(() => {
    if (dialog.open) return;
    dialog.style.cssText = 'display: block; position: fixed; visibility: hidden';
    dialog.getBoundingClientRect();
    dialog.removeAttribute('style');
  }, WARM_UP_DELAY_MS);

  let shown: unknown;
  signal.addEventListener('abort', () => {
    clearTimeout(warmUp);
    // The dialog may have just closed, with its `close` event still to come.
    if (shown && !dialog.open) host.removeAttribute('open');
  });

  return (open: unknown) => {
    shown = open;
    if (!open) dialog.close();
    else if (host.isConnected && !dialog.matches(':modal')) {
      dialog.removeAttribute('open');
      dialog.showModal();
    }
  };
}
