import { expect } from 'chai';
import { html } from 'lit-html';
import sinon from 'sinon';
import { find, fixture, settle, textOf, until } from '../../testing/fixture';
import { fill, LEAD, valuesOf } from '../../testing/forms';

describe('an element', () => {
  it('follows its attributes and properties, and their removal', async () => {
    const form = await fixture(html`<aura-lead-form heading="One"></aura-lead-form>`);
    form.heading = 'Two';
    form.setAttribute('submit-label', 'Go');
    await settle();
    expect([form.getAttribute('heading'), form.submitLabel]).to.eql(['Two', 'Go']);
    expect([textOf(form, 'h2'), textOf(form, '[type=submit]')]).to.eql(['Two', 'Go']);
    form.removeAttribute('heading');
    form.submitLabel = undefined;
    await settle();
    expect([textOf(form, 'h2'), textOf(form, '[type=submit]')]).to.eql(['', 'Submit']);
  });

  it('reads a bare flag as on, and "false" as off', async () => {
    const page = await fixture(
      html`<div>
        <aura-threat-sim paused></aura-threat-sim><aura-threat-sim paused="false"></aura-threat-sim>
      </div>`,
    );
    expect([...page.children].map(({ paused }) => paused)).to.eql([true, false]);
  });

  it('takes a property set before its upgrade, and later ones too', async () => {
    const page = await fixture(html`<div></div>`);
    const form = document.implementation.createHTMLDocument().createElement('aura-lead-form');
    form.heading = 'Early';
    page.append(form);
    await until(() => textOf(form, 'h2') === 'Early');
    form.heading = 'Late';
    await until(() => textOf(form, 'h2') === 'Late');
  });

  it('does not render while it is detached', async () => {
    const form = document.createElement('aura-lead-form');
    form.heading = 'Nowhere';
    await settle();
    expect(form.shadowRoot).to.be.null;
  });

  it('stays open and filled in when moved, and filled in when it returns later', async () => {
    const page = await fixture(
      html`<div>
        <aura-lead-form mode="dialog" open></aura-lead-form>
        <p></p>
      </div>`,
    );
    const [form, elsewhere] = page.children;
    await fill(form, LEAD);
    elsewhere.append(form);
    await settle();
    expect(find(form, 'dialog').matches(':modal')).to.be.true;
    form.remove();
    await until(() => !find(form, 'form'));
    page.append(form);
    await until(() => find(form, 'dialog:modal'));
    await settle();
    expect(valuesOf(form)).to.include(LEAD);
  });

  for (const [attribute, value, property, fallback] of [
    ['strings', '{"broken', 'strings', {}],
    ['strings', '{"close":1}', 'strings', {}],
    ['kind', 'survey', 'kind', 'lead'],
    ['accent', 'not-a-colour', 'accent', ''],
    ['privacy-url', ' java\tscript:alert(1)', 'privacyUrl', `${location.origin}/privacy-policy`],
  ]) {
    it(`warns once about ${attribute}=${JSON.stringify(value)}, and uses the default`, async () => {
      const warn = sinon.stub(console, 'warn');
      const form = await fixture(html`<aura-lead-form></aura-lead-form>`);
      form.setAttribute(attribute, value);
      form.heading = 'Rendered again';
      await settle();
      expect(form[property]).to.eql(fallback);
      expect(warn.args.flat()).to.have.length(1);
      expect(warn.args[0][0]).to.contain(`<aura-lead-form>: ${attribute} must be`);
    });
  }
});
