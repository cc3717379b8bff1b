import { attributeName } from '../internal/api/attribute-types';
import { guardKeys } from '../internal/host-page/guard-keys';
import { setHandOver } from '../internal/element/hand-over';
import { applyLanguage, languageTagOf, localeOf } from '../internal/language/locale';
import { readProps } from '../internal/api/read-props';
import { adoptStyles, applyTheme, containerOf } from '../internal/element/shadow-root';
import { keepVisit } from '../internal/host-page/visit';
import { applyStartingValues } from '../internal/form/controls';
import type { FormSettings } from '../internal/form/form-attributes';
import { formFields } from '../internal/form/form-fields';
import { noticeParts, noticeText } from '../internal/form/notice-parts';
import { DEFAULT_FORM_TYPES, type Kind } from '../shared/lead/fields';
import { translator, type Translate } from '../translations/translate';
import type { Language } from '../translations/translation';
import { append, h, type SomeTexts, type ViewProps } from './draw';
import { controlDialog } from './early-dialog';
import { fetchWidgets, fetchWithRetry } from './fetch-widgets';
import { deferSubmit } from './defer-submit';
import { withLanguage } from './first-view-texts';
import { page } from './script-tag';
import { fetchViews, findView, FORM_TEXTS, stylesOf } from './view-store';

/** For each painted element, what to do when the page has changed around it. */
const onPageChange = new WeakMap<Element, () => void>();

type Props = ViewProps & FormSettings & { kind?: Kind; formType?: string; open?: boolean };

/** Draws a widget's form, with its holes filled and its lists repeated. */
function drawForm(kind: Kind, props: Props, t: Translate) {
  const fields = formFields(kind, props, t);
  const parts = noticeParts(props, t);
  const values = {
    ...props,
    kind,
    formType: props.formType || DEFAULT_FORM_TYPES[kind],
    notice: noticeText(parts),
    fields: fields.map((field) => BUILD_INFO.drawField(h, field)),
    noticeParts: parts.map((part) => BUILD_INFO.drawNoticePart(h, part)),
  };
  const [form] = BUILD_INFO.drawForm(h, values, t) as [HTMLFormElement];
  applyStartingValues(form, fields);
  return form;
}

function paintView(host: HTMLElement, container: HTMLElement, tag: string, translation?: SomeTexts) {
  const view = findView(host.localName);
  // React may have arrived before the language did.
  if (!view || customElements.get(host.localName)) return void fetchWidgets();
  const language = {
    tag: translation ? tag : 'en',
    texts: { ...FORM_TEXTS, ...view.english.TEXTS, ...translation?.TEXTS } as Language['texts'],
  };
  const currentProps = () => readProps(view.api, (name) => host.getAttribute(name), page) as Props;
  const props = { ...currentProps(), language, translation };
  const { open: _open, ...attributes } = Object.fromEntries(
    [...host.attributes].map(({ name, value }) => [name, value]),
  );
  adoptStyles(container, stylesOf([view]));
  applyTheme(container, props);
  applyLanguage(container, language.tag, localeOf(host, page), props);
  const t = translator(props);
  const kind = props.kind ?? view.kind;
  const form = kind && drawForm(kind, props, t);
  append(container, view.draw(h, { ...props, form }, t));

  // A first view cannot apply properties that a script has set, and would briefly show the wrong text. In that case
  // it stays hidden and only reserves the space.
  const waitsForReact = Object.keys(host).some((key) => key in props);
  if (waitsForReact) container.style.visibility = 'hidden';

  const painted = new AbortController();
  const { signal } = painted;
  const release = form && deferSubmit(form, t, signal);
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
  const view = findView(host.localName);
  // Without the view, `paintView` fetches React.
  const arrival = !view && fetchViews()?.catch(() => undefined);
  const container = containerOf(host);
  const tag = languageTagOf(host, page);
  adoptStyles(container, stylesOf([]));
  keepVisit(host.getAttribute('attribution'));
  Object.assign(host, view?.api.methods);
  if (!view) container.dataset.reserved = host.localName;
  withLanguage(tag, !BUILD_INFO.extraViews.includes(host.localName), (translation) => {
    const show = () => paintView(host, container, tag, translation);
    if (arrival) void arrival.then(show);
    else show();
  });
  for (const type of ['pointerdown', 'focusin'])
    container.addEventListener(type, fetchWidgets, { once: true });
}
