import { WIDGETS } from '../components/catalogue';
import { heroApi } from '../components/hero/api';
import { defineElement } from '../internal/element/define-element';
import { checkScriptTag, checkTagNames } from '../internal/api/misspellings';
import type { PageSettings } from '../internal/api/read-props';
import { hasConstructedStyleSheets } from '../internal/element/shadow-root';
import { upgradeInFrames } from '../internal/host-page/upgrade-in-frames';
import { openDialogsOnClick } from '../components/lead-form/open-on-click';
import { finishPendingSignIn } from '../transports/send-lead';
import css from './styles.css?inline';

export { inNextTask } from '../internal/element/next-task';

export function registerWidgets(page: PageSettings) {
  if (!hasConstructedStyleSheets()) return console.warn('aura: this browser has no constructed stylesheets.');
  // A page may load the script twice.
  const missing = WIDGETS.filter(({ tag }) => !customElements.get(tag));
  if (missing.length === 0) return;
  // Widgets hydrate in the order of their definition. The hero stands at the top and is tapped first, so it leads.
  missing.sort((a, b) => Number(b.tag === heroApi.tag) - Number(a.tag === heroApi.tag));
  for (const widget of missing) defineElement(widget, page, [css]);
  checkScriptTag(page);
  const tags = missing.map(({ tag }) => tag);
  checkTagNames(tags);
  upgradeInFrames(tags);
  openDialogsOnClick();
  finishPendingSignIn();
}
