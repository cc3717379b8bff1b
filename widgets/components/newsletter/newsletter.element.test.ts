import { expect } from 'chai';
import { html } from 'lit-html';
import { expectAccessible, fixture, textOf, until } from '../../testing/fixture';
import { fakeServer, fill, submit, toastOf, valuesOf } from '../../testing/forms';

describe('<aura-newsletter>', () => {
  it('sends one trimmed address, thanks, and clears', async () => {
    const { leads: received } = fakeServer();
    const box = await fixture(html`<aura-newsletter heading="News"></aura-newsletter>`);
    await expectAccessible(box);
    await fill(box, { email: '\u00a0reader@company.example ' });
    await submit(box);
    await toastOf(box);
    expect(textOf(box, '[data-title]')).to.equal('Thank you for subscribing!');
    expect(textOf(box, '[data-description]')).to.equal(
      "We'll keep you updated with exclusive threat alerts and cyber intelligence.",
    );
    expect(received[0]).to.include({ kind: 'newsletter', email: 'reader@company.example' });
    expect(valuesOf(box)).to.eql({ email: '' });
  });

  it('says only its own success-message when it has one', async () => {
    fakeServer();
    const box = await fixture(html`<aura-newsletter success-message="You are in."></aura-newsletter>`);
    await fill(box, { email: 'reader@company.example' });
    await submit(box);
    expect(await toastOf(box)).to.equal('You are in.');
  });

  it('widens its button for a longer text', async () => {
    const box = await fixture(html`<aura-newsletter style="width: 700px"></aura-newsletter>`);
    const { offsetHeight } = box;
    box.strings = { 'submit.newsletter': 'Je m’abonne à la lettre' };
    await until(() => textOf(box, '[type=submit]').includes('lettre'));
    expect(box.offsetHeight).to.equal(offsetHeight);
  });

  it('keeps the address when sending fails', async () => {
    fakeServer().failNext(500);
    const box = await fixture(html`<aura-newsletter></aura-newsletter>`);
    await fill(box, { email: 'reader@company.example' });
    await submit(box);
    expect(await toastOf(box)).to.contain('There was an error');
    expect(valuesOf(box)).to.eql({ email: 'reader@company.example' });
  });
});
