// What the loader and the widgets keep on `window`. They are separate bundles, and a cached loader may meet a newer
// release of the widgets, so the symbols' keys must not change.

/** The property of `window` that holds the page's address from when the first of our scripts started. */
export const FIRST_ADDRESS: unique symbol = Symbol.for('aura.firstAddress');

/** The property of `window` that holds the values that fields have read from the address, by parameter. */
export const FIELD_PARAMS: unique symbol = Symbol.for('aura.params');
