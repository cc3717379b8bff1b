// A dialog and a toast cover the whole window, and a toast goes after some seconds. This keeps both on their stage.
import { toast } from 'sonner';

/** Makes the newest toast stay, and resolves once it is drawn. */
function keepToast(root: ShadowRoot) {
  const newest = toast.getToasts().at(-1);
  if (newest && 'title' in newest)
    toast[newest.type === 'error' ? 'error' : 'success'](newest.title, { id: newest.id, duration: Infinity });
  return new Promise<void>(function check(resolve) {
    if (!root.host.isConnected || root.querySelector('[data-sonner-toast][data-mounted=true]')) resolve();
    else requestAnimationFrame(() => check(resolve));
  });
}

/** Call it once the element is drawn. It resolves when the element first shows a toast. */
export function hold(root: ShadowRoot) {
  const dialog = root.querySelector('dialog');
  if (dialog) {
    // `show` moves the focus, which is right only when the visitor has opened the dialog.
    dialog.showModal = () => (root.host.closest('[inert]') ? void (dialog.open = true) : dialog.show());
  }
  return new Promise<void>((resolve) => {
    function onToggle(event: Event) {
      if (!(event.target as HTMLElement).popover) return;
      event.preventDefault();
      // The widget makes the toast just after it has opened its popover.
      queueMicrotask(() => resolve(keepToast(root)));
    }
    root.addEventListener('beforetoggle', onToggle, true);
  });
}
