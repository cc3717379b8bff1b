import { expect, it, onTestFinished, vi } from 'vitest';
import { DAY } from '../../config/time';
import { describeOnBothEngines } from '../../../tests/support/engines';
import { ADA, testServer } from '../../../tests/support/test-server';

const SETTINGS = {
  omit: 'company',
  consent: 'Acme may write to me.',
  consentRequired: true,
  fields: [
    { name: 'size', label: 'Unternehmensgröße', type: 'select', options: ['small', 'large'], required: true },
    { name: 'sites', label: '拠点', type: 'number', required: true, when: { field: 'size', is: ['large'] } },
  ],
};
const GOOD = { ...ADA, company: '', consent: 'yes', custom: { size: 'small' } };

async function serverWithForm(env = {}, settings: object = SETTINGS) {
  const server = await testServer(env);
  const acme = await server.addPartner('acme', ['https://acme.example']);
  const { id } = await (await acme.api('/api/forms', 'POST', { name: 'Trial', settings })).json();
  /** Resolves with the status, or for a 422 with the names that it gives. */
  async function send(values: object, headers = {}) {
    const response = await server.post({ formId: id, ...GOOD, ...values }, headers);
    return response.status === 422 ? Object.keys((await response.json()).errors) : response.status;
  }
  return { server, acme, id, send };
}

it("checks a lead by its form's questions, and stores their labels", async () => {
  const { server, id, send } = await serverWithForm();
  expect(await send({ custom: {}, consent: '' })).toEqual(['custom.size', 'consent']);
  expect(await send({ custom: { size: 'huge' } })).toEqual(['custom.size']);
  expect(await send({ custom: { size: 'large' } })).toEqual(['custom.sites']);
  expect(await send({ lastName: '', omit: 'lastName' })).toEqual(['lastName']);
  expect(await send({ partner: 'rival' })).toEqual(['partner']);
  expect(await send({ formId: 'f'.repeat(24) })).toEqual(['formId']);
  expect(await server.leads()).toEqual([]);

  await send({ custom: { size: 'small', sites: '3' }, consentText: 'Something else', formType: 'Own' });
  await send({ custom: { size: 'large', sites: '12' }, partner: 'acme' });
  const [large, small] = await server.leads();
  expect(large).toMatchObject({ formId: id, partner: 'acme', formType: 'Trial', consent: 'yes' });
  expect(large.labels).toEqual({ size: 'Unternehmensgröße', sites: '拠点' });
  expect([small.custom, small.consentText, small.formType]).toEqual([
    { size: 'small' },
    SETTINGS.consent,
    'Own',
  ]);
});

it('stores the names and the labels that each page showed', async () => {
  const fields = [{ name: 'try', label: 'Try {agent}?' }];
  const { server, acme, send } = await serverWithForm({}, { consent: '{agent} may write.', fields });
  for (const Origin of ['https://acme.example', server.url])
    await send({ ...ADA, custom: { try: 'Yes' } }, { Origin });
  const settings = { fields: [{ name: 'phone', label: 'Handy' }] };
  const box = await acme.api('/api/forms', 'POST', { name: 'News', element: 'aura-newsletter', settings });
  await server.post({ formId: (await box.json()).id, email: ADA.email, phone: '040 1234' });
  expect(await server.leads()).toMatchObject([
    { labels: { phone: 'Handy' } },
    { labels: { try: 'Try acme Ltd?' }, consentText: 'acme Ltd may write.' },
    { labels: { try: 'Try AURA?' }, consentText: 'AURA may write.' },
  ]);
});

it('lets our own pages and sandboxed frames past both lists of origins, but no embed', async () => {
  const { server, send } = await serverWithForm({ AURA_ALLOWED_ORIGINS: 'https://other.example' });
  const from = (Origin: string, values = {}) => send(values, { Origin });
  expect([await from(server.url), await from('null')]).toEqual([201, 201]);
  expect([await from('https://acme.example'), await from('https://other.example')]).toEqual([403, 403]);
  expect(await from('null', { formId: '', partner: 'acme' })).toBe(403);
  await server.api('/api/partners/acme', 'PATCH', { disabled: true });
  expect(await from('null')).toBe(403);
});

describeOnBothEngines('a replaced or deleted version', (newDatabase) => {
  it('takes leads for seven days', async () => {
    const { server, acme, id, send } = await serverWithForm(await newDatabase());
    const fields = [
      { name: 'size', label: 'Size' },
      { name: 'role', required: true },
    ];
    await acme.api(`/api/forms/${id}`, 'PUT', { name: 'Trial', settings: { ...SETTINGS, fields } });
    const second = { custom: { role: 'CISO' } };
    expect([await send({}), await send({ formVersion: 1 })]).toEqual([['custom.role'], 201]);
    expect((await server.leads())[0].labels).toEqual({ size: 'Unternehmensgröße' });

    onTestFinished(() => void vi.useRealTimers());
    vi.setSystemTime(Date.now() + 6.9 * DAY);
    await acme.api(`/api/forms/${id}`, 'DELETE');
    expect([await send({ formVersion: '1' }), await send(second)]).toEqual([201, 201]);
    vi.setSystemTime(Date.now() + 0.2 * DAY);
    expect([await send({ formVersion: 1 }), await send(second)]).toEqual([['formVersion'], 201]);
    vi.setSystemTime(Date.now() + 7 * DAY);
    expect(await send(second)).toEqual(['formId']);
  });
});
