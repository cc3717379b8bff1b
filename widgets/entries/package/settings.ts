import { attributeText } from '../../internal/api/attribute-types';
import { commonAttributes, type CommonProps } from '../../internal/api/common-attributes';
import type { PageSettings } from '../../internal/api/read-props';

/** What `configure()` and `<AuraConfig>` take. */
export type Settings = Partial<CommonProps> & { origin?: string };

/** The element in which `<AuraConfig>` carries its settings to the browser. */
export const CONFIG_TAG = 'aura-config';

/** Throws on a misspelt name, because a misspelt `partner` would send the leads to the vendor. */
export function checkSettings({ origin, ...defaults }: Settings) {
  const unknown = Object.keys(defaults).find((name) => !Object.hasOwn(commonAttributes, name));
  if (unknown) {
    const known = ['origin', ...Object.keys(commonAttributes)].join(', ');
    throw new TypeError(`The widgets have no setting "${unknown}". They take ${known}.`);
  }
  if (origin && !(/^https?:\/\/[^/]/.test(origin) && new URL(origin))) {
    throw new TypeError("The widgets' origin must be an address like https://vendor.example.");
  }
}

export const pageSettingsOf = ({ origin, ...defaults }: Settings): PageSettings => ({
  origin: origin ? new URL(origin).origin : '',
  defaults: Object.fromEntries(
    Object.entries(defaults).map(([name, value]) => [name, attributeText(value) ?? undefined]),
  ),
});
