import type * as Widgets from '../register';
import { page, scriptUrl } from './script-tag';

/** The hashed module that holds the widgets, relative to this script. Filled in by the build. */
declare const WIDGETS_MODULE: string;

void import(/* @vite-ignore */ new URL(WIDGETS_MODULE, scriptUrl).href).then((widgets: typeof Widgets) =>
  widgets.registerWidgets(page),
);
