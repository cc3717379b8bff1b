// Tells the vendor's analytics scripts what happens on the site, through Tag Manager's `dataLayer`.
import { ANALYTICS_MARK } from '../../brand';
import { allPaths, NOT_FOUND } from './routes';

/** `aura-stage` is left out: the simulation fires it every few seconds, whatever the visitor does. */
const FORM_EVENTS = ['view', 'start', 'open', 'close', 'invalid', 'submit', 'success', 'error'].map(
  (name) => `aura-${name}`,
);

type Detail = Partial<Record<'id' | 'kind' | 'formType' | 'reason', string> & { fields: string[] }>;

const hasAnalytics = () => document.querySelector(`script[${ANALYTICS_MARK}]`) !== null;

const push = (message: Record<string, unknown>) =>
  ((window as { dataLayer?: object[] }).dataLayer ??= []).push(message);

const reported = new WeakSet<Event>();

function reportFormEvent(event: Event) {
  // The manual's examples and the gallery's specimens bring no leads.
  if (reported.has(event) || (event.target as Element).closest('.live-example, [data-specimen]')) return;
  reported.add(event);
  // Tag Manager merges each message into the earlier ones, so every key is always set, and none is a list.
  const { id, kind, formType, reason, fields } = (event as CustomEvent<Detail>).detail;
  push({ event: event.type, id, kind, formType, reason, fields: fields?.join() });
  // The visitor may move on before the answer comes, and the element's events then no longer reach the window.
  if (event.type === 'aura-submit')
    for (const type of ['aura-success', 'aura-error']) event.target?.addEventListener(type, reportFormEvent);
}

/** Does nothing on a page without analytics scripts. */
export function startDataLayer() {
  if (!hasAnalytics()) return;
  // Tag Manager's inline snippet would push this, and its "All Pages" trigger waits for it.
  push({ event: 'gtm.js', 'gtm.start': Date.now() });
  for (const type of FORM_EVENTS) addEventListener(type, reportFormEvent, true);
}

/** Leaves out the query, the fragment and an unknown path, which can all hold what the visitor typed. */
export function reportPage(path: string, title: string) {
  if (!hasAnalytics()) return;
  // Outside React, where an error in a tag would take the page down.
  queueMicrotask(() =>
    push({ event: 'aura-page', path: allPaths().includes(path) ? path : NOT_FOUND, title }),
  );
}
