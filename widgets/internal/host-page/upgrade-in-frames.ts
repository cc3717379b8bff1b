import { SCRIPT_PAGE } from '../../shared/preload';

/**
 * Upgrades the elements that the page put into a frame before they were defined. The browser upgrades only those in
 * the page's own document, so each is taken there for a moment.
 */
export function upgradeInFrames(tags: string[]) {
  for (const frame of document.querySelectorAll('iframe')) {
    // Safari logs an error when a script asks for another origin's document.
    if (frame.src.includes('//') && !frame.src.startsWith(location.origin)) continue;
    const view = frame.contentDocument?.defaultView;
    // A frame with a script of its own uses that, with its own settings.
    if (!view || SCRIPT_PAGE in view || view.document.querySelector('script[src*=aura]')) continue;
    for (const element of view.document.querySelectorAll(tags.map((tag) => `${tag}:not(:defined)`).join())) {
      const { parentNode, nextSibling } = element;
      customElements.upgrade(document.adoptNode(element));
      parentNode?.insertBefore(element, nextSibling);
    }
  }
}
