/**
 * Alarms for size, in bytes of gzip. They leave room for ordinary work, so one that rings means that something large
 * came in by mistake. The targets for speed are in `scripts/bench/`.
 */
export const BUDGETS = {
  loader: 16_000,
  allWidgets: 135_000,
  homePageScript: 150_000,
  homePage: 300_000,
};
