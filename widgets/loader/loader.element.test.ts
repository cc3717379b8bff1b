import { expect } from 'chai';
import { html } from 'lit-html';
import { button, find, fixture, listen, textOf, until } from '../testing/fixture';
import { fakeServer, LEAD, pressSubmit, toastOf, valuesOf } from '../testing/forms';

/** A page of its own, since the test's page already has React. Returns its widget as first painted. */
async function embed(markup, { holdsReactBack = true } = {}) {
  const frame = await fixture(html`<iframe width="700" height="700"></iframe>`);
  await new Promise((onload) => Object.assign(frame, { onload, srcdoc: `<!doctype html>${markup}` }));
  const page = frame.contentWindow;
  page.fetch = (...request) => fetch(...request);
  if (holdsReactBack) page.requestIdleCallback = () => 0;
  const script = Object.assign(page.document.createElement('script'), { src: '/dist/widgets/aura.js' });
  script.dataset.partner = 'acme';
  await new Promise((onload) => page.document.head.append(Object.assign(script, { onload })));
  return page.document.body.firstElementChild;
}

/** React removes a first view's hidden inputs. */
const hasReact = (form) => !find(form, '[name=kind]');

/** `fill` would wait for React. */
function type(form, values) {
  for (const [name, value] of Object.entries(values)) find(form, `[name=${name}]`).value = value;
}

describe('the loader', () => {
  // These cases make pages of their own, so once is enough.
  if (document.querySelector('script[src$="aura.bundle.js"]')) return;

  it('paints a styled form before React, and sends an early submit once', async () => {
    const { leads: received } = fakeServer();
    const form = await embed('<aura-lead-form accent="rgb(200, 0, 0)"></aura-lead-form>');
    const email = find(form, '[name=email]');
    expect(hasReact(form)).to.equal(false);
    expect(getComputedStyle(find(form, '[type=submit]')).backgroundColor).to.equal('rgb(200, 0, 0)');
    type(form, LEAD);
    await pressSubmit(form);
    expect(await toastOf(form)).to.contain('Form submitted successfully!');
    expect(received).to.have.length(1);
    expect(received[0]).to.include({ ...LEAD, partner: 'acme' });
    expect(find(form, '[name=email]')).to.equal(email);
  });

  it('opens a dialog at once, and React takes it over open and filled in', async () => {
    const form = await embed('<aura-lead-form mode="dialog" label="Demo"></aura-lead-form>');
    const opened = listen(form, 'aura-open');
    button(form, 'Demo').click();
    // Within this task, so React cannot have arrived.
    await Promise.resolve();
    expect(find(form, 'dialog:modal')).to.not.equal(null);
    expect(hasReact(form)).to.equal(false);
    type(form, LEAD);
    await until(() => opened.length);
    expect(find(form, 'dialog:modal')).to.not.equal(null);
    expect(valuesOf(form)).to.include(LEAD);
  });

  it('fetches React by itself for a form that nobody touches', async () => {
    const box = await embed('<aura-newsletter></aura-newsletter>', { holdsReactBack: false });
    await until(() => hasReact(box));
    box.heading = 'News';
    await until(() => find(box, '[part=heading]').textContent === 'News');
  });

  it('fetches React for a simulation on screen, without waiting for the page to be idle', async () => {
    const simulation = await embed('<aura-threat-sim></aura-threat-sim>');
    await until(() => textOf(simulation).includes('Analyzing Patterns...'));
  });
});
