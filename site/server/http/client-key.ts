import { isIPv4, type Socket } from 'node:net';
import type { Context } from 'hono';
import ipaddr from 'ipaddr.js';
import type { PublicEnv } from './context';

/** Some proxies write `192.0.2.1:5678` or `[2001:db8::1]:5678`. */
const withoutPort = (address: string) => address.replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2');

/**
 * Identifies the client for the rate limit. Each trusted proxy appends the address it saw to `X-Forwarded-For`.
 * Entries further left come from the client and may be forged.
 */
export function clientKey(peer: string, forwardedFor: string | undefined, proxyHops: number): string {
  const trusted = proxyHops > 0 ? forwardedFor?.split(',').slice(-proxyHops)[0] : undefined;
  // This is the usual case, and parsing an address takes a tenth of the time that a whole lead does.
  if (isIPv4(trusted ?? peer)) return trusted ?? peer;
  const text = [withoutPort(trusted?.trim() ?? ''), peer].find(
    (candidate) => candidate && ipaddr.isValid(candidate),
  );
  if (!text) return peer;
  const address = ipaddr.process(text);
  // One IPv6 subscriber has a whole /64 network, so it counts as one client.
  return address instanceof ipaddr.IPv6 ? address.parts.slice(0, 4).join(':') : address.toString();
}

/** A peer that may forge its header gets this many times each limit, for all its clients together. */
export const PROXY_FACTOR = 20;

const PRIVATE_RANGES = ['loopback', 'private', 'uniqueLocal', 'linkLocal', 'carrierGradeNat'];

export const isPrivateAddress = (address: string) =>
  ipaddr.isValid(address) && PRIVATE_RANGES.includes(ipaddr.process(address).range());

/** Each connection's address is parsed once. */
const privateSockets = new WeakMap<Socket, boolean>();

export interface Client {
  key: string;
  /** The peer, if it is only presumed to be a proxy. A limit must then cap it too, at `PROXY_FACTOR` times. */
  proxy?: string;
}

/** Without `AURA_TRUST_PROXY`, a peer at a loopback or private address is presumed to be a proxy. */
export function clientOf<Env extends PublicEnv>(c: Context<Env>, proxyHops: number | undefined): Client {
  const { socket } = c.env.incoming;
  const peer = socket.remoteAddress ?? '';
  const keyBehind = (hops: number) => clientKey(peer, c.req.header('X-Forwarded-For'), hops);
  if (proxyHops !== undefined) return { key: keyBehind(proxyHops) };
  if (!privateSockets.has(socket)) privateSockets.set(socket, isPrivateAddress(peer));
  return privateSockets.get(socket) ? { key: keyBehind(1), proxy: keyBehind(0) } : { key: keyBehind(0) };
}
