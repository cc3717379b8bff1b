// Shows a form's errors or its thank-you by using it as a visitor would.
import type { FrameWindow } from './preview-page';

export type Scene = 'errors' | 'thanks';

const SAMPLES: Record<string, string> = {
  email: 'visitor@company.example',
  tel: '+1 202 555 0100',
  url: 'company.example',
  number: '1',
};

function answer(control: HTMLInputElement | HTMLSelectElement, page: FrameWindow) {
  if (control instanceof page.HTMLSelectElement) control.selectedIndex = control.length - 1;
  else if (control.type === 'checkbox') control.checked = true;
  else if (control.type === 'file') {
    const transfer = new page.DataTransfer();
    transfer.items.add(new page.File(['%PDF-'], 'resume.pdf'));
    control.files = transfer.files;
  } else control.value = SAMPLES[control.type] ?? 'Sample';
}

/** Waits for the widget's form, fills it in for the thank-you or leaves it empty for the errors, and sends it. */
export async function playScene(page: FrameWindow, tag: string, scene: Scene, signal: AbortSignal) {
  const widget = page.document.querySelector<HTMLElement & { updateComplete: Promise<void> }>(tag);
  if (widget?.matches('[mode=dialog], aura-hero')) widget.setAttribute('open', '');
  await widget?.updateComplete;
  const form = widget?.shadowRoot?.querySelector('form');
  if (signal.aborted || !form) return;
  // An answer may bring up a question that depends on it, so each control is looked at in its turn.
  for (const control of scene === 'thanks' ? form.querySelectorAll<HTMLInputElement>('[part~=input]') : []) {
    if (!control.required) continue;
    answer(control, page);
    control.dispatchEvent(new page.Event('change', { bubbles: true }));
  }
  form.requestSubmit();
}
