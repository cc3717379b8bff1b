import { useEffect, useRef, type ReactNode } from 'react';
import { prefersReducedMotion } from '../app/scroll';

export const PARALLAX = { usual: 0.5, gentle: 0.3 };

/** Holds the picture in a page's intro, and moves it by `speed` times the distance scrolled. */
export function Backdrop({ speed, children }: { speed: number; children: ReactNode }) {
  const art = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const follow = () => {
      if (art.current)
        art.current.style.transform = prefersReducedMotion() ? '' : `translateY(${scrollY * speed}px)`;
    };
    addEventListener('scroll', follow, { passive: true });
    return () => removeEventListener('scroll', follow);
  }, [speed]);

  return (
    <div ref={art} className="backdrop">
      {children}
    </div>
  );
}
