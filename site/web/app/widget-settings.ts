import { brand } from '../../brand';

const sending = import.meta.env.WIDGET_DEFAULTS as Record<string, string> | undefined;
/** A static host has no server to count for it, unless the leads go to one. */
const hasServer = sending?.endpoint ? sending.endpoint.endsWith('/api/leads') : !sending?.transport;

/** The settings of every widget on the site. A build for a static host adds where the forms are sent. */
export const widgetSettings = {
  origin: '',
  defaults: {
    attribution: brand.attribution,
    count: hasServer ? 'on' : 'off',
    ...sending,
  },
};
