/** Every fact about the vendor. Pages, articles and mail take the names from here. */
export const brand = {
  product: 'Nightjar',
  agent: 'AURA',
  tagline: 'The XDR platform that investigates and responds on its own',
  salesEmail: 'sales@nightjar.example',
  cities: ['Hyderabad', 'Bengaluru'],
  officeAddress: ['HITEC City', 'Hyderabad 500081', 'Telangana, India'],
  /**
   * An external booking page, which every demo form links to after its thanks. While this is empty, the home page's
   * booking button opens the lead dialog.
   */
  bookingUrl: '',
  /** The footer shows a name with no address as plain text. Remove a line to leave that network out. */
  social: [
    { name: 'LinkedIn', url: '' },
    { name: 'X', url: '' },
    { name: 'YouTube', url: '' },
  ],
  /**
   * `page` stores nothing in a visitor's browser, so a campaign lasts until a reload without it in the address.
   * `session` keeps it in session storage until the tab is closed. The privacy policy follows this setting.
   */
  attribution: 'page' as 'page' | 'session',
  /**
   * `scripts` are added to the public pages, and may use their own origins and `origins`. The site then reports to
   * `dataLayer`, and the privacy policy says so. See docs/operator/site.md.
   */
  analytics: { scripts: [] as string[], origins: [] as string[] },
  copyrightYear: 2025,
  /** The `formType` of the form that requests the data sheet, and the path of the sheet's page. */
  dataSheet: { formType: 'Data Sheet Request - Guide', path: '/data-sheet' },
};

/** Every other origin that the analytics scripts come from or may use. */
export function analyticsOrigins() {
  const { scripts, origins } = brand.analytics;
  return [...new Set([...scripts, ...origins].flatMap((address) => URL.parse(address)?.origin ?? []))];
}

/** The first attribute of each analytics script in a built page. */
export const ANALYTICS_MARK = 'data-analytics';

/** A placeholder for the site's address in built pages. `aura serve` replaces it with `AURA_PUBLIC_URL`. */
export const PUBLIC_URL_PLACEHOLDER = 'https://public-url.invalid';
