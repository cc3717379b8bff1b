import { useSyncExternalStore } from 'react';
import { widgetSettings } from '../app/widget-settings';
import { PUBLIC_URL_PLACEHOLDER } from '../../brand';
import { attributesOf, widgetOf, type Design } from './design';
import type { Embed } from './snippets';

const neverChanges = () => () => undefined;

/** The server has put the public address into the page's canonical link. */
function publicOrigin() {
  const canonical = document.querySelector<HTMLLinkElement>('link[rel=canonical]')?.href;
  return canonical && !canonical.startsWith(PUBLIC_URL_PLACEHOLDER)
    ? new URL(canonical).origin
    : location.origin;
}

export function useEmbed(design: Design, stored: Design): Embed {
  const { attribution, count, ...sending } = widgetSettings.defaults;
  return {
    tag: widgetOf(design).tag,
    attributes: attributesOf(design, stored),
    stored,
    vendor: useSyncExternalStore(neverChanges, publicOrigin, () => 'https://vendor.example'),
    sending,
  };
}
