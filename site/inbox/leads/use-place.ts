import { useEffect, useEffectEvent } from 'react';
import type { useLeads } from './lead-queries';

const STORAGE_KEY = 'aura-place';

interface Place {
  search: string;
  pages: number;
  top: number;
}

/** Where the list was when the page was left, if a reload or Back has brought it here again. */
function storedPlace() {
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  try {
    const place = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? 'null') as Place | null;
    sessionStorage.removeItem(STORAGE_KEY);
    return arrival?.type === 'navigate' ? null : place;
  } catch {
    return null;
  }
}

/** Null once it has been reached, or the reader has gone elsewhere. */
let wanted = storedPlace();

/** After a reload, fetches as many pages as were shown, and scrolls to where the reader was. */
export function usePlace(list: ReturnType<typeof useLeads>) {
  const pages = list.data?.pages.length ?? 0;

  const remember = useEffectEvent(() => {
    const place = wanted ?? { search: location.search, pages, top: scrollY };
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify(place));
  });
  useEffect(() => {
    const onHide = () => remember();
    addEventListener('pagehide', onHide);
    return () => removeEventListener('pagehide', onHide);
  }, []);

  useEffect(() => {
    if (wanted?.search !== location.search || list.isError) wanted = null;
    if (!wanted || !list.isSuccess || list.isFetching) return;
    if (pages < wanted.pages && list.hasNextPage) return void list.fetchNextPage();
    scrollTo({ top: wanted.top, behavior: 'instant' });
    wanted = null;
  });
}
