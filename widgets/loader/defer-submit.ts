import type { Translate } from '../translations/translate';
import { fetchWidgets, resetFetch } from './fetch-widgets';

const TIMEOUT_MS = 20_000;

/**
 * Defers a submit until React has loaded, and shows an error if it does not load. Returns a function that restores
 * the painted markup and returns whether a submit is waiting.
 */
export function deferSubmit(form: HTMLFormElement, t: Translate, signal: AbortSignal): () => boolean {
  const button = form.querySelector('button') as HTMLButtonElement;
  const label = button.textContent;
  const failure = Object.assign(document.createElement('p'), {
    className: 'error',
    textContent: t('failure'),
  });
  failure.setAttribute('role', 'alert');
  let waiting: ReturnType<typeof setTimeout> | undefined;
  let focused: HTMLElement | null;

  function showBusy(busy: boolean) {
    if (busy) focused = form.querySelector(':focus');
    for (const control of form.elements) control.toggleAttribute('disabled', busy);
    button.textContent = busy ? t('submitting') : label;
    // A disabled control loses the focus, so the form holds it meanwhile.
    if (busy) {
      form.tabIndex = -1;
      form.focus({ preventScroll: true });
    } else {
      if (form.matches(':focus')) focused?.focus();
      form.removeAttribute('tabindex');
    }
  }

  function release() {
    const wasWaiting = waiting !== undefined;
    clearTimeout(waiting);
    waiting = undefined;
    failure.remove();
    if (wasWaiting) showBusy(false);
    return wasWaiting;
  }

  function fail() {
    resetFetch();
    if (!release()) return;
    button.after(failure);
    console.error('aura: React did not load');
  }

  // Turn off the browser's validation, which differs from ours: it refuses an email pasted with a non-breaking
  // space. React must find the form as it was drawn.
  form.noValidate = true;
  signal.addEventListener('abort', () => (form.noValidate = false));

  function onSubmit(event: Event) {
    event.preventDefault();
    release();
    showBusy(true);
    waiting = setTimeout(fail, TIMEOUT_MS);
    void fetchWidgets().then((arrived) => arrived || fail());
  }
  form.addEventListener('submit', onSubmit, { signal });
  // A sandbox without `allow-forms` fires no `submit`. It does fire the button's click, for Enter too.
  button.addEventListener('click', onSubmit, { signal });
  return release;
}
