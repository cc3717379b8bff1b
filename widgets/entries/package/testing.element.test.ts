import { expect } from 'chai';
import { html } from 'lit-html';
import { find, fixture } from '../../testing/fixture';
import { fakeServer, fill, LEAD, submit } from '../../testing/forms';

const messageOf = (promise) => promise.catch(({ message }) => message);

describe('the testing entry', () => {
  it('opens a dialog, enters each type of answer, and resolves with each outcome', async () => {
    const server = fakeServer();
    const fields = [
      { name: 'size', type: 'select', options: [{ value: 'l', label: 'Large' }] },
      { name: 'sites', required: true, when: { field: 'size', is: ['l'] } },
    ];
    const form = await fixture(
      html`<aura-lead-form mode="dialog" consent="OK" .fields=${fields}></aura-lead-form>`,
    );
    await fill(form, { ...LEAD, 'custom.size': 'Large', consent: true });
    expect(find(form, 'dialog').open).to.be.true;
    expect((await submit(form)).detail.fields).to.eql(['custom.sites']);
    await fill(form, { 'custom.sites': 3 });
    server.failNext(429);
    server.failNext(0);
    expect((await submit(form)).detail).to.include({ reason: 'refused', rateLimited: true });
    expect((await submit(form)).detail).to.include({ reason: 'network' });
    expect(server.leads).to.eql([]);
    const { type, detail } = await submit(form);
    expect([type, server.leads.length, find(form, 'dialog').open]).to.eql(['aura-success', 1, false]);
    expect(server.leads[0]).to.deep.include({
      ...LEAD,
      id: detail.id,
      consent: 'yes',
      custom: { size: 'l', sites: '3' },
    });
  });

  it('takes the counts of views too', async () => {
    fakeServer();
    const reply = await fetch('/api/counts', { method: 'POST', body: '{"step":"view"}' });
    expect(reply.status).to.equal(204);
  });

  it('serves a stored form, and lists its id and version with the lead', async () => {
    const settings = { omit: 'company', consent: 'OK', consentRequired: true };
    const server = fakeServer({ forms: { trial: { name: 'Trial', partner: 'harbor', settings } } });
    const form = await fixture(html`<aura-lead-form form-id="trial"></aura-lead-form>`);
    await fill(form, { firstName: 'Zoë', lastName: 'Roy', email: 'zoe@company.example' });
    expect((await submit(form)).detail.fields).to.eql(['consent']);
    await fill(form, { consent: true });
    await submit(form);
    expect(server.leads[0]).to.include({
      formId: 'trial',
      formVersion: 1,
      formType: 'Trial',
      partner: 'harbor',
    });
  });

  it('names what it cannot fill', async () => {
    const form = await fixture(html`<aura-lead-form kind="resume"></aura-lead-form>`);
    expect(await messageOf(fill(form, { mail: '' }))).to.match(/no input "mail". It has name, email, /);
    expect(await messageOf(fill(form, { position: 'chef' }))).to.equal('position has no option "chef".');
    expect(await messageOf(fill(null, {}))).to.contain("Expected a widget's element");
    expect(await messageOf(submit(form.cloneNode()))).to.contain('is not in a page');
  });

  it('lets other requests through, and puts fetch back', async () => {
    const realFetch = window.fetch;
    const server = fakeServer();
    expect((await (await fetch('/package.json')).json()).name).to.equal('aura-widgets');
    server.restore();
    expect(window.fetch).to.equal(realFetch);
  });
});
