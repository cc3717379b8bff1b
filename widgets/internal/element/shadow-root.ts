import type { CommonProps } from '../api/common-attributes';

/** Returns the node that React renders into, and creates it if nothing has been painted yet. */
export function containerOf(host: HTMLElement): HTMLElement {
  const shadow = host.shadowRoot ?? host.attachShadow({ mode: 'open' });
  const painted = shadow.querySelector<HTMLElement>('.root');
  if (painted) return painted;
  const container = shadow.appendChild(document.createElement('div'));
  container.className = 'root';
  return container;
}

/** The window that shows a node. It is a frame's if the page has put the element there. */
export const windowOf = (node: Element) => node.ownerDocument.defaultView ?? window;

/** In a browser that lacks these, no element gets a shadow root, so each shows the content that the page gave it. */
export const hasConstructedStyleSheets = () => 'adoptedStyleSheets' in document;

const sheets = new Map<string, CSSStyleSheet>();

/** Uses adopted stylesheets, which every CSP allows. Each is parsed once for all widgets on the page. */
export function adoptStyles(container: HTMLElement, styles: string[]) {
  const shadow = container.getRootNode() as ShadowRoot;
  // A prerendered root already links to these styles. A second copy would only cause another layout.
  if (shadow.querySelector('link')) return;
  // A stylesheet works only in the document that made it.
  const inFrame = windowOf(container) !== window;
  shadow.adoptedStyleSheets = styles.map((css) => {
    let sheet = inFrame ? undefined : sheets.get(css);
    if (!sheet) {
      sheet = inFrame ? new (windowOf(container).CSSStyleSheet)() : new CSSStyleSheet();
      sheet.replaceSync(css);
      if (!inFrame) sheets.set(css, sheet);
    }
    return sheet;
  });
}

export function applyTheme(container: HTMLElement, { theme, accent }: Pick<CommonProps, 'theme' | 'accent'>) {
  if (container.dataset.theme !== theme) container.dataset.theme = theme;
  // On a button, `currentColor` would be the colour of its own label. The page's text colour is meant.
  const colour = accent.replace(
    /currentcolor/gi,
    () => getComputedStyle((container.parentNode as ShadowRoot).host).color,
  );
  // No label is readable on every page that could show through a button.
  const opaque = `color(from ${colour} srgb r g b/1)`;
  const hasAlpha = /\/|,.*,.*,|transp|^#(....){1,2}$/i.test(colour);
  container.style.setProperty('--aura-accent', hasAlpha && CSS.supports('color', opaque) ? opaque : colour);
}
