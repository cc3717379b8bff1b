import { useLayoutEffect } from 'react';

/** Back and Forward close an open dialog. The header's would otherwise stay over the next page. */
export function useCloseDialogs() {
  // A layout effect listens before the router does. The next page can take the focus only once the dialog is closed.
  useLayoutEffect(() => {
    function close() {
      // The gallery holds its dialogs open, and they cover nothing.
      const widgets = [
        ...document.querySelectorAll(':is(aura-lead-form, aura-hero):not([data-specimen=held])'),
      ];
      for (const root of [document, ...widgets.flatMap(({ shadowRoot }) => shadowRoot ?? [])])
        for (const dialog of root.querySelectorAll('dialog')) dialog.close();
      for (const widget of widgets) widget.removeAttribute('open');
    }
    addEventListener('popstate', close);
    return () => removeEventListener('popstate', close);
  }, []);
}
