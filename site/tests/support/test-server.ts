import { once } from 'node:events';
import { request, type IncomingMessage, type RequestOptions } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import type { Lead } from '../../../widgets/shared/lead/fields';
import { startServer } from '../../server/start';
import { scratchFolder } from './scratch-folder';

export const TOKEN = 'the-operators-token';

export const ADA = { firstName: 'Ada', lastName: 'Lovelace', email: 'ada@example.com', company: 'Engines' };
export const APPLICANT = {
  kind: 'resume',
  name: 'Ada',
  email: 'ada@example.com',
  phone: '+91 40 1234',
  position: 'other',
};

export const pdf = (size = 100, name = 'cv.pdf') => new File([Buffer.alloc(size, '%PDF-1.7\n')], name);

/** A picture of one pixel. */
export const LOGO = new Blob([
  Buffer.from(
    'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg==',
    'base64',
  ),
]);

export function formData(values: Record<string, string | File>) {
  const form = new FormData();
  for (const [name, value] of Object.entries(values)) form.append(name, value);
  return form;
}

/** The real server in this process, with its own database and `dist`, closed when the test ends. */
export async function testServer(
  env: Record<string, string> = {},
  dist: Record<string, string | Uint8Array> = {},
) {
  const distDir = await scratchFolder(dist);
  const dataDir = env.AURA_DATA_DIR ?? join(await scratchFolder(), 'data');
  const {
    url,
    api: { routes },
    close,
  } = await startServer({
    env: {
      PORT: '0',
      AURA_DATA_DIR: dataDir,
      AURA_ADMIN_TOKEN: TOKEN,
      AURA_RATE_LIMIT: '0',
      AURA_SPAM_FILTER: '0',
      AURA_LOG_LEVEL: 'silent',
      AURA_HUBSPOT_URL: process.env.AURA_HUBSPOT_URL,
      ...env,
    },
    distDir,
  });
  onTestFinished(close);

  const send = (body: BodyInit, headers: HeadersInit = {}) =>
    fetch(`${url}/api/leads`, { method: 'POST', body, headers, redirect: 'manual' });
  const post = (json: unknown, headers = {}) =>
    send(JSON.stringify(json), { 'Content-Type': 'application/json', ...headers });
  const apiWith =
    (token: string) =>
    (path: string, method = 'GET', json?: unknown) =>
      fetch(url + path, {
        method,
        headers: { Authorization: `Bearer ${token}` },
        body: json instanceof FormData || json instanceof Blob ? json : JSON.stringify(json),
      });
  const api = apiWith(TOKEN);
  async function addPartner(id: string, origins: string[] = []) {
    const { token } = await (await api('/api/partners', 'POST', { id, name: `${id} Ltd`, origins })).json();
    return { id, token: token as string, api: apiWith(token) };
  }
  const list = async (query: Record<string, string> = {}): Promise<{ leads: Lead[]; next: string | null }> =>
    (await api(`/api/leads?${new URLSearchParams(query)}`)).json();

  /** Unlike `fetch`, this does not normalise the path, follow redirects or decompress the body. */
  async function raw(path: string, options: RequestOptions = {}) {
    const [response] = (await once(request(url, { path, ...options }).end(), 'response')) as [
      IncomingMessage,
    ];
    return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
  }

  return {
    url,
    routes,
    dataDir,
    distDir,
    close,
    send,
    post,
    api,
    apiWith,
    addPartner,
    list,
    raw,
    leads: async () => (await list({ limit: '500' })).leads,
  };
}
