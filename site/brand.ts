/** Every fact about the vendor. The site, the inbox, mail and the widgets' defaults take them from here. */
export const brand = {
  product: 'Nightjar',
  agent: 'AURA',
  /** Any CSS colour. The build derives readable shades from it. */
  accent: '#1446d8',
  /**
   * An SVG, PNG, JPEG or WebP file, by its path in the project or in `site/web/public`. One that is at least twice as
   * wide as high is shown without the product's name. The icons are made from it.
   */
  logo: 'site/placeholder-logo.svg',
  tagline: 'The XDR platform that investigates and responds on its own',
  salesEmail: 'sales@nightjar.example',
  cities: ['Hyderabad', 'Bengaluru'],
  officeAddress: ['HITEC City', 'Hyderabad 500081', 'Telangana, India'],
  /**
   * An external booking page, which every demo form links to after its thanks. While this is empty, the home page's
   * booking button opens the lead dialog.
   */
  bookingUrl: '',
  /** The footer leaves out a network with no address. Remove its line, and `aura check` stops asking for one. */
  social: [
    { name: 'LinkedIn', url: '' },
    { name: 'X', url: '' },
    { name: 'YouTube', url: '' },
  ],
  /**
   * The campaign travels in the address, and `page` stores nothing in a visitor's browser. `session` also keeps the
   * visit's first page and referrer in session storage until the tab is closed. The privacy policy follows this setting.
   */
  attribution: 'page' as 'page' | 'session',
  /**
   * `scripts` are added to the public pages, and may use their own origins and `origins`. The site then reports to
   * `dataLayer`, and the privacy policy says so. See docs/operator/site.md.
   */
  analytics: { scripts: [] as string[], origins: [] as string[] },
  /** Whether the home page, the footer and the data sheet say that you are ISO 27001 certified. */
  isoBadge: true,
  /** What you have checked to be true of your company. `aura check` names the rest. */
  confirmed: [] as ('logo' | 'isoBadge' | 'figures' | 'legal' | 'stories' | 'promises')[],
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
