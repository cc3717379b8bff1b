import type { ReactNode } from 'react';
import type { Tone } from './status';

export const Callout = ({ tone, children }: { tone: Tone; children: ReactNode }) => (
  <div className="callout" data-tone={tone} role={tone === 'bad' ? 'alert' : 'status'}>
    {children}
  </div>
);

export const Failure = ({ error }: { error: Error | null }) =>
  error && <Callout tone="bad">{error.message}</Callout>;
