import { DEFAULT_FORM_TYPES, type Kind } from '../../shared/lead/fields';
import type { CommonProps, HostProps } from '../api/common-attributes';
import { emit } from '../api/events';
import { pageContext } from '../form/page-context';

type Props = CommonProps & HostProps & { kind?: Kind; formType?: string; mode?: string; open?: boolean };

/**
 * Fires `aura-view` and `aura-start`, and with `count="on"` tells our server. It needs no React, and stores nothing.
 * Returns a function to call when the element's props may have changed.
 */
export function countSteps(host: HTMLElement, readProps: () => object, settings: { origin: string }) {
  const done = new Set<string>();
  const isFirst = (key: string) => !done.has(key) && done.add(key);
  let isOnScreen: boolean | undefined;

  function reach(step: 'view' | 'start', isCertain?: boolean) {
    const props = readProps() as Props;
    const { storedForm, partner, kind = 'open' in props ? 'lead' : 'newsletter' } = props;
    const isShown = 'open' in props && props.mode !== 'inline' ? props.open : isOnScreen;
    if (!(isShown || isCertain) || (storedForm && !storedForm.version)) return;

    const formType = props.formType || DEFAULT_FORM_TYPES[kind];
    const { page, utm_campaign: campaign } = pageContext(props.attribution);
    // A router may keep a form, such as a footer's, for the next page.
    const key = step + formType + page;
    if (isFirst(key)) emit(host, `aura-${step}`, { kind, formType });
    // A consent banner may switch counting on after the event.
    if (props.count !== 'on' || !isFirst(`sent${key}`)) return;
    const [, server = settings.origin, query] = /(.*)\/api\/leads(\?.*|)$/.exec(props.endpoint) ?? [];
    const elsewhere = query === undefined || props.transport !== 'http';
    fetch(`${server}/api/counts${query ?? ''}`, {
      method: 'POST',
      body: JSON.stringify({ step, formType, formId: storedForm?.id, partner, page, campaign, elsewhere }),
      credentials: 'omit',
      keepalive: true,
    }).catch(() => undefined);
  }

  new IntersectionObserver((entries) => {
    isOnScreen = entries.pop()?.isIntersecting;
    reach('view');
  }).observe(host);
  host.addEventListener('input', ({ target }) => {
    // An input in a slot is the page's own.
    if (target !== host) return;
    reach('view', true);
    reach('start', true);
  });
  return () => reach('view');
}
