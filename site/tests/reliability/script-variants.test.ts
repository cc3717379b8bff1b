import { readdirSync, readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { postJson, startAura } from '../support/server';

const LANGUAGES = readdirSync('widgets/translations').flatMap(
  (name) => /^(\w\w)\.\w+$/.exec(name)?.[1] ?? [],
);
const WIDGET_LISTS = ['', 'hero', 'threat-sim', 'hero,threat-sim'];

async function brotliSize(url: string) {
  const response = await fetch(url, { headers: { 'Accept-Encoding': 'br' } });
  expect(await response.text()).toContain('AURA_PRELOAD');
  return Number(response.headers.get('Content-Length'));
}

test.skipIf(process.platform !== 'linux')(
  'every variant of the script for 30 partners takes under 300 MB, and leaves no backlog',
  async () => {
    const aura = await startAura();
    onTestFinished(async () => void (await aura.kill(), await aura.stop()));
    expect(LANGUAGES).toHaveLength(12);
    for (let at = 0; at < 30; at++) {
      await postJson(aura, '/api/partners', { id: `p${at}`, name: `Partner ${at}` });
      const script = `${aura.url}/widgets/aura.js?partner=p${at}`;
      await Promise.all(
        LANGUAGES.flatMap((locale) =>
          WIDGET_LISTS.map((widgets) => brotliSize(`${script}&locale=${locale}&widgets=${widgets}`)),
        ),
      );
    }
    const peakKb = Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${aura.pid()}/status`, 'utf8'))[1]);
    expect.soft(peakKb * 1024).toBeLessThan(300e6);

    // Behind a backlog, the next variant would wait for minutes for its best compression.
    const next = `${aura.url}/widgets/aura.js?locale=de`;
    const quick = await brotliSize(next);
    await expect.poll(() => brotliSize(next), { interval: 500 }).toBeLessThan(quick);
    expect(await aura.stop()).toBe(0);
  },
  120_000,
);
