import { clickRootOf, openDialogsOnClick } from '../components/lead-form/open-on-click';
import { readProps } from '../internal/api/read-props';
import type { WidgetApi } from '../internal/api/widget';
import { announceChange, type Drawing } from '../internal/element/page';
import { adoptStyles, containerOf } from '../internal/element/shadow-root';
import { withStoredForm } from '../internal/element/stored-form';
import { isEdited, type Control } from '../internal/form/controls';
import { keepVisit } from '../internal/host-page/visit';
import { languageTagOf, localeOf } from '../internal/language/locale';
import { fetchWidgets, fetchWithRetry } from './fetch-widgets';
import { addLanguages, withLanguage } from './first-view-texts';
import css from './first-view.css?inline';
import { paintView, type PaintedView, type Props } from './paint-view';
import { page } from './script-tag';
import { APIS, fetchView, views } from './view-store';

const langObserver = new MutationObserver(() => announceChange(page));

/** Draws an element until React arrives. */
export function createFirstView(host: HTMLElement): Drawing {
  const api = APIS.get(host.localName) as WidgetApi;
  const ownSettings = () => withStoredForm(host, api, page);
  const props = () => readProps(api, (name) => host.getAttribute(name), ownSettings()) as Props;
  let container: HTMLElement;
  let arrival: Promise<void> | undefined;
  let painted: PaintedView | undefined;
  /** The settings that the view should show, as text. */
  let wanted: string | undefined;
  let formId: string | undefined;
  let isTouched = false;
  let isReleased = false;

  function onTouch() {
    isTouched = true;
    void fetchWidgets();
  }

  function prepare() {
    container = containerOf(host);
    for (const type of ['pointerdown', 'focusin', 'click', 'submit'])
      container.addEventListener(type, onTouch, { once: true });
    if (views[api.tag] || container.firstChild) return;
    arrival = fetchView(api.tag);
    // Until the view arrives, its height is reserved.
    container.dataset.reserved = '';
    container.style.setProperty('--_reserved-height', api.reservedHeight ?? '');
  }

  /** Another stored form starts empty. A lead that waits for React goes to the form that it was typed in. */
  function clear() {
    painted?.leave?.();
    painted?.release();
    container.replaceChildren();
    painted = wanted = undefined;
  }

  function paint(tag: string, settings: string) {
    addLanguages(ownSettings().form?.languages);
    withLanguage(tag, !api.reservedHeight, (translation) => {
      function show() {
        const view = views[api.tag];
        if (isReleased || settings !== wanted) return;
        if (!view) return fetchWithRetry();
        // Only React can change a view without disturbing the visitor, or markup that came with the page.
        const controls = [...container.querySelectorAll<Control>('[part=input]')];
        if (container.firstChild && (!painted || isTouched || controls.some(isEdited))) return;
        painted?.release();
        painted = paintView(host, container, view, props, tag, localeOf(host, ownSettings()), translation);
      }
      if (arrival) void arrival.then(show);
      else show();
    });
  }

  return {
    props: props as () => Props & Record<string, unknown>,
    update(wasInserted) {
      const { open, attribution, ...shown } = props();
      if (!container) prepare();
      if (wasInserted) {
        const { styles } = views[api.tag] ?? {};
        adoptStyles(container, styles ? [css, styles] : [css]);
        openDialogsOnClick(clickRootOf(host));
      }
      const form = shown.storedForm;
      if (wanted && formId !== form?.id) clear();
      formId = form?.id;
      // React says why there is no form.
      if (form?.problem) fetchWithRetry();
      if (form && !form.version) return;
      keepVisit(attribution);
      if (shown.locale === 'auto')
        langObserver.observe(document, { attributeFilter: ['lang'], subtree: true });
      const tag = languageTagOf(host, ownSettings());
      const settings = JSON.stringify([shown, tag]);
      // With `excel`, the visitor may be back from sign-in and waiting to hear whether the lead was saved.
      if ((wanted && wanted !== settings) || open || shown.transport === 'excel') fetchWithRetry();
      if (wanted !== settings) paint(tag, (wanted = settings));
      // Moving an element takes its dialog out of the top layer.
      painted?.setOpen?.(open);
    },
    remove: () => painted?.leave?.(),
    whenDrawn() {
      fetchWithRetry();
      // React's arrival is one such change, and the element then has another drawing to ask.
      return new Promise((resolve) =>
        page.changes.addEventListener('change', () => resolve(Reflect.get(host, 'updateComplete')), {
          once: true,
        }),
      );
    },
    release() {
      isReleased = true;
      langObserver.disconnect();
      return painted?.release();
    },
  };
}
