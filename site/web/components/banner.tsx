import type { ReactNode } from 'react';
import type { Item } from '../content/types';

const LANES = [0, 1, 2, 3, 4, 5, 6, 7]
  .map((lane) => `M0 ${lane * 40}C240 ${lane * 40} 200 140 420 140`)
  .join('');

/** The home page's banner in the accent colour, with a decorative line that leads to its buttons. */
export function Banner({ title, text, children }: Item & { children: ReactNode }) {
  return (
    <section className="banner">
      <div className="wrap">
        <div>
          <h2>{title}</h2>
          <p>{text}</p>
          <div className="actions">{children}</div>
        </div>
        <svg viewBox="0 -2 520 284" aria-hidden="true">
          <path d={LANES} />
          <path className="lit" d="M0 80C240 80 200 140 420 140H496" />
          <circle cx="504" cy="140" r="10" />
        </svg>
      </div>
    </section>
  );
}
