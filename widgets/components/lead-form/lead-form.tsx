import { useEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { emit } from '../../internal/api/events';
import type { WidgetProps } from '../../internal/api/widget';
import { Form } from '../../internal/form/form';
import { FormHeader } from '../../internal/form/form-header';
import { needsStoredForm } from '../../internal/form/needs-stored-form';
import { useToast } from '../../internal/toast/toast';
import { bookingAddress, visitorIn } from '../../shared/lead/booking';
import { DEFAULT_FORM_TYPES, type FieldValues } from '../../shared/lead/fields';
import { translator, withNames } from '../../translations/translate';
import type { leadFormApi } from './api';
import { Dialog } from './dialog';
import { clickRootOf, openDialogsOnClick } from './open-on-click';
import { surviveMorphs } from './survive-morphs';
import { BookingLink, Thanks } from './thanks';

export const LeadForm = needsStoredForm(ShownLeadForm);

function ShownLeadForm(given: WidgetProps<typeof leadFormApi>) {
  const props = withNames(given);
  const { kind, host, successLink } = props;
  const t = translator(props);
  const isDialog = props.mode === 'dialog';
  const open = isDialog && props.open;
  const label = props.label || t('open');
  const heading = props.heading || (isDialog ? label : '');
  const formType = props.formType || DEFAULT_FORM_TYPES[kind];
  const successMessage = props.successMessage || t(`success.${kind}`);

  const body = useRef<HTMLDivElement>(null);
  const [sent, setSent] = useState(false);
  // The thank-you panel, with its booking link if the form has one.
  const [thanks, setThanks] = useState<{ booking?: string }>();
  const { toast, showToast, onStart, onFailure } = useToast(t);

  useEffect(() => host && surviveMorphs(host), [host]);
  // The page may have put the element into a frame, together with its own buttons.
  useEffect(() => host && openDialogsOnClick(clickRootOf(host)), [host, props.connection]);

  const setOpen = (next: boolean) => (next ? host?.setAttribute('open', '') : host?.removeAttribute('open'));

  function onSuccess(values: FieldValues) {
    const booking = props.bookingUrl && bookingAddress(props.bookingUrl, visitorIn(values));
    setSent(true);
    // A lead form has a panel only for its booking link. If the dialog has been closed, the toast stands in for it.
    const isInView = !isDialog || body.current?.closest('dialog')?.open;
    if (isInView && (kind !== 'lead' || booking)) return setThanks({ booking });
    setOpen(false);
    const description = (booking || successLink) && (
      <>
        {booking && <BookingLink href={booking} t={t} />}{' '}
        {successLink && <a href={successLink}>{t('successLink')}</a>}
      </>
    );
    showToast({ type: 'success', title: successMessage, description, stays: Boolean(booking) });
  }

  function clear() {
    setSent(false);
    setThanks(undefined);
  }

  function onToggled(isOpen: boolean) {
    setThanks(undefined);
    if (kind !== 'lead') setSent(false);
    emit(host, isOpen ? 'aura-open' : 'aura-close', { kind, formType });
  }

  function request(next: boolean) {
    if (next) onStart();
    setOpen(next);
  }

  function sendAnother() {
    flushSync(clear);
    body.current?.querySelector<HTMLElement>('[part=input]')?.focus();
  }

  const link = sent && successLink && (
    <a className="success-link" part="success-link" href={successLink}>
      {t('successLink')}
    </a>
  );

  const content = (
    <div ref={body} onReset={clear}>
      {thanks ? (
        <Thanks message={successMessage} booking={thanks.booking} t={t} onAnother={sendAnother} />
      ) : (
        <FormHeader heading={heading} description={props.description} />
      )}
      <Form
        {...props}
        {...{ formType, onStart, onSuccess, onFailure }}
        hidden={Boolean(thanks)}
        hasToast={Boolean(toast)}
      />
      {open && thanks && link}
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
      {!(open && thanks) && link}
      {!open && toast}
    </>
  );
}
