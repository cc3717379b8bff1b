import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { version } from '../../../package.json';
import { runAura, startAura } from '../../tests/support/server';
import { scratchFolder } from '../../tests/support/scratch-folder';
import { ADA, testServer } from '../../tests/support/test-server';

const aura = async (args: string[], env = {}, files = {}) => runAura(args, env, await scratchFolder(files));

async function serve(env = {}) {
  const server = await startAura({ env });
  onTestFinished(async () => void (await server.stop()));
  const post = (lead: object) =>
    fetch(`${server.url}/api/leads`, { method: 'POST', body: JSON.stringify(lead) });
  const printed = (text: string) => vi.waitFor(() => expect(server.output()).toContain(text), 30_000);
  return { ...server, post, printed };
}

const oneLine = (start: string) => ({
  code: 1,
  stdout: '',
  stderr: expect.stringMatching(`^aura: ${start}.*\n$`),
});

describe('aura', () => {
  it('shows its help and version, and refuses what it does not know', async () => {
    expect(await aura(['serve', '--help'])).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/Usage.*serve/s),
    });
    expect(await aura(['--version'])).toMatchObject({ code: 0, stdout: `${version}\n` });
    expect(await aura(['sevre'])).toEqual(oneLine('There is no command "sevre"'));
  });
});

it('aura check warns of a doubtful setting, without its value', async () => {
  const { stdout } = await aura(['check'], {}, { '.env': 'AURA_ADMIN_TOKN=Zq81' });
  expect(stdout).toMatch(/^Warning: AURA_ADMIN_TOKN is not a setting/);
  expect(stdout).not.toContain('Zq81');
});

it.each(['serve', 'check'])('aura %s stops if a # cuts a value, and does not print it', async (command) => {
  const result = await aura([command], {}, { '.env': 'AURA_ADMIN_TOKEN=k9#Zq81' });
  expect(result).toEqual(oneLine('AURA_ADMIN_TOKEN is cut short'));
  expect(JSON.stringify(result)).not.toMatch(/k9|Zq81/);
});

it('aura check says that the data sheet is not mailed, unless SMTP_URL is set', async () => {
  const [without, withMail] = await Promise.all([
    aura(['check']),
    aura(['check'], { SMTP_URL: 'smtp://127.0.0.1:2525' }),
  ]);
  expect(without.stdout).toMatch(/SMTP_URL is not set.*data sheet/);
  expect(withMail.stdout).toMatch(/^Before going live/);
});

describe('aura serve', () => {
  it('warns of a name that is no setting, and still starts', async () => {
    const server = await serve({ AURA_DATABASE_URL: 'unused' });
    expect(server.output()).toContain('Warning: AURA_DATABASE_URL is not a setting');
    expect((await server.post(ADA)).status).toBe(201);
  });

  it('stops with one line for a wrong setting in .env', async () => {
    expect(await aura(['serve'], {}, { '.env': 'PORT=eighty' })).toEqual(oneLine('PORT must'));
  });

  it('prefers the environment to .env, and stops with one line for a busy port', async () => {
    const { port } = new URL((await testServer()).url);
    expect(await aura(['serve'], { PORT: port }, { '.env': 'PORT=eighty' })).toEqual(
      oneLine(`Port ${port} is already in use`),
    );
  });

  it('says how to get the leads, and prints neither the token nor personal data', async () => {
    const server = await serve({ AURA_PUBLIC_URL: 'https://www.example.com' });
    await server.post({ ...ADA, page: 'https://a.example/lovelace' });
    await server.post({ ...ADA, email: 'lovelace', lovelace: 1 });
    await server.api('/api/leads?q=lovelace&limit=lovelace');
    await server.api('/nowhere?name=lovelace');

    await server.printed('"path":"/nowhere","msg":"404 Error: User attempted to access non-existent route"');
    expect(server.output()).toContain(
      `$(cat '${join(server.dataDir, 'admin-token')}')" ${server.url}/api/leads`,
    );
    // Cookies are then `Secure`, and Microsoft's sign-in returns to the public address.
    expect(server.output()).toContain('https://www.example.com/inbox');
    expect(server.output()).toContain('Lead stored');
    expect(server.output()).not.toMatch(/lovelace|ada@/i);
    expect(server.output()).not.toContain(server.token);
  });

  it('finishes a lead in flight on SIGTERM, and drops unused connections', async () => {
    const server = await serve();
    const unused = connect(Number(new URL(server.url).port), '127.0.0.1').resume();
    await once(unused, 'connect');
    const headers = { 'Content-Type': 'application/json', Expect: '100-continue' };
    const inFlight = request(`${server.url}/api/leads`, { method: 'POST', headers });
    await once(inFlight, 'continue');

    const stopped = server.stop();
    await once(unused, 'close');
    const [response] = await once(inFlight.end(JSON.stringify(ADA)), 'response');
    expect(response.statusCode).toBe(201);
    expect(await stopped).toBe(0);
  });
});
