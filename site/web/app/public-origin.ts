import { PUBLIC_URL_PLACEHOLDER } from '../../brand';

/** The site's address for snippets. The server has put it into the page's canonical link. */
export function publicOrigin() {
  if (import.meta.env.SSR) return PUBLIC_URL_PLACEHOLDER;
  const canonical = document.querySelector<HTMLLinkElement>('link[rel=canonical]')?.href;
  return canonical && !canonical.startsWith(PUBLIC_URL_PLACEHOLDER)
    ? new URL(canonical).origin
    : location.origin;
}
