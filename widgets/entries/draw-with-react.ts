// The module that the loader fetches. It lacks what the loader has: the element class, and the forms' first styles.
import { WIDGETS } from '../components/catalogue';
import { openDialogsOnClick } from '../components/lead-form/open-on-click';
import { checkScriptTag, checkTagNames } from '../internal/api/misspellings';
import type { Widget } from '../internal/api/widget';
import { announceChange, type Page } from '../internal/element/page';
import { ReactDrawing } from '../internal/element/react-drawing';
import { typingPause } from '../internal/host-page/typing-pause';
import { upgradeInFrames } from '../internal/host-page/upgrade-in-frames';
import { finishPendingSignIn } from '../transports/send-lead';
import laterCss from './later-styles.css?inline';

/** Draws a page's elements with React from now on. `define` registers them, if that is still to do. */
export function drawWithReact(page: Page, firstCss: string, define?: () => void) {
  if (page.hasReact) return;
  page.hasReact = true;
  page.createDrawing = (host, firstView) => {
    const widget = WIDGETS.find(({ tag }) => tag === host.localName) as Widget;
    return new ReactDrawing(host, widget, page, [firstCss, laterCss], firstView);
  };
  announceChange(page);
  define?.();
  checkScriptTag(page);
  const tags = WIDGETS.map(({ tag }) => tag);
  checkTagNames(tags);
  upgradeInFrames(tags);
  openDialogsOnClick();
  finishPendingSignIn();
}

/** For the loader. React's first drawing blocks a slow phone for over 100 ms, which would hold up a key. */
export async function takeOver(page: Page, firstCss: string) {
  await typingPause();
  drawWithReact(page, firstCss);
}
