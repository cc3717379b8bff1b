import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import { Agent as HttpAgent, request as httpRequest, type IncomingMessage } from 'node:http';
import { Agent as HttpsAgent, request as httpsRequest } from 'node:https';
import { isIP, type LookupFunction } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import ipaddr from 'ipaddr.js';
import type { Settings } from '../config/settings';
import { scaledTimeout } from '../config/time';
import { Problem } from '../http/problem';
import { DeliveryError } from './delivery-error';

const TIMEOUT_MS = 20_000;
const CREATION_LOOKUP_MS = 3000;
const MAX_REPLY_BYTES = 16 * 1_048_576;
/** Shorter than the five seconds after which many servers close an idle connection. */
const IDLE_CONNECTION_MS = 4000;
const MAX_IGNORED = { bytes: 65_536, ms: 1000 };
const MAX_URL_LENGTH = 2000;
const PRIVATE_ADVICE = 'Use a public address, or start the server with AURA_ALLOW_PRIVATE_DESTINATIONS=1.';

interface HttpRequest {
  method?: string;
  headers?: Record<string, string>;
  body?: string | Uint8Array;
  signal?: AbortSignal;
  /** For the whole exchange. 20 seconds by default; shortened by `AURA_TIME_SCALE`. */
  timeoutMs?: number;
  /** Resolves as soon as the status and headers are in. */
  ignoreBody?: boolean;
  /**
   * Shares connections between requests. Use it only for a request that is safe to repeat: if a shared connection
   * turns out to be closed, the request is sent again on a new one.
   */
  keepAlive?: boolean;
}

const GLOBAL_IPV6 = ipaddr.IPv6.parseCIDR('2000::/3');

/** False for loopback, private, link-local and reserved addresses, and for IPv6 forms that wrap one. */
export function isPublicAddress(text: string): boolean {
  if (!ipaddr.isValid(text)) return false;
  const address = ipaddr.process(text);
  if (address instanceof ipaddr.IPv4) return address.range() === 'unicast';
  // On an IPv6-only network, every IPv4 host is reached through this prefix.
  if (address.range() === 'rfc6052') return isPublicAddress(address.toByteArray().slice(-4).join('.'));
  return address.range() === 'unicast' && address.match(GLOBAL_IPV6);
}

const hostOf = (url: URL) => url.hostname.replace(/^\[|\]$/g, '');

const privateAddressError = () =>
  DeliveryError.pause(
    'The address leads into a private network, so nothing was sent.',
    `${PRIVATE_ADVICE} Then press Resume.`,
  );

function explain(error: unknown, { host }: URL): DeliveryError {
  if (error instanceof DeliveryError) return error;
  const { code = 'no error code' } = error as NodeJS.ErrnoException;
  const advice = 'Check the address, and that the service is running.';
  if (/^(ENOTFOUND|EAI_)/.test(code)) return DeliveryError.retry(`${host} was not found.`, { advice });
  if (code === 'ECONNREFUSED') return DeliveryError.retry(`${host} refused the connection.`, { advice });
  if (/CERT|SIGNATURE/.test(code)) {
    return DeliveryError.retry(`The certificate of ${host} is not trusted (${code}).`, {
      advice: 'Renew the certificate, or name its authority in NODE_EXTRA_CA_CERTS.',
    });
  }
  if (code === 'EPROTO' || code.startsWith('ERR_SSL_')) {
    return DeliveryError.retry(`${host} did not answer in HTTPS (${code}).`, {
      advice:
        'Check the port. If the service speaks only plain HTTP there, press Edit and start its address with http://.',
    });
  }
  return DeliveryError.retry(`The connection to ${host} failed (${code}).`);
}

/** A connection can be used again only once its reply is read. After an error or a long reply, it is closed. */
function discardBody(reply: IncomingMessage) {
  if ((reply.statusCode ?? 0) >= 300) return void reply.destroy();
  const timer = setTimeout(() => reply.destroy(), MAX_IGNORED.ms).unref();
  let size = 0;
  reply.on('close', () => clearTimeout(timer));
  reply.on('data', (chunk: Buffer) => {
    size += chunk.length;
    if (size > MAX_IGNORED.bytes) reply.destroy();
  });
}

async function toResponse(reply: IncomingMessage, ignoreBody: boolean): Promise<Response> {
  const chunks: Buffer[] = [];
  let size = 0;
  if (ignoreBody) discardBody(reply);
  else {
    for await (const chunk of reply as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > MAX_REPLY_BYTES) throw DeliveryError.retry('The reply was too large to read.');
      chunks.push(chunk);
    }
  }
  const headers = Object.entries(reply.headersDistinct).flatMap(([name, values = []]) =>
    values.map((value): [string, string] => [name, value]),
  );
  return new Response(size > 0 ? Buffer.concat(chunks) : null, { status: reply.statusCode, headers });
}

/** The HTTP client for addresses that a user typed in. It refuses private networks, to prevent SSRF. */
export function guardedHttp(
  { allowPrivateDestinations, timeScale }: Pick<Settings, 'allowPrivateDestinations' | 'timeScale'>,
  resolve = (host: string): Promise<LookupAddress[]> => lookup(host, { all: true }),
) {
  const isBarred = ({ address }: { address: string }) =>
    !allowPrivateDestinations && !isPublicAddress(address);

  /** The socket connects to the addresses checked here, so DNS cannot change between the check and the use. */
  const guardedLookup: LookupFunction = (host, { all }, done) => {
    resolve(host).then(
      (found) => {
        if (found.some(isBarred)) done(privateAddressError(), '');
        else if (all) done(null, found);
        else done(null, found[0]?.address ?? '', found[0]?.family);
      },
      (error: Error) => done(error, ''),
    );
  };

  // Node's global agents are never used, because other code may have opened their sockets without the check.
  const pool = { keepAlive: true, timeout: IDLE_CONNECTION_MS };
  const agents = { http: new HttpAgent(pool), https: new HttpsAgent(pool) };

  /** For a `url` setting. Returns the normalized address, or throws a 422 for the field `url`. */
  async function checkUrl(given: unknown): Promise<string> {
    const url = typeof given === 'string' && given.length <= MAX_URL_LENGTH && URL.parse(given.trim());
    if (!url || !/^https?:$/.test(url.protocol))
      throw Problem.invalid({ url: 'Enter an address that starts with https:// or http://.' });
    if (allowPrivateDestinations) return url.href;

    const host = /(^|\.)localhost\.?$/.test(url.hostname) ? '127.0.0.1' : hostOf(url);
    // A name that does not resolve now is accepted, because every connection checks it again.
    const found = isIP(host)
      ? [{ address: host }]
      : await Promise.race([resolve(host).catch(() => []), sleep(CREATION_LOOKUP_MS, [], { ref: false })]);
    if (found.some(isBarred)) throw Problem.invalid({ url: `This address is private. ${PRIVATE_ADVICE}` });
    return url.href;
  }

  /** Follows no redirect. Resolves whatever the status, and rejects with a `DeliveryError` if no reply came. */
  async function request(address: string | URL, options: HttpRequest = {}): Promise<Response> {
    const { method = 'GET', headers, body, signal, timeoutMs = TIMEOUT_MS, ignoreBody = false } = options;
    const url = new URL(address);
    // Node does not call `lookup` for an IP address, so check that case here.
    if (isIP(hostOf(url)) && isBarred({ address: hostOf(url) })) throw privateAddressError();
    signal?.throwIfAborted();

    const isHttps = url.protocol === 'https:';
    const outgoing = (isHttps ? httpsRequest : httpRequest)(url, {
      method,
      headers: { 'User-Agent': 'aura-widgets', ...headers },
      lookup: guardedLookup,
      agent: options.keepAlive ? agents[isHttps ? 'https' : 'http'] : false,
      signal,
    });
    let timeout: DeliveryError | undefined;
    const timer = setTimeout(
      () => outgoing.destroy((timeout = DeliveryError.retry(`${url.host} did not answer in time.`))),
      scaledTimeout(timeoutMs, timeScale),
    );
    let reply: IncomingMessage | undefined;
    try {
      reply = await new Promise<IncomingMessage>((answered, failed) => {
        outgoing.on('response', answered).on('error', failed);
        outgoing.on('close', () => failed(DeliveryError.retry(`${url.host} hung up without an answer.`)));
        outgoing.end(body);
      });
      return await toResponse(reply, ignoreBody);
    } catch (error) {
      signal?.throwIfAborted();
      const wasStale = outgoing.reusedSocket && !reply && !timeout;
      if (wasStale) return request(url, { ...options, keepAlive: false });
      throw timeout ?? explain(error, url);
    } finally {
      clearTimeout(timer);
    }
  }

  return { checkUrl, request };
}

export type GuardedHttp = ReturnType<typeof guardedHttp>;
