import { useSyncExternalStore } from 'react';
import { publicOrigin } from '../app/public-origin';
import { widgetSettings } from '../app/widget-settings';
import { attributesOf, widgetOf, type Design } from './design';
import type { Embed } from './snippets';

const neverChanges = () => () => undefined;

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
