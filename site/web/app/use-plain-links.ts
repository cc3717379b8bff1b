import { useEffect, useEffectEvent } from 'react';
import { useNavigate } from 'react-router';
import { routePath } from './page-cache';
import { allPaths, REDIRECTS } from './routes';

/**
 * Follows plain links to the site's pages without a page load. Such links are in articles and in widgets, where the
 * router's `Link` cannot be used.
 */
export function usePlainLinks() {
  const navigate = useNavigate();

  const follow = useEffectEvent((event: MouseEvent) => {
    if (event.defaultPrevented || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    const link = event.composedPath().find((node) => node instanceof HTMLAnchorElement);
    if (link?.origin !== location.origin || link.target || link.hasAttribute('download')) return;
    const path = routePath(link.pathname);
    const to = REDIRECTS[path] ?? path;
    // The browser follows a link within the page, such as the skip link, by itself.
    if (!allPaths().includes(to) || link.getAttribute('href')?.startsWith('#')) return;
    event.preventDefault();
    void navigate(to + link.search + link.hash);
  });

  useEffect(() => {
    addEventListener('click', follow);
    return () => removeEventListener('click', follow);
  }, []);
}
