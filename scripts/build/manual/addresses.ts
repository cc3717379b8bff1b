import { html } from 'hono/html';
import { PUBLIC_URL_PLACEHOLDER } from '../../../site/brand.ts';

/** By prop, the build's settings that send leads somewhere else than to the site's own server. */
export type Sending = Record<string, string | undefined>;

/** Stands for the vendor's address in the Markdown. */
const EXAMPLE_HOST = 'https://vendor.example';
/** A script tag that asks for no stored look or form, which any host of the site can serve. */
const PLAIN_SCRIPT = /https:\/\/vendor\.example(\/widgets\/aura\.js(?![^"]*(?:partner|form)=)[^"]*")(\s+)/g;

const absolute = (address: string) => new URL(address, PUBLIC_URL_PLACEHOLDER).href;

/** The origin that has the inbox and the API. A site on a static host may send its leads to one elsewhere. */
export const serverOf = ({ endpoint = '' }: Sending) =>
  endpoint.endsWith('/api/leads') ? new URL(absolute(endpoint)).origin : PUBLIC_URL_PLACEHOLDER;

/** Puts real addresses into a snippet, so that it works when it is pasted. */
export function withAddresses(code: string, sending: Sending) {
  const settings = Object.entries({ ...sending, endpoint: sending.endpoint && absolute(sending.endpoint) })
    .filter(([, value]) => value)
    .map(([prop, value]) => html`data-${prop.replace(/[A-Z]/g, '-$&').toLowerCase()}="${value}"`);
  return code
    .replace(PLAIN_SCRIPT, (_, file: string, gap: string) =>
      [PUBLIC_URL_PLACEHOLDER + file, ...settings, ''].join(gap),
    )
    .replaceAll(EXAMPLE_HOST, serverOf(sending));
}
