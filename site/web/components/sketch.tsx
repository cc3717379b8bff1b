import type { ReactNode } from 'react';

/** At this width a sketch's text is still 12 px on a phone. */
const WIDTH = 360;

interface SketchProps {
  /** What the picture shows, for someone who cannot see it. */
  alt: string;
  height: number;
  children: ReactNode;
}

/** A line drawing in the colours of the section around it. A `Diagram` brings its own dark background. */
export function Sketch({ alt, height, children }: SketchProps) {
  return (
    <svg className="sketch" viewBox={`0 0 ${WIDTH} ${height}`} role="img" aria-label={alt}>
      {children}
    </svg>
  );
}
