import { CHROMIUM_FLAGS } from '../../site/tests/support/find-chromium.mjs';
import { inNewPage, loaderTag, observe, waitForReact, type Bench } from './bench';
import { atMost, median, ms, type Result } from './result';

const RUNS = 9;
/** With Playwright's debugger attached, V8 would otherwise parse React a second time, for 100 ms. A visitor's does not. */
const NO_SECOND_PARSE = '--js-flags=--no-enable-lazy-source-positions';

/** The slowest event of each interaction, from input to the next paint. The browser reports none under 16 ms. */
const interact = (bench: Bench, address: string, waitsForReact: boolean) =>
  inNewPage(bench, { slow: waitsForReact ? ['cpu'] : ['cpu', 'link'] }, async (page) => {
    await page.goto(address, { waitUntil: waitsForReact ? 'networkidle' : 'load' });
    if (waitsForReact) await waitForReact(page);
    const button = await page.getByRole('button', { name: 'Request Demo' }).boundingBox();
    if (!button) throw new Error(`${address} has no button.`);

    const opening = await observe(page, 'event', 'duration');
    await page.mouse.click(button.x + 10, button.y + 10);
    const open = Math.max(16, ...(await opening()));
    const typing = await observe(page, 'event', 'duration');
    await page.keyboard.type('Ada Example', { delay: 80 });
    const type = Math.max(16, ...(await typing()));
    if ((await page.locator('#firstName:visible').inputValue()) !== 'Ada Example')
      throw new Error('The typing was lost.');
    return { open, type };
  });

export async function responsiveness(bench: Bench): Promise<Result[]> {
  const embed = bench.partner.addPage(
    `${loaderTag(bench)}<aura-lead-form mode="dialog" label="Request Demo"></aura-lead-form>`,
  );
  const browser = await bench.browser
    .browserType()
    .launch({ executablePath: process.env.CHROME_PATH, args: [...CHROMIUM_FLAGS, NO_SECOND_PARSE] });
  const results: Result[] = [];
  for (const [where, address, waitsForReact] of [
    ['home page', bench.site, true],
    ["partner's page, while React arrives", embed, false],
  ] as const) {
    const runs = [];
    for (let run = 0; run < RUNS; run++)
      runs.push(await interact({ ...bench, browser }, address, waitsForReact));
    results.push(
      atMost(`Opening the dialog, ${where}`, median(runs.map(({ open }) => open)), 99, ms),
      atMost(`Slowest key, ${where}`, median(runs.map(({ type }) => type)), 99, ms),
    );
  }
  await browser.close();
  return results;
}
