import { useSyncExternalStore } from 'react';
import type { Heading } from './manual-page';

/** A section counts as the one being read once its heading is this near the top of the window. */
const READING_LINE_PX = 160;

function onScroll(notify: () => void) {
  addEventListener('scroll', notify, { passive: true });
  return () => removeEventListener('scroll', notify);
}

const isPassed = ({ id }: Heading) =>
  (document.getElementById(id)?.getBoundingClientRect().top ?? Infinity) < READING_LINE_PX;

/** The id of the section that is being read. */
export const useCurrentHeading = (headings: Heading[]) =>
  useSyncExternalStore(
    onScroll,
    () => headings.findLast(isPassed)?.id,
    () => undefined,
  );
