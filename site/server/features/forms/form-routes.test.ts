import { expect, it } from 'vitest';
import { describeOnBothEngines } from '../../../tests/support/engines';
import { LOGO, testServer } from '../../../tests/support/test-server';

describeOnBothEngines('stored forms', (newDatabase) => {
  it('are made, read, replaced and deleted by their owner or the operator', async () => {
    const server = await testServer(await newDatabase());
    const acme = await server.addPartner('acme');
    const settings = { heading: 'Talk to us', fields: ['phone', { name: 'size' }], consentRequired: true };
    const made = await acme.api('/api/forms', 'POST', { name: 'Demo', settings });
    const form = await made.json();
    expect(made.status).toBe(201);
    expect(form).toMatchObject({ element: 'aura-lead-form', layout: 'form', partner: 'acme', settings });
    expect(form.url).toBe(`${server.url}/f/${form.id}`);

    const path = `/api/forms/${form.id}`;
    const replaced = await (await server.api(path, 'PUT', { name: 'Trial', layout: 'landing' })).json();
    expect(replaced).toMatchObject({ id: form.id, name: 'Trial', partner: 'acme', version: 2 });
    expect(await (await acme.api('/api/forms')).json()).toEqual({ forms: [replaced] });

    expect((await acme.api('/api/forms', 'POST', { name: 'x', partner: 'other' })).status).toBe(403);
    expect((await server.api('/api/forms', 'POST', { name: 'x', partner: 'other' })).status).toBe(422);
    expect((await acme.api(path, 'DELETE')).status).toBe(204);
    expect((await acme.api(path)).status).toBe(404);
    expect((await acme.api('/api/forms/%00')).status).toBe(404);
  });

  it('and looks take only one of two edits that began from the same state', async () => {
    const server = await testServer(await newDatabase());
    const { token, api } = await server.addPartner('acme');
    const { id } = await (await api('/api/forms', 'POST', { name: 'Demo' })).json();

    for (const [path, key] of [
      [`/api/forms/${id}`, 'name'],
      ['/api/partners/acme/widgets', 'brand'],
    ]) {
      const put = (value: string, etag: string) =>
        fetch(server.url + path, {
          method: 'PUT',
          headers: { Authorization: `Bearer ${token}`, 'If-Match': etag },
          body: JSON.stringify({ [key]: value }),
        });
      const etag = (await api(path)).headers.get('ETag');
      const replies = await Promise.all([put('One', etag), put('Two', etag)]);
      expect(replies.map(({ status }) => status).sort()).toEqual([200, 412]);
      const saved = replies.find(({ ok }) => ok);
      expect(await (await api(path)).json()).toEqual(await saved.json());
      expect((await put('Three', `W/${saved.headers.get('ETag')}`)).status).toBe(200);
    }
  });

  it("keep a partner's logo, if it is a small picture", async () => {
    const { api } = await (await testServer(await newDatabase())).addPartner('acme');
    const path = '/api/partners/acme/logo';
    expect((await api(path, 'PUT', LOGO)).status).toBe(204);
    expect((await api(path, 'PUT', new Blob(['<svg/>'], { type: 'image/png' }))).status).toBe(422);
    expect((await api(path, 'PUT', new Blob([LOGO, Buffer.alloc(204_800)]))).status).toBe(413);
    const logo = await api(path);
    expect(logo.headers.get('Content-Type')).toBe('image/png');
    expect(await logo.arrayBuffer()).toEqual(await LOGO.arrayBuffer());
    expect((await api(path, 'DELETE')).status).toBe(204);
    expect((await api(path)).status).toBe(204);
  });
});

it('names each bad value of a form', async () => {
  const { api } = await testServer();
  const errorsOf = async (form: object) =>
    Object.keys((await (await api('/api/forms', 'POST', { name: 'Demo', ...form })).json()).errors);

  const settings = {
    endpoint: 'https://elsewhere.example',
    'submit-label': 'Go',
    constructor: 'x',
    kind: 'poll',
    accent: 'red;}',
    redirect: 'javascript:alert(1)',
    successLink: 'example.com',
    heading: 7,
    description: 'a\0',
    consentRequired: 'yes',
    consent: 'x'.repeat(2001),
    formType: 'x'.repeat(201),
    omit: 'email',
    values: null,
    fields: [{ name: 'size', type: 'select' }],
  };
  expect(await errorsOf({ settings })).toEqual(Object.keys(settings).map((name) => `settings.${name}`));
  expect(await errorsOf({ element: 'aura-newsletter', settings: { kind: 'lead' } })).toEqual([
    'settings.kind',
  ]);
  expect(await errorsOf({ settings: { heading: 'x'.repeat(40_000) } })).toEqual(['settings']);
  expect((await errorsOf({ name: ' ', element: 'aura-hero', layout: 'x', settings: [] })).sort()).toEqual([
    'element',
    'layout',
    'name',
    'settings',
  ]);
});
