import { expect } from 'chai';
import { html } from 'lit-html';
import { TEXTS } from '../../translations/en';
import { button, expectAccessible, find, findAll, fixture, settle, until } from '../../testing/fixture';
import { fakeServer, fill, LEAD, submit, toastOf } from '../../testing/forms';

/** All four widgets, with errors, a toast and a finished case on show. */
async function everything(attributes, width = 900) {
  fakeServer().failNext(500);
  const page = await fixture(
    html`<div style="width: ${width}px">
      <aura-hero paused></aura-hero><aura-threat-sim paused></aura-threat-sim
      ><aura-newsletter heading="H"></aura-newsletter> <aura-lead-form kind="resume"></aura-lead-form
      ><aura-lead-form></aura-lead-form>
    </div>`,
  );
  const widgets = [...page.children];
  const [, sim, , resume, lead] = widgets;
  for (const widget of widgets) Object.assign(widget, attributes);
  await settle();
  findAll(sim, '.feed button')[4].click();
  await submit(resume);
  await fill(lead, LEAD);
  await submit(lead);
  await toastOf(lead);
  return widgets;
}

/** All that a visitor could see or hear. */
function wordsOf(widget) {
  const spoken = findAll(widget, '*').flatMap((element) =>
    ['aria-label', 'placeholder', 'title', 'href'].map((name) => element.getAttribute(name)),
  );
  const texts = findAll(widget, '*').flatMap(({ childNodes }) => [...childNodes].map(({ data }) => data));
  return [...spoken, ...texts].filter((text) => text?.trim());
}

describe('white label', () => {
  it('names neither the vendor nor its agent, and links to none of its pages', async () => {
    const words = (await everything({ brand: 'Acme', agentName: 'Sentinel' })).flatMap(wordsOf);
    expect(words).to.include('Sentinel threat simulation');
    expect(words.filter((text) => /nightjar|aura|privacy-policy|terms-of-service/i.test(text))).to.eql([]);
  });

  it('lets strings and scenarios replace every word', async () => {
    const strings = Object.fromEntries(Object.keys(TEXTS).map((key) => [key, 'א']));
    const scenario = { source: 'ב', message: 'ב', severity: 'low', analysis: 'ב', action: 'ב' };
    const widgets = await everything({
      strings,
      brand: 'ג',
      heading: 'ג',
      scenarios: Array(5).fill(scenario),
    });
    expect(widgets.flatMap(wordsOf).filter((text) => /[a-z]/i.test(text))).to.eql([]);
  });

  for (const dir of ['ltr', 'rtl']) {
    it(`fits a 280 px sidebar, ${dir}`, async () => {
      for (const widget of await everything({ dir }, 280)) {
        const { left, right } = widget.getBoundingClientRect();
        const outside = findAll(widget, '.root *:not(.toasts, .toasts *, .visually-hidden)').filter(
          (element) => {
            const box = element.getBoundingClientRect();
            return box.width > 0 && (box.left < left - 1 || box.right > right + 1);
          },
        );
        expect(outside.map(({ outerHTML }) => outerHTML.slice(0, 80))).to.eql([]);
      }
    });
  }

  for (const theme of ['light', 'dark']) {
    it(`keeps text readable with any accent, ${theme}`, async () => {
      const page = await fixture(
        html`<div>
          <aura-newsletter theme=${theme}></aura-newsletter
          ><aura-hero theme=${theme} paused style="width: 950px"></aura-hero>
        </div>`,
      );
      for (const accent of ['#ffd400', 'white', 'black', 'blue', 'red', '#777', 'rgb(0 51 0)']) {
        for (const widget of [...page.children].slice(0, theme === 'light' ? 1 : 2)) {
          widget.accent = accent;
          await settle();
          await expectAccessible(widget, { runOnly: ['color-contrast'] });
        }
      }
      expect(getComputedStyle(find(page.firstElementChild, '.button')).backgroundColor).to.equal(
        'rgb(0, 51, 0)',
      );
    });
  }

  it("makes a translucent accent opaque, and reads currentColor as the page's text colour", async () => {
    const form = await fixture(html`<aura-newsletter style="color: rgb(0 0 102 / 0.8)"></aura-newsletter>`);
    const [WHITE, BLACK] = ['color(srgb-linear 1 1 1)', 'color(srgb-linear 0 0 0)'];
    for (const [accent, fill, label] of [
      ['rgba(0, 0, 255, 0.1)', '0 0 1', WHITE],
      ['hsl(60 100% 50% / 20%)', '1 1 0', BLACK],
      ['#00f2', '0 0 1', WHITE],
      ['#ffff0022', '1 1 0', BLACK],
      ['transparent', '0 0 0', WHITE],
      ['color-mix(in srgb, blue 10%, transparent)', '0 0 1', WHITE],
      ['currentColor', '0 0 0.4', WHITE],
    ]) {
      form.accent = accent;
      await settle();
      const { backgroundColor, color } = getComputedStyle(find(form, '.button'));
      expect([accent, backgroundColor, color]).to.eql([accent, `color(srgb ${fill})`, label]);
    }
  });

  for (const [theme, page] of [
    ['light', 'background: #111; color: #eee'],
    ['dark', 'background: #fff; color: #111'],
  ]) {
    it(`keeps what stands on the page readable when the ${theme} theme is the opposite of the page`, async () => {
      fakeServer();
      const { children } = await fixture(
        html`<div style=${page}>
          <aura-lead-form theme=${theme} success-link="/guide.pdf"></aura-lead-form>
          <aura-lead-form theme=${theme} mode="dialog" variant="outline"></aura-lead-form>
          <aura-lead-form theme=${theme} mode="dialog"><span slot="trigger">Talk to us</span></aura-lead-form>
        </div>`,
      );
      await fill(children[0], LEAD);
      await submit(children[0]);
      await until(() => find(children[0], '.success-link'));
      for (const widget of children) await expectAccessible(widget, { runOnly: ['color-contrast'] });
    });
  }

  it("fits the simulation's counters into 280 px in a wide font, with each figure on one line", async () => {
    for (const strings of [{}, { 'sim.logsValue': '1,234,567,890', 'sim.threats': 'Bedrohungsmeldungen' }]) {
      const sim = await fixture(
        html`<aura-threat-sim
          paused
          .strings=${strings}
          style="width: 280px; font-family: Verdana, 'DejaVu Sans', monospace"
        ></aura-threat-sim>`,
      );
      const edge = find(sim, '.sim-foot').getBoundingClientRect().right - 16;
      for (const part of findAll(sim, '.counters :is(dt, dd)')) {
        const text = document.createRange();
        text.selectNodeContents(part);
        expect(text.getBoundingClientRect().right, part.textContent).to.be.at.most(edge + 1);
        if (part.localName === 'dd') expect(text.getClientRects(), part.textContent).to.have.length(1);
      }
    }
  });

  it("takes the page's font and custom properties", async () => {
    const form = await fixture(
      html`<aura-lead-form
        mode="dialog"
        style="font-family: cursive; --aura-accent: #c00; --aura-radius: 0"
      ></aura-lead-form>`,
    );
    button(form, 'Get Started').click();
    await until(() => find(form, 'dialog:modal'));
    const { fontFamily, backgroundColor, borderRadius } = getComputedStyle(find(form, '[type=submit]'));
    expect([fontFamily, backgroundColor, borderRadius]).to.eql(['cursive', 'rgb(204, 0, 0)', '0px']);
  });
});
