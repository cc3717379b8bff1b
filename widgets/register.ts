import { WIDGETS } from './catalogue';
import { defineElement } from './element/define-element';
import type { PageSettings } from './element/read-props';
import { openDialogsOnClick } from './lead-form/open-on-click';

export function registerWidgets(page: PageSettings) {
  for (const widget of WIDGETS) defineElement(widget, page);
  openDialogsOnClick();
}
