// Keeps the visitor's campaign in the address and in every link, so that it outlives a reload and reaches a new tab.
// The server does the same for the page that it sends, in `page-campaign.ts`.
import { createPath, UNSAFE_createBrowserHistory as createBrowserHistory } from 'react-router';
import type { Location, To } from 'react-router';
import { CAMPAIGN_KEYS, campaignIn, leadsToPage, withCampaign } from '../../../widgets/shared/lead/campaign';

const keepCampaign = (to: To) =>
  withCampaign(typeof to === 'string' ? to : createPath(to), campaignIn(location.search));

function hideCampaign(shown: Location): Location {
  const pairs = shown.search.slice(1).split('&');
  const query = pairs.filter((pair) => !CAMPAIGN_KEYS.includes(pair.replace(/=.*/, ''))).join('&');
  return { ...shown, search: query && `?${query}` };
}

/**
 * The router's history. It adds the campaign to each address, and hides it from the pages, which keep their own state
 * in the query.
 */
export function historyWithCampaign(): ReturnType<typeof createBrowserHistory> {
  const history = createBrowserHistory({ v5Compat: true });
  return {
    ...history,
    get location() {
      return hideCampaign(history.location);
    },
    push: (to, state) => history.push(keepCampaign(to), state),
    replace: (to, state) => history.replace(keepCampaign(to), state),
    listen: (listener) =>
      history.listen((update) => listener({ ...update, location: hideCampaign(update.location) })),
  };
}

export function addCampaignToLinks(links: Iterable<Element> = document.links) {
  const campaign = campaignIn(location.search);
  if (!campaign) return;
  for (const link of links) {
    const href = link.getAttribute('href') ?? '';
    const kept = leadsToPage(href) ? withCampaign(href, campaign) : href;
    if (kept !== href) link.setAttribute('href', kept);
  }
}

/**
 * Links come from the router, from Markdown and from the widgets, so they are changed where they all end up. React
 * leaves such an `href` alone when it hydrates, although its development build reports the difference.
 */
export function keepCampaignInLinks() {
  addCampaignToLinks();
  new MutationObserver(() => addCampaignToLinks()).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ['href'],
  });
  // The observer cannot see into a widget, so a link in one is changed as it is used.
  const onUse = (event: Event) =>
    addCampaignToLinks(event.composedPath().filter((node) => node instanceof HTMLAnchorElement));
  for (const type of ['pointerdown', 'click']) addEventListener(type, onUse, true);
}
