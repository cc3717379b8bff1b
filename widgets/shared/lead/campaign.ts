// The site keeps a visitor's campaign in the address, so that nothing is stored in the browser.
import { CLICK_ID_KEYS, UTM_KEYS } from './fields';

export const CAMPAIGN_KEYS: readonly string[] = [...UTM_KEYS, ...CLICK_ID_KEYS];

/** Every link on a page repeats the campaign, and a proxy may refuse a long address. */
const MAX_LENGTH = 1500;

/**
 * The campaign's parameters in a query, percent-encoded, or '' if it has none. One that does not fit is left out,
 * since a cut click id is worth nothing.
 */
export function campaignIn(search: string) {
  const campaign = new URLSearchParams();
  for (const [key, value] of new URLSearchParams(search)) {
    if (!value || !CAMPAIGN_KEYS.includes(key) || campaign.has(key)) continue;
    campaign.set(key, value);
    if (String(campaign).length > MAX_LENGTH) campaign.delete(key);
  }
  return String(campaign);
}

/** Adds a campaign to an address, unless that has its own. */
export function withCampaign(address: string, campaign: string) {
  const [, path = '', query = '', hash = ''] = /^([^?#]*)\??([^#]*)(.*)/s.exec(address) ?? [];
  if (!campaign || campaignIn(query)) return address;
  return `${path}?${campaign}${query && `&${query}`}${hash}`;
}

/** Whether a link leads to one of the site's public pages, and not to another site, a file, the API or the inbox. */
export const leadsToPage = (href: string) => /^\/(?![/\\]|(api|inbox)([/?#]|$))[^.?#]*([?#]|$)/.test(href);
