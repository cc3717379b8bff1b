import { useEffect, useRef } from 'react';
import type { Translate } from '../../translations/translate';

interface ThanksProps {
  message: string;
  booking?: string;
  t: Translate;
  onAnother: () => void;
}

/** It opens a new tab, because booking pages do not work in every frame. */
export const BookingLink = ({ href, t, className }: { href: string; t: Translate; className?: string }) => (
  <a className={className} part="booking-link" href={href} target="_blank" rel="noreferrer">
    {t('bookingLink')}
  </a>
);

export function Thanks({ message, booking, t, onAnother }: ThanksProps) {
  const status = useRef<HTMLDivElement>(null);
  // The panel replaces the button that had the focus, so move the focus here.
  useEffect(() => status.current?.focus(), []);
  return (
    <div className="thanks" part="thanks">
      <div ref={status} role="status" tabIndex={-1}>
        <p className="heading">{t('thankYou')}</p> <p className="description">{message}</p>
      </div>
      <div className="next-steps">
        {booking && <BookingLink className="button" href={booking} t={t} />}
        <button type="button" className="button" part="button" data-variant="outline" onClick={onAnother}>
          {t('sendAnother')}
        </button>
      </div>
    </div>
  );
}
