import { WIDGETS } from '../components/catalogue';
import { heroApi } from '../components/hero/api';
import { defineElement } from '../internal/element/define-element';
import type { Page } from '../internal/element/page';
import { hasConstructedStyleSheets } from '../internal/element/shadow-root';
import firstCss from '../loader/first-view.css?inline';
import { drawWithReact } from './draw-with-react';

export { inNextTask } from '../internal/element/next-task';

/** Defines the elements, unless a loader has, and draws them with React. */
export function registerWidgets(page: Page) {
  if (!hasConstructedStyleSheets()) return console.warn('aura: this browser has no constructed stylesheets.');
  const missing = WIDGETS.filter(({ tag }) => !customElements.get(tag));
  // A page may have both the script and the package. The elements follow the one that defined them.
  if (!page.createDrawing && missing.length === 0) return;
  // Widgets hydrate in the order of their definition. The hero stands at the top and is tapped first, so it leads.
  missing.sort((a, b) => Number(b.tag === heroApi.tag) - Number(a.tag === heroApi.tag));
  drawWithReact(page, firstCss, () => missing.forEach((widget) => defineElement(widget, page)));
}
