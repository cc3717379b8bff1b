import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { SHEET_COLUMNS, sheetRow } from '../../../widgets/shared/lead/sheet-row';
import { startAppsScript } from '../../tests/fakes/apps-script';
import { FakeWorkbook } from '../../tests/fakes/excel-workbook';
import { Grid } from '../../tests/fakes/grid';
import { startMicrosoft } from '../../tests/fakes/microsoft';
import { ACCOUNT, CLIENT_SECRET } from '../../tests/fakes/microsoft-sign-in';
import { followCallback, connectExcel, destinationsOf } from '../../tests/support/destinations';
import { newVisitor } from '../../tests/support/forms';
import { NEW_HEADINGS, newSheetRow } from '../../tests/support/sheets';
import { postJson, startAura } from '../../tests/support/server';

const CONNECTED = '/inbox?connected=excel#destinations';
const refused = (code) => `/inbox?error=${code}#destinations`;
const eventually = (read) => expect.poll(read, { timeout: 30_000 });

let microsoft, aura, env;
beforeAll(async () => {
  microsoft = await startMicrosoft();
  env = { ...microsoft.env, AURA_TIME_SCALE: '0.01', AURA_ALLOW_PRIVATE_DESTINATIONS: '1' };
  aura = await startAura({ env });
});
afterAll(() => Promise.all([aura.stop(), microsoft.close()]));
afterEach(async () => {
  for (const { id } of await destinationsOf(aura))
    await aura.api(`/api/destinations/${id}`, { method: 'DELETE' });
  for (const { id } of await aura.leads()) await aura.api(`/api/leads/${id}`, { method: 'DELETE' });
  microsoft.graph.drives.clear();
  microsoft.graph.fault = () => undefined;
  microsoft.graph.quirks = {};
  Object.assign(microsoft.signIn, {
    clientSecret: CLIENT_SECRET,
    singleUseRefreshTokens: false,
    account: ACCOUNT,
  });
});

async function submit(fields = newVisitor()) {
  const { id } = await (await postJson(aura, '/api/leads', fields)).json();
  return (await aura.leads()).find((lead) => lead.id === id);
}
const destination = async () => (await destinationsOf(aura))[0];
const press = async (action) =>
  (await postJson(aura, `/api/destinations/${(await destination()).id}/${action}`)).json();
const beginSignIn = async (options = {}) =>
  (await (await postJson(aura, '/api/microsoft/connect', options)).json()).url;

describe('Excel', () => {
  test('a sign-in outlasts a restart, and the earlier leads of the chosen kind arrive', async () => {
    const earlier = await submit();
    await submit({ kind: 'newsletter', email: 'reader@company.example' });
    const url = await beginSignIn({ kinds: ['lead'], includeEarlier: true });
    expect(new URL(url).searchParams.get('scope')).toContain('Files.ReadWrite User.Read');
    await aura.restart();
    expect(await followCallback(microsoft.signIn.decide(url))).toBe(CONNECTED);
    const later = await submit();
    await eventually(destination).toMatchObject({ health: 'healthy', backlog: 0, link: expect.any(String) });
    expect(microsoft.rows()).toEqual([NEW_HEADINGS, newSheetRow(earlier), newSheetRow(later)]);
    expect(await press('test')).toMatchObject({ ok: true });
    expect(microsoft.rows()).toHaveLength(4);

    const files = (await readdir(aura.dataDir)).map((name) => readFile(join(aura.dataDir, name), 'latin1'));
    for (const text of [aura.output(), ...(await Promise.all(files))]) {
      expect(text).not.toMatch(/secret-[\da-f]{8}-|operator@company/);
    }
  });

  test('keeps each new refresh token, and asks to reconnect when the sign-in has ended', async () => {
    microsoft.signIn.singleUseRefreshTokens = true;
    await connectExcel(aura, microsoft);
    for (const height of [2, 3]) {
      microsoft.signIn.expireAccessTokens();
      await submit();
      await eventually(microsoft.rows).toHaveLength(height);
    }
    microsoft.signIn.revoke();
    await submit();
    const lastError = { advice: expect.stringContaining('Connect again') };
    await eventually(destination).toMatchObject({ health: 'broken', backlog: 1, lastError });
    expect(await connectExcel(aura, microsoft, { destinationId: (await destination()).id })).toBe(CONNECTED);
    await eventually(() => destinationsOf(aura)).toMatchObject([{ health: 'healthy', backlog: 0 }]);
    expect(microsoft.rows()).toHaveLength(4);
  });

  test('renews its token while no lead comes', async () => {
    const idle = await startAura({ env: { ...env, AURA_TIME_SCALE: '0.00001' } });
    onTestFinished(idle.stop);
    await connectExcel(idle, microsoft);
    const { renewals } = microsoft.signIn;
    await eventually(() => microsoft.signIn.renewals).toBeGreaterThan(renewals);
  });

  test('pauses on a protected sheet, and drops nothing', async () => {
    await connectExcel(aura, microsoft);
    microsoft.graph.failOnce('denied');
    await submit();
    await eventually(destination).toMatchObject({ health: 'broken', backlog: 1 });
    await press('retry');
    await eventually(microsoft.rows).toHaveLength(2);
  });

  test('keeps a batch whole through faults that no lead can have caused', async () => {
    for (let lead = 0; lead < 30; lead++) await postJson(aura, '/api/leads', newVisitor());
    const faults = ['locked', 'conflict', 'other-conflict', 'locked'];
    let writes = 0;
    microsoft.graph.fault = ({ addsRows }) => (addsRows ? faults[writes++] : undefined);
    await connectExcel(aura, microsoft, { includeEarlier: true });
    await eventually(microsoft.rows).toHaveLength(31);
    expect(writes).toBe(faults.length + 1);
  });

  test('reads no ids for a new lead, and adds no second row when it is at once connected anew', async () => {
    await connectExcel(aura, microsoft);
    await submit();
    await eventually(destination).toMatchObject({ backlog: 0 });
    // At this time scale, the server waits two seconds for a row to show.
    microsoft.graph.quirks.readLagMs = 1500;
    microsoft.graph.calls = [];
    await submit();
    await eventually(destination).toMatchObject({ backlog: 0 });
    expect(microsoft.graph.calls).toHaveLength(6);

    await aura.api(`/api/destinations/${(await destination()).id}`, { method: 'DELETE' });
    await connectExcel(aura, microsoft, { includeEarlier: true });
    await submit();
    await eventually(destination).toMatchObject({ backlog: 0 });
    expect(microsoft.rows()).toHaveLength(4);
  });

  test('looks for a lead from before its start, which a restored database may call unsent', async () => {
    const { id } = await (await postJson(aura, '/api/leads', { ...newVisitor(), aura_hp: 'x' })).json();
    microsoft.graph.drives.set(
      ACCOUNT,
      new FakeWorkbook(new Grid([[...SHEET_COLUMNS], [...Array(7).fill('sent'), id]])),
    );
    await connectExcel(aura, microsoft);
    await aura.restart();
    expect((await postJson(aura, `/api/leads/${id}/release`)).ok).toBe(true);
    await submit();
    await eventually(destination).toMatchObject({ backlog: 0 });
    expect(microsoft.rows()).toHaveLength(3);
  });

  test('pauses on a workbook that is too large, and says what to do', async () => {
    await connectExcel(aura, microsoft);
    microsoft.graph.drives.get(ACCOUNT).size = 30e6;
    await submit();
    const lastError = {
      message: expect.stringContaining('25 MB'),
      advice: expect.stringContaining('older rows'),
    };
    await eventually(destination).toMatchObject({ health: 'broken', backlog: 1, lastError });
  });

  test('says why it did not connect', async () => {
    expect((await postJson(aura, '/api/microsoft/connect', { name: ' ' })).status).toBe(422);
    const { signIn, graph } = microsoft;
    expect(await followCallback(signIn.decide(await beginSignIn(), 'cancel'))).toBe(refused('cancelled'));
    expect(await followCallback(`${aura.url}/api/microsoft/callback?code=a&state=b`)).toBe(
      refused('expired'),
    );
    signIn.clientSecret = 'a newer one';
    expect(await connectExcel(aura, microsoft)).toBe(refused('bad-client'));
    signIn.clientSecret = CLIENT_SECRET;
    graph.failOnce('denied', () => true);
    expect(await connectExcel(aura, microsoft)).toBe(refused('no-drive'));
    graph.drives.set(ACCOUNT, new FakeWorkbook(new Grid([['Item', 'Price']])));
    expect(await connectExcel(aura, microsoft)).toBe(refused('bad-workbook'));
    expect(await destinationsOf(aura)).toEqual([]);

    graph.drives.clear();
    const url = await beginSignIn();
    expect(await followCallback(signIn.decide(url))).toBe(CONNECTED);
    expect(await connectExcel(aura, microsoft)).toBe(refused('already-connected'));
    signIn.account = 'other@company.example';
    expect(await followCallback(signIn.decide(url))).toBe(refused('expired'));
    expect(await destinationsOf(aura)).toHaveLength(1);
  });

  test('a sign-in that was begun in the inbox ends only in that browser', async () => {
    const cookieOf = (response) => response.headers.getSetCookie()[0].split(';')[0];
    const connect = (headers) =>
      fetch(`${aura.url}/api/microsoft/connect`, {
        method: 'POST',
        headers: { Origin: aura.url, ...headers },
      });
    expect((await connect({})).status).toBe(401);
    const session = await postJson(aura, '/api/session', { token: aura.token });
    const begun = await connect({ Cookie: cookieOf(session) });
    const address = microsoft.signIn.decide((await begun.json()).url);
    expect(await followCallback(address)).toBe(refused('expired'));
    expect(await followCallback(address, { Cookie: cookieOf(begun) })).toBe(CONNECTED);
  });
});

describe('Google Sheets', () => {
  let script;
  const add = (url) => postJson(aura, '/api/destinations', { type: 'google-sheets', url });
  beforeEach(async () => {
    script = await startAppsScript();
    await add(script.url);
    return script.close;
  });

  test.each(['rate-limit-page', 'locked', 'lost-reply'])('makes one row after %s', async (fault) => {
    script.failOnce(fault);
    const lead = await submit();
    await eventually(destination).toMatchObject({
      health: 'healthy',
      backlog: 0,
      lastError: expect.anything(),
    });
    expect(script.grid.read()).toEqual([NEW_HEADINGS, newSheetRow(lead)]);
  });

  test('keeps the order of the rows while the script stays locked', async () => {
    let runs = 0;
    script.fault = () => (++runs <= 5 ? 'locked' : undefined);
    const leads = [await submit(), await submit()];
    await eventually(destination).toMatchObject({ health: 'healthy', backlog: 0 });
    expect(script.grid.read().slice(1)).toEqual(leads.map(newSheetRow));
    expect(runs).toBeLessThanOrEqual(7);
  });

  test.each([
    ['sign-in-page', 'Anyone'],
    ['permission-page', 'allow access'],
    ['deleted', 'Deploy the script again'],
  ])('pauses on %s, and says what to do', async (fault, advice) => {
    script.failOnce(fault);
    await submit();
    const lastError = { advice: expect.stringContaining(advice) };
    await eventually(destination).toMatchObject({ health: 'broken', backlog: 1, lastError });
    expect(await press('test')).toMatchObject({ ok: true });
    await eventually(() => script.grid.height).toBe(3);
  });

  test('a script of release 0.1.0 still gets its row', async () => {
    const file = new URL('../../tests/packaging/released/0.1.0/apps-script.gs', import.meta.url);
    const released = await startAppsScript({ file, isSetUp: false, hasActiveSpreadsheet: true });
    onTestFinished(async () => void (await released.close()));
    await add(released.url);
    const lead = await submit({ ...newVisitor(), phone: '+1 555', custom: { seats: '7' } });
    await eventually(() => released.grid.read()).toEqual([SHEET_COLUMNS, sheetRow(lead)]);
  });

  test("refuses the sheet's own address, and serves the script as text", async () => {
    const refusal = await add(script.url.replace(/\/macros.*/, '/spreadsheets/d/1/edit'));
    expect(await refusal.json()).toMatchObject({
      status: 422,
      errors: { url: expect.stringContaining('/exec') },
    });
    const served = await fetch(`${aura.url}/apps-script.gs`);
    expect(served.headers.get('Content-Type')).toContain('text/plain');
    expect(await served.text()).toBe(await readFile('site/web/public/apps-script.gs', 'utf8'));
  });
});
