import { readFile, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { ADA, APPLICANT, formData, pdf, testServer } from '../../../tests/support/test-server';

describe('the token', () => {
  const id = '00000000-0000-4000-8000-000000000000';
  it.each([
    ['GET', '/api/leads'],
    ['GET', '/api/leads.csv'],
    ['GET', '/api/leads.xlsx'],
    ['GET', `/api/leads/${id}/resume`],
    ['DELETE', `/api/leads/${id}`],
  ])('is needed for %s %s', async (method, path) => {
    const server = await testServer();
    for (const headers of [{}, { Authorization: 'Bearer wrong' }]) {
      const response = await server.raw(path, { method, headers });
      expect(response).toMatchObject({ status: 401, headers: { 'www-authenticate': 'Bearer' } });
      expect(response.headers).not.toHaveProperty('access-control-allow-origin');
    }
  });
});

describe('the list', () => {
  it('pages newest first, undisturbed by arrivals and erasures', async () => {
    const server = await testServer();
    for (const company of 'abcd') await server.post({ ...ADA, company });
    const first = await server.list({ limit: '2' });
    await server.post({ ...ADA, company: 'late' });
    await server.api(`/api/leads/${first.leads[1]?.id}`, 'DELETE');
    const second = await server.list({ limit: '2', cursor: first.next ?? '' });

    expect([...first.leads, ...second.leads].map(({ company }) => company)).toEqual([...'dcba']);
    expect(second.next).toBeNull();
  });

  it('filters by kind', async () => {
    const server = await testServer();
    await server.post(ADA);
    await server.post({ kind: 'newsletter', email: 'a@b.co' });
    expect((await server.list({ kind: 'newsletter' })).leads).toMatchObject([{ email: 'a@b.co' }]);
  });

  it('searches in any case and script, and takes wildcards literally', async () => {
    const server = await testServer();
    const searches = {
      'ÉCOLE Ltd': 'e\u0301cole',
      Газпром: 'ГАЗ',
      ΟΔΟΣΤΡΩΜΑ: 'οδος',
      Straße: 'STRASSE',
      İstanbul: 'istanbul',
      '100% safe': '%',
      snake_case: '_',
      'Yes!': '!',
    };
    for (const company of Object.keys(searches)) await server.post({ ...ADA, company });
    for (const [company, q] of Object.entries(searches)) {
      expect((await server.list({ q })).leads).toMatchObject([{ company }]);
    }
    expect((await server.list({ q: 'ada  lovelace\0' })).leads).toHaveLength(8);
    expect((await server.list({ q: 'firstName' })).leads).toEqual([]);
  });

  it.each(['limit=0', 'limit=x', 'kind=x', 'cursor=x', `q=${'x'.repeat(501)}`])(
    'names a parameter that is wrong (%#)',
    async (query) => {
      const server = await testServer();
      const response = await server.api(`/api/leads?${query}`);
      expect(response.status).toBe(422);
      expect(Object.keys((await response.json()).errors)).toEqual([query.split('=')[0]]);
    },
  );
});

describe('a resume', () => {
  it('is only ever a download, under its own name', async () => {
    const server = await testServer();
    const { id } = await (
      await server.send(formData({ ...APPLICANT, resume: pdf(9, `é's "cv".pdf`) }))
    ).json();
    expect(Object.fromEntries((await server.api(`/api/leads/${id}/resume`)).headers)).toMatchObject({
      'content-type': 'application/octet-stream',
      'content-disposition': `attachment; filename="__s _cv_.pdf"; filename*=UTF-8''%C3%A9%27s%20%22cv%22.pdf`,
      'x-content-type-options': 'nosniff',
      'cache-control': 'no-store',
    });
  });

  it.each([
    ['cv', '%PDF-1.7', 'cv.pdf'],
    ['CV.PDF', `${' '.repeat(1024)}%PDF-1.7`, 'CV.PDF'],
    ['cv.pdf.exe', '%PDF-1.7', 'cv.pdf.exe.pdf'],
    ['cv.docx', '%PDF-1.7', 'cv.docx.pdf'],
    ['word.docx', 'PK\x03\x04 %PDF-1.7', 'word.docx'],
  ])('named %s is downloaded with the extension of its content', async (name, content, downloaded) => {
    const server = await testServer();
    const sent = await server.send(formData({ ...APPLICANT, resume: new File([content], name) }));
    const reply = await server.api(`/api/leads/${(await sent.json()).id}/resume`);
    expect(reply.headers.get('Content-Disposition')).toBe(`attachment; filename="${downloaded}"`);
    expect(await reply.text()).toBe(content);
  });

  it('is not found for a lead without one', async () => {
    const server = await testServer();
    const { id } = await (await server.send(formData({ ...ADA, resume: pdf() }))).json();
    for (const asked of [id, '%00'])
      expect((await server.api(`/api/leads/${asked}/resume`)).status).toBe(404);
  });
});

describe('erasure', () => {
  it('leaves nothing of the lead or its resume on disk, and spares the others', async () => {
    const server = await testServer();
    const onDisk = async () => {
      const names = await readdir(server.dataDir);
      return (await Promise.all(names.map((name) => readFile(join(server.dataDir, name), 'latin1')))).join();
    };
    await server.post(ADA);
    const { id } = await (
      await server.send(formData({ ...APPLICANT, name: 'Zebedee', resume: pdf(50_000) }))
    ).json();
    expect(/Zebedee/.test(await onDisk())).toBe(true);

    expect((await server.api(`/api/leads/${id}`, 'DELETE')).status).toBe(204);
    expect(/Zebedee|%PDF/i.test(await onDisk())).toBe(false);
    expect(await server.leads()).toMatchObject([ADA]);
    expect((await server.api(`/api/leads/${id}`, 'DELETE')).status).toBe(404);
  });
});
