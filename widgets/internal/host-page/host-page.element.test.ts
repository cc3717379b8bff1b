// What depends on the browser's engine. The tests in `site/tests/browser/` try many more pages, in Chromium alone.
import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import { html } from 'lit-html';
import { blankFields } from '../../testing/blank-fields';
import { find, fixture, settle, until } from '../../testing/fixture';
import { fakeServer, fill, LEAD, submit, toastOf, valuesOf } from '../../testing/forms';

describe("on a page's own terms, a form", () => {
  it('takes its turn in a focus trap', async () => {
    const modal = await fixture(
      html`<div role="dialog" @keydown=${(event) => event.preventDefault()}>
        <aura-newsletter brand="Acme"></aura-newsletter><button>Leave</button>
      </div>`,
    );
    const [form, leave] = modal.children;
    leave.focus();
    for (const stop of [find(form, '#email'), find(form, '[type=submit]'), leave]) {
      await sendKeys({ press: 'Tab' });
      expect((form.shadowRoot.activeElement ?? document.activeElement) === stop, stop.outerHTML).to.be.true;
    }
  });

  it('stays open when its attributes are set back', async () => {
    const form = await fixture(html`<aura-lead-form mode="dialog"></aura-lead-form>`);
    form.show();
    await until(() => find(form, 'dialog:modal'));
    for (const name of form.getAttributeNames()) if (name !== 'mode') form.removeAttribute(name);
    await settle();
    expect(find(form, 'dialog').open).to.be.true;
  });

  it('hands its text to a clone that replaces it, but not to one beside it', async () => {
    const form = await fixture(html`<aura-lead-form></aura-lead-form>`);
    await fill(form, LEAD);
    const [beside, replacement] = [form.cloneNode(), form.cloneNode()];
    form.after(beside);
    await until(() => find(beside, 'form'));
    await settle();
    form.replaceWith(replacement);
    await until(() => find(replacement, '#email')?.value);
    expect(valuesOf(replacement)).to.eql({ ...blankFields('lead'), ...LEAD });
    expect(valuesOf(beside).email).to.equal('');
  });

  it('keeps its look and text in a frame that forbids forms, and sends from there', async () => {
    const { leads: received } = fakeServer();
    const form = await fixture(html`<aura-lead-form></aura-lead-form>`);
    const colour = () => getComputedStyle(find(form, '[type=submit]')).backgroundColor;
    const usual = colour();
    await fill(form, LEAD);
    const frame = Object.assign(document.createElement('iframe'), { srcdoc: '<p>Frame', height: 600 });
    frame.sandbox = 'allow-scripts allow-same-origin';
    await new Promise((resolve) => form.after(Object.assign(frame, { onload: resolve })));
    frame.contentDocument.body.append(form);
    await settle();
    expect(colour()).to.equal(usual);
    await submit(form);
    await toastOf(form);
    expect(received).to.have.length(1);
    expect(received[0]).to.include(LEAD);
  });
});
