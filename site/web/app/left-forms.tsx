import { useEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { TEXTS } from '../../../widgets/entries/texts';
import { bookingAddress, visitorIn } from '../../../widgets/shared/lead/booking';
import type { Kind } from '../../../widgets/shared/lead/fields';
import { Icon } from '../components/icon';

/** One sending of a form. The element still holds the visitor's text and the lead's id after its page has gone. */
interface Sending {
  id: string;
  kind: Kind;
  widget: HTMLElement;
  /** Which of the site's forms it is. After Back, a new element has the same place. */
  place: string;
  booking?: string;
}

interface Outcome extends Sending {
  failed: boolean;
  rateLimited?: boolean;
}

function sendingOf(event: Event): Sending {
  const widget = event.target as HTMLElement;
  const { id, kind, formType } = (event as CustomEvent<{ id: string; kind: Kind; formType: string }>).detail;
  const bookingUrl = widget.getAttribute('booking-url');
  const values = Object.fromEntries(new FormData(widget.shadowRoot?.querySelector('form') ?? undefined));
  return {
    id,
    kind,
    widget,
    place: widget.getAttribute('group') ?? `${location.pathname} ${formType}`,
    booking: bookingUrl ? bookingAddress(bookingUrl, visitorIn(values)) : undefined,
  };
}

const NAMES: Record<Kind, string> = {
  lead: 'Your request',
  contact: 'Your message',
  resume: 'Your application',
  newsletter: 'Your subscription',
};

const thanksOf = ({ widget, kind }: Outcome) =>
  widget.getAttribute('success-message') ??
  TEXTS[`success.${widget.localName === 'aura-hero' ? 'demo' : kind}`];

/** Puts the form back on screen, so that the visitor sees their text and any error in it, and sends it. */
function sendAgain({ widget, kind }: Outcome, holder: HTMLElement) {
  if (widget.localName === 'aura-lead-form') widget.setAttribute('mode', 'dialog');
  if (kind !== 'newsletter') widget.setAttribute('open', '');
  flushSync(() => holder.append(widget));
  widget.shadowRoot?.querySelector('form')?.requestSubmit();
}

function Notice({ outcome, onDismiss }: { outcome: Outcome; onDismiss: () => void }) {
  const { widget, kind, failed, rateLimited, booking } = outcome;
  const holder = useRef<HTMLDivElement>(null);
  const retry = useRef<HTMLButtonElement>(null);
  const link = !failed && widget.getAttribute('success-link');

  useEffect(() => {
    function putAway() {
      widget.remove();
      retry.current?.focus();
    }
    widget.addEventListener('aura-close', putAway);
    return () => widget.removeEventListener('aura-close', putAway);
  }, [widget]);

  function dismiss() {
    document.querySelector('main')?.focus({ preventScroll: true });
    onDismiss();
  }

  return (
    <div className="left-form" data-failed={failed}>
      <div role={failed ? 'alert' : undefined}>
        <strong>{`${NAMES[kind]} was ${failed ? 'not sent' : 'sent'}`}</strong>
        <p>{failed ? TEXTS.failure : thanksOf(outcome)}</p>
        {rateLimited && <p>{TEXTS.rateLimited}</p>}
      </div>
      {link && <a href={link}>{TEXTS.successLink}</a>}
      {!failed && booking && (
        <a className="button" href={booking} target="_blank" rel="noreferrer">
          {TEXTS.bookingLink}
        </a>
      )}
      {failed && (
        <>
          <button
            ref={retry}
            type="button"
            className="button"
            onClick={() => holder.current && sendAgain(outcome, holder.current)}
          >
            Send again
          </button>
          <div ref={holder} className="left-form-holder" />
        </>
      )}
      <button type="button" className="icon-button" aria-label={TEXTS.dismiss} onClick={dismiss}>
        <Icon name="cross" size={18} />
      </button>
    </div>
  );
}

/** A form tells its own outcome while it is on the page. This tells it when the visitor has moved on. */
export function LeftForms() {
  const [outcomes, setOutcomes] = useState<Outcome[]>([]);
  const region = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const sendings = new WeakMap<EventTarget, Sending>();
    /** The element that was sent last in each place. A failure of any other has been overtaken. */
    const latest = new Map<string, HTMLElement>();
    const isOvertaken = ({ failed, place, widget }: Outcome) => failed && latest.get(place) !== widget;

    function onOutcome(event: Event) {
      const sending = sendings.get(event.target as HTMLElement) as Sending;
      const { widget } = sending;
      const { rateLimited } = (event as CustomEvent<{ rateLimited?: boolean }>).detail;
      const outcome = { ...sending, rateLimited, failed: event.type === 'aura-error' };
      if (!outcome.failed && region.current?.contains(widget)) {
        widget.remove();
        document.querySelector('main')?.focus({ preventScroll: true });
      }
      if (widget.isConnected || isOvertaken(outcome)) return;
      setOutcomes((all) => [
        ...all.filter((other) => other.widget !== widget && other.id !== outcome.id),
        outcome,
      ]);
    }

    function watch(event: Event) {
      const sending = sendingOf(event);
      const { widget } = sending;
      // A form that is sent again from its notice still belongs to its own page.
      if (region.current?.contains(widget)) sending.place = sendings.get(widget)?.place ?? sending.place;
      sendings.set(widget, sending);
      latest.set(sending.place, widget);
      setOutcomes((all) => all.filter((outcome) => !isOvertaken(outcome)));
      // An element that has left the page sends its events to nothing else, so listen on the element itself.
      for (const type of ['aura-success', 'aura-error']) widget.addEventListener(type, onOutcome);
    }
    addEventListener('aura-submit', watch);
    return () => removeEventListener('aura-submit', watch);
  }, []);

  return (
    <div ref={region} className="left-forms" aria-live="polite">
      {outcomes.map((outcome) => (
        <Notice
          key={outcome.id}
          outcome={outcome}
          onDismiss={() => setOutcomes((all) => all.filter((other) => other !== outcome))}
        />
      ))}
    </div>
  );
}
