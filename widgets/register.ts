import { WIDGETS } from './catalogue';
import { defineElement } from './element/define-element';
import { checkScriptTag, checkTagNames } from './element/misspellings';
import type { PageSettings } from './element/read-props';
import { openDialogsOnClick } from './lead-form/open-on-click';
import { finishAnySignIn } from './leads/send-lead';

export { inNextTask } from './element/next-task';

export function registerWidgets(page: PageSettings) {
  // A page may load the script twice.
  const missing = WIDGETS.filter(({ tag }) => !customElements.get(tag));
  if (missing.length === 0) return;
  for (const widget of missing) defineElement(widget, page);
  checkScriptTag();
  checkTagNames(missing.map(({ tag }) => tag));
  openDialogsOnClick();
  finishAnySignIn();
}
