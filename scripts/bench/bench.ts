import type { Browser, CDPSession, Page } from 'playwright-core';
import { WIDGETS } from '../../widgets/components/catalogue';
import { SCRIPT_PAGE } from '../../widgets/shared/preload';
import type { BenchSite } from './bench-site';

/** What every measurement is given. */
export interface Bench {
  browser: Browser;
  /** The address of a running `aura serve`. Its partner `acme` has stored a brand and German. */
  site: string;
  /** Stores a form of `acme` with these settings. */
  storeForm: (settings: object) => Promise<{ id: string; url: string }>;
  /** Serves the widgets and the peers. */
  vendor: BenchSite;
  partner: BenchSite;
  /** Whether the rows of this name were asked for. */
  wants: (name: string) => boolean;
}

const SLOW_LINK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};
const CPU_SLOWDOWN = 4;

export const loaderTag = ({ vendor }: Bench) =>
  `<script src="${vendor.origin}/widgets/aura.js" async></script>`;

/** The tag for the script that the server makes for this query. */
export async function loaderTagWith({ vendor, site }: Bench, query: string) {
  const path = `/widgets/aura.js?${query}`;
  return `<script src="${vendor.add(path, await (await fetch(site + path)).text())}" async></script>`;
}

/** Measures in a new page, and so with an empty cache. */
export async function inNewPage<Measured>(
  { browser }: Bench,
  { slow = [], width = 412 }: { slow?: ('cpu' | 'link')[]; width?: number },
  measure: (page: Page, devtools: CDPSession) => Promise<Measured>,
) {
  const context = await browser.newContext({ viewport: { width, height: 823 } });
  const page = await context.newPage();
  // tsx wraps named functions in a `__name` helper, so the page needs it to run the functions that we send there.
  await page.addInitScript('window.__name = (named) => named');
  const devtools = await context.newCDPSession(page);
  await devtools.send('Network.enable');
  if (slow.includes('link')) await devtools.send('Network.emulateNetworkConditions', SLOW_LINK);
  if (slow.includes('cpu')) await devtools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  try {
    return await measure(page, devtools);
  } finally {
    await context.close();
  }
}

/** Waits until React has come by itself, since reading `updateComplete` would fetch it early, and has drawn each widget. */
export async function waitForReact(page: Page) {
  // The site has no script tag, and defines the elements together with React.
  await page.waitForFunction(
    (key) => customElements.get('aura-hero') && Reflect.get(window, Symbol.for(key))?.hasReact !== false,
    SCRIPT_PAGE.description as string,
  );
  await page
    .locator(WIDGETS.map(({ tag }) => tag).join())
    .evaluateAll((widgets) => Promise.all(widgets.map((widget) => Reflect.get(widget, 'updateComplete'))));
}

export async function openWithReact(bench: Bench, page: Page, markup: string) {
  await page.goto(bench.partner.addPage(loaderTag(bench) + markup), { waitUntil: 'networkidle' });
  await waitForReact(page);
}

/** Starts to collect one type of performance entry. Returns a function that reads `figure` from each entry. */
export async function observe(page: Page, type: string, figure: 'value' | 'duration') {
  await page.evaluate(
    ([type, figure]) => {
      const figures: number[] = [];
      Reflect.set(window, 'observed', figures);
      const options = { type, buffered: type === 'layout-shift', durationThreshold: 16 };
      new PerformanceObserver((list) =>
        figures.push(...list.getEntries().map((entry) => Reflect.get(entry, figure) as number)),
      ).observe(options);
    },
    [type, figure] as const,
  );
  return async () => {
    await page.waitForTimeout(500);
    return page.evaluate(() => Reflect.get(window, 'observed') as number[]);
  };
}
