import ipaddr from 'ipaddr.js';

/** Whether an address is on this machine, so that what is sent there crosses no network. */
export function isLoopback({ hostname }: URL) {
  const host = hostname.replace(/^\[|\]$/g, '').toLowerCase();
  return ipaddr.isValid(host) ? ipaddr.process(host).range() === 'loopback' : host === 'localhost';
}
