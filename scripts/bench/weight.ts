import type { Page } from 'playwright-core';
import { WIDGETS } from '../../widgets/components/catalogue';
import { BUDGETS } from '../build/budgets';
import { inNewPage, loaderTag, loaderTagWith, observe, waitForReact, type Bench } from './bench';
import { atMost, kB, type Result } from './result';

const ELEMENTS = WIDGETS.map(({ tag }) => `<${tag}></${tag}>`);

/** Well past the time by which a page that is not lazy has fetched React. */
const UNTOUCHED_MS = 3000;

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

async function fetchedBytes({ vendor }: Bench, page: Page) {
  const fetched = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  return sum(fetched.map(vendor.sizeOf));
}

const bothTags = async (bench: Bench) => [
  loaderTag(bench),
  await loaderTagWith(bench, 'widgets=hero,threat-sim'),
];

export async function allWidgets(bench: Bench): Promise<Result[]> {
  const sizes = [];
  for (const tag of await bothTags(bench)) {
    const size = await inNewPage(bench, {}, async (page) => {
      await page.goto(bench.partner.addPage(tag + ELEMENTS.join('')), { waitUntil: 'networkidle' });
      await waitForReact(page);
      return fetchedBytes(bench, page);
    });
    sizes.push(size);
  }
  return [atMost('Gzip fetched for all four widgets and React', Math.max(...sizes), BUDGETS.allWidgets, kB)];
}

export const untouchedForm = (bench: Bench) =>
  inNewPage(bench, {}, async (page) => {
    const tag = loaderTag(bench).replace(' async', ' data-load="lazy" async');
    await page.goto(bench.partner.addPage(`${tag}<aura-lead-form></aura-lead-form>`));
    await page.getByLabel('Company').waitFor();
    await page.waitForTimeout(UNTOUCHED_MS);
    return [
      atMost('Gzip fetched for an untouched lazy form', await fetchedBytes(bench, page), BUDGETS.loader, kB),
    ];
  });

/** The script tag is not `async` here, so the loader runs before the first frame, and any shift comes after it. */
const shiftOf = (bench: Bench, markup: string, width: number) =>
  inNewPage(bench, { slow: ['link'], width }, async (page) => {
    await page.goto(bench.partner.addPage(`${markup.replace(' async', '')}<p>The rest of the page</p>`));
    await waitForReact(page);
    return sum(await (await observe(page, 'layout-shift', 'value'))());
  });

export async function layoutShift(bench: Bench): Promise<Result[]> {
  const [plain, named] = await bothTags(bench);
  const pages = [
    ...ELEMENTS.map((element) => plain + element),
    ...ELEMENTS.filter((element) => /hero|threat-sim/.test(element)).map((element) => named + element),
  ];
  const shifts = [];
  for (const markup of pages)
    shifts.push(...(await Promise.all([412, 1280].map((width) => shiftOf(bench, markup, width)))));
  return [atMost('Layout shift, from the first frame until React runs', Math.max(...shifts), 0)];
}

const home = (bench: Bench) =>
  inNewPage(bench, {}, async (page) => {
    await page.goto(bench.site, { waitUntil: 'networkidle' });
    const sizes = await page.evaluate(() =>
      (
        [
          ...performance.getEntriesByType('navigation'),
          ...performance.getEntriesByType('resource'),
        ] as PerformanceResourceTiming[]
      ).map(({ name, encodedBodySize, transferSize }) => ({
        name,
        bytes: transferSize ? encodedBodySize : 0,
      })),
    );
    return {
      script: sum(sizes.filter(({ name }) => name.endsWith('.js')).map(({ bytes }) => bytes)),
      all: sum(sizes.map(({ bytes }) => bytes)),
    };
  });

export async function homePage(bench: Bench): Promise<Result[]> {
  const { script, all } = await home(bench);
  return [
    atMost('Home page JavaScript, as served', script, BUDGETS.homePageScript, kB),
    atMost('Home page in all, as served', all, BUDGETS.homePage, kB),
  ];
}
