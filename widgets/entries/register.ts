import { WIDGETS } from '../components/catalogue';
import { heroApi } from '../components/hero/api';
import { openDialogsOnClick } from '../components/lead-form/open-on-click';
import { checkScriptTag, checkTagNames } from '../internal/api/misspellings';
import type { Widget } from '../internal/api/widget';
import { defineElement } from '../internal/element/define-element';
import { announceChange, type Page } from '../internal/element/page';
import { ReactDrawing } from '../internal/element/react-drawing';
import { hasConstructedStyleSheets } from '../internal/element/shadow-root';
import { upgradeInFrames } from '../internal/host-page/upgrade-in-frames';
import { finishPendingSignIn } from '../transports/send-lead';
import css from './styles.css?inline';

export { inNextTask } from '../internal/element/next-task';

/** Draws a page's elements with React from now on, and defines them if no loader has. */
export function registerWidgets(page: Page) {
  if (!hasConstructedStyleSheets()) return console.warn('aura: this browser has no constructed stylesheets.');
  const missing = WIDGETS.filter(({ tag }) => !customElements.get(tag));
  // A page may load the script twice, or have both the script and the package.
  if (page.hasReact || (!page.createDrawing && missing.length === 0)) return;
  page.hasReact = true;
  page.createDrawing = (host, firstView) => {
    const widget = WIDGETS.find(({ tag }) => tag === host.localName) as Widget;
    return new ReactDrawing(host, widget, page, [css], firstView);
  };
  announceChange(page);
  // Widgets hydrate in the order of their definition. The hero stands at the top and is tapped first, so it leads.
  missing.sort((a, b) => Number(b.tag === heroApi.tag) - Number(a.tag === heroApi.tag));
  for (const widget of missing) defineElement(widget, page);
  checkScriptTag(page);
  const tags = WIDGETS.map(({ tag }) => tag);
  checkTagNames(tags);
  upgradeInFrames(tags);
  openDialogsOnClick();
  finishPendingSignIn();
}
