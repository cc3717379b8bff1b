import { useEffect, useEffectEvent, useRef, type MouseEvent, type ReactNode } from 'react';

interface DialogProps {
  open: boolean;
  label: string;
  heading: string;
  variant: string;
  closeLabel: string;
  connection?: number;
  /** Called when the visitor asks to open or close the dialog. */
  onRequest: (open: boolean) => void;
  /** Called after the dialog has opened or closed. */
  onToggled: (open: boolean) => void;
  children: ReactNode;
}

// Invoker commands open and close the dialog when JavaScript is off or has not loaded yet.
const invoke = (command: string) => ({ commandfor: 'dialog', command });

/** A button and the native modal dialog that it opens. The content stays mounted, so typed values survive. */
export function Dialog(props: DialogProps) {
  const { open, label, heading, variant, closeLabel, connection, onRequest, children } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  const trigger = useRef<HTMLButtonElement>(null);
  const wasOpen = useRef(false);
  const pressedBackdrop = useRef(false);
  const request = useEffectEvent(onRequest);
  const report = useEffectEvent(props.onToggled);

  useEffect(() => {
    const element = dialog.current;
    if (!element?.isConnected) return;
    const openedBeforeHydration = element.open && !open && !wasOpen.current;
    if (openedBeforeHydration) return request(true);
    if (open && !element.matches(':modal')) {
      // A dialog that was moved stays `open` but leaves the top layer.
      element.removeAttribute('open');
      element.showModal();
    }
    if (open === wasOpen.current) return;
    wasOpen.current = open;
    if (!open) {
      element.close();
      // The browser returns focus to what had it, which is nothing when a script opened the dialog.
      // Our button may be far from where the visitor is, so the page must not scroll to it.
      const { activeElement, body } = element.ownerDocument;
      if (activeElement === body || element.matches(':focus-within'))
        trigger.current?.focus({ preventScroll: true });
    }
    report(open);
  }, [open, connection]);

  useEffect(() => {
    const slot = trigger.current?.parentElement;
    function openOnClick(event: Event) {
      // Also keeps a slotted button from submitting a form of the page.
      event.preventDefault();
      // Safari does not focus a clicked button, so the focus would not return to it when the dialog closes.
      (event.target as Element).closest('button')?.focus();
      request(true);
    }
    // A slotted button is outside React's tree, so its clicks need a native listener. It captures, because
    // the button may stop them.
    slot?.addEventListener('click', openOnClick, true);
    return () => slot?.removeEventListener('click', openOnClick, true);
  }, []);

  function closeOnClick(event: MouseEvent) {
    event.preventDefault();
    onRequest(false);
  }

  return (
    <>
      <slot name="trigger">
        <button
          ref={trigger}
          type="button"
          className="button"
          part="button trigger"
          data-variant={variant}
          aria-haspopup="dialog"
          {...invoke('show-modal')}
        >
          {label}
        </button>
      </slot>
      {/* eslint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/no-noninteractive-element-interactions -- Escape does what a click on the backdrop does. */}
      <dialog
        ref={dialog}
        id="dialog"
        className="sheet"
        part="dialog"
        aria-label={heading}
        // The `close` event is asynchronous, so ignore it if the dialog has been opened again since.
        onClose={({ currentTarget }) => wasOpen.current && !currentTarget.open && onRequest(false)}
        // Dragging a text selection out of the dialog also clicks the backdrop. Close only if the press began there
        // too.
        onPointerDown={({ target }) => (pressedBackdrop.current = target === dialog.current)}
        onClick={({ target }) => pressedBackdrop.current && target === dialog.current && onRequest(false)}
      >
        <div className="dialog-body">
          {children}
          <button
            type="button"
            className="close"
            part="close"
            aria-label={closeLabel}
            onClick={closeOnClick}
            {...invoke('close')}
          />
        </div>
      </dialog>
    </>
  );
}
