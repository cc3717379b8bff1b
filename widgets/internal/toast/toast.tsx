import { useCallback, useEffect, useRef, useState, type FocusEvent, type ReactNode } from 'react';
import { toast, Toaster, type ToasterProps } from 'sonner';
import type { Translate } from '../../translations/translate';

interface ToastMessage {
  type: 'success' | 'error';
  title: string;
  description?: ReactNode;
  /** Whether it stays until it is dismissed. */
  stays?: boolean;
}

const DURATION_MS = { success: 7000, error: 12_000 };
/** Screen readers announce what is added to a live region only once they know the region. */
const LIVE_REGION_DELAY_MS = 100;
const NO_HOTKEY: string[] = [];

// `useId` would give separately hydrated roots the same id, and then one toast would show in every widget.
let toasters = 0;

interface ToastProps {
  message: ToastMessage;
  dismissLabel: string;
  onClose: () => void;
}

/** Shows one toast in the browser's top layer, where the page's transforms and z-indexes cannot affect it. */
function Toast({ message, dismissLabel, onClose }: ToastProps) {
  const [toasterId] = useState(() => `toaster-${++toasters}`);
  const layer = useRef<HTMLDivElement>(null);
  const previousFocus = useRef<HTMLElement>(null);
  // sonner takes the page's direction, but a widget may have its own.
  const [direction, setDirection] = useState<ToasterProps['dir']>();

  useEffect(() => {
    const { type, title, description, stays } = message;
    const element = layer.current;
    let id: string | number | undefined;
    let current = true;
    function close() {
      if (!current) return;
      if (element?.matches(':focus-within')) previousFocus.current?.focus({ preventScroll: true });
      onClose();
    }
    const timer = setTimeout(() => {
      if (element?.isConnected) element.togglePopover?.(true);
      if (element) setDirection(getComputedStyle(element).direction as ToasterProps['dir']);
      id = toast[type](title, {
        toasterId,
        description,
        duration: stays ? Infinity : DURATION_MS[type],
        onAutoClose: close,
        onDismiss: close,
      });
    }, LIVE_REGION_DELAY_MS);
    return () => {
      current = false;
      clearTimeout(timer);
      if (id !== undefined) toast.dismiss(id);
    };
  }, [message, onClose, toasterId]);

  function onFocus(event: FocusEvent<HTMLElement>) {
    // sonner would hand the focus back whenever it leaves a toast, so Tab could never get past one.
    event.stopPropagation();
    if (!event.currentTarget.contains(event.relatedTarget))
      previousFocus.current = event.relatedTarget as HTMLElement | null;
  }

  return (
    <div ref={layer} className="toasts sheet" popover="manual" onFocusCapture={onFocus}>
      <Toaster
        id={toasterId}
        dir={direction}
        position="top-center"
        hotkey={NO_HOTKEY}
        containerAriaLabel=""
        closeButton
        toastOptions={{ closeButtonAriaLabel: dismissLabel }}
      />
    </div>
  );
}

/** Returns a form's toast, and the handlers that clear it on a new attempt and show it on a failure. */
export function useToast(t: Translate) {
  const [message, setMessage] = useState<ToastMessage>();
  const clear = useCallback(() => setMessage(undefined), []);
  return {
    toast: message && <Toast message={message} dismissLabel={t('dismiss')} onClose={clear} />,
    showToast: setMessage,
    onStart: clear,
    onFailure: (rateLimited?: boolean) =>
      setMessage({
        type: 'error',
        title: t('failure'),
        description: rateLimited ? t('rateLimited') : undefined,
      }),
  };
}
