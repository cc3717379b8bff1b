import { afterAll, beforeAll, expect, test } from 'vitest';
import { brand } from '../../brand';
import { useBrowser } from '../support/browser';
import { startAura } from '../support/server';
import { listedPaths } from '../support/site';

const NOT_MAIN = /^\/(blogs|docs|privacy-policy|terms-of-service|partners\/embed)/;
const paths = listedPaths().filter((path) => !NOT_MAIN.test(path) && path !== brand.dataSheet.path);

/** Runs in the page. A picture's `shape` leaves out its words, so that new labels do not make it a new picture. */
function describePicture(svg) {
  const parts = [...svg.querySelectorAll('path, rect, circle')].map((part) =>
    ['d', 'x', 'y', 'width', 'cx', 'cy'].map((name) => part.getAttribute(name)),
  );
  const labels = [...svg.querySelectorAll('text')].map((text) => {
    const { a, b } = text.getScreenCTM();
    return { text: text.textContent, size: parseFloat(getComputedStyle(text).fontSize) * Math.hypot(a, b) };
  });
  return { shape: parts.join(), labels };
}

const newPage = useBrowser();
let aura;
beforeAll(async () => void (aura = await startAura()));
afterAll(() => aura.stop());

test('each main page has a picture, shares none, and keeps its labels at 12 px on a phone', async () => {
  const page = await newPage({ viewport: { width: 360, height: 740 } });
  const firstShownOn = new Map();
  for (const path of paths) {
    await page.goto(aura.url + path);
    const pictures = await page.locator('main svg:has(text):visible').all();
    expect(pictures, path).not.toEqual([]);
    for (const picture of pictures) {
      const { shape, labels } = await picture.evaluate(describePicture);
      if (!firstShownOn.has(shape)) firstShownOn.set(shape, path);
      expect.soft(firstShownOn.get(shape), 'another page has this picture').toBe(path);
      expect
        .soft(
          labels.filter(({ size }) => size < 12),
          path,
        )
        .toEqual([]);
    }
  }
});
