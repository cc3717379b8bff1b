import { attributeName } from '../internal/api/attribute-types';
import type { WidgetApi } from '../internal/api/widget';
import { guardKeys } from '../internal/host-page/guard-keys';
import { setHandOver } from '../internal/element/hand-over';
import { applyLanguage, languageTagOf, localeOf } from '../internal/language/locale';
import { readProps } from '../internal/api/read-props';
import { adoptStyles, applyTheme, containerOf } from '../internal/element/shadow-root';
import { keepVisit } from '../internal/host-page/visit';
import { applyStartingValues } from '../internal/form/controls';
import { drawView, languageFor, type ViewProps } from '../internal/first-view/draw-view';
import type { SomeTexts } from '../internal/first-view/view';
import { translator } from '../translations/translate';
import { append, h } from './dom';
import { controlDialog } from './early-dialog';
import { fetchWidgets, fetchWithRetry } from './fetch-widgets';
import { deferSubmit } from './defer-submit';
import { withLanguage } from './first-view-texts';
import css from './first-view.css?inline';
import { page } from './script-tag';
import { APIS, fetchView, views } from './view-store';

/** For each painted element, what to do when the page has changed around it. */
const onPageChange = new WeakMap<Element, () => void>();

type Props = ViewProps & { open?: boolean };

function paintView(host: HTMLElement, api: WidgetApi, tag: string, translation?: SomeTexts) {
  const view = views[api.tag];
  // React may have arrived before the language did.
  if (!view || customElements.get(host.localName)) return void fetchWidgets();
  const container = containerOf(host);
  const language = languageFor(view, tag, translation);
  const currentProps = () => readProps(api, (name) => host.getAttribute(name), page) as Props;
  const props = { ...currentProps(), language };
  const { open: _open, ...attributes } = Object.fromEntries(
    [...host.attributes].map(({ name, value }) => [name, value]),
  );
  if (view.styles) adoptStyles(container, [css, view.styles]);
  applyTheme(container, props);
  applyLanguage(container, language.tag, localeOf(host, page), props);
  const { markup, fields } = drawView(h, view, props);
  append(container, markup);
  const form = container.querySelector('form');
  if (form) applyStartingValues(form, fields);
  // A first view cannot apply properties that a script has set, and would briefly show the wrong text. In that case
  // it stays hidden and only reserves the space.
  const waitsForReact = Object.keys(host).some((key) => key in props);
  if (waitsForReact) container.style.visibility = 'hidden';

  const painted = new AbortController();
  const { signal } = painted;
  const release = form && deferSubmit(form, translator(props), signal);
  const dialog = container.querySelector('dialog');
  const setOpen = dialog && !waitsForReact ? controlDialog(host, dialog, signal) : undefined;
  function followPage() {
    // Moving an element takes its dialog out of the top layer.
    if (!signal.aborted) setOpen?.(currentProps().open);
    if (languageTagOf(host, page) !== tag) void fetchWidgets();
  }
  const changes = new MutationObserver(() => {
    followPage();
    keepVisit(currentProps().attribution);
    void fetchWidgets();
  });
  changes.observe(host, { attributeFilter: Object.keys(props).map(attributeName) });
  onPageChange.set(host, followPage);
  followPage();
  guardKeys(container, signal);
  view.onPaint?.(container, signal, fetchWithRetry);

  setHandOver(container, () => {
    // The dialog may have just closed, with its `close` event still to come, so update the attribute here.
    if (setOpen && !dialog?.open && !changes.takeRecords().length) host.removeAttribute('open');
    painted.abort();
    changes.disconnect();
    container.style.visibility = '';
    return { attributes, submitted: !!release?.() };
  });
  // With `excel`, the visitor may be back from sign-in and waiting to hear whether the lead was saved.
  if (waitsForReact || props.open || props.transport === 'excel') fetchWithRetry();
}

/** Paints a widget's first view. Until a view that the script does not carry arrives, its height is reserved. */
export function paint(host: HTMLElement) {
  if (host.shadowRoot) return onPageChange.get(host)?.();
  const api = APIS.get(host.localName) as WidgetApi;
  // Without the view, `paintView` fetches React.
  const arrival = !views[api.tag] && fetchView(api.tag);
  const container = containerOf(host);
  const tag = languageTagOf(host, page);
  adoptStyles(container, [css]);
  keepVisit(host.getAttribute('attribution'));
  Object.assign(host, api.methods);
  if (arrival && api.reservedHeight) {
    container.dataset.reserved = '';
    container.style.setProperty('--_reserved-height', api.reservedHeight);
  }
  withLanguage(tag, !api.reservedHeight, (translation) => {
    const show = () => paintView(host, api, tag, translation);
    if (arrival) void arrival.then(show);
    else show();
  });
  for (const type of ['pointerdown', 'focusin'])
    container.addEventListener(type, fetchWidgets, { once: true });
}
