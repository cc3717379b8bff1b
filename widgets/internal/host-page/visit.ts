// How the visitor arrived. The loader and the widgets both use this file.
import { CLICK_ID_KEYS, UTM_KEYS } from '../../shared/lead/fields';
import { pageAddress } from '../../shared/page-address';
import { FIRST_ADDRESS } from '../element/hand-over';

const STORAGE_KEY = 'aura_visit';

/** The page that the visitor sees. A `srcdoc` or blank frame has no address, and is a part of its parent's page. */
export const pageOf = (view: Window = window): Document =>
  !view.location.host && view.frameElement ? pageOf(view.parent) : view.document;

/** A sandbox may hide the parent, but the frame still has the parent's address as its base. */
export const currentAddress = (page = pageOf()) => (page.location.host ? page.URL : page.baseURI);

// The address is read as the first of our scripts starts, because a router may soon clear its query.
const shared = globalThis as { [FIRST_ADDRESS]?: string; document?: Document };
export const firstAddress = (shared[FIRST_ADDRESS] ??= shared.document?.location ? currentAddress() : '');

/** The value of a parameter in an address, if it has one. */
export const paramIn = (address: string, name: string) =>
  new URL(address).searchParams.get(name) || undefined;

/** Those of `keys` that an address has, with their values. It is undefined if the address has none. */
export function paramsIn(address: string, keys: readonly string[]) {
  const found = keys.map((key) => [key, paramIn(address, key)]).filter(([, value]) => value);
  return found.length ? (Object.fromEntries(found) as Record<string, string>) : undefined;
}

interface Visit {
  landingPage: string;
  referrer: string;
  campaign?: Record<string, string>;
  /** The landing page's parameters. A field on a later page may ask for any of them. */
  params?: Record<string, string>;
}

/** How the visitor came to this page load. */
export const arrival = (): Visit => ({
  landingPage: pageAddress(firstAddress),
  referrer: pageOf().referrer.replace(/[?#].*/, ''),
});

/** A parameter that looks like a credential or an email address is never stored. */
const isPrivate = ([name, value]: [string, string]) =>
  /token|secret|passw|auth|session|nonce|key$/i.test(name) || value.includes('@');

/**
 * With `attribution="session"`, stores the visit's first page and its first campaign, and returns them. Returns
 * undefined otherwise, and when the browser blocks storage.
 */
export function keepVisit(attribution: string | null | undefined): Visit | undefined {
  if (attribution !== 'session') return undefined;
  try {
    const visit = (JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? 'null') as Visit | null) ?? {
      ...arrival(),
      params: Object.fromEntries([...new URL(firstAddress).searchParams].filter((pair) => !isPrivate(pair))),
    };
    for (const address of [firstAddress, currentAddress()])
      visit.campaign ??= paramsIn(address, [...UTM_KEYS, ...CLICK_ID_KEYS]);
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify(visit));
    return visit;
  } catch {
    return undefined;
  }
}

/** Follows a change of the page's `attribution`. Switching it off, as when consent is withdrawn, deletes the visit. */
export function switchAttribution(from: string | undefined, to: string | undefined) {
  keepVisit(to);
  if (from !== to && keepVisit(from)) sessionStorage.removeItem(STORAGE_KEY);
}
