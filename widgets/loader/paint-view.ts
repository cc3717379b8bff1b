import type { HandOver } from '../internal/element/page';
import { adoptStyles, applyTheme } from '../internal/element/shadow-root';
import { drawView, languageFor, type ViewProps } from '../internal/first-view/draw-view';
import type { FirstView, SomeTexts } from '../internal/first-view/view';
import { applyStartingValues } from '../internal/form/controls';
import { guardKeys } from '../internal/host-page/guard-keys';
import { applyLanguage } from '../internal/language/locale';
import { deferSubmit } from './defer-submit';
import { append, h } from './dom';
import { controlDialog } from './early-dialog';
import { fetchWithRetry } from './fetch-widgets';
import css from './first-view.css?inline';

export type Props = ViewProps & { open?: boolean };
export type PaintedView = ReturnType<typeof paintView>;

/** Paints a widget's first view, and makes its dialog and its form work until `release` is called. */
export function paintView(
  host: HTMLElement,
  container: HTMLElement,
  view: FirstView,
  currentProps: () => Props,
  tag: string,
  locale: string | undefined,
  translation?: SomeTexts,
) {
  const language = languageFor(view, tag, translation);
  // A dialog's markup is always that of a closed one.
  const props = { ...currentProps(), language, open: false };
  if (view.styles) adoptStyles(container, [css, view.styles]);
  applyTheme(container, props);
  applyLanguage(container, language.tag, locale, props);
  const { markup, fields } = drawView(h, view, props);
  container.replaceChildren();
  append(container, markup);
  const form = container.querySelector('form');
  if (form) applyStartingValues(form, fields);

  const listening = new AbortController();
  const { signal } = listening;
  const submit = form && deferSubmit(host, form, fields, () => ({ ...currentProps(), language }), signal);
  const dialog = container.querySelector('dialog');
  const setOpen = dialog && controlDialog(host, dialog, signal);
  setOpen?.(currentProps().open);
  guardKeys(container, signal);
  view.onPaint?.(container, signal, fetchWithRetry);

  return {
    setOpen,
    leave: submit?.leave,
    release(): HandOver {
      listening.abort();
      return { props, ...submit?.handOver() };
    },
  };
}
