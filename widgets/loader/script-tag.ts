import type { PageSettings } from '../element/read-props';

// Read at once: `currentScript` is null after the first await, and always for a script run as a module.
const script = (document.currentScript ??
  document.querySelector('script[src*="aura.js"],script[src*="aura.bundle.js"]')) as HTMLScriptElement | null;

export const scriptUrl = script?.src || location.href;

export const page: PageSettings = { origin: new URL(scriptUrl).origin, defaults: { ...script?.dataset } };
