/** Measures the built server's memory, and the wait of an ordinary lead, under a flood of resumes. */
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { request, type IncomingMessage } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { startAura, type Aura } from '../../site/tests/support/server';
import { RESUME_MAX_BYTES } from '../../widgets/shared/lead/resume';
import { UPLOAD_TIMEOUT_MS } from '../../widgets/transports/http';
import { retryDelayMs } from '../../widgets/transports/post-lead';
import { memoryResult, peakMemoryMb } from './peak-memory';
import { atMost, whole, type Result } from './result';

const RESUMES = 200;
const TRICKLE = { seconds: 3, bytesPerSecond: 512 };
const LIMITS = { memoryMb: 400, waitMs: 1000 };

const ONE_ADDRESS = '192.0.2.1';
const RESUME = Buffer.alloc(RESUME_MAX_BYTES, '%PDF-1.7\n');
const BOUNDARY = 'benchmark';
const APPLICANT = {
  kind: 'resume',
  name: 'Ada',
  email: 'ada@example.com',
  phone: '12345678',
  position: 'other',
};

/** Sends a resume on a new connection. Like a browser, it sends the whole body before it heeds the reply. */
async function upload(aura: Aura, address: string, id: string, trickleSeconds = 0) {
  const part = (name: string) => `--${BOUNDARY}\r\nContent-Disposition: form-data; name="${name}"`;
  const fields = Object.entries({ ...APPLICANT, id }).map(
    ([name, value]) => `${part(name)}\r\n\r\n${value}\r\n`,
  );
  const [head, tail] = [
    `${fields.join('')}${part('resume')}; filename="cv.pdf"\r\n\r\n`,
    `\r\n--${BOUNDARY}--\r\n`,
  ];
  const headers = {
    'Content-Type': `multipart/form-data; boundary=${BOUNDARY}`,
    'Content-Length': head.length + RESUME.length + tail.length,
    'X-Forwarded-For': address,
  };
  const sending = request(`${aura.url}/api/leads`, { method: 'POST', headers, agent: false });
  async function send() {
    sending.write(head);
    let sent = RESUME.length - trickleSeconds * TRICKLE.bytesPerSecond;
    await new Promise((resolve) => sending.write(RESUME.subarray(0, sent), resolve));
    while (sent < RESUME.length) {
      await sleep(1000);
      sending.write(RESUME.subarray(sent, (sent += TRICKLE.bytesPerSecond)));
    }
    await new Promise<void>((resolve) => sending.end(tail, resolve));
  }
  const [[reply]] = await Promise.all([once(sending, 'response') as Promise<[IncomingMessage]>, send()]);
  reply.resume();
  return new Response(null, { status: reply.statusCode, headers: reply.headers as Record<string, string> });
}

/** Sends again after a 503, with the widget's own waits and for as long as the widget would. */
async function uploadAsWidget(aura: Aura, address: string) {
  const id = randomUUID();
  for (const start = performance.now(); ;) {
    const delay = retryDelayMs(await upload(aura, address, id));
    if (!delay || performance.now() - start + delay > UPLOAD_TIMEOUT_MS) return;
    await sleep(delay);
  }
}

const SCENARIOS = [
  {
    name: 'Uploads from one address',
    mustArrive: true,
    send: (aura: Aura) => uploadAsWidget(aura, ONE_ADDRESS),
  },
  {
    name: `Uploads from ${RESUMES} addresses`,
    mustArrive: true,
    send: (aura: Aura, at: number) => uploadAsWidget(aura, `192.0.2.${at + 1}`),
  },
  {
    name: 'Uploads that trickle',
    mustArrive: false,
    send: (aura: Aura) => upload(aura, ONE_ADDRESS, randomUUID(), TRICKLE.seconds),
  },
];

async function measure(aura: Aura, send: (aura: Aura, at: number) => Promise<unknown>) {
  // The ordinary leads come from an address that is also uploading.
  const workerData = { url: aura.url, address: ONE_ADDRESS };
  const timer = new Worker(new URL('lead-timer.mjs', import.meta.url), { workerData });
  await once(timer, 'message');
  const uploads = Promise.all(Array.from({ length: RESUMES }, (_, at) => send(aura, at)));
  const [[waitMs]] = await Promise.all([
    once(timer, 'message') as Promise<[number]>,
    uploads.finally(() => timer.postMessage('stop')),
  ]);
  const { leads } = (await (await aura.api('/api/leads?kind=resume&limit=500')).json()) as {
    leads: unknown[];
  };
  return { stored: leads.length, waitMs, memoryMb: await peakMemoryMb(aura) };
}

/** Without `newDatabase` it uses SQLite. */
export async function measureUploads(newDatabase?: () => Promise<string>): Promise<Result[]> {
  const results: Result[] = [];
  for (const { name, mustArrive, send } of SCENARIOS) {
    const aura = await startAura({
      env: {
        DATABASE_URL: (await newDatabase?.()) ?? '',
        AURA_ADMIN_TOKEN: 'a-token-for-the-benchmark',
        AURA_SECRET_KEY: 'benchmark',
        AURA_TRUST_PROXY: '1',
        AURA_LOG_LEVEL: 'warn',
      },
    });
    const { stored, waitMs, memoryMb } = await measure(aura, send).finally(() => aura.stop());
    results.push(
      memoryResult(`${name}: peak memory`, [memoryMb], LIMITS.memoryMb),
      atMost(`${name}: longest wait of a lead, ms`, waitMs, LIMITS.waitMs, whole),
    );
    if (mustArrive) results.push(atMost(`${name}: resumes not stored`, RESUMES - stored, 0));
  }
  return results;
}
