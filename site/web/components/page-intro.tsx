import type { ReactNode } from 'react';
import type { Item } from '../content/types';

interface PageIntroProps extends Item {
  tone?: 'page' | 'panel' | 'console';
  /** `wide` sets the text beside the heading, and the picture under both. */
  size?: 'article' | 'wide';
  above?: ReactNode;
  /** Shown beside the text. */
  picture?: ReactNode;
  /** A `Backdrop`, in place of a picture. */
  backdrop?: ReactNode;
  children?: ReactNode;
}

/** The top of a page: its heading, introduction and buttons. */
export function PageIntro({
  title,
  text,
  tone = 'page',
  size,
  above,
  picture,
  backdrop,
  children,
}: PageIntroProps) {
  return (
    <div className={`opening on-${tone}`} data-size={size}>
      <div className="wrap">
        <div className="opening-words">
          {above}
          <h1>{title}</h1>
          <p className="lede">{text}</p>
          {children && <div className="actions">{children}</div>}
        </div>
        {picture}
      </div>
      {backdrop}
    </div>
  );
}
