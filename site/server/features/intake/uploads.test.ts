import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it, onTestFinished } from 'vitest';
import { RESUME_MAX_BYTES } from '../../../../widgets/shared/lead/resume';
import { ADA, APPLICANT, formData, pdf, testServer } from '../../../tests/support/test-server';

const RESUMES_PER_CLIENT = 3;
const RESUMES_IN_ALL = 12;

async function encode(values) {
  const encoded = new Response(formData(values));
  return { type: encoded.headers.get('Content-Type'), body: Buffer.from(await encoded.arrayBuffer()) };
}
const RESUME = await encode({ ...APPLICANT, resume: pdf(RESUME_MAX_BYTES) });
const LARGE_JSON = {
  type: 'application/json',
  body: Buffer.from(JSON.stringify({ ...ADA, padding: 'x'.repeat(1_000_000) })),
};

async function uploadServer() {
  const server = await testServer();
  const from = (client) => ({ 'X-Forwarded-For': `192.0.2.${client}` });

  /** Sends all of a body but its last byte. */
  function begin({ type, body }, { client = 1, chunked = false } = {}) {
    const headers = {
      ...from(client),
      'Content-Type': type,
      ...(!chunked && { 'Content-Length': body.length }),
    };
    const upload = request(`${server.url}/api/leads`, { method: 'POST', headers }).on('error', () => {});
    onTestFinished(() => void upload.destroy());
    const status = new Promise((resolve) =>
      upload.on('response', (reply) => resolve(reply.resume().statusCode)),
    );
    const sent = new Promise((resolve) => upload.write(body.subarray(0, -1), resolve));
    const finish = () => (upload.end(body.subarray(-1)), status);
    return { sent, status, finish, abort: () => upload.destroy() };
  }

  async function hold(count, content = RESUME, options = {}) {
    const uploads = Array.from({ length: count }, () => begin(content, options));
    await Promise.all(uploads.map(({ sent }) => sent));
    // A round trip, so that the server has seen the requests above.
    await server.raw('/healthz');
    return uploads;
  }
  const sendResume = (client = 1, headers = {}) =>
    server.send(RESUME.body, { 'Content-Type': RESUME.type, ...from(client), ...headers });
  return { ...server, from, begin, hold, sendResume };
}

it('refuses a client past its share, and still takes its small leads and the uploads of others', async () => {
  const server = await uploadServer();
  const held = await server.hold(RESUMES_PER_CLIENT);

  const refusal = await server.sendResume(1, { Origin: 'https://partner.example' });
  expect([refusal.status, Object.fromEntries(refusal.headers)]).toMatchObject([
    503,
    {
      'retry-after': '2',
      'access-control-allow-origin': '*',
      'access-control-expose-headers': 'Retry-After',
    },
  ]);
  const page = await server.sendResume(1, { Accept: 'text/html' });
  expect([page.status, await page.text()]).toEqual([503, expect.stringMatching(/<h1>.*wait a few seconds/s)]);

  expect((await server.sendResume(2)).status).toBe(201);
  expect(await Promise.all(held.map(({ finish }) => finish()))).toEqual([201, 201, 201]);
  expect((await server.sendResume(1)).status).toBe(201);
});

it('refuses a new client when the budget is spent, but no small lead in any format', async () => {
  const server = await uploadServer();
  for (let client = 1; client <= RESUMES_IN_ALL / RESUMES_PER_CLIENT; client++) {
    await server.hold(RESUMES_PER_CLIENT, RESUME, { client });
    await server.hold(1, LARGE_JSON, { client });
  }
  expect((await server.sendResume(99)).status).toBe(503);

  const longest = { ...ADA, message: '😀'.repeat(10_000) };
  for (const body of [JSON.stringify(longest), new URLSearchParams(longest), formData(longest)])
    expect((await server.send(body, server.from(1))).status).toBe(201);
  expect(await server.begin(await encode(longest), { chunked: true }).finish()).toBe(201);
});

it.each([
  ['chunked resumes', RESUME, true, 4],
  ['large JSON bodies', LARGE_JSON, false, 17],
  ['chunked JSON bodies', LARGE_JSON, true, 17],
])('counts %s', async (_, content, chunked, count) => {
  const server = await uploadServer();
  const held = await server.hold(count, content, { chunked });
  expect(await Promise.race(held.map(({ status }) => status))).toBe(503);
});

it('gives the budget back however a request ends', async () => {
  const server = await uploadServer();
  const resume = pdf(4_000_000);
  const id = crypto.randomUUID();
  const endings = [
    [201, await encode({ ...APPLICANT, id, resume })],
    [200, await encode({ ...APPLICANT, id, resume })],
    [409, await encode({ ...APPLICANT, id, name: 'Another', resume })],
    [422, await encode({ ...APPLICANT, email: '', resume })],
    [413, await encode({ message: 'x'.repeat(1_100_000), resume })],
    [400, { ...RESUME, body: RESUME.body.subarray(0, -20) }],
  ];
  for (const chunked of [false, true])
    for (const [status, content] of endings.slice(chunked ? 1 : 0))
      expect(await server.begin(content, { chunked }).finish()).toBe(status);
  for (const { abort } of await server.hold(RESUMES_PER_CLIENT)) abort();

  // The server learns of each abort at its own time.
  await expect
    .poll(async () => Promise.all((await server.hold(RESUMES_PER_CLIENT)).map(({ finish }) => finish())))
    .toEqual([201, 201, 201]);
});

it.each(['keep-alive', 'close'])(
  'gets a refusal to a slow client that reads only after it has sent all (Connection: %s)',
  async (connection) => {
    const server = await uploadServer();
    await server.hold(RESUMES_PER_CLIENT);
    const socket = connect(Number(new URL(server.url).port), '127.0.0.1');
    onTestFinished(() => void socket.destroy());
    const errors = [];
    socket.on('error', (error) => errors.push(error));
    const write = (data) => new Promise((resolve) => socket.write(data, resolve));
    await write(
      `POST /api/leads HTTP/1.1\r\nHost: localhost\r\nX-Forwarded-For: 192.0.2.1\r\nConnection: ${connection}\r\n` +
        `Content-Type: ${RESUME.type}\r\nContent-Length: ${RESUME.body.length}\r\n\r\n`,
    );
    await once(socket, 'readable');
    // Longer than the half second after which Hono's adapter would close the connection.
    await sleep(700);
    await write(RESUME.body);
    expect(errors).toEqual([]);
    expect(await text(socket.end())).toMatch(/^HTTP\/1.1 503 .*busy with other uploads/s);
  },
);
