import { expect } from 'chai';
import { html } from 'lit-html';
import { find, findAll, fixture, textOf, until } from '../testing/fixture';
import { fakeServer, fill, LEAD, submit } from '../testing/forms';

const inLanguage = (widget, tag) => until(() => find(widget, `.root[lang=${tag}] > *`));

describe('locale', () => {
  it('follows the nearest lang as it changes, keeps what was typed, and lets strings win', async () => {
    const page = await fixture(
      html`<div lang="de-AT">
        <aura-lead-form locale="auto" strings='{"lastName": "Familie"}'></aura-lead-form>
      </div>`,
    );
    const form = page.firstElementChild;
    await inLanguage(form, 'de');
    expect(
      findAll(form, 'label')
        .slice(0, 2)
        .map((label) => label.textContent),
    ).to.eql(['Vorname', 'Familie']);
    await fill(form, { firstName: 'Zoë' });
    page.lang = 'constructor';
    await until(() => textOf(form, 'label') === 'First Name');
    expect(find(form, '[name=firstName]').value).to.equal('Zoë');
  });

  it('writes numbers as the language does', async () => {
    const page = await fixture(
      html`<div>
        <aura-threat-sim locale="de" paused></aura-threat-sim><aura-lead-form locale="de"></aura-lead-form>
      </div>`,
    );
    const [simulation, form] = page.children;
    await Promise.all([inLanguage(simulation, 'de'), inLanguage(form, 'de')]);
    expect(findAll(simulation, 'dd, .percent').map((each) => each.textContent)).to.eql([
      '0\u00a0%',
      '1.234.567',
      '842',
      '0,8\u00a0%',
    ]);
    await fill(form, { ...LEAD, message: 'x'.repeat(10_001) });
    await submit(form);
    expect(await until(() => textOf(form, '[part=error]'))).to.equal(
      'Verwenden Sie höchstens 10.000 Zeichen.',
    );
  });

  it('shows an Arabic toast right to left, on a left-to-right page', async () => {
    fakeServer();
    const box = await fixture(html`<aura-newsletter locale="ar"></aura-newsletter>`);
    await inLanguage(box, 'ar');
    await fill(box, { email: LEAD.email });
    await submit(box);
    expect(getComputedStyle(await until(() => find(box, '[data-sonner-toast]'))).direction).to.equal('rtl');
  });

  for (const locale of ['de', 'es', 'fr', 'it', 'nl', 'pt', 'ja', 'ko', 'zh', 'zh-Hant', 'ar', 'hi']) {
    it(`fits all four widgets into 280 px, in their direction: ${locale}`, async () => {
      const page = await fixture(
        html`<div style="width: 280px">
          <aura-hero locale=${locale} paused></aura-hero
          ><aura-threat-sim locale=${locale} paused></aura-threat-sim>
          <aura-newsletter locale=${locale}></aura-newsletter
          ><aura-lead-form locale=${locale} kind="resume"></aura-lead-form>
        </div>`,
      );
      for (const widget of page.children) {
        expect(getComputedStyle(await inLanguage(widget, locale)).direction).to.equal(
          locale === 'ar' ? 'rtl' : 'ltr',
        );
        const { left, right } = widget.getBoundingClientRect();
        const outside = findAll(widget, '.root *:not(.visually-hidden)').filter((element) => {
          const box = element.getBoundingClientRect();
          return box.width > 0 && (box.left < left - 1 || box.right > right + 1);
        });
        expect(outside.map(({ outerHTML }) => outerHTML.slice(0, 80))).to.eql([]);
        for (const log of findAll(widget, '.step code'))
          expect(getComputedStyle(log).direction).to.equal('ltr');
      }
    });
  }
});
