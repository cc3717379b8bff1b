import { useEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { emit } from '../../internal/api/events';
import type { WidgetProps } from '../../internal/api/widget';
import { Form } from '../../internal/form/form';
import { FormHeader } from '../../internal/form/form-header';
import { useToast } from '../../internal/toast/toast';
import { DEFAULT_FORM_TYPES } from '../../shared/lead/fields';
import { translator } from '../../translations/translate';
import type { leadFormApi } from './api';
import { Dialog } from './dialog';
import { openDialogsOnClick } from './open-on-click';
import { surviveMorphs } from './survive-morphs';
import { Thanks } from './thanks';

export function LeadForm(props: WidgetProps<typeof leadFormApi>) {
  const { kind, host, successLink } = props;
  const t = translator(props);
  const isDialog = props.mode === 'dialog';
  const open = isDialog && props.open;
  const label = props.label || t('open');
  const heading = props.heading || (isDialog ? label : '');
  const formType = props.formType || DEFAULT_FORM_TYPES[kind];
  const successMessage = props.successMessage || t(`success.${kind}`);
  const link = successLink ? { href: successLink, label: t('successLink') } : undefined;

  const body = useRef<HTMLDivElement>(null);
  const [sent, setSent] = useState(false);
  const { toast, showToast, onStart, onFailure } = useToast(t);
  const showsThanks = sent && kind !== 'lead';

  useEffect(() => host && surviveMorphs(host), [host]);
  // The page may have put the element into a frame, together with its own buttons.
  useEffect(() => openDialogsOnClick(host?.ownerDocument), [host, props.connection]);

  const setOpen = (next: boolean) => (next ? host?.setAttribute('open', '') : host?.removeAttribute('open'));

  function onSuccess() {
    setSent(true);
    // Contact and resume forms show a thank-you panel. If their dialog has been closed, they show the toast
    // instead.
    if (kind !== 'lead' && (!isDialog || body.current?.closest('dialog')?.open)) return;
    setOpen(false);
    showToast({ type: 'success', title: successMessage, link });
  }

  function onToggled(isOpen: boolean) {
    if (kind !== 'lead') setSent(false);
    emit(host, isOpen ? 'aura-open' : 'aura-close', { kind, formType });
  }

  function request(next: boolean) {
    if (next) onStart();
    setOpen(next);
  }

  function sendAnother() {
    flushSync(() => setSent(false));
    body.current?.querySelector<HTMLElement>('[part=input]')?.focus();
  }

  const content = (
    <div ref={body} onReset={() => setSent(false)}>
      {showsThanks ? (
        <Thanks message={successMessage} t={t} onAnother={sendAnother} />
      ) : (
        <FormHeader heading={heading} description={props.description} />
      )}
      <Form {...props} {...{ formType, onStart, onSuccess, onFailure }} hidden={showsThanks} />
      <slot name="footer" />
    </div>
  );

  return (
    <>
      {isDialog ? (
        <Dialog
          {...{ open, label, heading, onToggled }}
          variant={props.variant}
          connection={props.connection}
          closeLabel={t('close')}
          onRequest={request}
        >
          {content}
          {/* Outside an open modal dialog, a toast would be inert and unannounced. */}
          {open && toast}
        </Dialog>
      ) : (
        <div className="panel" part="panel">
          {content}
        </div>
      )}
      {sent && link && (
        <a className="success-link" part="success-link" href={link.href}>
          {link.label}
        </a>
      )}
      {!open && toast}
    </>
  );
}
