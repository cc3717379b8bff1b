import { attributeName, type Attribute } from './attribute-types';
import { readProps, tryParse } from './read-props';

/** Caches parsed values, so that objects keep their identity between renders and each warning is logged once. */
const parsed = new WeakMap<Attribute<unknown>, Map<string, unknown>>();
const MAX_CACHED_VALUES = 100;

/** Reads props as `readProps` does, and tells the console about each bad value. */
export const readCheckedProps: typeof readProps = (api, getAttribute, page) =>
  readProps(api, getAttribute, page, (attribute, text, prop) => {
    const known = parsed.get(attribute) ?? new Map<string, unknown>();
    parsed.set(attribute, known);
    if (!known.has(text)) {
      if (known.size >= MAX_CACHED_VALUES) known.clear();
      const warn = (problem: string) => console.warn(`<${api.tag}>: ${attributeName(prop)} ${problem}`);
      known.set(text, tryParse(attribute, text, warn));
      if (known.get(text) === undefined) warn(`must be ${attribute.expected}. The default is used.`);
    }
    return known.get(text);
  });
