import { WIDGETS } from './catalogue';
import { defineElement } from './element/define-element';
import type { PageSettings } from './element/read-props';
import { openDialogsOnClick } from './lead-form/open-on-click';
import { finishAnySignIn } from './leads/send-lead';

export function registerWidgets(page: PageSettings) {
  for (const widget of WIDGETS) defineElement(widget, page);
  openDialogsOnClick();
  finishAnySignIn();
}
