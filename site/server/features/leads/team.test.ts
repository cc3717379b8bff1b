import { randomUUID } from 'node:crypto';
import { strFromU8, unzipSync } from 'fflate';
import { expect, it } from 'vitest';
import { HONEYPOT_FIELD } from '../../../../widgets/shared/lead/fields';
import { deliveringServer, eventually } from '../../../tests/support/delivering-server';
import { describeOnBothEngines } from '../../../tests/support/engines';
import { upload } from '../../../tests/support/import';
import { ADA, APPLICANT, formData, pdf, TOKEN } from '../../../tests/support/test-server';

async function teams(database) {
  const server = await deliveringServer(database);
  function member(token: string, id?: string) {
    const api = server.apiWith(token);
    const json = async (...request) => (await api(...request)).json();
    return {
      id,
      token,
      api,
      json,
      read: (lead) => json(`/api/leads/${lead}`),
      etag: async (lead) => (await api(`/api/leads/${lead}`)).headers.get('ETag'),
      found: async (query) => (await json(`/api/leads?${query}`)).leads.map((lead) => lead.id),
      patch: (lead, body, etag = '*') =>
        fetch(`${server.url}/api/leads/${lead}`, {
          method: 'PATCH',
          headers: { Authorization: `Bearer ${token}`, 'If-Match': etag },
          body: JSON.stringify(body),
        }),
    };
  }
  async function colleague(maker, name) {
    const { token, id } = await maker.json('/api/keys', 'POST', { name });
    return member(token, id);
  }
  const [operator, acme] = [member(TOKEN), member((await server.addPartner('acme')).token)];
  return { server, operator, acme, sam: await colleague(operator, 'Sam'), pat: await colleague(acme, 'Pat') };
}

describeOnBothEngines('a team', (newDatabase) => {
  it('has a note and an ETag of its own, and a stale save changes nothing', async () => {
    const { server, operator, acme, sam, pat } = await teams(await newDatabase());
    const id = await server.addLead({ partner: 'acme' });
    const [ours, theirs] = [await operator.etag(id), await acme.etag(id)];

    const saves = await Promise.all([
      sam.patch(id, { note: 'Zebra' }, ours),
      operator.patch(id, { note: 'Zebra 2' }, ours),
    ]);
    expect(saves.map(({ status }) => status).sort()).toEqual([200, 412]);
    const saved = saves.find(({ ok }) => ok);
    const { note } = await saved.json();
    expect(await acme.etag(id)).toBe(theirs);
    expect((await pat.patch(id, { note: 'Ours' }, ours)).status).toBe(412);
    expect((await pat.patch(id, { note: 'Ours' }, theirs)).status).toBe(200);
    expect(await operator.etag(id)).toBe(saved.headers.get('ETag'));

    expect(await sam.read(id)).toMatchObject({ note, partnerNote: 'Ours' });
    expect(await acme.read(id)).toMatchObject({ note: 'Ours' });
    expect(await acme.read(id)).not.toHaveProperty('partnerNote');
    expect(await acme.found('q=zebra')).toEqual([]);
    expect((await sam.patch(id, { partnerNote: 'Forged' })).status).toBe(422);
    const archive = await operator.api('/api/subject/export', 'POST', { email: ADA.email });
    const files = unzipSync(new Uint8Array(await archive.arrayBuffer()));
    expect(JSON.parse(strFromU8(files['leads.json']))).toMatchObject([{ note, partnerNote: 'Ours' }]);
  });

  it('assigns leads to its own keys, until a key ends', async () => {
    const { server, operator, acme, sam, pat } = await teams(await newDatabase());
    const [id, other] = [
      await server.addLead({ partner: 'acme' }),
      await server.addLead({ partner: 'acme' }),
    ];
    for (const assignee of [pat.id, '', 'nobody', 5])
      expect((await sam.patch(id, { assignee })).status).toBe(422);
    expect(await sam.json('/api/leads/assignees')).toEqual({ assignees: [{ id: sam.id, name: 'Sam' }] });

    await sam.patch(id, { assignee: sam.id, status: 'answered' });
    await acme.patch(other, { assignee: pat.id, status: 'answered' });
    expect([await sam.found('assignee=me'), await pat.found('assignee=me')]).toEqual([[id], [other]]);
    expect([await sam.found('assignee=-'), await pat.found('assignee=-')]).toEqual([[other], [id]]);
    expect([await operator.found(`assignee=${sam.id}`), await acme.found(`assignee=${sam.id}`)]).toEqual([
      [id],
      [],
    ]);
    expect(await operator.found('assignee=me')).toEqual([]);
    expect((await sam.json('/api/stats?assignee=me')).total).toBe(1);
    expect(await pat.read(id)).toMatchObject({ answeredBy: 'operator' });

    await operator.api(`/api/keys/${sam.id}`, 'DELETE');
    expect(await operator.found('assignee=-')).toEqual([other, id]);
    expect(await operator.read(id)).toMatchObject({ answeredBy: 'Sam', answeredAt: expect.any(String) });
    const { token } = await operator.json('/api/partners/acme/token', 'POST');
    expect(await (await server.apiWith(token)('/api/leads/count?assignee=-')).json()).toEqual({ count: 2 });
  });

  it('undoes a bulk change, but not a status that was set since', async () => {
    const { server, operator, sam } = await teams(await newDatabase());
    const ids = [await server.addLead(), await server.addLead(), await server.addLead()];
    await sam.patch(ids[0], { status: 'answered' });
    const before = await operator.read(ids[0]);
    const change = { ids, changeId: randomUUID() };
    await operator.api('/api/leads/status', 'POST', { ...change, status: 'new' });
    expect(await operator.read(ids[0])).not.toHaveProperty('answeredBy');
    await sam.patch(ids[1], { status: 'closed' });
    await sam.patch(ids[2], { note: 'Only a note' });

    expect(await operator.json('/api/leads/status/undo', 'POST', change)).toEqual({ updated: 2 });
    expect(await operator.read(ids[0])).toEqual(before);
    expect(await operator.read(ids[1])).toMatchObject({ status: 'closed' });
  });

  it("does not count the operator's waiting delivery for the partner that got its lead", async () => {
    const { server, operator, acme } = await teams(await newDatabase());
    await server.press((await server.addWebhook()).id, 'pause');
    await server.json(`/api/leads/${await server.addLead()}/handover`, 'POST', { partner: 'acme' });
    const find = (who) => who.json('/api/subject/find', 'POST', { email: ADA.email });
    expect([await find(operator), await find(acme)]).toMatchObject([
      { waiting: 1 },
      { leads: 1, waiting: 0 },
    ]);
  });

  it('hands a lead over once, an imported one too', async () => {
    const { server, operator, acme, sam } = await teams(await newDatabase());
    const [own, theirs] = [
      await server.addWebhook({ allPartners: true }),
      await server.addWebhook({ partner: 'acme' }),
    ];
    const handOver = async (id, partner = 'acme', who = operator) =>
      (await who.api(`/api/leads/${id}/handover`, 'POST', { partner })).status;
    const { importId } = await upload(server, 'Email,Date\nold@example.com,2025-01-01');
    const [imported] = await operator.found('');
    const sent = { ...ADA, id: randomUUID() };
    const id = await server.addLead(sent);
    await sam.patch(id, { note: 'Too small', status: 'answered' });
    const held = await server.addLead({ [HONEYPOT_FIELD]: 'filled' });
    const resume = await (await server.send(formData({ ...APPLICANT, resume: pdf() }))).json();

    expect([await handOver(held), await handOver(resume.id), await handOver(id, 'nobody')]).toEqual([
      422, 422, 422,
    ]);
    expect([await handOver(id, 'acme', sam), await handOver(randomUUID())]).toEqual([403, 404]);
    expect((await Promise.all([handOver(id), handOver(id)])).sort()).toEqual([200, 422]);
    expect(await handOver(imported)).toBe(200);
    expect((await server.post(sent)).status).toBe(200);

    expect(await acme.read(id)).toMatchObject({
      partner: 'acme',
      status: 'new',
      handedOverAt: expect.any(String),
    });
    expect(await operator.read(id)).toMatchObject({ note: 'Too small' });
    expect((await operator.json('/api/stats')).partners).toEqual([{ name: 'acme', count: 1 }]);
    expect((await operator.json('/api/activity')).entries[0]).toMatchObject({ action: 'lead.handed-over' });
    for (const hook of [own, theirs]) await server.reaches(hook.id, { backlog: 0 });
    const received = ({ receiver }) => receiver.events.map(({ data }) => data.id).sort();
    await eventually(() =>
      expect([received(own), received(theirs)]).toEqual([[id, resume.id].sort(), [id, imported].sort()]),
    );

    // Importing the file again must not bring the lead back as the operator's.
    expect(await upload(server, 'Email,Date\nold@example.com,2025-01-01')).toMatchObject({ added: 0 });
    expect(await operator.json(`/api/imports/${importId}`, 'DELETE')).toEqual({ updated: 0, kept: 1 });
  });
});
