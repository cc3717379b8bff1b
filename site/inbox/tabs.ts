import type { ComponentType } from 'react';
import { ActivityView } from './activity/activity-view';
import { BlocklistView } from './blocklist/blocklist-view';
import { DestinationsView } from './destinations/destinations-view';
import { FormsView } from './forms/forms-view';
import { FunnelView } from './funnel/funnel-view';
import { ImportView } from './import/import-view';
import { KeysView } from './keys/keys-view';
import { LeadsView } from './leads/leads-view';
import { LookView } from './look/look-view';
import { PartnersView } from './partners/partners-view';
import { PrivacyView } from './privacy/privacy-view';
import type { SignedIn } from './session';

interface View {
  hash: string;
  title: string;
  View: ComponentType;
  /** Where the manual explains it, if that is not on its page about the inbox. */
  manual?: string;
}

/** A tab opens its first view. Any others are in a second row. */
interface Tab {
  title: string;
  views: [View, ...View[]];
}

const tabOf = (...views: Tab['views']): Tab => ({ title: views[0].title, views });

const LEADS = tabOf({ hash: '#leads', title: 'Leads', View: LeadsView });
const FORMS = tabOf(
  { hash: '#forms', title: 'Forms', View: FormsView, manual: '/docs/stored-forms' },
  { hash: '#funnel', title: 'Funnel', View: FunnelView },
);
const LOOK = { hash: '#look', title: 'Look', View: LookView, manual: '/docs' };
const PARTNERS = { hash: '#partners', title: 'Partners', View: PartnersView, manual: '/docs' };
const DESTINATIONS = tabOf({
  hash: '#destinations',
  title: 'Destinations',
  View: DestinationsView,
  manual: '/docs/destinations',
});
const SETTINGS: Tab = {
  title: 'Settings',
  views: [
    { hash: '#keys', title: 'Keys', View: KeysView },
    { hash: '#blocklist', title: 'Blocklist', View: BlocklistView, manual: '/docs/spam' },
    { hash: '#privacy', title: 'Privacy', View: PrivacyView },
    { hash: '#import', title: 'Import', View: ImportView },
    { hash: '#activity', title: 'Activity', View: ActivityView },
  ],
};

/** A phone has room for five tabs, so a new view goes under one of these. */
export const tabsOf = ({ partner, key }: SignedIn): Tab[] =>
  key ? [LEADS] : [LEADS, FORMS, partner ? tabOf(LOOK) : tabOf(PARTNERS, LOOK), DESTINATIONS, SETTINGS];

/** What follows a slash in the hash is the view's own business. */
export function findView(tabs: Tab[], hash: string) {
  const isWanted = (view: View) => view.hash === hash.split('/')[0];
  const tab = tabs.find(({ views }) => views.some(isWanted)) ?? LEADS;
  return { tab, view: tab.views.find(isWanted) ?? tab.views[0] };
}
