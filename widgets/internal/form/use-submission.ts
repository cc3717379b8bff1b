import { useEffect, useRef, useState, type MouseEvent, type RefObject, type SyntheticEvent } from 'react';
import { flushSync } from 'react-dom';
import type { CommonProps, HostProps } from '../api/common-attributes';
import { emit } from '../api/events';
import type { FieldValues, Kind } from '../../shared/lead/fields';
import { sendLead } from '../../transports/send-lead';
import { SendError } from '../../transports/transport';
import { askedIn, attemptFor, clearAttempts, markUnanswered } from './attempts';
import { controlOf } from './controls';
import type { FormSettings } from './form-attributes';
import type { FormField } from './form-fields';
import { pageContext } from './page-context';
import { readForm, type Faults } from './read-form';
import { redirect } from './redirect';
import { ignoreSecondPress } from './second-press';
import { likelyAddress } from './unusual-answers';
import { attemptsOwner } from './use-group';

export interface SubmissionOptions extends CommonProps, HostProps, FormSettings {
  kind: Kind;
  formType: string;
  group?: string;
  onStart: () => void;
  onSuccess: (values: FieldValues) => void;
  onFailure: (rateLimited?: boolean) => void;
}

/** Validates and sends a form, and tracks its state. `notice` is the legal notice, which is stored with the lead. */
export function useSubmission(
  formRef: RefObject<HTMLFormElement | null>,
  fields: FormField[],
  options: SubmissionOptions,
  notice: string,
) {
  const { kind, formType, partner, host, group, early, omit = '' } = options;
  const [submitting, setSubmitting] = useState(false);
  const [faults, setFaults] = useState<Faults>({});
  const [failed, setFailed] = useState(false);
  const [heard, setHeard] = useState<typeof early>();
  if (early && early !== heard) {
    setHeard(early);
    setFailed(early.failed);
  }
  const [meantAddress, setMeantAddress] = useState<string>();
  // This is a ref, because the second click of a double click can come before the render that disables the button.
  const busy = useRef(false);
  const toFocus = useRef<HTMLElement | null>(null);
  const lastPress = useRef<MouseEvent>(undefined);

  // Move the focus after the render, when the control is enabled again and a screen reader can read its error.
  useEffect(() => {
    if (submitting) return;
    toFocus.current?.focus();
    toFocus.current = null;
  });

  function onSaved(form: HTMLFormElement, id: string, values: FieldValues = {}) {
    options.onSuccess(values);
    emit(host, 'aura-success', { id, kind, formType });
    if (options.redirect) redirect(form, options.redirect, options.redirectTarget);
  }

  function onFailure(rateLimited?: boolean) {
    setFailed(true);
    options.onFailure(rateLimited);
  }

  useEffect(() => {
    const form = formRef.current;
    if (!import.meta.env.SINGLE_FILE && form && host && options.transport === 'excel') {
      void import('./after-sign-in').then(({ afterSignIn }) =>
        afterSignIn(form, host, { ...options, fields, onFailure, onSaved: (id) => onSaved(form, id) }),
      );
    }
    // eslint-disable-next-line react-hooks/exhaustive-deps -- The result of a sign-in is shown once, not on every render.
  }, [host, options.transport]);

  useEffect(() => {
    if (!early?.sent || !formRef.current) return;
    // Sending the same answers again then makes no second lead.
    const owner = attemptsOwner({ group, host }, formRef.current);
    markUnanswered(owner, attemptFor(owner, early.sent, early.sent.id));
  }, [early, formRef, group, host]);

  function showFaults(found: Faults): boolean {
    const first = fields.find(({ name }) => found[name]);
    if (first) toFocus.current = controlOf(formRef.current, first.name) ?? null;
    // Whoever hears `aura-invalid` finds the errors already shown.
    flushSync(() => setFaults(found));
    return Boolean(first);
  }

  async function send(form: HTMLFormElement) {
    const press = lastPress.current;
    lastPress.current = undefined;
    const owner = attemptsOwner(options, form);
    const { faults: found, ...filled } = await readForm(form, fields, kind, askedIn(owner));
    setMeantAddress(likelyAddress(filled.values.email ?? ''));
    if (showFaults(found)) {
      const names = fields.map(({ name }) => name).filter((name) => found[name]);
      return void emit(host, 'aura-invalid', { kind, formType, fields: names });
    }
    const context = { ...pageContext(options.attribution), notice, locale: options.language.tag };
    const lead = { ...filled, kind, formType, partner, storedForm: options.storedForm, omit, context };
    const attempt = attemptFor(owner, lead);
    const detail = { id: attempt.id, kind, formType };
    if (!emit(host, 'aura-submit', detail)) return;

    // Safari does not focus a clicked button.
    const focused = form.querySelector<HTMLElement>(':focus') ?? (press?.target as HTMLElement | undefined);
    options.onStart();
    setFailed(false);
    const markRefused = markUnanswered(owner, attempt);
    // A disabled control loses the focus, so the form holds it meanwhile.
    flushSync(() => setSubmitting(true));
    if (focused) form.focus({ preventScroll: true });
    const failure = await sendLead({ ...lead, ...attempt }, options).then(
      () => undefined,
      (error: unknown) => (error instanceof SendError ? error : new SendError('network', String(error))),
    );
    // Give the focus back, unless the visitor has focused something else since.
    if (host?.shadowRoot?.activeElement === form || document.activeElement === document.body)
      toFocus.current = focused ?? null;
    setSubmitting(false);
    if (failure) {
      console.error(`<${host?.localName}>: the lead was not sent. ${failure.message}`);
      const { reason, rateLimited } = failure;
      // Such a lead was not stored, so there is nothing for the next one to correct.
      if (showFaults(failure.faults) || rateLimited) markRefused();
      onFailure(rateLimited);
      emit(host, 'aura-error', { ...detail, reason, ...(rateLimited && { rateLimited }) });
    } else {
      if (press) ignoreSecondPress(press.nativeEvent);
      form.reset();
      onSaved(form, attempt.id, filled.values);
    }
  }

  /** A sandbox without `allow-forms` fires no `submit`. It does fire the button's click, for Enter too. */
  function onClick(event: SyntheticEvent<HTMLFormElement>) {
    if (!event.defaultPrevented && (event.target as Element).closest('[type=submit]')) onSubmit(event);
  }

  function onSubmit(event: SyntheticEvent<HTMLFormElement>) {
    event.preventDefault();
    if (busy.current) return;
    busy.current = true;
    void send(event.currentTarget).finally(() => (busy.current = false));
  }

  function onPress(event: MouseEvent) {
    // The second click of a double click must not answer a question that the first one raised.
    if (event.detail > 1) event.preventDefault();
    else if (event.isTrusted) lastPress.current = event;
  }

  function onInput(event: SyntheticEvent) {
    const { name } = event.target as HTMLInputElement;
    if (faults[name]) setFaults({ ...faults, [name]: undefined });
  }

  function onReset(event: SyntheticEvent<HTMLFormElement>) {
    clearAttempts(attemptsOwner(options, event.currentTarget));
    setFaults({});
    setFailed(false);
  }

  return {
    submitting,
    failed,
    faults,
    meantAddress,
    onPress,
    handlers: { onClick, onSubmit, onInput, onReset },
  };
}
