import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import { html } from 'lit-html';
import {
  button,
  expectAccessible,
  fakeClock,
  find,
  findAll,
  fixture,
  listen,
  settle,
  textOf,
  until,
} from '../../testing/fixture';
import {
  acknowledge,
  fakeReplies,
  fakeServer,
  fill,
  LEAD,
  pressSubmit,
  submit,
  toastOf,
  valuesOf,
} from '../../testing/forms';

const FAILURE = 'There was an error submitting the form. Please try again.';
const SUCCESS = "Form submitted successfully! We'll be in touch soon.";
const inline = () => fixture(html`<aura-lead-form form-type="Demo Request - CTA"></aura-lead-form>`);
const lose = () => Promise.reject(new TypeError('Failed to fetch'));

async function openDialog() {
  const form = await fixture(html`<aura-lead-form mode="dialog" label="Request Demo"></aura-lead-form>`);
  button(form, 'Request Demo').click();
  await until(() => find(form, 'dialog:modal'));
  return form;
}

describe('<aura-lead-form>', () => {
  it('has its labels, placeholders, autofill hints and notice', async () => {
    const form = await inline();
    expect(
      findAll(form, '.field [name]').map((each) => [
        each.labels[0].textContent,
        each.placeholder,
        each.required,
        each.getAttribute('autocomplete'),
      ]),
    ).to.eql([
      ['First Name', 'John', true, 'given-name'],
      ['Last Name', 'Doe', true, 'family-name'],
      ['Work Email', 'john@company.example', true, 'email'],
      ['Company', 'Acme Inc.', true, 'organization'],
      ['How can we help?', 'Tell us about your security needs...', false, null],
    ]);
    expect(textOf(form, '.notice')).to.equal(
      'By submitting this form, you agree to our privacy policy and terms of service.',
    );
    await expectAccessible(form);
  });

  it('puts errors beside their fields, focuses the first, and sends nothing', async () => {
    const { leads: received } = fakeServer();
    const form = await inline();
    await fill(form, { ...LEAD, lastName: ' ', email: 'zoe@company' });
    await submit(form);
    const invalid = findAll(form, '[aria-invalid]');
    expect(invalid.map((each) => textOf(form, `#${each.getAttribute('aria-describedby')}`))).to.eql([
      'Please fill in this field.',
      'Enter an address like name@company.example.',
    ]);
    expect(form.shadowRoot.activeElement.name).to.equal('lastName');
    expect(received).to.eql([]);
    await expectAccessible(form);
    await fill(form, { lastName: 'N' });
    expect(findAll(form, '[aria-invalid]').map(({ name }) => name)).to.eql(['email']);
  });

  it('disables everything while it submits, then clears and thanks', async () => {
    let answer;
    const received = fakeReplies(
      (lead) => new Promise((resolve) => (answer = () => resolve(acknowledge(lead)))),
    );
    const form = await inline();
    const successes = listen(form, 'aura-success');
    await fill(form, LEAD);
    find(form, '[type=submit]').click();
    await pressSubmit(form);
    expect(textOf(form, '[type=submit]')).to.equal('Submitting...');
    expect(findAll(form, 'form :is(input, textarea, button):enabled')).to.have.length(0);
    expect(successes).to.eql([]);
    answer();
    expect(await toastOf(form)).to.equal(SUCCESS);
    expect(received).to.have.length(1);
    expect(received[0]).to.include({ ...LEAD, kind: 'lead', formType: 'Demo Request - CTA' });
    expect(successes).to.eql([{ id: received[0].id, kind: 'lead', formType: 'Demo Request - CTA' }]);
    expect(Object.values(valuesOf(form)).join('')).to.equal('');
    await expectAccessible(form);
  });

  for (const [name, reason, reply] of [
    ['a lost reply', 'network', lose],
    ['a 200 with a page in it', 'unacknowledged', () => new Response('<h1>Sign in</h1>')],
    ['a 200 with another id', 'unacknowledged', () => Response.json({ id: 'other' })],
    ['a 200 with null', 'unacknowledged', () => Response.json(null)],
    ['a 503 that repeats the id', 'refused', ({ id }) => Response.json({ id }, { status: 503 })],
  ]) {
    it(`takes ${name} as a failure, and keeps the values`, async () => {
      fakeReplies(reply);
      const form = await inline();
      const errors = listen(form, 'aura-error');
      await fill(form, LEAD);
      await submit(form);
      expect(await toastOf(form)).to.equal(FAILURE);
      expect(errors.map((detail) => detail.reason)).to.eql([reason]);
      expect(valuesOf(form)).to.include(LEAD);
      expect(find(form, '[type=submit]').disabled).to.be.false;
    });
  }

  it('gives up on a server that never answers', async () => {
    fakeReplies((_, signal) => new Promise((_resolve, reject) => signal.addEventListener('abort', reject)));
    const form = await inline();
    const errors = listen(form, 'aura-error');
    const clock = fakeClock();
    await fill(form, LEAD);
    await pressSubmit(form);
    await clock.tick(19_999);
    expect(errors).to.eql([]);
    await clock.tick(1);
    expect(errors[0].reason).to.equal('timeout');
  });

  // Firefox reads a real body on another thread, and the fake clock would run ahead of it.
  const busy = () =>
    Object.assign(new Response(null, { status: 503, headers: { 'Retry-After': '2' } }), {
      text: async () => '{}',
    });

  it('waits for a busy server, and sends the same lead again', async () => {
    const received = fakeReplies(busy, busy, acknowledge);
    const form = await inline();
    const [errors, successes] = [listen(form, 'aura-error'), listen(form, 'aura-success')];
    const clock = fakeClock();
    await fill(form, LEAD);
    await pressSubmit(form);
    await clock.tick(1999);
    expect(received).to.have.length(1);
    for (let second = 0; second < 20; second++) await clock.tick(1000);
    expect(received).to.eql([received[0], received[0], received[0]]);
    expect([errors.length, successes.length]).to.eql([0, 1]);
  });

  it('gives up on a server that stays busy', async () => {
    const received = fakeReplies(busy);
    const form = await inline();
    const errors = listen(form, 'aura-error');
    const clock = fakeClock();
    await fill(form, LEAD);
    await pressSubmit(form);
    for (let second = 0; second < 30; second++) await clock.tick(1000);
    expect(errors.map(({ reason }) => reason)).to.eql(['refused']);
    expect(received.length).to.be.within(2, 11);
    expect(valuesOf(form)).to.include(LEAD);
  });

  it('keeps the id on a retry, and takes a new one for edited values and for the next lead', async () => {
    const received = fakeReplies(lose, lose, acknowledge);
    const form = await inline();
    const edited = { ...LEAD, company: 'Other' };
    for (const values of [LEAD, LEAD, edited, edited]) {
      await fill(form, values);
      await submit(form);
    }
    const ids = received.map(({ id }) => id);
    expect(ids.map((id) => ids.indexOf(id))).to.eql([0, 0, 2, 3]);
  });

  it('sends nothing when aura-submit is cancelled', async () => {
    const { leads: received } = fakeServer();
    const form = await inline();
    form.addEventListener('aura-submit', (event) => event.preventDefault());
    await fill(form, LEAD);
    expect(await submit(form).catch(({ message }) => message)).to.contain('cancelled');
    expect(received).to.eql([]);
    expect(valuesOf(form)).to.include(LEAD);
  });

  it('shares values within a group, and a toast with no one', async () => {
    fakeServer();
    const page = await fixture(
      html`<div>
        <aura-lead-form group="a"></aura-lead-form>
        <aura-lead-form group="a"></aura-lead-form>
        <aura-lead-form></aura-lead-form>
      </div>`,
    );
    const [first, second, outsider] = page.children;
    await fill(first, LEAD);
    expect(valuesOf(second)).to.include(LEAD);
    expect(valuesOf(outsider).email).to.equal('');
    outsider.group = 'a';
    await settle();
    expect(valuesOf(outsider)).to.include(LEAD);
    await submit(second);
    await toastOf(second);
    expect(valuesOf(first).email).to.equal('');
    expect(find(first, '[data-sonner-toast]')).to.be.null;
  });

  it('thanks a contact in a panel, and can start again', async () => {
    fakeServer();
    const form = await fixture(html`<aura-lead-form kind="contact" heading="Write"></aura-lead-form>`);
    await fill(form, { name: '李', email: LEAD.email, message: 'Hello' });
    await submit(form);
    expect(await until(() => textOf(form, '[role=status]'))).to.equal(
      'Thank You! Your message has been sent successfully. A member of our team will be in touch with you soon.',
    );
    await expectAccessible(form);
    button(form, 'Send another').click();
    expect(form.shadowRoot.activeElement.name).to.equal('name');
    expect(Object.values(valuesOf(form)).join('')).to.equal('');
  });

  for (const [file, message] of [
    [new File(['MZ'], 'cv.pdf'), 'Attach a PDF, DOC or DOCX file.'],
    [new File(['\x89PNG', new Uint8Array(6_000_000)], 'photo.png'), 'Attach a PDF, DOC or DOCX file.'],
    [new File([], 'empty.pdf'), 'This file is empty. Attach another.'],
    [new File(['%PDF-', new Uint8Array(5_242_876)], 'cv.pdf'), 'Attach a file of at most 5MB.'],
  ]) {
    it(`refuses the resume ${file.name} with "${message}"`, async () => {
      const form = await fixture(html`<aura-lead-form kind="resume"></aura-lead-form>`);
      await fill(form, { name: 'A', email: LEAD.email, phone: '1', position: 'other', resume: file });
      await submit(form);
      expect(await until(() => textOf(form, '#resume-error'))).to.equal(message);
      await expectAccessible(form);
    });
  }

  describe('as a dialog', () => {
    it('closes on Escape, returns focus, and keeps what was typed', async () => {
      const form = await openDialog();
      const closes = listen(form, 'aura-close');
      expect(find(form, 'dialog').offsetWidth).to.be.within(300, 500);
      expect(form.open).to.be.true;
      await expectAccessible(form);
      await sendKeys({ type: 'Ada' });
      await sendKeys({ press: 'Escape' });
      await until(() => closes.length);
      expect(form.open).to.be.false;
      expect(form.shadowRoot.activeElement.textContent).to.equal('Request Demo');
      form.show();
      await until(() => find(form, 'dialog:modal'));
      expect(valuesOf(form).firstName).to.equal('Ada');
      form.reset();
      expect(valuesOf(form).firstName).to.equal('');
    });

    it('shows a failure inside itself, and success in the page once it has closed', async () => {
      fakeReplies(lose, acknowledge);
      const form = await openDialog();
      await fill(form, LEAD);
      await submit(form);
      await until(() => textOf(form, 'dialog:modal [aria-live] [data-title]') === FAILURE);
      await submit(form);
      await until(() => textOf(form, '.root > :popover-open [aria-live] [data-title]') === SUCCESS);
      expect(find(form, 'dialog').open).to.be.false;
      expect(form.shadowRoot.activeElement.textContent).to.equal('Request Demo');
    });

    it("opens from a page's own button, slotted or anywhere", async () => {
      const page = await fixture(
        html`<div>
          <aura-lead-form id="demo" mode="dialog"><button slot="trigger">Mine</button></aura-lead-form>
          <a href="/away" data-aura-open="demo">Talk to us</a>
        </div>`,
      );
      const form = page.firstElementChild;
      const opens = listen(form, 'aura-open');
      for (const opener of page.querySelectorAll('button, a')) {
        opener.click();
        await until(() => find(form, 'dialog:modal'));
        form.close();
        await until(() => !find(form, 'dialog').open);
        await settle();
      }
      expect(opens).to.have.length(2);
    });
  });
});
