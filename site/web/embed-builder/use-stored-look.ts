import { startTransition, useState } from 'react';
import type { Design } from './design';

export type StoredLook = ReturnType<typeof useStoredLook>;

/** The look of the partner that the design names. The preview's script brings it, with no sign-in. */
export function useStoredLook(design: Design) {
  const [loaded, setLoaded] = useState<{ partner: string; stored?: Design }>();
  const current = loaded?.partner === design.partner?.trim() ? loaded : undefined;
  return {
    stored: current?.stored ?? {},
    /** Both are false until the script has answered. */
    isKnown: Boolean(current?.stored),
    isUnknown: Boolean(current && !current.stored),
    /** `stored` is undefined for an unknown or disabled partner. */
    onLoad: (partner: string, stored?: Design) => startTransition(() => setLoaded({ partner, stored })),
  };
}
