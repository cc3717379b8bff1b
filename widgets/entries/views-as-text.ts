// Draws a widget's first view as HTML, for the hosted page. The build compiles this file, and the server runs it.
import { heroApi } from '../components/hero/api';
import { view as hero } from '../components/hero/first-view';
import { leadFormApi } from '../components/lead-form/api';
import { view as leadForm } from '../components/lead-form/first-view';
import dialogCss from '../components/lead-form/dialog.css?inline';
import thanksCss from '../components/lead-form/thanks.css?inline';
import { newsletterApi } from '../components/newsletter/api';
import { view as newsletter } from '../components/newsletter/first-view';
import newsletterCss from '../components/newsletter/newsletter.css?inline';
import { threatSimApi } from '../components/threat-sim/api';
import { view as threatSim } from '../components/threat-sim/first-view';
import { readProps } from '../internal/api/read-props';
import type { WidgetApi } from '../internal/api/widget';
import { drawView, languageFor, type ViewProps } from '../internal/first-view/draw-view';
import { conditionStyles, fillForm, type FormState } from '../internal/first-view/fill-form';
import { h, toHtml } from '../internal/first-view/html';
import type { FirstView, SomeTexts } from '../internal/first-view/view';
import formCss from '../internal/form/form.css?inline';
import invalidCss from '../internal/form/invalid.css?inline';
import themeCss from '../internal/theme/theme.css?inline';
import baseCss from '../internal/theme/base.css?inline';

/** Each has only the styles that it shows here, since a kilobyte is a fiftieth of the page's time on a slow link. */
const VIEWS: [WidgetApi, FirstView, string][] = [
  [leadFormApi, leadForm, formCss],
  [newsletterApi, newsletter, formCss + newsletterCss],
  [heroApi, hero as FirstView, dialogCss + hero.styles],
  [threatSimApi, threatSim as FirstView, threatSim.styles ?? ''],
];

/** For a page around the widgets, so that it has their colours. */
export const pageStyles = baseCss + themeCss;
export const thanksStyles = thanksCss;

/** Returns what goes in a widget's `.root`, which React can hydrate, and the styles that it needs. */
export function drawAsText(
  tag: string,
  attributes: Record<string, string>,
  { tag: locale, translation }: { tag: string; translation: SomeTexts },
  state: FormState,
) {
  const [api, view, styles] = VIEWS.find(([each]) => each.tag === tag) ?? [];
  if (!api || !view) throw new Error(`<${tag}> has no first view.`);
  const props = {
    ...readProps(api, (name) => attributes[name], { origin: '', defaults: {} }),
    language: languageFor(view, locale, translation),
  } as ViewProps;
  const { markup, fields } = drawView(h, view, props);
  fillForm(markup, fields, state, props);
  const css = pageStyles + styles + conditionStyles(fields) + (state.refused ? invalidCss : '');
  return { html: toHtml(markup), css };
}
