/** What the build derives from `accent` and `logo` in `brand.ts`. Styles get the shades from `tokens.css`. */
declare module 'virtual:brand' {
  /** The accent, as six hexadecimal digits. */
  export const fill: string;
  /** Its shade for the console. */
  export const trace: string;
  export const logoUrl: string;
  /** `ratio` is width to height. A wordmark spells the product's name. A white logo needs a dark plate. */
  export const logo: { ratio: number; isWordmark: boolean; needsDarkPlate: boolean };
  /** The logo for a dark social card, as a data URL. */
  export const cardLogo: { src: string; ratio: number; needsLightPlate: boolean };
  export const isPlaceholderLogo: boolean;
}
