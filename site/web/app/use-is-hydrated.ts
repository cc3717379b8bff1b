import { useSyncExternalStore } from 'react';

const neverChanges = () => () => undefined;

/**
 * Returns `prerendered` while a render must match the prerendered page, which knows nothing of the visitor's address
 * or history, and `value` after that. The component renders a second time only if the two differ.
 */
export const useOnceHydrated = <Value extends string | boolean>(value: Value, prerendered: Value) =>
  useSyncExternalStore(
    neverChanges,
    () => value,
    () => prerendered,
  );

export const useIsHydrated = () => useOnceHydrated<boolean>(true, false);
