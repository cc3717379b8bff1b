import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { chmod } from 'node:fs/promises';
import { request } from 'node:https';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { loopbackCertificate } from '../fakes/loopback';
import { freePort } from '../support/free-port.mjs';
import { scratchFolder } from '../support/scratch-folder';
import { ADA, formData, testServer, TOKEN } from '../support/test-server';

const NGINX = '/usr/sbin/nginx';

/** Runs the manual's recipe, with only its ports and certificate changed. Resolves with a function that posts to it. */
async function startNginx(upstream: string) {
  const [{ cert, key }, port] = [await loopbackCertificate(), await freePort()];
  const recipe = /```nginx\n(.*?)```/s
    .exec(readFileSync('docs/operator/running.md', 'utf8'))[1]
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replaceAll('/etc/ssl/www.example.com/', '')
    .replaceAll('http://127.0.0.1:4173', upstream);
  const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (name) => `${name}_temp_path ${name};`,
  );
  const folder = await scratchFolder({
    'fullchain.pem': cert,
    'privkey.pem': key,
    'nginx.conf': `daemon off; pid nginx.pid; events {} http { access_log off; ${paths.join(' ')}\n${recipe} }`,
  });
  // Under root, the workers run as another user.
  await chmod(folder, 0o755);
  const nginx = spawn(NGINX, ['-p', folder, '-c', 'nginx.conf', '-e', 'error.log'], { stdio: 'ignore' });
  const closed = once(nginx, 'close');
  onTestFinished(async () => void (nginx.kill(), await closed));

  async function post(localAddress: string, path: string, body: string | Buffer, headers = {}) {
    const options = { method: 'POST', ca: cert, localAddress, headers, agent: false };
    const [reply] = await once(request(`https://127.0.0.1:${port}${path}`, options).end(body), 'response');
    return { status: reply.statusCode, body: await text(reply) };
  }
  await expect.poll(() => post('127.0.0.1', '/', '')).toMatchObject({ status: 405 });
  return post;
}

test.skipIf(!existsSync(NGINX))(
  'behind nginx with no setting, one visitor locks nobody out, and a large import arrives',
  async () => {
    const server = await testServer({ AURA_RATE_LIMIT: '' });
    const post = await startNginx(server.url);
    const lead = async (from, values, headers = {}) =>
      (
        await post(from, '/api/leads', JSON.stringify(values), {
          'Content-Type': 'application/json',
          ...headers,
        })
      ).status;
    const signIn = async (from, token) =>
      (await post(from, '/api/session', JSON.stringify({ token }))).status;

    for (let at = 0; at < 60; at++) await lead('127.0.0.2', {}, { 'X-Forwarded-For': `192.0.2.${at}` });
    for (let at = 0; at < 20; at++) await signIn('127.0.0.2', `guess-${at}`);
    expect([await lead('127.0.0.2', ADA), await signIn('127.0.0.2', TOKEN)]).toEqual([429, 429]);
    for (let at = 10; at < 30; at++) expect.soft(await lead(`127.0.0.${at}`, ADA)).toBe(201);
    expect.soft(await signIn('127.0.0.3', TOKEN)).toBe(200);

    const rows = Array.from(
      { length: 800 },
      (_, at) => `a${at}@example.com,2025-01-01,${'word '.repeat(1900)}`,
    );
    const file = new File([['Email,Timestamp,Message', ...rows].join('\n')], 'leads.csv');
    const upload = new Response(formData({ file }));
    const headers = { Authorization: `Bearer ${TOKEN}`, 'Content-Type': upload.headers.get('Content-Type') };
    const reply = await post('127.0.0.3', '/api/import', Buffer.from(await upload.arrayBuffer()), headers);
    expect(reply).toMatchObject({ status: 200, body: expect.stringContaining('800') });
  },
);
