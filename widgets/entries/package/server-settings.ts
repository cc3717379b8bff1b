// `configure()` for React Server Components. Their code never runs in the browser, so each widget that they render
// takes the settings along as its own attributes.
import { cache, createElement, type ComponentType } from 'react';
import { readCheckedProps } from '../../internal/api/checked-props';
import { checkSettings, pageSettingsOf, type Settings } from './settings';

const ADVICE =
  'configure() on the server reaches only the widgets that Server Components render. ' +
  'To set up every widget, render <AuraConfig> in the layout.';
const DECIDE_WHERE_LEADS_GO = ['origin', 'partner', 'endpoint'] as const;

/** From calls at the top of a module, which run once for all requests. */
const ofProcess: Settings = {};
/** From calls inside a component. One server may render several partners' pages at the same time. */
const ofRequest = cache((): Settings => ({}));
let hasAdvised = false;

export function configure(settings: Settings) {
  checkSettings(settings);
  if (!hasAdvised) console.warn(ADVICE);
  hasAdvised = true;

  // Outside a render, `cache` keeps nothing.
  if (ofRequest() === ofRequest()) return void Object.assign(ofRequest(), settings);
  for (const name of DECIDE_WHERE_LEADS_GO) {
    if (ofProcess[name] && name in settings && settings[name] !== ofProcess[name])
      console.error(
        `configure() changed ${name} for every page of this server. Call it inside the component.`,
      );
  }
  Object.assign(ofProcess, settings);
}

/** Wraps a widget's client component. The widget's own props win over the settings. */
export function withServerSettings(Client: ComponentType<Settings>) {
  return function Widget(props: Settings) {
    const { origin, ...defaults } = { ...ofProcess, ...ofRequest() };
    // As with attributes, an empty prop counts as unset.
    const own = Object.entries(props).filter(([, value]) => (value ?? '') !== '');
    const merged: Settings = { ...defaults, ...Object.fromEntries(own) };
    if (defaults.strings) merged.strings = { ...defaults.strings, ...props.strings };
    if (origin) {
      // An element has no `origin` attribute, so give it the addresses that follow from the origin.
      const { endpoint, privacyUrl, termsUrl, brand } = merged;
      const page = pageSettingsOf({ origin, endpoint, privacyUrl, termsUrl, brand });
      const resolved = readCheckedProps({ tag: 'configure()', attributes: {} }, () => undefined, page);
      for (const name of ['endpoint', 'privacyUrl', 'termsUrl'] as const)
        merged[name] = resolved[name] || undefined;
    }
    return createElement(Client, merged);
  };
}
