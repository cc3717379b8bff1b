// The package's `/elements`: what the script tag does, for a page that is built with a bundler.
import { announceChange, type Page } from '../../internal/element/page';
import { switchAttribution } from '../../internal/host-page/visit';
import { languageFiles } from '../language-files';
import { registerWidgets } from '../register';
import { checkSettings, CONFIG_TAG, pageSettingsOf, type Settings } from './settings';

// Server-side rendering imports this module too, and some servers define `customElements` but no `document`.
const IN_BROWSER = typeof document !== 'undefined' && typeof customElements !== 'undefined';

const page: Page = { origin: '', defaults: {}, languages: languageFiles, changes: new EventTarget() };
const configured: Settings = {};

/** Combines the page's `<AuraConfig>`s, in their order, with the calls of `configure()`, which win. */
function applySettings() {
  const rendered = [...document.querySelectorAll(CONFIG_TAG)].map(
    (element) => JSON.parse(element.getAttribute('settings') ?? '{}') as Settings,
  );
  const { attribution } = page.defaults;
  Object.assign(page, pageSettingsOf(Object.assign({}, ...rendered, configured)));
  switchAttribution(attribution, page.defaults.attribution);
  announceChange(page);
}

/** Sets the defaults of every widget on the page, including those that are already shown. */
export function configure(settings: Settings) {
  checkSettings(settings);
  Object.assign(configured, settings);
  if (IN_BROWSER) applySettings();
}

if (IN_BROWSER) {
  // This comes first, so that widgets in the server's HTML are drawn with their settings from the start.
  if (!customElements.get(CONFIG_TAG)) {
    customElements.define(
      CONFIG_TAG,
      class extends HTMLElement {
        static observedAttributes = ['settings'];
        connectedCallback() {
          applySettings();
        }
        attributeChangedCallback() {
          if (this.isConnected) applySettings();
        }
        // A navigation may put another in this one's place. Wait for it, or the stored visit would be deleted.
        disconnectedCallback() {
          queueMicrotask(applySettings);
        }
      },
    );
  }
  registerWidgets(page);
}
