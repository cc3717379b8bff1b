import { expect } from 'chai';
import { html } from 'lit-html';
import sinon from 'sinon';
import { find, findAll, fixture, settle, until } from '../../testing/fixture';
import { acknowledge, fakeReplies, fakeServer, fill, LEAD, submit, valuesOf } from '../../testing/forms';

const errorsOf = (form) => findAll(form, '[part=error]').map(({ textContent }) => textContent);

async function leadForm(properties) {
  const form = await fixture(html`<aura-lead-form></aura-lead-form>`);
  await Object.assign(form, properties).updateComplete;
  return form;
}

async function sent(form, received) {
  const before = received.length;
  await submit(form);
  return received[before];
}

describe('a form of a partner’s own', () => {
  it('shows added fields before the message, and never leaves out the address', async () => {
    const warn = sinon.stub(console, 'warn');
    const form = await leadForm({
      omit: 'lastName  email company',
      fields: [{ name: 'constructor' }, 'phone'],
      consent: 'OK',
    });
    expect(Object.keys(valuesOf(form))).to.eql([
      'firstName',
      'email',
      'custom.constructor',
      'phone',
      'message',
      'consent',
    ]);
    expect(warn.args.join()).to.match(/^<aura-lead-form>: omit cannot leave out email\. It takes firstName /);
  });

  it('holds the visitor to each type and limit', async () => {
    const { leads: received } = fakeServer();
    sinon.stub(console, 'warn');
    const form = await leadForm({
      fields: [
        { name: 'a' },
        { name: 'b', type: 'url' },
        { name: 'c', required: true },
        { name: 'd', type: 'hidden', value: 'x'.repeat(2001) },
        { name: 'e', type: 'hidden', value: 'a\0b' },
      ],
      consent: 'w'.repeat(2001),
      consentRequired: true,
    });
    await fill(form, { ...LEAD, 'custom.a': 'x'.repeat(2001), 'custom.b': 'no address' });
    await submit(form);
    expect(errorsOf(form)).to.eql([
      'Use at most 2,000 characters.',
      'Enter a web address like company.example.',
      'Please fill in this field.',
      'Tick this box to continue.',
    ]);
    await fill(form, { 'custom.a': '', 'custom.b': '', 'custom.c': 'c' });
    find(form, '[name=consent]').click();
    const { custom, consentText } = await sent(form, received);
    expect(custom).to.eql({ c: 'c', d: 'x'.repeat(2000), e: 'ab' });
    expect([consentText, find(form, '[for=consent]').textContent]).to.eql(Array(2).fill('w'.repeat(2000)));
  });

  it('names the bad entries in one line, and still takes a lead', async () => {
    const { leads: received } = fakeServer();
    const warn = sinon.stub(console, 'warn');
    const form = await leadForm({
      fields: [
        { name: 'my size' },
        { name: 'good', type: 'checkbox' },
        null,
        { name: 'good' },
        { name: 'pick', type: 'select' },
        { name: 'quoted', required: 'false' },
      ],
    });
    await fill(form, LEAD);
    expect((await sent(form, received)).custom).to.eql({ good: 'no' });
    expect(warn.args).to.have.length(1);
    expect(warn.args[0][0]).to.match(
      /^<aura-lead-form>: fields .*1, .*my size.*3, null.*4, .*5, .*pick.*options.*6, .*true or false/,
    );
  });

  it('takes 30 added fields and the phone, and no more', async () => {
    const warn = sinon.stub(console, 'warn');
    const form = await leadForm({
      fields: [...Array.from({ length: 31 }, (_, at) => ({ name: `f${at}` })), 'phone'],
    });
    expect(findAll(form, '[name^=custom], [name=phone]')).to.have.length(31);
    expect(warn.args[0][0]).to.contain('f30');
  });

  it('changes starting values only where the visitor has not typed, in a group too', async () => {
    const form = await leadForm({ group: 'starts', values: { firstName: 'Ada', company: 'Acme' } });
    await fill(form, { firstName: 'Zoë' });
    form.values = { firstName: 'Bob', company: 'Other' };
    const twin = await leadForm({ group: 'starts', values: { firstName: 'Eve' } });
    expect(valuesOf(form)).to.include({ firstName: 'Zoë', company: 'Other' });
    expect(valuesOf(twin)).to.include({ firstName: 'Zoë' });
  });

  it('unticks the consent box when its wording changes, and stores the wording shown', async () => {
    const { leads: received } = fakeServer();
    const form = await leadForm({ consent: 'Old' });
    find(form, '[name=consent]').click();
    form.consent = 'New';
    await settle();
    await fill(form, LEAD);
    expect(await sent(form, received)).to.include({ consent: 'no', consentText: 'New' });
  });

  it('gives an edited answer a new id, which names the unacknowledged one', async () => {
    const lost = () => Promise.reject(new TypeError('Failed to fetch'));
    const received = fakeReplies(lost, lost, acknowledge);
    const form = await leadForm({ consent: 'OK' });
    await fill(form, LEAD);
    const first = await sent(form, received);
    await settle();
    find(form, '[name=consent]').click();
    const second = await sent(form, received);
    await settle();
    expect(second.id).to.not.equal(first.id);
    expect(await sent(form, received)).to.include({ id: second.id, corrects: first.id });
    await settle();
    await fill(form, LEAD);
    expect(await sent(form, received)).to.not.have.property('corrects');
  });

  it('sends the answers beside a resume, to Apps Script, and from a newsletter box', async () => {
    const { leads: received } = fakeServer();
    const fields = ['phone', { name: 'a', value: 'b' }];
    const resume = await leadForm({ kind: 'resume', omit: 'name position', fields });
    await fill(resume, { email: LEAD.email, phone: '1', resume: new File(['%PDF-1.7'], 'cv.pdf') });
    expect(await sent(resume, received)).to.deep.include({
      custom: { a: 'b' },
      resume: 'cv.pdf',
      phone: '1',
      omit: 'name position',
    });

    const script = await leadForm({ transport: 'apps-script', fields, consent: 'OK' });
    await fill(script, { ...LEAD, phone: '1' });
    expect(await sent(script, received)).to.deep.include({
      phone: '1',
      custom: { a: 'b' },
      consent: 'no',
      consentText: 'OK',
    });

    const box = await fixture(html`<aura-newsletter fields='["phone"]'></aura-newsletter>`);
    await fill(box, { email: LEAD.email, phone: '1' });
    expect((await sent(box, received)).custom).to.eql({ phone: '1' });
  });

  it('warns that a slotted input is not sent', async () => {
    const warn = sinon.stub(console, 'warn');
    const form = await fixture(html`<aura-lead-form><input slot="trigger" type="button" /></aura-lead-form>`);
    expect(warn.args).to.eql([]);
    form.append(Object.assign(document.createElement('input'), { slot: 'footer', name: 'seats' }));
    await until(() => warn.called);
    expect(warn.args).to.eql([
      ['<aura-lead-form>: the <input name="seats"> inside it is not sent. Add it with fields.'],
    ]);
  });
});
