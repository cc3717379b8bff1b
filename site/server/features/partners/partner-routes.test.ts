import { readFile } from 'node:fs/promises';
import { describe, expect, it } from 'vitest';
import { brand } from '../../../brand';
import { deliveringServer, eventually, testMailbox } from '../../../tests/support/delivering-server';
import { ADA, testServer } from '../../../tests/support/test-server';
import { databaseFile } from '../../db/sqlite-database';
import { DESTINATIONS_PER_PARTNER } from '../delivery/destination-editor';
import { REFUSALS_PER_PARTNER } from '../intake/refusal-store';
import { openDatabase } from '../../db/open-database';

type Server = Awaited<ReturnType<typeof testServer>>;

async function signIn({ url }: Server, token: string) {
  const response = await fetch(`${url}/api/session`, { method: 'POST', body: JSON.stringify({ token }) });
  const Cookie = response.headers.get('Set-Cookie')?.split(';')[0] ?? '';
  return { response, get: (path: string) => fetch(url + path, { headers: { Cookie } }) };
}

const refusalsOf = async ({ api }: Pick<Server, 'api'>): Promise<Refusal[]> =>
  (await (await api('/api/refusals')).json()).refusals;

describe('partners', () => {
  it('are added and edited, and their token is neither shown again nor stored', async () => {
    const server = await testServer();
    const { token } = await server.addPartner('acme', [' HTTPS://Bücher.example:443/ ']);
    const changed = await server.api('/api/partners/acme', 'PATCH', { name: 'Acme' });
    const partner = { id: 'acme', name: 'Acme', origins: ['https://xn--bcher-kva.example'], disabled: false };
    expect(await changed.json()).toEqual({ ...partner, createdAt: expect.any(String) });
    expect((await server.api('/api/partners/acme', 'PATCH', {})).status).toBe(200);
    expect(await (await server.api('/api/partners')).json()).toMatchObject({ partners: [partner] });
    expect((await server.api('/api/partners', 'POST', { id: 'acme', name: 'Twin' })).status).toBe(409);
    expect((await server.api('/api/partners/no%00body')).status).toBe(404);

    const bad = await server.api('/api/partners', 'POST', { id: 'a b', name: ' ', origins: ['a.example'] });
    expect(Object.keys((await bad.json()).errors)).toEqual(['id', 'name', 'origins']);

    await server.post({ ...ADA, partner: token });
    await server.close();
    expect((await readFile(databaseFile(server.dataDir))).includes(token)).toBe(false);
  });

  it('are signed out when their token is replaced or they are disabled', async () => {
    const server = await testServer();
    const acme = await server.addPartner('acme');
    const bystander = await signIn(server, (await server.addPartner('other')).token);
    const first = await signIn(server, acme.token);
    expect(await (await first.get('/api/session')).json()).toMatchObject({
      role: 'partner',
      partner: { id: 'acme', name: 'acme Ltd' },
    });
    expect((await first.get('/api/partners')).status).toBe(403);

    const { token } = await (await server.api('/api/partners/acme/token', 'POST')).json();
    expect([(await first.get('/api/leads')).status, (await acme.api('/api/leads')).status]).toEqual([
      401, 401,
    ]);

    const second = await signIn(server, token);
    expect((await second.get('/api/leads')).status).toBe(200);
    await server.api('/api/partners/acme', 'PATCH', { disabled: true });
    expect((await signIn(server, token)).response.status).toBe(401);
    await server.api('/api/partners/acme', 'PATCH', { disabled: false });
    expect((await second.get('/api/leads')).status).toBe(401);
    expect((await server.apiWith(token)('/api/leads')).status).toBe(200);
    expect((await bystander.get('/api/leads')).status).toBe(200);
  });

  it('cannot differ only in capitals, but an existing pair keeps working', async () => {
    const server = await testServer();
    await server.addPartner('Acme');
    for (const id of ['acme', 'ACME']) {
      const response = await server.api('/api/partners', 'POST', { id, name: 'Twin' });
      expect([response.status, (await response.json()).errors.id]).toEqual([
        409,
        expect.stringContaining('capitals'),
      ]);
    }

    const other = await server.addPartner('other');
    const { db, close } = await openDatabase({ dataDir: server.dataDir });
    await db.updateTable('partners').set({ id: 'ACME' }).where('id', '=', 'other').execute().finally(close);
    for (const partner of ['Acme', 'ACME']) expect((await server.post({ ...ADA, partner })).status).toBe(201);
    expect((await (await other.api('/api/leads')).json()).leads).toMatchObject([{ partner: 'ACME' }]);
  });

  it('are a filter for the operator', async () => {
    const server = await testServer();
    await server.addPartner('acme');
    for (const partner of ['acme', ' acme ', '']) await server.post({ ...ADA, partner });
    const partnersOf = async (partner: string) =>
      (await server.list({ partner })).leads.map((lead) => lead.partner);
    expect((await server.leads()).map((lead) => lead.partner)).toEqual([null, 'acme', 'acme']);
    expect(await partnersOf('acme')).toEqual(['acme', 'acme']);
    expect(await partnersOf('-')).toEqual([null]);
    expect((await (await server.api('/api/stats?partner=acme')).json()).total).toBe(2);
  });

  it("cannot replace, or learn the contents of, another's lead by sending its id", async () => {
    const server = await testServer();
    await server.addPartner('acme');
    const { id } = await (await server.post(ADA)).json();
    expect((await server.post({ ...ADA, id, partner: 'acme' })).status).toBe(409);
    expect(await server.leads()).toMatchObject([{ id, partner: null }]);
  });
});

describe("a partner's destinations", () => {
  it("get that partner's leads alone, and the visitor gets no mail", async () => {
    const mailbox = await testMailbox();
    const server = await deliveringServer({ SMTP_URL: mailbox.url });
    await Promise.all([server.addPartner('acme'), server.addPartner('other')]);
    const own = await server.addLead();
    await server.addLead({ partner: 'other' });
    const operators = await server.addWebhook({ includeEarlier: true });
    const acmes = await server.addWebhook({ partner: 'acme', includeEarlier: true });
    const id = await server.addLead({ partner: 'acme', formType: brand.dataSheet.formType });

    await eventually(() => expect(acmes.receiver.leadIds()).toEqual(new Set([id])));
    await eventually(() => expect(operators.receiver.leadIds()).toEqual(new Set([own])));
    expect(await server.deliveries(id)).toMatchObject([{ destinationId: acmes.id }]);
    expect(mailbox.mails).toEqual([]);
  });

  it('are mail only where the operator adds it, and are limited in number', async () => {
    const server = await deliveringServer({ SMTP_URL: (await testMailbox()).url });
    const acme = await server.addPartner('acme');
    const mail = { type: 'mail', to: 'team@acme.example' };
    expect((await acme.api('/api/destinations', 'POST', mail)).status).toBe(403);
    expect((await server.api('/api/destinations', 'POST', { ...mail, partner: 'nobody' })).status).toBe(422);
    const { id } = await server.add({ ...mail, partner: 'acme' });
    const changed = await acme.api(`/api/destinations/${id}`, 'PATCH', { to: 'stranger@example.com' });
    expect(changed.status).toBe(403);
    expect(await server.destination(id)).toMatchObject({ partner: 'acme', target: mail.to });

    const add = async () =>
      (await acme.api('/api/destinations', 'POST', { type: 'webhook', url: server.url })).status;
    for (let count = 1; count < DESTINATIONS_PER_PARTNER; count++) expect(await add()).toBe(201);
    expect(await add()).toBe(409);
  });
});

describe('refusals', () => {
  it.each([
    ['nobody', 'https://acme.example', 422, 'unknown-partner', /no partner "nobody".*partner attribute/],
    ['gone', 'https://acme.example', 403, 'disabled-partner', /"gone" is disabled/],
    ['acme', 'https://www.acme.example', 403, 'partner-origin', /add exactly https:\/\/www\.acme\.example /],
    ['acme', 'null', 403, 'partner-origin', /hides its origin/],
    ['acme', 'https://shop.example', 403, 'server-origin', /shop\.example.*AURA_ALLOWED_ORIGINS/],
  ])(
    'tell %s on %s what to change, and keep only a count',
    async (partner, Origin, status, reason, advice) => {
      const server = await testServer({
        AURA_ALLOWED_ORIGINS: 'https://acme.example https://www.acme.example',
      });
      await server.addPartner('acme', ['https://acme.example', 'https://shop.example']);
      await server.addPartner('gone');
      await server.api('/api/partners/gone', 'PATCH', { disabled: true });

      await server.post({ ...ADA, partner }, { Origin });
      const response = await server.post({ ...ADA, partner }, { Origin });
      expect([response.status, response.headers.get('Access-Control-Allow-Origin')]).toEqual([status, '*']);
      const { detail } = await response.json();
      expect(detail).toMatch(advice);
      expect(await refusalsOf(server)).toMatchObject([
        { partner, origin: Origin, reason, count: 2, advice: detail },
      ]);
      expect(await server.leads()).toEqual([]);
      expect(
        (await server.post({ ...ADA, partner: 'acme' }, { Origin: 'https://acme.example' })).status,
      ).toBe(201);
    },
  );

  it("take bounded room, in which a flood leaves a partner's own, and show when they are mended", async () => {
    const server = await testServer();
    const acme = await server.addPartner('acme', ['https://acme.example']);
    await server.post({ ...ADA, partner: 'acme' }, { Origin: 'https://new.example' });
    await Promise.all(
      Array.from({ length: 2 * REFUSALS_PER_PARTNER }, (_, at) =>
        server.post({ ...ADA, partner: `${at}\0${'x'.repeat(5000)}` }),
      ),
    );
    const all = await refusalsOf(server);
    expect(all).toHaveLength(REFUSALS_PER_PARTNER + 1);
    expect(all[0]?.partner).toHaveLength(65);

    await server.api('/api/partners/acme', 'PATCH', { origins: ['https://new.example'] });
    expect(await refusalsOf(acme)).toMatchObject([{ origin: 'https://new.example', advice: null }]);
    await acme.api('/api/refusals', 'DELETE');
    expect(await refusalsOf(server)).toHaveLength(REFUSALS_PER_PARTNER);
  });
});
