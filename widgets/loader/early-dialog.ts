/** Opens and closes a painted dialog until React does. Returns the function that follows the `open` attribute. */
export function driveDialog(host: HTMLElement, dialog: HTMLDialogElement, signal: AbortSignal) {
  const onClickOf = (target: Element | null, open: boolean) =>
    target?.addEventListener(
      'click',
      (event) => {
        event.preventDefault();
        (event.target as Element).closest('button')?.focus();
        if (open) host.setAttribute('open', '');
        else dialog.close();
      },
      { signal },
    );
  onClickOf(dialog.previousElementSibling, true);
  onClickOf(dialog.querySelector('.close'), false);
  dialog.addEventListener('close', () => dialog.open || host.removeAttribute('open'), { signal });

  // A page's first dialog costs its styles and fonts. Paid unseen now, that is not paid on the visitor's tap.
  requestAnimationFrame(() =>
    setTimeout(() => {
      if (dialog.open) return;
      dialog.style.cssText = 'display: block; position: fixed; visibility: hidden';
      dialog.getBoundingClientRect();
      dialog.removeAttribute('style');
    }),
  );

  return (open: unknown) => {
    if (!open) dialog.close();
    else if (host.isConnected && !dialog.matches(':modal')) {
      dialog.removeAttribute('open');
      dialog.showModal();
    }
  };
}
