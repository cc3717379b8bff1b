import { campaignIn, leadsToPage, withCampaign } from '../../../../widgets/shared/lead/campaign';
import { StaticFile } from './static-file';

/** Our own build writes these pages, so attributes are in double quotes, and a `<` in text is escaped. */
const ADDRESSES = /(<(a|form)\s(?:[^>]*?\s)?(?:href|action)=")([^"]*)/g;

const takesCampaign = (tag: string, address: string) =>
  tag === 'a' ? leadsToPage(address) : address.endsWith('/api/leads');

/**
 * A page whose links and forms carry the campaign in `search`, for a visitor whose scripts are off or have not yet
 * arrived. It is undefined if there is no campaign.
 */
export function pageWithCampaign(page: StaticFile, search: string) {
  const campaign = campaignIn(search);
  if (!campaign) return undefined;
  const html = page.content
    .toString()
    .replace(ADDRESSES, (whole, start: string, tag: string, escaped: string) => {
      const address = escaped.replaceAll('&amp;', '&');
      if (!takesCampaign(tag, address)) return whole;
      // The campaign is percent-encoded, which leaves only its `&` to escape.
      return start + withCampaign(address, campaign).replace(/&(?!#?\w+;)/g, '&amp;');
    });
  // A click id is new for each visitor, so a cache of these pages would only fill up.
  return new StaticFile('index.html', Buffer.from(html), { isSentOnce: true });
}
