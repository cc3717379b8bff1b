import type { HandOver } from '../internal/element/page';
import { windowOf } from '../internal/element/shadow-root';
import type { ViewProps } from '../internal/first-view/draw-view';
import type { FormField } from '../internal/form/form-fields';
import { translator } from '../translations/translate';
import type { OutgoingLead } from '../transports/transport';
import { fetchWidgets, resetFetch } from './fetch-widgets';
import { readLead, sendParting } from './parting-lead';

const TIMEOUT_MS = 20_000;

/** Defers a submit until React has loaded, and shows an error if it does not load. */
export function deferSubmit(
  host: HTMLElement,
  form: HTMLFormElement,
  fields: FormField[],
  currentProps: () => ViewProps,
  signal: AbortSignal,
) {
  const t = translator(currentProps());
  const button = form.querySelector('button') as HTMLButtonElement;
  const label = button.textContent;
  const failure = Object.assign(document.createElement('p'), {
    className: 'error',
    textContent: t('failure'),
  });
  failure.setAttribute('role', 'alert');
  let waiting: ReturnType<typeof setTimeout> | undefined;
  let focused: HTMLElement | null;
  /** Sends the waiting lead as it was at the submit. A router changes the address and the settings soon after. */
  let sendNow: (() => void) | undefined;
  let sent: OutgoingLead | undefined;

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
    waiting = sendNow = undefined;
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

  function leave() {
    sendNow?.();
    sendNow = undefined;
  }

  function onSubmit(event: Event) {
    event.preventDefault();
    release();
    const props = currentProps();
    const lead = readLead(form, fields, props, sent);
    sendNow = () => lead && sendParting(host, lead, props) && (sent = lead);
    windowOf(host).addEventListener('pagehide', leave, { signal });
    showBusy(true);
    waiting = setTimeout(fail, TIMEOUT_MS);
    void fetchWidgets().then((arrived) => (arrived ? clearTimeout(waiting) : fail()));
  }
  form.addEventListener('submit', onSubmit, { signal });
  // A sandbox without `allow-forms` fires no `submit`. It does fire the button's click, for Enter too.
  button.addEventListener('click', onSubmit, { signal });

  return {
    leave,
    /** Restores the painted markup, and tells what React must carry on. */
    handOver: (): HandOver => ({ early: { failed: form.contains(failure), sent }, submitted: release() }),
  };
}
